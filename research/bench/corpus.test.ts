import { expect, test } from 'vitest';
import { recombined } from './corpus.ts';

const real = ['Aa', 'Bb', 'Cc'].map((word) => ({
  id: word,
  title: word,
  abstract: `${word} one. ${word} two.\nRESULTS: ${word} fell by 0.5.`,
}));

function first(count: number) {
  const abstracts = recombined(real);
  return Array.from({ length: count }, () => abstracts.next().value);
}

test('gives the real abstracts, then seeded mixtures of their sentences under new ids', () => {
  const abstracts = first(50);
  expect(abstracts.slice(0, 3)).toEqual(real);
  expect(abstracts).toEqual(first(50));
  expect(new Set(abstracts.map(({ id }) => id)).size).toBe(50);
  expect(new Set(abstracts.map(({ abstract }) => abstract)).size).toBeGreaterThan(10);
  for (const { abstract } of abstracts)
    expect(abstract).toMatch(/^\w\w one\. \w\w two\.\nRESULTS: \w\w fell by 0\.5\.$/);
});
