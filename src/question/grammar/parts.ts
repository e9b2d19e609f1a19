import { hasWord, isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { findToken, type Wording } from '../wording.ts';
import { AUXILIARIES, CUES, cues, LEAD_INS, QUESTION_WORDS, RELATIVES } from './cues.ts';
import { cutAtLinks, isLinkAt } from './links.ts';
import { couldBeTreatment, isOutcomeLike, isTreatmentLike } from './phrase.ts';

/** A clause or a bare phrase: "In RA", "A vs B", "does it work". */
export interface Part extends TokenRange {
  /** Its sentence asks, and is not the story before or after. */
  isAsked: boolean;
}

const BREAKS = wordSet(': ; ? !');
const CHOICE = wordSet('or vs versus');
const TAGS = cues(
  'or not, yes or no, right, correct, please, thanks, respectively, at all, later on, later in life, in later life, down the line',
);
const KEPT_SIGNS = wordSet(") % ( + 's");

export function opensQuestion({ words, lexemes, ties }: Wording, index: number): boolean {
  const isAcronym = lexemes[index]?.shape === 'XX' && lexemes[index + 1]?.shape !== 'XX';
  return (
    !isAcronym && ties[index + 1] !== 'fixed' && (AUXILIARIES.has(words[index]) || QUESTION_WORDS.has(words[index]))
  );
}

export function splitParts(wording: Wording): Part[] {
  const { sentences, words } = wording;
  return sentences.flatMap((sentence) => {
    const hasMark = findToken(sentence, (index) => words[index] === '?') >= 0;
    const parts = splitAtSigns(wording, sentence).flatMap((range) => splitAtClauses(wording, trimmed(wording, range)));
    const ranges = parts.map((range) => trimmed(wording, range)).filter(({ from, to }) => from < to);
    const isAsked = hasMark || sentences.length === 1 || ranges.some(({ from }) => opensQuestion(wording, from));
    const isAside = ({ from, to }: TokenRange): boolean => from > 0 && words[from] === '(' && words[to - 1] === ')';
    return ranges.map((range) => ({ ...range, isAsked: isAsked && !isAside(range) }));
  });
}

function splitAtSigns(wording: Wording, sentence: TokenRange): TokenRange[] {
  const { words, ties, lexemes } = wording;
  const isDash = (index: number): boolean =>
    words[index] === '-' &&
    (words[index + 1] === '-' || (!isJoined(wording, index) && !isJoined(wording, index + 1))) &&
    !(lexemes[index - 1]?.kind === 'number' && lexemes[index + 1]?.kind === 'number');
  const ranges: TokenRange[] = [];
  let from = sentence.from;
  for (let index = from; index < sentence.to; index++) {
    const breaks = ties[index] === 'free' && (BREAKS.has(words[index]) || isDash(index));
    if (!breaks && lexemes[index].text !== '—') continue;
    ranges.push({ from, to: index });
    from = index + 1;
  }
  return [...ranges, { from, to: sentence.to }];
}

function splitAtClauses(wording: Wording, range: TokenRange): TokenRange[] {
  const ranges: TokenRange[] = [];
  let { from } = range;
  for (let at = clauseStart(wording, range); at >= 0; at = clauseStart(wording, { from, to: range.to })) {
    ranges.push({ from, to: wording.words[at - 1] === 'and' ? at - 1 : at });
    from = at;
  }
  return [...ranges, { from, to: range.to }];
}

/** Where a second clause or phrase starts inside the range, or -1. */
function clauseStart(wording: Wording, { from, to }: TokenRange): number {
  const { words, ties } = wording;
  const find = (test: (index: number) => boolean): number =>
    findToken({ from: from + 1, to }, (index) => ties[index] === 'free' && test(index));
  const afterComma = (index: number): boolean => words[index - 1] === ',';
  const isClause = opensQuestion(wording, from);
  const continuesClause = (index: number): boolean =>
    words[index] === 'who' ||
    isLinkAt(wording, index) ||
    (words[index] === 'when' && !opensQuestion(wording, index + 1));
  const opens = (index: number): boolean => opensQuestion(wording, index) && !continuesClause(index);
  const next = find(
    (index) =>
      opens(index) &&
      (afterComma(index) || (words[index - 1] === 'and' && isClause)) &&
      !(isClause && afterComma(index) && AUXILIARIES.has(words[index]) && AUXILIARIES.has(words[from])),
  );
  if (next >= 0) return next;
  // "Which is better for gout, A or B?"
  if (words[from] === 'which')
    return find((index) => afterComma(index) && hasWord(wording, { from: index, to }, CHOICE));
  if (isClause) return -1;
  if (!isLinkAt(wording, from))
    return find((index) => afterComma(index) && changesSubject(wording, { from, to: index - 1 }, { from: index, to }));
  const unmarked = find((index) => opens(index) && !hasWord(wording, { from, to: index }, RELATIVES));
  const comma = find(afterComma);
  return unmarked >= 0 && (comma < 0 || unmarked < comma) ? unmarked : comma;
}

/** "A vs B in gout, fewer flares?" and "gout, A vs B?", but not a list. */
function changesSubject(wording: Wording, before: TokenRange, after: TokenRange): boolean {
  if (wording.words[after.from] === 'any' || CUES.MORE.at(wording, after.from)) return true;
  const [first] = cutAtLinks(wording, after);
  if (cutAtLinks(wording, before).at(-1)?.link === 'versus')
    return first !== undefined && isOutcomeLike(wording, first);
  return (
    before.from < before.to &&
    !couldBeTreatment(wording, before) &&
    first !== undefined &&
    !first.link &&
    isTreatmentLike(wording, first)
  );
}

function trimmed(wording: Wording, range: TokenRange): TokenRange {
  const isStray = (index: number): boolean =>
    wording.lexemes[index].kind === 'sign' && !KEPT_SIGNS.has(wording.words[index]);
  let { from, to } = range;
  while (from < to) {
    const lead = LEAD_INS.at(wording, from, to);
    const tag = findToken({ from: Math.max(from + 1, to - 3), to }, (index) => TAGS.at(wording, index, to)?.to === to);
    if (isStray(from)) from++;
    else if (isStray(to - 1)) to--;
    else if (lead && wording.ties[lead.to] === 'free') from = lead.to;
    else if (tag >= 0 && (wording.words[tag] !== 'right' || wording.words[tag - 1] === ',')) to = tag;
    else break;
  }
  return { from, to };
}
