import { LexemeMemo } from '../../text/memo.ts';
import { isJoined, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';

/** A number as written, with its sign and its per cent sign. */
export interface Numeral extends TokenRange {
  value: number;
  isPercent: boolean;
}

export const OPENING = wordSet('( [ {');
export const CLOSING = wordSet(') ] }');
export const COMPARING = wordSet('vs versus v');

/** 1 for a word of `OPENING`, -1 for one of `CLOSING`, else 0. */
export const bracketStep = (word: string): number =>
  word.length === 1 ? Number(OPENING.has(word)) - Number(CLOSING.has(word)) : 0;

const UNITS_AND_TEENS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SMALL_NUMBERS = new Map([
  ...UNITS_AND_TEENS.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, (index + 2) * 10] as const),
]);
const MULTIPLIERS = new Map([
  ['hundred', 100],
  ['thousand', 1000],
]);

const isSmallNumber = new LexemeMemo(({ word }) => Number(SMALL_NUMBERS.has(word)));

/** Words that a minus sign may touch without being a hyphen: "0.5 to-0.1". */
const BEFORE_MINUS = wordSet('to ci vs md smd wmd');

/** The number in digits that starts at this token. A leading dash is taken as a minus sign. */
export function numeralAt(tokens: Tokens, from: number, limit: number): Numeral | undefined {
  const { words, lexemes } = tokens;
  const digits = words[from] === '-' || words[from] === '+' ? from + 1 : from;
  if (digits >= limit || !Number.isFinite(lexemes[digits].value)) return undefined;
  const to = Math.min(limit, percentEnd(words, digits + 1));
  const { value } = lexemes[digits];
  return { from, to, value: words[from] === '-' && value !== 0 ? -value : value, isPercent: to > digits + 1 };
}

function percentEnd(words: readonly string[], at: number): number {
  if (words[at] === '%' || words[at] === 'percent') return at + 1;
  return words[at] === 'per' && words[at + 1] === 'cent' ? at + 2 : at;
}

/** The number whose digits are this token, with the dash before it only if that is a minus sign. */
export function numeralAround(tokens: Tokens, digits: number, sentence: TokenRange): Numeral | undefined {
  if (tokens.lexemes[digits].kind !== 'number') return undefined;
  const isSigned = digits > sentence.from && isSign(tokens, digits - 1);
  return numeralAt(tokens, isSigned ? digits - 1 : digits, sentence.to);
}

function isSign(tokens: Tokens, index: number): boolean {
  const { words, lexemes } = tokens;
  if (words[index] !== '-' && words[index] !== '+') return false;
  if (index === 0) return true;
  const before = lexemes[index - 1];
  if (before.kind === 'number' || before.word === '%' || CLOSING.has(before.word)) return false;
  return before.kind === 'sign' || !isJoined(tokens, index) || BEFORE_MINUS.has(before.word);
}

/** A whole number in words: "seven", "Two hundred and forty-one". */
export function spelledNumberAt(tokens: Tokens, from: number, limit: number): Numeral | undefined {
  const { words } = tokens;
  if (from >= tokens.count || !isSmallNumber.of(tokens.lexemes[from])) return undefined;
  let thousands = 0;
  let rest = 0;
  let to = from;
  for (let at = from; at < limit; at++) {
    const small = SMALL_NUMBERS.get(words[at]);
    const multiplier = MULTIPLIERS.get(words[at]);
    if (small !== undefined && continuesNumber(rest, small, at === from)) rest += small;
    else if (multiplier === 100 && rest > 0 && rest < 100) rest *= multiplier;
    else if (multiplier === 1000 && thousands === 0) [thousands, rest] = [rest * multiplier, 0];
    else if (at === to && (words[at] === '-' || (words[at] === 'and' && MULTIPLIERS.has(words[at - 1])))) continue;
    else break;
    to = at + 1;
  }
  const end = Math.min(limit, percentEnd(words, to));
  return { from, to: end, value: thousands + rest, isPercent: end > to };
}

/** "Twenty" may be followed by "one", and "one hundred" by "twelve", but "two" by no "three". */
function continuesNumber(soFar: number, next: number, isFirst: boolean): boolean {
  return isFirst || soFar % 100 === 0 || (soFar % 100 >= 20 && soFar % 10 === 0 && next < 10);
}

/** A whole number above zero, in digits or words. Thousands may be set off by spaces: "12 345". */
export function countAt(tokens: Tokens, from: number, limit: number): Numeral | undefined {
  if (from >= limit) return undefined;
  const { lexemes, starts, ends } = tokens;
  const numeral =
    lexemes[from].kind === 'number' ? numeralAt(tokens, from, limit) : spelledNumberAt(tokens, from, limit);
  if (!numeral || numeral.isPercent || !Number.isInteger(numeral.value) || lexemes[from].word.includes('.'))
    return undefined;
  const next = lexemes[from + 1];
  const hasThousands =
    from + 1 < limit &&
    lexemes[from].shape === 'd' &&
    lexemes[from].text.length <= 3 &&
    next.shape === 'd' &&
    next.text.length === 3 &&
    starts[from + 1] === ends[from] + 1;
  return hasThousands ? { ...numeral, to: from + 2, value: numeral.value * 1000 + next.value } : numeral;
}

/** The first token from here on that is not in the set, looking no further than `most` tokens. */
export function skipping(tokens: Tokens, from: number, words: ReadonlySet<string>, most: number): number {
  let at = from;
  while (at < from + most && words.has(tokens.words[at])) at++;
  return at;
}
