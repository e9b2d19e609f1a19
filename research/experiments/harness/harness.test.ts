import { expect, test } from 'vitest';
import { z } from 'zod';
import { crossValidate, makeFolds } from './folds.ts';
import { percent, table } from './markdown.ts';
import { accuracy, bootstrap, countsFor, f1, judge, macroF1, mean, precision, recall } from './metrics.ts';
import { tinySetting } from './tiny-setting.ts';

test('folds test each example once and keep a group together', () => {
  const groups = [...'aabbbcdde'];
  const folds = makeFolds(groups, 3, 7);
  expect(folds.flatMap((fold) => fold.test).sort()).toEqual([...groups.keys()]);
  for (const { train, test: held } of folds) {
    expect(train.length + held.length).toBe(groups.length);
    for (const index of held) expect(train.map((other) => groups[other])).not.toContain(groups[index]);
  }
  expect(makeFolds(groups, 3, 7)).toEqual(folds);
  expect(() => makeFolds(2, 4, 1)).toThrow('4 folds need at least 4 examples');
});

test('cross-validation never predicts an example that the model saw', () => {
  const remembers = { fit: (seen: readonly number[]) => ({ predict: (input: number) => seen.includes(input) }) };
  expect(crossValidate(remembers, [1, 2, 3, 4], [true, true, true, true], makeFolds(4, 2, 1))).not.toContain(true);
});

test('metrics', () => {
  const rows = judge([...'aaabbc'], [...'aabbaa']);
  const counts = countsFor(rows, 'a');
  expect([accuracy(rows), precision(counts), recall(counts), f1(counts)]).toEqual([0.5, 0.5, 2 / 3, 4 / 7]);
  expect(macroF1(rows)).toBeCloseTo((4 / 7 + 0.5 + 0) / 3);
});

test('the bootstrap interval of a share is near the normal one', () => {
  const { value, low, high } = bootstrap(
    Array.from({ length: 400 }, (_, index) => index % 2),
    mean,
    1,
  );
  expect(value).toBe(0.5);
  expect(low).toBeCloseTo(0.451, 1.8);
  expect(high).toBeCloseTo(0.549, 1.8);
});

test('tables', () => {
  expect(table(['a', 'b'], [['x|y', percent({ value: 0.5, low: 0.25, high: 0.756 })]])).toBe(
    '| a | b |\n| --- | --- |\n| x\\|y | 50.0 (25.0 to 75.6) |',
  );
});

test('a malformed file names the row', () => {
  const { data } = tinySetting({ 'a/dev': [{ id: 'x' }, '{broken'], 'b/dev': [{ id: 'x' }, { id: 'y' }, { id: 3 }] });
  const row = z.object({ id: z.string() });
  expect(() => data.rows('a/dev', row)).toThrow(/dev\.jsonl, row 2/);
  expect(() => data.rows('b/dev', row)).toThrow(/row 3.*string/);
});
