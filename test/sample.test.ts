import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { open } from '../src/index.ts';
import { EXAMPLE_QUESTIONS } from '../src/shapes/sample.ts';
import { Home, parseLines } from './support/curbside.ts';

const home = new Home();
const curbside = await open({ home: home.path });
afterAll(() => {
  curbside.close();
  home.remove();
});

test('no digest can pass for its study', () => {
  const digests = parseLines(readFileSync('sample/digests.jsonl', 'utf8'));
  expect(new Set(digests.map(({ id }) => id)).size).toBe(digests.length);
  for (const digest of digests) {
    expect(digest).toEqual({
      id: expect.stringMatching(/^sample:/),
      title: expect.any(String),
      abstract: expect.any(String),
      year: expect.any(Number),
      publicationTypes: expect.arrayContaining(['Model-written digest']),
      digestOf: expect.stringMatching(/^https:\/\/pubmed\.ncbi\.nlm\.nih\.gov\/\d+\/$/),
    });
  }
});

test.each(EXAMPLE_QUESTIONS)('the sample answers "%s"', async (question) => {
  const { verdict, summary, notUnderstood } = await curbside.ask(question);
  expect(verdict).not.toBe('insufficient');
  expect(notUnderstood).toEqual([]);
  expect(summary.length).toBeGreaterThan(0);
  expect(summary.every(({ digest }) => digest)).toBe(true);
});

test.each([
  ['Do beta-blockers reduce mortality in heart failure?', 'decreased', 'positive'],
  ['Do corticosteroids reduce mortality after head injury?', 'increased', 'negative'],
  ['Does vitamin E prevent cardiovascular events?', 'no-difference', 'neutral'],
])('"%s" is %s', async (question, verdict, polarity) => {
  expect((await curbside.ask(question)).groups[0]).toMatchObject({ verdict, polarity });
});
