import { wordSet } from '../text/words.ts';

const SALTS = wordSet(`
  acetate besylate bromide calcium carbonate chloride citrate dipropionate fumarate gluconate hydrobromide
  hydrochloride maleate mesylate phosphate potassium propionate sodium succinate sulfate tartrate tromethamine
`);

/** The drug that a name is a salt of, in small letters: "naproxen" for "Naproxen Sodium". */
export function saltBase(name: string): string | undefined {
  const [base, salt, ...more] = name.toLowerCase().split(' ');
  return SALTS.has(salt) && !SALTS.has(base) && more.length === 0 ? base : undefined;
}
