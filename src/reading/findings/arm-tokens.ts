import type { Passage } from '../../text/passage.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { ARM_ROLES, DOSE_UNITS, GROUP_NOUNS, JOINERS, WITHOUT } from './arm-words.ts';
import { isGroupCode } from './labels.ts';

/** What shows a token to be part of an arm's name: grammar ("the aspirin group"), or only a tagger or list. */
export const ARM_MARK = { none: 0, tagged: 1, group: 2 } as const;

const NOT_IN_A_NAME = wordSet(`
  both two three four each all other either between among same any different respective treatment study age
  significant significantly compared than former latter entire whole full overall
`);
const BEFORE_A_TIME = wordSet('after before post pre - following during of');
const LONGEST_GROUP_NAME = 5;

/** An `ARM_MARK` for each token of the sentence. */
export function markArmTokens(
  passage: Passage,
  tags: readonly string[],
  sentence: TokenRange,
  treatments: readonly TokenRange[],
): Uint8Array {
  const marks = new Uint8Array(sentence.to - sentence.from);
  const mark = ({ from, to }: TokenRange, level: number): void => {
    marks.fill(level, from - sentence.from, to - sentence.from);
  };
  for (const treatment of treatments) mark(treatment, ARM_MARK.tagged);
  for (const role of ARM_ROLES.findAll(passage, sentence)) {
    if (role.tag === 'inert' || (role.tag !== 'usual' && namesArm(passage, tags, role))) mark(role, ARM_MARK.tagged);
  }
  for (let index = sentence.from; index < sentence.to; index++) {
    if (isGroupCode(passage, index)) {
      const followsNoun = index > sentence.from && GROUP_NOUNS.has(passage.words[index - 1]);
      mark({ from: followsNoun ? index - 1 : index, to: index + 1 }, ARM_MARK.group);
    } else if (GROUP_NOUNS.has(passage.words[index])) {
      for (const name of namesBefore(passage, tags, sentence, index)) mark(name, ARM_MARK.group);
    }
  }
  return marks;
}

/** "controls" and "the intervention" name arms; "glycaemic control" and "after the intervention" do not. */
function namesArm({ words }: Passage, tags: readonly string[], { from, to }: TokenRange): boolean {
  if (to - from > 1 || words[from] === 'controls') return true;
  const before = words[from - 1] === 'the' ? from - 2 : from - 1;
  if (words[to] === 'of' || words[to] === 'period' || BEFORE_A_TIME.has(words[before])) return false;
  return words[from] !== 'control' || before < from - 1 || !/^(?:JJ|NN)/.test(tags[before] ?? '');
}

/** The name that ends in the noun at this token, and the "A" too of "the A and B groups". */
function namesBefore(passage: Passage, tags: readonly string[], sentence: TokenRange, noun: number): TokenRange[] {
  const { words, lexemes } = passage;
  if (noun + 1 < sentence.to && isGroupCode(passage, noun + 1)) return [];
  let from = noun;
  while (from > Math.max(sentence.from, noun - LONGEST_GROUP_NAME) && continuesName(passage, tags, from - 1)) from--;
  // The "160" of "160 comparison group women".
  const isCount = (index: number): boolean =>
    lexemes[index].kind === 'number' &&
    index + 1 < noun &&
    !isJoined(passage, index + 1) &&
    !DOSE_UNITS.has(words[index + 1]);
  while (from < noun && (lexemes[from].kind === 'sign' || isCount(from))) from++;
  if (from === noun) return [];
  const name = { from, to: noun + 1 };
  const isSecond = words[noun].endsWith('s') && words[from - 1] === 'and' && from - 2 >= sentence.from;
  return isSecond && continuesName(passage, tags, from - 2) ? [name, { from: from - 2, to: from - 1 }] : [name];
}

function continuesName(passage: Passage, tags: readonly string[], index: number): boolean {
  const { word, isContent, kind, shape } = passage.lexemes[index];
  if (kind === 'sign') return JOINERS.has(word);
  // "The treatment group" is one arm, and "the treatment groups" are all of them.
  if (NOT_IN_A_NAME.has(word))
    return (word === 'treatment' || word === 'study') && !passage.words[index + 1].endsWith('s');
  const isInitial = shape === 'X' && kind === 'word' && tags[index] !== 'IN';
  if (isInitial || isJoined(passage, index + 1) || WITHOUT.has(word)) return true;
  return isContent && !/^(?:VB[DZP]|RB|IN|JJR)/.test(tags[index]);
}
