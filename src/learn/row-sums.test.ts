import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowSums } from './row-sums.ts';

const ROWS = 4;
const sumsOf = (table: Int8Array | Float32Array, ids: Int32Array) => {
  const labels = Array.from({ length: table.length / ROWS }, (_, label) => `l${label}`);
  return [...new RowSums({ labels, table, scale: 0.5, parameters: {} }).all({ length: 1, width: ids.length, ids })];
};

test('stored bytes add up to what the same weights do one by one', () => {
  const table = fc
    .integer({ min: 1, max: 9 })
    .chain((labels) => fc.int8Array({ minLength: labels * ROWS, maxLength: labels * ROWS }));
  fc.assert(
    fc.property(table, fc.int32Array({ maxLength: 40 }), (bytes, ids) => {
      expect(sumsOf(bytes, ids)).toEqual(sumsOf(Float32Array.from(bytes), ids));
    }),
    { seed: 1 },
  );
});

test.each([256, 300])('%i of the largest weights do not spill into the next label', (width) => {
  const row = [127, 127, -128, 127];
  const table = Int8Array.from({ length: ROWS * row.length }, (_, at) => row[at % row.length]);
  expect(sumsOf(table, new Int32Array(width).fill(1))).toEqual(row.map((weight) => (weight * width) / 2));
});
