import type { Passage } from '../../text/passage.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { ARM_FILLER, ARM_ROLES, type ArmRole, GROUP_NOUNS, WITHOUT } from './arm-words.ts';

/** What tells one arm from another, whether a study names it or a question does. */
export interface ArmName {
  /** Stems, doses and concept ids, each with its weight. What the arm goes without is marked with "!". */
  keys: Map<string, number>;
  role?: ArmRole;
  /** It joins treatments with "plus". */
  isCombination?: boolean;
}

const WEIGHT = { word: 1, number: 0.8, role: 0.5, concept: 1 };
const ROLE_PRECEDENCE: ArmRole[] = ['inert', 'control', 'combined', 'tested', 'usual'];

/** "Rate control" is a treatment. */
const CONTROLLED = wordSet('rate rhythm glucose glycemic pressure pain birth infection');
const COMBINES = wordSet('plus + addition');
const MOST_ALIASES = 6;

/** Adds the words of a range to a name. */
export function addWords(name: ArmName, tokens: Tokens, range: TokenRange): void {
  let isDenied = false;
  for (let index = range.from; index < range.to; index++) {
    const { word, stem, kind } = tokens.lexemes[index];
    const role = roleAt(tokens, range, index);
    if (role && (!name.role || ROLE_PRECEDENCE.indexOf(role) < ROLE_PRECEDENCE.indexOf(name.role))) name.role = role;
    if (COMBINES.has(word)) name.isCombination = true;
    if (denies(tokens, index)) isDenied = true;
    else if (kind === 'sign') isDenied &&= word === '-';
    else if (isKey(tokens, range, index))
      name.keys.set(isDenied ? `!${stem}` : stem, kind === 'number' ? WEIGHT.number : role ? WEIGHT.role : WEIGHT.word);
  }
  if (!name.role && range.from < range.to && denies(tokens, range.from)) name.role = 'control';
}

/** "NO" is nitric oxide, and the "t" is that of "didn't". */
const denies = ({ lexemes, words }: Tokens, index: number): boolean =>
  (WITHOUT.has(words[index]) && lexemes[index].shape !== 'XX') || (words[index] === 't' && words[index - 1] === "'");

/** The "control" of "weight control advice" is no control, nor is the saline that a drug is given in. */
function roleAt(tokens: Tokens, range: TokenRange, index: number): ArmRole | undefined {
  const { words, lexemes } = tokens;
  const isInside = words[index] === 'control' && index > range.from && index < range.to - 1;
  const isCompound =
    isInside &&
    lexemes[index - 1].isContent &&
    !GROUP_NOUNS.has(words[index - 1]) &&
    !GROUP_NOUNS.has(words[index + 1]);
  const isAim = words[index] === 'control' && CONTROLLED.has(words[words[index - 1] === '-' ? index - 2 : index - 1]);
  const isSolvent = words[index] === 'saline' && words.slice(range.from + 1, index).includes('in');
  return isCompound || isAim || isSolvent ? undefined : ARM_ROLES.at(tokens, index)?.tag;
}

/** A capital letter counts, as in "vitamin A" and "group N"; the size of the arm does not. */
function isKey({ words, lexemes }: Tokens, range: TokenRange, index: number): boolean {
  const { word, isContent, shape } = lexemes[index];
  if (words[index - 2] === 'n' && words[index - 1] === '=') return false;
  if (shape === 'X' && words[index - 1] === 'group') return true;
  return !ARM_FILLER.has(word) && (isContent || (shape === 'X' && index > range.from) || range.to - range.from === 1);
}

export function addConcept(name: ArmName, id: string): void {
  if (id) name.keys.set(`#${id}`, WEIGHT.concept);
}

/** The name of a range, with what its abbreviations and labels stand for. */
export function nameOf(
  passage: Passage,
  aliases: readonly (TokenRange | undefined)[],
  range: TokenRange,
): ArmName & { ranges: TokenRange[] } {
  const ranges = [range];
  // A label may stand for a description that holds an abbreviation, so aliases are followed through.
  for (let next = 0; next < Math.min(ranges.length, MOST_ALIASES); next++) {
    for (let index = ranges[next].from; index < ranges[next].to; index++) {
      const meaning = aliases[index];
      if (meaning && !ranges.includes(meaning)) ranges.push(meaning);
    }
  }
  const name = { keys: new Map<string, number>(), ranges, role: undefined };
  for (const part of ranges) addWords(name, passage, part);
  return name;
}

export const isControl = ({ role }: ArmName): boolean => role === 'inert' || role === 'control' || role === 'usual';

/** The weight of the keys of `name` that `wanted` has and `unless` lacks. */
export function sharedWeight(name: ArmName, wanted: ArmName, unless?: ArmName): number {
  let total = 0;
  for (const [key, weight] of name.keys) if (wanted.keys.has(key) && !unless?.keys.has(key)) total += weight;
  return total;
}
