// Invented, model-written abstracts, each with a way in which an automatic reader misleads.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Home, jsonLines, parseLines } from './support/curbside.ts';

const cases = ['basic', 'more'].flatMap((name) =>
  parseLines(readFileSync(`test/fixtures/pitfalls/${name}.jsonl`, 'utf8')),
);
const home = new Home();
const answers = new Map();

beforeAll(async () => {
  await home.run([
    'import',
    home.write('cases.jsonl', jsonLines(cases.map(({ id, title, abstract }) => ({ id, title, abstract })))),
  ]);
  const { stdout } = await home.run(
    ['ask', '--batch', '-'],
    jsonLines(cases.map(({ id, question }) => ({ id, question, docs: [id] }))),
  );
  for (const answer of parseLines(stdout)) answers.set(answer.id, answer);
});
afterAll(() => home.remove());

test.each(cases)('$id: $question', ({ id, verdict, polarity }) => {
  const answer = answers.get(id);
  expect([answer.verdict, answer.summary[0]?.polarity ?? null]).toEqual([verdict, polarity]);
});
