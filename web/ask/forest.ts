import { type Effect, isRatio } from '../../src/shapes/analysis.ts';
import type { Evidence } from '../../src/shapes/answer.ts';

/** The ends that a ratio's axis may have. Each has a round reciprocal. */
const RATIO_ENDS = [2, 4, 5, 10, 20, 100];
const ROUND_STEPS = [1, 2, 5, 10];

export interface Axis {
  isLog: boolean;
  /** Where no difference lies: always the middle. */
  none: number;
  ticks: number[];
  /** From 0 to 1. A value beyond the axis lies on its end. */
  place(value: number): number;
}

/** Effects that can share an axis: one measure, compared the same way round. */
export interface Plot {
  measure: string;
  isReversed: boolean;
  rows: { evidence: Evidence; effect: Effect }[];
  axis: Axis;
}

const valuesOf = ({ value, low, high }: Effect): number[] => [value, low ?? value, high ?? value];
const centred = (share: number): number => Math.min(1, Math.max(0, 0.5 + share / 2));

function logAxis(values: number[]): Axis {
  const reach = Math.max(...values.map((value) => Math.max(value, 1 / value)));
  const end = RATIO_ENDS.find((candidate) => candidate >= reach) ?? Math.max(...RATIO_ENDS);
  return { isLog: true, none: 1, ticks: [1 / end, 1, end], place: (value) => centred(Math.log(value) / Math.log(end)) };
}

function linearAxis(values: number[]): Axis {
  const reach = Math.max(...values.map(Math.abs)) || 1;
  const power = Math.floor(Math.log10(reach));
  const end = ROUND_STEPS.map((step) => Number(`${step}e${power}`)).find((candidate) => candidate >= reach) ?? reach;
  return { isLog: false, none: 0, ticks: [-end, 0, end], place: (value) => centred(value / end) };
}

/** The plots of the effects that these quotes report. Nothing is pooled, and no number is turned round. */
export function plotsOf(quotes: Evidence[]): Plot[] {
  const groups = new Map<string, Plot['rows']>();
  for (const evidence of quotes) {
    const effect = evidence.finding?.effect;
    if (!effect || (isRatio(effect.measure) && valuesOf(effect).some((value) => value < 0))) continue;
    const key = `${effect.measure} ${evidence.flipped}`;
    groups.set(key, [...(groups.get(key) ?? []), { evidence, effect }]);
  }
  const fullestFirst = [...groups.values()].sort((a, b) => b.length - a.length);
  return fullestFirst.map((rows) => {
    const { measure } = rows[0].effect;
    const values = rows.flatMap(({ effect }) => valuesOf(effect));
    const axis = isRatio(measure) ? logAxis(values) : linearAxis(values);
    return { measure, isReversed: rows[0].evidence.flipped, rows, axis };
  });
}
