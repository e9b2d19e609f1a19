import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
import { STOP_WORDS, wordSet } from '../../text/words.ts';
import { CLOSING, type Numeral, numeralAround, numeralAt, OPENING, skipping } from './numerals.ts';

/** Two bounds, with the words that announce them. */
export interface Interval extends TokenRange {
  low: number;
  high: number;
  level?: number;
  /** `unnamed` bounds follow a value with no word to say what they are: "0·64 (0·50–0·81)". */
  kind: 'confidence' | 'spread' | 'unnamed';
}

const NAMES = new PhraseTable({
  confidence: `ci, cis, c.i., cl, ic, cri, ci95, 95ci, ic95, confidence interval, confidence intervals, confidence limits,
    confidence limit, credible interval, credibility interval, uncertainty interval, confidence bounds, confidence`,
  spread: `range, ranges, ranging from, ranged from, iqr, interquartile range, inter-quartile range, quartiles, percentile,
    percentiles, min-max, prediction interval`,
});

/** What may stand between an interval's name and its first bound. */
const BEFORE_BOUNDS = wordSet(`( ) [ ] { , : ; = . ci cis cri cl iqr of for the from between was were is difference
  differences in means mean change ratio or hr rr ranged ranging`);
const SEPARATORS = wordSet('- to , ; ~ and / : ÷');
const UNNAMED_SEPARATORS = wordSet('- to , ;');
const BELOW = wordSet('lower fewer less shorter decrease reduction');
const ABOVE = wordSet('higher more greater longer increase');
const LEVELS = new Set([80, 90, 95, 96, 97, 97.5, 98, 99]);
const LONGEST_UNIT = 4;

/** Every interval of a sentence, in order. */
export function findIntervals(tokens: Tokens, sentence: TokenRange): Interval[] {
  const found: Interval[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    const floor = found.at(-1)?.to ?? sentence.from;
    const interval =
      tokens.lexemes[index].kind === 'number'
        ? unnamedAfter(tokens, index, sentence)
        : namedAt(tokens, index, { from: floor, to: sentence.to });
    if (!interval) continue;
    found.push(interval);
    index = interval.to - 1;
  }
  return found;
}

function namedAt(tokens: Tokens, index: number, within: TokenRange): Interval | undefined {
  const name = NAMES.screenedAt(tokens, index, within.to);
  if (!name) return undefined;
  const levelBefore = levelEndingAt(tokens, index, within);
  const at = skipping(tokens, name.to, BEFORE_BOUNDS, 8);
  const levelAfter = levelBefore ? undefined : numeralAt(tokens, at, within.to);
  const hasLevelAfter = levelAfter?.value === 95 && tokens.words[levelAfter.to] !== 'to';
  const boundsAfterLevel =
    hasLevelAfter && boundsAt(tokens, skipping(tokens, levelAfter.to, BEFORE_BOUNDS, 3), within.to, SEPARATORS);
  const bounds = boundsAfterLevel || boundsAt(tokens, at, within.to, SEPARATORS);
  if (!bounds) return undefined;
  const level = levelBefore?.value ?? (boundsAfterLevel || tokens.words[index].includes('95') ? 95 : undefined);
  return { ...bounds, from: levelBefore?.from ?? index, level, kind: name.tag };
}

/** The "95%" or "95 percent" before a name. */
function levelEndingAt(tokens: Tokens, name: number, within: TokenRange): Numeral | undefined {
  for (let at = name - 1; at >= Math.max(within.from, name - 4); at--) {
    if (tokens.lexemes[at].kind !== 'number') continue;
    const numeral = numeralAt(tokens, at, name);
    if (!numeral || numeral.to < name - 1) return undefined;
    const isLevel = LEVELS.has(numeral.value) || (numeral.isPercent && numeral.to === name && numeral.value > 90);
    return isLevel && numeral.value < 100 && tokens.words[numeral.to] !== ',' ? numeral : undefined;
  }
  return undefined;
}

/** Bounds that follow a value and enclose it. */
function unnamedAfter(tokens: Tokens, digits: number, sentence: TokenRange): Interval | undefined {
  const { words } = tokens;
  const value = numeralAround(tokens, digits, sentence);
  if (!value) return undefined;
  const opening = unitEnd(tokens, value.to);
  const isBracketed = OPENING.has(words[opening]);
  if (!isBracketed && words[opening] !== ',' && words[opening] !== ';') return undefined;
  const bounds = boundsAt(tokens, opening + 1, sentence.to, UNNAMED_SEPARATORS);
  if (!bounds || value.value < bounds.low || value.value > bounds.high || bounds.low === bounds.high) return undefined;
  // The "95% CI -0.1" of "0.1, 95% CI -0.1, 0.2" is no pair of bounds.
  if (NAMES.findAll(tokens, { from: value.to, to: bounds.to }).length > 0) return undefined;
  const next = words[unitEnd(tokens, bounds.to)];
  const isClosed = CLOSING.has(next) || next === ';' || (next === ',' && (isBracketed || !bounds.isListed));
  return isClosed
    ? { from: opening + 1, to: bounds.to, low: bounds.low, high: bounds.high, kind: 'unnamed' }
    : undefined;
}

interface Bounds {
  low: number;
  high: number;
  to: number;
  /** Parted by a comma, like the items of any list. */
  isListed: boolean;
}

function boundsAt(tokens: Tokens, from: number, limit: number, separators: ReadonlySet<string>): Bounds | undefined {
  const { words } = tokens;
  const first = numeralAt(tokens, from, limit);
  if (!first) return undefined;
  const separator = separators.has(words[first.to]) ? first.to : unitEnd(tokens, first.to);
  if (!separators.has(words[separator])) return undefined;
  const second = numeralAt(tokens, separator + 1, limit);
  if (!second) return undefined;
  const [firstWord, secondWord] = [words[separator - 1], words[unitEnd(tokens, second.to) - 1]];
  const isWorded = (word: string): boolean => BELOW.has(word) || ABOVE.has(word);
  // Cochrane's "1.2 lower to 0.3 higher".
  const signed = ({ value }: Numeral, word: string): number =>
    isWorded(firstWord) && isWorded(secondWord) && BELOW.has(word) ? -Math.abs(value) : value;
  const [one, other] = [signed(first, firstWord), signed(second, secondWord)];
  return { low: Math.min(one, other), high: Math.max(one, other), to: second.to, isListed: words[separator] === ',' };
}

/** The end of the unit, such as "mm Hg" or "mg/dL", that may start here. */
export function unitEnd({ lexemes, count }: Tokens, from: number): number {
  let to = from;
  while (to < Math.min(count, from + LONGEST_UNIT)) {
    const { kind, word } = lexemes[to];
    if (kind === 'word' ? STOP_WORDS.has(word) : word !== '°' && (word !== '/' || lexemes[to + 1]?.kind !== 'word'))
      break;
    to++;
  }
  return to;
}
