import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { isFiniteVerb, isNoun } from '../syntax/word-classes.ts';
import type { SlotClass } from './agreement.ts';
import type { SlotInput } from './columns.ts';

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
  if (kind === 'population') return false;
  const word = input.passage.words[index];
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
  if (kind === 'population') return [run];
  const { words } = input.passage;
  const pieces: TokenRange[] = [];
  let from = run.from;
  let index = run.from;
  for (; index < run.to; index++) {
    const close = isOpening(words[index]) && index > from ? asideEnd(input, index, limit, kind) : undefined;
    if (close !== undefined && index + 1 < run.to) index = close;
    else if (isOpening(words[index]) || isClosing(words[index]) || isBarrier(input, index, kind)) {
      pieces.push({ from, to: index });
      from = index + 1;
    }
  }
  return [...pieces, { from, to: index }].filter((piece) => piece.from < piece.to);
}

/** Without the signs and function words at either end, and with no bracket left open. Absent if it names nothing. */
export function trimmed({ passage, syntax }: SlotInput, range: TokenRange, kind: SlotClass): TokenRange | undefined {
  const { lexemes, words } = passage;
  let { from, to } = range;
  const opensWell = (index: number): boolean =>
    kind === 'intervention' && words[index] === 'no' ? true : isWordy(index);
  const isWordy = (index: number): boolean =>
    (lexemes[index].isContent && syntax.tags[index] !== 'IN' && syntax.tags[index] !== 'CC') ||
    isHyphenated(passage, index) ||
    (lexemes[index].shape === 'X' && isNoun(syntax.tags[index - 1]));
  while (from < to && (!opensWell(from) || lexemes[from].kind === 'sign')) from++;
  const open = words.slice(from, to).findLastIndex((word) => isOpening(word) || isClosing(word)) + from;
  if (open >= from && isOpening(words[open])) to = open;
  const closesAside = (index: number): boolean => isClosing(words[index]) && words.slice(from, index).some(isOpening);
  while (to > from && (!isWordy(to - 1) || lexemes[to - 1].kind === 'sign') && !closesAside(to - 1)) to--;
  for (let index = from; index < to; index++) if (lexemes[index].kind === 'word') return { from, to };
  return undefined;
}
