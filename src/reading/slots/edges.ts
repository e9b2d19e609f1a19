import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { isFiniteVerb, isNoun } from '../syntax/word-classes.ts';
import type { SlotClass } from './agreement.ts';
import type { SlotInput } from './columns.ts';
import { CUE_WORDS } from './cues.ts';

/** Words that compare or judge, and so belong to the finding and not to what it is about. */
const JUDGING = wordSet(`significantly statistically markedly substantially slightly respectively compared than
  versus vs whereas while but although however similar comparable group groups arm arms`);
const CHANGED = wordSet(`increased decreased reduced improved increasing decreasing reducing improving lowering
  lowered higher lower greater less fewer more better worse shorter longer smaller larger faster slower poorer
  highest lowest greatest significant enhanced shortened raised declined`);
/** By lemma. They are change words only before "in" or "of": "clinical improvement" is an outcome. */
const CHANGES = wordSet('increase decrease reduction improvement difference change decline rise fall drop');
/** After "lower", these name a part of the body. */
const LOWER_PARTS = wordSet(`limb extremity respiratory urinary back leg body abdominal esophageal gastrointestinal
  airway lip lobe uterine`);
/** Verbs that name an outcome themselves. */
const OUTCOME_VERBS = wordSet('died survived relapsed recurred healed vomited quit');
/** What follows these in a sentence about the patients is an arm. */
const ASSIGNING = wordSet('randomly randomized assigned allocated');
const DESIGN_WORDS = wordSet('trial randomized randomly either n');
/** Participles that tie a filler to the rest of its sentence. */
const LINKING = wordSet(`related associated reported observed measured assessed detected using following receiving
  undergoing including included administered given`);
const UNITS = wordSet('mg g kg mcg ug microg ml iu day');
/** By lemma. Alone, these name nothing. */
const EMPTY_WORDS = wordSet('patient subject participant case total result majority variable assessment phase');
const RELATIVES = wordSet('who that which');
const GRADED = wordSet('grade grades type stage class phase');
const FIGURE_SIGNS = wordSet('= ± +/- ;');
const LONGEST_ASIDE = 12;

const isOpening = (word: string): boolean => word === '(' || word === '[';
const isClosing = (word: string): boolean => word === ')' || word === ']';

function isChangeWord({ passage }: SlotInput, index: number): boolean {
  const { words, lexemes } = passage;
  if (CHANGES.has(lexemes[index].lemma)) return words[index + 1] === 'in' || words[index + 1] === 'from';
  if (!CHANGED.has(words[index]) || isHyphenated(passage, index)) return false;
  if (words[index] === 'lower') return !LOWER_PARTS.has(lexemes[index + 1]?.lemma);
  return words[index - 1] !== 'clinically' && words[index - 1] !== 'or';
}

/** Whether the word says how a result came out, or which arm it came from. */
export const isJudging = (input: SlotInput, index: number): boolean =>
  JUDGING.has(input.passage.words[index]) || isChangeWord(input, index);

function isHyphenated(passage: SlotInput['passage'], index: number): boolean {
  const { words } = passage;
  return (
    (words[index - 1] === '-' && isJoined(passage, index)) || (words[index + 1] === '-' && isJoined(passage, index + 1))
  );
}

/** A result, as against the numbers in "30-day mortality", "IL-6", "grade 3" and "pain at 6 months". */
function isFigure({ passage }: SlotInput, index: number): boolean {
  const { words, lexemes } = passage;
  if (FIGURE_SIGNS.has(words[index])) return true;
  if (lexemes[index].kind !== 'number' || GRADED.has(words[index - 1])) return false;
  if (lexemes[index - 1]?.kind === 'sign' && '<>≤≥<=>='.includes(words[index - 1])) return words[index - 2] === 'p';
  if (words[index - 1] === '-' && lexemes[index - 2]?.kind === 'word') return false;
  return words[index + 1] === '%' || !Number.isInteger(lexemes[index].value);
}

function carriesClause({ passage, syntax }: SlotInput, index: number): boolean {
  const { words } = passage;
  if (!isFiniteVerb(syntax.tags[index]) || OUTCOME_VERBS.has(words[index])) return false;
  // A content word may be a noun that the tagger took for a verb, so there the slot tagger is believed.
  if (passage.lexemes[index].isContent && syntax.tags[index] !== 'VBD') return false;
  return !RELATIVES.has(words[index - 1]) && !isHyphenated(passage, index);
}

function isBarrier(input: SlotInput, index: number, kind: SlotClass): boolean {
  const { words } = input.passage;
  const word = words[index];
  if (kind === 'population') return ASSIGNING.has(word);
  if (kind === 'intervention' && (DESIGN_WORDS.has(word) || (word === 'controlled' && words[index - 2] === 'placebo')))
    return true;
  if (JUDGING.has(word) || word === ':' || word === ';' || carriesClause(input, index)) return true;
  return kind === 'outcome' ? isChangeWord(input, index) || isFigure(input, index) : word === '=';
}

/** Where a bracket closes if it holds a name, such as "(VAS)", and not figures. */
function asideEnd(input: SlotInput, open: number, limit: number, kind: SlotClass): number | undefined {
  const { words, lexemes } = input.passage;
  let hasName = false;
  for (let index = open + 1; index < Math.min(limit, open + LONGEST_ASIDE); index++) {
    if (isClosing(words[index])) return hasName || isJoined(input.passage, open) ? index : undefined;
    const isNumber = lexemes[index].kind === 'number' && !isJoined(input.passage, open) && words[index - 1] !== '-';
    if (isNumber || words[index] === ',' || isOpening(words[index]) || isBarrier(input, index, kind)) return undefined;
    hasName ||= lexemes[index].kind === 'word';
  }
  return undefined;
}

/** Cuts a stretch that the tagger marked wherever something stands that no filler holds. */
export function cutAtBarriers(input: SlotInput, run: TokenRange, kind: SlotClass, limit: number): TokenRange[] {
  const { words } = input.passage;
  const pieces: TokenRange[] = [];
  let from = run.from;
  let index = run.from;
  for (; index < run.to; index++) {
    const isBracket = kind !== 'population' && (isOpening(words[index]) || isClosing(words[index]));
    const close =
      isBracket && isOpening(words[index]) && index > from ? asideEnd(input, index, limit, kind) : undefined;
    if (close !== undefined && index + 1 < run.to) index = close;
    else if (isBracket || isBarrier(input, index, kind)) {
      pieces.push({ from, to: index });
      from = index + 1;
    }
  }
  return [...pieces, { from, to: index }].filter((piece) => piece.from < piece.to);
}

/** Whether a filler may begin or end with the token. */
function isWordy({ passage, syntax }: SlotInput, index: number): boolean {
  const { kind, isContent, shape, word } = passage.lexemes[index];
  if (kind === 'sign') return false;
  if (isHyphenated(passage, index) || (shape === 'X' && isNoun(syntax.tags[index - 1]))) return true;
  return isContent && syntax.tags[index] !== 'IN' && syntax.tags[index] !== 'CC' && !LINKING.has(word);
}

/** "Tolerated" and "pain-free" can be outcomes, but a stray modifier of some other noun names nothing. */
function namesSomething({ passage, syntax }: SlotInput, { from, to }: TokenRange, kind: SlotClass): boolean {
  if (to - from === 1 && EMPTY_WORDS.has(passage.lexemes[from].lemma)) return false;
  const standsAlone = kind === 'intervention' || !isNoun(syntax.tags[to]);
  for (let index = from; index < to; index++) {
    const { kind: spelling, word } = passage.lexemes[index];
    // A bare dose names an arm only in "the 20 mg group".
    const isMeasure =
      word === 'n' ||
      syntax.tags[index] === 'CD' ||
      (UNITS.has(word) && !CUE_WORDS.arm.has(passage.lexemes[to]?.lemma));
    if (spelling === 'word' && !isMeasure && (standsAlone || isNoun(syntax.tags[index]))) return true;
  }
  return false;
}

/** Without the signs and function words at either end, and with no bracket left open. Absent if it names nothing. */
export function trimmed(input: SlotInput, range: TokenRange, kind: SlotClass): TokenRange | undefined {
  const { words } = input.passage;
  let { from, to } = range;
  const opens = (index: number): boolean =>
    (kind === 'intervention' && words[index] === 'no') || (isWordy(input, index) && !UNITS.has(words[index]));
  while (from < to && !opens(from)) from++;
  let depth = 0;
  let balanced = from;
  for (let index = from; index < to && depth >= 0; index++) {
    depth += Number(isOpening(words[index])) - Number(isClosing(words[index]));
    if (depth === 0) balanced = index + 1;
  }
  to = balanced;
  while (to > from && !isWordy(input, to - 1) && !isClosing(words[to - 1])) to--;
  return namesSomething(input, { from, to }, kind) ? { from, to } : undefined;
}
