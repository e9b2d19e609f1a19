// Each job is long enough for the workers to take a part of it.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { Home, jsonLines, parseLines } from './support/curbside.ts';

const home = new Home();
afterAll(() => home.remove());

const digests = parseLines(readFileSync('sample/digests.jsonl', 'utf8'));
const records = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const { title, abstract } = digests[at % digests.length];
    return { id: `r${at}`, title, abstract: `${abstract} Registered as w${at}.` };
  });

/** Runs the commands on one thread and on three, each time in a library of its own, and expects the same output. */
async function sameOnThreads(name: string, ...commands: string[][]) {
  const outputs = [];
  for (const CURBSIDE_THREADS of ['1', '3']) {
    const env = { CURBSIDE_THREADS, CURBSIDE_HOME: `${home.path}/${name}-${CURBSIDE_THREADS}` };
    const results = [];
    for (const command of commands) results.push(await home.run(command, '', env));
    expect(results.map(({ status }) => status)).toEqual(commands.map(() => 0));
    outputs.push(results.map(({ stdout }) => stdout));
  }
  expect(outputs[1]).toEqual(outputs[0]);
  return outputs[1];
}

test('an import indexes the last version of each record', async () => {
  const all = records(8000);
  all.splice(7000, 0, { id: 'r6900', title: 'Revised', abstract: 'It now speaks of zebras.' });
  const queries = ['w10', 'w7999', 'zebras', 'w6900', 'aspirin'].map((query) => ({ query }));
  const [, found] = await sameOnThreads(
    'import',
    ['import', home.write('many.jsonl', jsonLines(all))],
    ['search', '--batch', home.write('queries.jsonl', jsonLines(queries))],
  );
  const ids = parseLines(found).map(({ documents }) => documents[0]?.id);
  expect(ids.slice(0, 4)).toEqual(['r10', 'r7999', 'r6900', undefined]);
});

test('the records of a file are analysed in their order', async () => {
  const all = records(400);
  const [analyses] = await sameOnThreads('analyze', ['analyze', '--json', home.write('export.jsonl', jsonLines(all))]);
  expect(parseLines(analyses).map(({ id }) => id)).toEqual(all.map(({ id }) => id));
});

test('a table and a batch keep their order, and a bad row its place', async () => {
  const questions = digests.slice(0, 24).map(({ title }, id) => (id === 20 ? { id } : { id, question: title }));
  const [, table, answers] = await sameOnThreads(
    'read',
    ['import', home.write('few.jsonl', jsonLines(records(160)))],
    ['table'],
    ['ask', '--batch', home.write('questions.jsonl', jsonLines(questions))],
  );
  expect(table).toContain('r159');
  expect(parseLines(answers).map(({ id }) => id)).toEqual(questions.map(({ id }) => id));
  expect(parseLines(answers)[20].error).toContain('question');
});
