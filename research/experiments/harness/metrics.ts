import { seededRandom } from '../../../src/learn/random.ts';

/** One example's right label and the label that it was given. */
export interface Judged<Label = string> {
  gold: Label;
  predicted: Label;
}

/** For tasks that find things: how many were right, how many were found, and how many there were. */
export interface Counts {
  hits: number;
  found: number;
  wanted: number;
}

/** A figure with its 95% interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 1000;
const TAIL = 0.025;

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => ratio(sum(values), values.length);

export const judge = <Label>(gold: readonly Label[], predicted: readonly Label[]): Judged<Label>[] =>
  gold.map((label, index) => ({ gold: label, predicted: predicted[index] }));

export const accuracy = <Label>(rows: readonly Judged<Label>[]): number =>
  ratio(rows.filter(({ gold, predicted }) => gold === predicted).length, rows.length);

export function countsFor<Label>(rows: readonly Judged<Label>[], label: Label): Counts {
  const counts = { hits: 0, found: 0, wanted: 0 };
  for (const { gold, predicted } of rows) {
    if (gold === label) counts.wanted++;
    if (predicted === label) counts.found++;
    if (gold === label && predicted === label) counts.hits++;
  }
  return counts;
}

export const totalCounts = (rows: readonly Counts[]): Counts => ({
  hits: sum(rows.map(({ hits }) => hits)),
  found: sum(rows.map(({ found }) => found)),
  wanted: sum(rows.map(({ wanted }) => wanted)),
});

export const precision = ({ hits, found }: Counts): number => ratio(hits, found);
export const recall = ({ hits, wanted }: Counts): number => ratio(hits, wanted);
export const f1 = ({ hits, found, wanted }: Counts): number => ratio(2 * hits, found + wanted);

/** Over the labels that are right for some example. */
export const macroF1 = <Label>(rows: readonly Judged<Label>[]): number =>
  mean([...new Set(rows.map(({ gold }) => gold))].map((label) => f1(countsFor(rows, label))));

/**
 * A statistic with its percentile bootstrap interval. A row is the unit that is independent, such as a whole abstract.
 * For a paired comparison, let a row hold both methods' results and the statistic be their difference.
 */
export function bootstrap<Row>(
  rows: readonly Row[],
  statistic: (rows: readonly Row[]) => number,
  seed: number,
): Interval {
  const random = seededRandom(seed);
  const resample = (): Row[] => rows.map(() => rows[Math.floor(random() * rows.length)]);
  const values = Float64Array.from({ length: RESAMPLES }, () => statistic(resample())).sort();
  const cut = Math.floor(RESAMPLES * TAIL);
  return { value: statistic(rows), low: values[cut], high: values[RESAMPLES - 1 - cut] };
}
