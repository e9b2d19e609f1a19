import { isRatio } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import type { PhraseMatch } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Estimate } from '../layers.ts';
import { type Interval, unitEnd } from './intervals.ts';
import { isRedefined, type Measure, measureAt } from './measures.ts';
import { CLOSING, COMPARING, type Numeral, numeralAround, numeralAt, OPENING, skipping } from './numerals.ts';

type Name = PhraseMatch<Measure>;

/** What may stand between a measure's name and its value. */
const BEFORE_VALUE = wordSet('( ) [ ] , : ; = of was were is adjusted adj pooled between groups the two arms in means');
const DOWN = wordSet(`lower fewer less shorter smaller reduction reductions decrease decline reduced reduces reduce
  decreased decreases lowered lowers fell declined shortened reducing`);
const UP = wordSet(`higher more greater longer larger increase excess improvement gain additional increased increases
  improved rose raised prolonged`);

/** How many tokens back a value may stand from its interval. */
const VALUE_REACH = 24;
/** How many tokens back a ratio named in an earlier sentence is looked for. */
const EARLIER_REACH = 250;
const NEAR = 4;
/** Without an interval, a larger "HR" is a heart rate. */
const LARGEST_BARE_RATIO = 30;

/** The effect estimates of a sentence. `taken` marks the tokens of P values and intervals. */
export function findEstimates(
  passage: Passage,
  sentence: TokenRange,
  intervals: readonly Interval[],
  isTaken: (index: number) => boolean,
): Estimate[] {
  const estimates: Estimate[] = [];
  let name: Name | undefined;
  let floor = sentence.from;
  let next = 0;
  let bare: Estimate[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    const interval = intervals[next];
    if (interval?.from === index) {
      const value = valueBefore(passage, interval, { from: floor, to: sentence.to }, isTaken);
      const estimate =
        interval.kind === 'spread'
          ? undefined
          : (withInterval(passage, interval, value, name, floor) ??
            likeEarlier(passage, interval, value, estimates.at(-1)));
      for (const earlier of bare) if (!estimate || earlier.to <= estimate.from) estimates.push(earlier);
      if (estimate) estimates.push(estimate);
      [bare, floor, index, next] = [[], interval.to, interval.to - 1, next + 1];
      continue;
    }
    const found = measureAt(passage, index, Math.min(sentence.to, interval?.from ?? sentence.to));
    if (!found || isTaken(index)) continue;
    const isAlias = name?.tag === found.tag && name.to === found.from - 1 && OPENING.has(passage.words[name.to]);
    const whole: Name = name && isAlias ? { ...found, from: name.from } : found;
    // "Ratio" adds nothing to the "hazard ratio" named before it.
    if (found.tag !== 'ratio' || !name || !isRatio(name.tag)) name = whole;
    const estimate = withoutInterval(passage, whole, sentence.to, isTaken);
    if (estimate && estimate.from >= (bare.at(-1)?.to ?? 0)) bare.push(estimate);
    index = found.to - 1;
  }
  return estimates.concat(bare);
}

function withoutInterval(
  passage: Passage,
  name: Name,
  limit: number,
  isTaken: (index: number) => boolean,
): Estimate | undefined {
  const share = name.tag === 'RRR' || name.tag === 'ARR' ? shareBefore(passage, name) : undefined;
  const value = share ?? valueAfter(passage, name, limit);
  if (!value || isTaken(value.to - 1) || name.tag === 'ratio' || name.tag === 'NNT') return undefined;
  const isDecimal = passage.words[value.to - 1].includes('.');
  if (isRatio(name.tag)) {
    const isPlausible = isDecimal && value.value > 0 && value.value < LARGEST_BARE_RATIO;
    if (!isPlausible || NO_RATIO_ENDS.has(passage.words[value.to]) || isRedefined(passage, name)) return undefined;
  } else if (!share && !standsAlone(passage, name, value)) return undefined;
  const effect = { measure: name.tag, value: value.value };
  const range = share ? { from: share.from, to: name.to } : { from: name.from, to: value.to };
  return { from: range.from, to: range.to, effect, side: sideOf(name.tag, value.value) };
}

/** A mean with its spread, or the first end of a range. */
const NO_RATIO_ENDS = wordSet('± -');

/** The "43%" of "a 43% risk reduction". */
function shareBefore(passage: Passage, name: Name): Numeral | undefined {
  const share = name.from > 1 ? numeralAt(passage, name.from - 2, name.from) : undefined;
  return share?.isPercent ? share : undefined;
}

/** The value right after a name or, for a ratio, after what it is of: "the hazard ratio for death was 0.57". */
function valueAfter(passage: Passage, name: Name, limit: number): Numeral | undefined {
  const close = numeralAt(passage, skipping(passage, name.to, BEFORE_VALUE, 6), limit);
  if (close || !isRatio(name.tag) || passage.words[name.to] !== 'for') return close;
  const link = passage.words.slice(name.to, name.to + VALUE_REACH).findIndex((word) => word === 'was' || word === ',');
  return link < 0 ? undefined : numeralAt(passage, name.to + link + 1, limit);
}

const AFTER_ARM_FIGURE = wordSet('vs versus v and - / of compared');

/** "No difference (12% vs 14%)" and "a difference in 30-day mortality" give no difference's value. */
function standsAlone(passage: Passage, name: Name, value: Numeral): boolean {
  const between = passage.words.slice(name.to, value.from);
  if (between.includes(';')) return false;
  const isWord = passage.lexemes[name.to - 1].lemma === 'difference';
  if (isWord && (OPENING.has(between.at(-1) ?? '') || ['in', 'the', 'between'].includes(between.at(-1) ?? '')))
    return false;
  return !AFTER_ARM_FIGURE.has(passage.words[unitEnd(passage, value.to)]) && !isRedefined(passage, name);
}

/** The nearest number before an interval that lies in it, or that does once its words have given it a sign. */
function valueBefore(
  passage: Passage,
  interval: Interval,
  within: TokenRange,
  isTaken: (index: number) => boolean,
): Numeral | undefined {
  const holds = (value: number): boolean => value >= interval.low && value <= interval.high;
  let isNearest = true;
  for (let at = interval.from - 1; at >= Math.max(within.from, interval.from - VALUE_REACH); at--) {
    const numeral = isTaken(at) ? undefined : numeralAround(passage, at, within);
    if (!numeral) continue;
    // An interval that reaches below zero after "3% vs 5%" is that of their difference.
    if (numeral.isPercent && numeral.value >= 0 && interval.low < 0 && isCompared(passage, numeral, interval)) break;
    if (isNearest && !holds(numeral.value) && holds(-numeral.value)) return { ...numeral, value: -numeral.value };
    const isArmFigure =
      AFTER_ARM_FIGURE.has(passage.words[numeral.from - 1]) && passage.words[numeral.from - 1] !== 'of';
    if (holds(numeral.value) && (isNearest || !isArmFigure)) return numeral;
    isNearest = false;
  }
  return undefined;
}

function withInterval(
  passage: Passage,
  interval: Interval,
  value: Numeral | undefined,
  name: Name | undefined,
  floor: number,
): Estimate | undefined {
  const { low, high, level } = interval;
  const isNamedHere = !!name && name.from >= floor && (!value || isNameOf(passage, name, value));
  const measure = value ? measureOf(passage, interval, value, name, isNamedHere) : bareMeasure(interval, name);
  if (!measure || measure === 'NNT') return undefined;
  const start = value?.from ?? interval.from;
  const isNameClose = isNamedHere && name.tag === measure && start - name.to <= NEAR;
  const range = { from: isNameClose ? Math.min(start, name.from) : start, to: interval.to };
  const significant = excludes(low, high, isRatio(measure) ? 1 : 0);
  if (!value) return { ...range, side: sideOf(measure, (low + high) / 2), significant };
  const isWordedDown = measure === 'MD' && value.value > 0 && wordedSide(passage, value) < 0;
  const side = isWordedDown ? -1 : sideOf(measure, value.value);
  return {
    from: range.from,
    to: range.to,
    effect: { measure, value: value.value, low, high, level },
    side,
    significant,
  };
}

/** Later items of "lowered deaths by 25% (95% CI 12-36) and strokes by 33% (10-50)" are differences like the first. */
function likeEarlier(
  passage: Passage,
  { low, high, to }: Interval,
  value: Numeral | undefined,
  earlier: Estimate | undefined,
): Estimate | undefined {
  if (!value || earlier?.effect?.measure !== 'MD') return undefined;
  const isListed = passage.words[value.from - 1] === 'by';
  if (!isListed && passage.words[to + 1] !== 'p' && low >= 0) return undefined;
  const effect = { measure: 'MD', value: value.value, low, high };
  const turn = isListed ? earlier.side * Math.sign(earlier.effect.value) : 1;
  return { from: value.from, to, effect, side: turn * Math.sign(value.value), significant: excludes(low, high, 0) };
}

/** A bound that was rounded to no effect may lie on either side of it. */
const excludes = (low: number, high: number, none: number): boolean | undefined =>
  low === none || high === none ? undefined : low > none || high < none;

/** Whether no other figure stands between a measure's name and this value. */
function isNameOf(passage: Passage, name: Name, value: Numeral): boolean {
  if (name.from >= value.to) return name.from <= value.to + 1;
  const isClose = skipping(passage, name.to, BEFORE_VALUE, 6) >= value.from;
  const between = passage.words.slice(Math.max(name.to, value.from - VALUE_REACH), value.from);
  if (name.tag === 'MD' && OPENING.has(between.at(-1) ?? '')) return false;
  return isClose || (value.from - name.to < VALUE_REACH && !between.some((word) => word === '%' || word === 'vs'));
}

function measureOf(
  passage: Passage,
  interval: Interval,
  value: Numeral,
  name: Name | undefined,
  isNamedHere: boolean,
): Measure | undefined {
  const mayBeRatio = interval.low >= 0 && !value.isPercent;
  const isClose = !!name && isNamedHere && (name.from >= value.to || value.from - name.to <= NEAR);
  if (name && isClose) return isRatio(name.tag) && !mayBeRatio ? signedMeasure(interval) : name.tag;
  const looksLikeRatio = mayBeRatio && isLogSymmetric(value.value, interval) && !hasUnit(passage, value);
  if (name && isRatio(name.tag) && looksLikeRatio) return name.tag;
  if (interval.kind !== 'unnamed' && wordedSide(passage, value) !== 0) return 'MD';
  if (name && !isRatio(name.tag) && name.tag !== 'NNT' && carriesOver(passage, interval, value, name)) return name.tag;
  const earlier = looksLikeRatio ? earlierRatio(passage, value.from) : undefined;
  if (earlier) return earlier;
  if (interval.kind === 'confidence' && isTestedRemark(passage, value, interval)) return 'MD';
  // What is left with bounds above zero is mostly one arm's own level: "41% (95% CI 29% to 53%)".
  return interval.kind === 'unnamed' || isCompared(passage, value, interval) ? undefined : signedMeasure(interval);
}

/** "(14.0, 95% CI 9.6 to 18.4; P<0.001)": a lone value that was tested is a difference. */
const isTestedRemark = ({ words }: Passage, value: Numeral, interval: Interval): boolean =>
  OPENING.has(words[value.from - 1]) && words[interval.to + 1] === 'p';

const signedMeasure = ({ low }: Interval): Measure | undefined => (low < 0 ? 'MD' : undefined);

/** Whether a value with its interval is one of two that are set against each other. */
function isCompared({ words }: Passage, value: Numeral, interval: Interval): boolean {
  const end = CLOSING.has(words[interval.to]) ? interval.to + 1 : interval.to;
  return COMPARING.has(words[value.from - 1]) || COMPARING.has(words[value.from - 2]) || COMPARING.has(words[end]);
}

/** "No difference in pain (0.3, 95% CI -1.4 to 2.0)", and the later values of "differences were 2 (…) and 3 (…)". */
function carriesOver(passage: Passage, interval: Interval, value: Numeral, name: Name): boolean {
  if (isCompared(passage, value, interval)) return false;
  const isPlainWord = name.to === name.from + 1 && passage.lexemes[name.from].lemma === 'difference';
  if (!isPlainWord || interval.low < 0) return true;
  return interval.kind === 'confidence' && passage.words[name.from - 1] !== 'no' && !value.isPercent;
}

function bareMeasure(interval: Interval, name: Name | undefined): Measure | undefined {
  if (interval.kind !== 'confidence') return undefined;
  if (interval.low < 0) return 'MD';
  return name && interval.from - name.to <= NEAR ? name.tag : undefined;
}

/** Ratios are estimated on the log scale. The slack allows for rounding and for exact methods. */
function isLogSymmetric(value: number, { low, high }: Interval): boolean {
  const SLACK = 0.25;
  const ROUNDING = 0.05;
  if (low === 0) return value < 1;
  const width = Math.log(high / low);
  return value < LARGEST_BARE_RATIO && Math.abs(Math.log(value / Math.sqrt(low * high))) <= SLACK * width + ROUNDING;
}

const UNIT_WORDS = wordSet(`day week month year hour minute min h d point kg g mg ml l mm cm m mmhg mmol per unit
  percentage episode`);

const hasUnit = (passage: Passage, value: Numeral): boolean => UNIT_WORDS.has(passage.lexemes[value.to]?.lemma);

function earlierRatio(passage: Passage, before: number): Measure | undefined {
  for (let at = before - 1; at >= Math.max(0, before - EARLIER_REACH); at--) {
    const name = measureAt(passage, at, before);
    if (name && isRatio(name.tag) && name.tag !== 'ratio' && !isRedefined(passage, name)) return name.tag;
  }
  return undefined;
}

/** The side that words give to an amount: "1.7 fewer days", "reduced pain by 2 points", "an increase of 3 kg". */
function wordedSide({ words }: Passage, value: Numeral): number {
  const sideOfWord = (word: string): number => Number(UP.has(word)) - Number(DOWN.has(word));
  for (let at = value.to; at < value.to + NEAR && words[at]?.match(/^[a-z/]/); at++) {
    if (sideOfWord(words[at]) !== 0) return sideOfWord(words[at]);
  }
  const link = words[value.from - 1];
  const reach = link === 'by' ? VALUE_REACH / 2 : link === 'of' ? 2 : 0;
  for (let at = value.from - 2; at >= Math.max(0, value.from - 1 - reach); at--) {
    if (sideOfWord(words[at]) !== 0) return sideOfWord(words[at]);
  }
  return 0;
}

function sideOf(measure: Measure, value: number): number {
  if (measure === 'ARR' || measure === 'RRR') return Math.sign(0 - value);
  return Math.sign(value - (isRatio(measure) ? 1 : 0));
}
