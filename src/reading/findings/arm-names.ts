import type { Passage } from '../../text/passage.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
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

/** Adds the words of a range to a name. */
export function addWords(name: ArmName, tokens: Tokens, range: TokenRange): void {
  const { lexemes, words } = tokens;
  let denied = false;
  for (let index = range.from; index < range.to; index++) {
    const { word, stem, kind, isContent, shape } = lexemes[index];
    // "Weight control" and "blood pressure control" are no controls.
    const isCompound =
      word === 'control' &&
      index > range.from &&
      lexemes[index - 1].isContent &&
      !GROUP_NOUNS.has(words[index + 1]) &&
      !GROUP_NOUNS.has(words[index - 1]) &&
      index < range.to - 1;
    const role = isCompound ? undefined : ARM_ROLES.at(tokens, index);
    if (word === 'plus' || word === '+' || word === 'addition') name.isCombination = true;
    if (role && (!name.role || ROLE_PRECEDENCE.indexOf(role.tag) < ROLE_PRECEDENCE.indexOf(name.role)))
      name.role = role.tag;
    if ((WITHOUT.has(word) && shape !== 'XX') || (word === 't' && words[index - 1] === "'")) denied = true;
    else if (kind === 'sign') denied &&= word === '-';
    else if (words[index - 2] === 'n' && words[index - 1] === '=') continue;
    else if (
      ((isContent || (shape === 'X' && index > range.from) || range.to - range.from === 1) && !ARM_FILLER.has(word)) ||
      (shape === 'X' && words[index - 1] === 'group')
    ) {
      const weight = kind === 'number' ? WEIGHT.number : role ? WEIGHT.role : WEIGHT.word;
      name.keys.set(denied ? `!${stem}` : stem, weight);
    }
  }
  if (!name.role && WITHOUT.has(words[range.from]) && lexemes[range.from].shape !== 'XX') name.role = 'control';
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
  for (let next = 0; next < Math.min(ranges.length, 6); next++) {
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
