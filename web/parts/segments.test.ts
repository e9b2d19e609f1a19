import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmentsOf } from './segments.ts';

test('cuts at overlapping marks, counting from the offset', () => {
  const marks = [
    { start: 0, end: 15, kind: 'quoted' },
    { start: 13, end: 18, kind: 'outcome' },
  ];
  expect(segmentsOf('no death here', marks, 10)).toEqual([
    { text: 'no ', kinds: ['quoted'] },
    { text: 'de', kinds: ['quoted', 'outcome'] },
    { text: 'ath', kinds: ['outcome'] },
    { text: ' here', kinds: [] },
  ]);
});

test('no marks change the text', () => {
  const marks = fc.array(fc.record({ start: fc.nat(30), end: fc.nat(30), kind: fc.constant('any') }));
  fc.assert(
    fc.property(fc.string(), marks, fc.nat(10), (text, list, offset) => {
      expect(
        segmentsOf(text, list, offset)
          .map((segment) => segment.text)
          .join(''),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});
