import { isJoined, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Figure } from '../layers.ts';
import { unitEnd } from './intervals.ts';
import {
  CLOSING,
  COMPARING,
  countAt,
  type Numeral,
  numeralAround,
  numeralAt,
  OPENING,
  skipping,
  spelledNumberAt,
} from './numerals.ts';

const TIME_UNITS = wordSet('second s sec minute min hour h hr day d week wk month mo year yr y cycle');
const DOSE_UNITS = wordSet('mg g ug mcg microg microgram milligram gram iu u unit gy');
const BEFORE_TIME_POINT = wordSet('at after within for over during until first last every beyond through past next');
const AFTER_TIME_POINT = wordSet('after post postoperatively later old follow before');
/** A number after one of these labels something: "group 2", "day 28", "grade 3". */
const LABELS = wordSet(`group arm day week month year hour visit cycle grade stage phase type class level study trial
  table figure cohort aged age version no quartile tertile quintile period part experiment question`);
const NOT_RESULTS = wordSet('n df i2 chi2 f t z r r2 rho chi kappa tau2 sd se sem');
const THRESHOLDS = wordSet('< > <= >= per least exceeding');
const LISTING = wordSet('or and to');
/** Counts of these say how much evidence there is. */
const EVIDENCE = wordSet('study trial rct center site hospital country group arm fold time');
const SPREADS = wordSet('sd se sem s.d. s.e. standard deviation error , = : ±');
const BEFORE_RESULT = wordSet('was were vs versus v . by');
const RATE_WORDS = wordSet('patient woman man child infant participant subject case event death person people');
/** "42 cases/100,000" is a rate, not a share of an arm. */
const RATE_BASE = 100_000;
const FIRST_YEAR = 1900;
const LAST_YEAR = 2100;

/** The figures of a sentence that may be one arm's result. */
export function findFigures(tokens: Tokens, sentence: TokenRange, isTaken: (index: number) => boolean): Figure[] {
  const figures: Figure[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    const numeral =
      numeralAround(tokens, index, sentence) ?? spelledNumberAt(tokens, index, sentence.to) ?? noneAt(tokens, index);
    if (!numeral || isTaken(index)) continue;
    const figure = shareAt(tokens, numeral, sentence.to) ?? amountAt(tokens, numeral, sentence.to);
    const isWhole = figure && figure.from >= (figures.at(-1)?.to ?? 0) && !isTaken(figure.to - 1);
    if (isWhole && !isLabel(tokens, numeral)) figures.push(figure);
    index = (isWhole ? figure : numeral).to - 1;
  }
  return figures;
}

const noneAt = ({ words }: Tokens, from: number): Numeral | undefined =>
  words[from] === 'none' ? { from, to: from + 1, value: 0, isPercent: false } : undefined;

/** Part of a name, a threshold, a sample size or a test statistic. */
function isLabel(tokens: Tokens, { from, isPercent }: Numeral): boolean {
  const { words, lexemes } = tokens;
  if (from === 0) return false;
  const before = lexemes[from - 1];
  if (before.word === '=')
    return NOT_RESULTS.has(words[from - 2]) || words[from - 2] === ')' || words[from - 2] === 'or';
  if (
    '-/.'.includes(before.word) &&
    !(before.word === '/' && isPercent) &&
    isJoined(tokens, from) &&
    isJoined(tokens, from - 1)
  )
    return true;
  const isPlain = !isPercent && !words[from].includes('.');
  // The 4 of "grade 3 or 4".
  if (
    isPlain &&
    LISTING.has(before.word) &&
    LABELS.has(lexemes[from - 3]?.lemma) &&
    lexemes[from - 2].kind === 'number'
  )
    return true;
  return THRESHOLDS.has(before.word) || NOT_RESULTS.has(before.word) || (isPlain && LABELS.has(before.lemma));
}

/** "22%", "57 of 260", "57/260 (22%)", "57 (22%) of 260", "22% (57/260)", "57 patients (22%)". */
function shareAt(tokens: Tokens, first: Numeral, limit: number): Figure | undefined {
  const { words } = tokens;
  const share = (to: number, value: number): Figure => ({ from: first.from, to, value, kind: 'share' });
  if (first.isPercent) {
    const to = spreadEnd(tokens, first.to, limit) ?? countsEnd(tokens, first.to, limit) ?? first.to;
    return share(to, first.value);
  }
  if (!Number.isInteger(first.value) || first.value < 0) return undefined;
  const total = totalAt(tokens, first, afterPeople(tokens, first.to), limit);
  const opening = afterPeople(tokens, total?.to ?? first.to);
  const isBracketed = OPENING.has(words[opening]);
  const percent = isBracketed || (total && words[opening] === ',') ? numeralAt(tokens, opening + 1, limit) : undefined;
  if (!percent?.isPercent || (percent.to < limit && !isShareEnd(tokens, percent, total)))
    return total && share(total.to, (100 * first.value) / total.value);
  const end = isBracketed && percent.to < limit && CLOSING.has(words[percent.to]) ? percent.to + 1 : percent.to;
  return share((!total && totalAt(tokens, first, end, limit)?.to) || end, percent.value);
}

/** Keeps the first percentage of "at 12 (20% vs 30%)" and the level of "12 (95% CI" away from the count. */
function isShareEnd({ words }: Tokens, percent: Numeral, total: Numeral | undefined): boolean {
  const next = words[percent.to];
  return CLOSING.has(next) || next === ';' || next === ',' || (!!total && COMPARING.has(next));
}

function afterPeople({ lexemes }: Tokens, from: number): number {
  if (RATE_WORDS.has(lexemes[from]?.lemma)) return from + 1;
  return lexemes[from]?.isContent && RATE_WORDS.has(lexemes[from + 1]?.lemma) ? from + 2 : from;
}

const BEFORE_TOTAL = wordSet('out of the /');

function totalAt(tokens: Tokens, part: Numeral, from: number, limit: number): Numeral | undefined {
  const at = skipping(tokens, from, BEFORE_TOTAL, 3);
  const total = at > from && tokens.words[from] !== 'the' ? countAt(tokens, at, limit) : undefined;
  return total && total.value >= part.value && total.value > 0 && total.value !== RATE_BASE ? total : undefined;
}

const BEFORE_COUNT = wordSet('n =');

/** The end of "(57/260)" or "(n = 57)" after a percentage. */
function countsEnd(tokens: Tokens, from: number, limit: number): number | undefined {
  if (!OPENING.has(tokens.words[from])) return undefined;
  const count = countAt(tokens, skipping(tokens, from + 1, BEFORE_COUNT, 2), limit);
  if (!count) return undefined;
  const end = afterPeople(tokens, totalAt(tokens, count, count.to, limit)?.to ?? count.to);
  return end < limit && CLOSING.has(tokens.words[end]) ? end + 1 : undefined;
}

/** The end of "± 1.1", "(SD 1.1)" or "(1.1)". */
function spreadEnd(tokens: Tokens, from: number, limit: number): number | undefined {
  const { words } = tokens;
  if (words[from] === '±') return numeralAt(tokens, from + 1, limit)?.to;
  if (!OPENING.has(words[from])) return undefined;
  const spread = numeralAt(tokens, skipping(tokens, from + 1, SPREADS, 4), limit);
  return spread && spread.to < limit && CLOSING.has(words[spread.to]) ? spread.to + 1 : undefined;
}

function amountAt(tokens: Tokens, numeral: Numeral, limit: number): Figure | undefined {
  const { words, lexemes } = tokens;
  const { from, value } = numeral;
  const unit = numeral.to < limit ? lexemes[numeral.to].lemma : '';
  const hasUnit = TIME_UNITS.has(unit) || DOSE_UNITS.has(unit);
  const afterUnit = hasUnit ? numeral.to + 1 : numeral.to;
  const spread = spreadEnd(tokens, numeral.to, limit) ?? spreadEnd(tokens, afterUnit, limit);
  if (spread) return { from, to: spread, value, kind: 'amount' };
  if ((unit === '-' && isJoined(tokens, numeral.to)) || EVIDENCE.has(unit)) return undefined;
  const isCompared = COMPARING.has(words[unitEnd(tokens, numeral.to)]) || COMPARING.has(words[from - 1]);
  if (!isCompared && isSetting(tokens, numeral, unit)) return undefined;
  const isCount = Number.isInteger(value) && value >= 0 && !words[numeral.to - 1].includes('.') && !hasUnit;
  return { from, to: afterUnit, value, kind: isCount ? 'count' : 'amount' };
}

/** A dose, a time point or a calendar year. */
function isSetting({ words, lexemes }: Tokens, { from, to, value }: Numeral, unit: string): boolean {
  const before = words[from - 1];
  if (DOSE_UNITS.has(unit)) return !BEFORE_RESULT.has(before) && !OPENING.has(words[to + 1]);
  if (TIME_UNITS.has(unit)) return BEFORE_TIME_POINT.has(before) || AFTER_TIME_POINT.has(words[to + 1]);
  // The first of "at 6 and 12 months".
  if (before === 'at' || before === 'after') return true;
  return lexemes[from].shape === 'd' && value >= FIRST_YEAR && value <= LAST_YEAR;
}
