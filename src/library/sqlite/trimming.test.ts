import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Expression } from '../expression.ts';
import { toMatch } from './expressions.ts';
import { absorbed, factored, loosened } from './trimming.ts';

const TERMS = ['rare', 'scarce', 'common', 'usual'];
const frequency = (term: Expression) => (/^"(?:common|usual)/.test(toMatch(term)) ? 1e6 : 10);

const { expression } = fc.letrec<{ expression: Expression }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...TERMS),
    fc.record({ all: fc.array(tie('expression'), { minLength: 1, maxLength: 3 }) }),
    fc.record({ any: fc.array(tie('expression'), { minLength: 1, maxLength: 3 }) }),
    fc.record({ title: tie('expression') }),
  ),
}));

function holds(one: Expression, text: string[], title: string[]): boolean {
  if (typeof one === 'string') return text.includes(one);
  if ('title' in one) return holds(one.title, title, title);
  const isHeld = (part: Expression) => holds(part, text, title);
  return 'all' in one ? one.all.every(isHeld) : one.any.some(isHeld);
}

test('absorbing and factoring keep the matches, and loosening loses none', () => {
  fc.assert(
    fc.property(expression, fc.subarray(TERMS), fc.subarray(TERMS), (one, body, title) => {
      const text = [...body, ...title];
      expect(holds(absorbed(one), text, title)).toBe(holds(one, text, title));
      expect(holds(factored(one), text, title)).toBe(holds(one, text, title));
      if (holds(one, text, title)) expect(holds(loosened(one, frequency), text, title)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('each names fewer terms', () => {
  expect(toMatch(factored({ any: [{ all: ['rare', 'usual'] }, { all: ['scarce', 'usual'] }] }))).toBe(
    '("usual" AND ("rare" OR "scarce"))',
  );
  expect(toMatch(absorbed({ any: [{ title: { all: ['rare', 'usual'] } }, { title: 'usual' }] }))).toBe('"^usual"');
  expect(toMatch(loosened({ all: ['common', { any: ['rare', { all: ['scarce', 'usual'] }] }] }, frequency))).toBe(
    '("rare" OR "scarce")',
  );
});
