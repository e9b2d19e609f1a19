import { expect, test } from 'vitest';
import type { Effect } from '../../src/shapes/analysis.ts';
import type { Evidence } from '../../src/shapes/answer.ts';
import { plotsOf } from './forest.ts';

const quote = (effect?: Effect, flipped = false) => ({ finding: { effect }, flipped }) as Evidence;

test('one measure, compared one way round, to a plot', () => {
  const [hr, or] = [
    { measure: 'HR', value: 0.7 },
    { measure: 'OR', value: 0.7 },
  ];
  const plots = plotsOf([quote(hr), quote(or), quote(), quote(hr), quote(hr, true)]);
  expect(plots.map(({ measure, isReversed, rows }) => [measure, isReversed, rows.length])).toEqual([
    ['HR', false, 2],
    ['OR', false, 1],
    ['HR', true, 1],
  ]);
});

test('a ratio and its reciprocal lie equally far from 1', () => {
  const [{ axis }] = plotsOf([quote({ measure: 'RR', value: 0.5, low: 0.3, high: 0.9 })]);
  expect(axis.ticks).toEqual([0.25, 1, 4]);
  expect([0.5, 1, 2].map(axis.place)).toEqual([0.25, 0.5, 0.75]);
});

test('a bound of zero lies on the end of a log axis', () => {
  const [{ axis }] = plotsOf([quote({ measure: 'OR', value: 0.05, low: 0, high: 0.9 })]);
  expect(axis.place(0)).toBe(0);
});

test('a difference has a linear axis round 0', () => {
  const [{ axis }] = plotsOf([quote({ measure: 'MD', value: -0.1, low: -0.18, high: 0.02 })]);
  expect(axis.ticks).toEqual([-0.2, 0, 0.2]);
  expect(axis.place(-0.1)).toBe(0.25);
});
