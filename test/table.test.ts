import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { evidenceTable, importRecords } from '../src/index.ts';
import { Home, jsonLines } from './support/curbside.ts';
import { FINDING, QUESTION, TRIALS } from './support/trials.ts';

const home = new Home();
const rowsOf = (csv: string) => parse(csv, { columns: true, bom: true }) as Record<string, string>[];
const MORE_THAN_AN_ANSWER_READS = 55;

async function table(question: string | undefined, options: object = { library: `${home.path}/trials.db` }) {
  let csv = '';
  for await (const line of evidenceTable(question, { home: home.path, ...options })) csv += line;
  return rowsOf(csv);
}

beforeAll(async () => {
  const copies = Array.from({ length: MORE_THAN_AN_ANSWER_READS }, (_, n) => ({
    ...TRIALS[0],
    id: `=${n}`,
    pmid: null,
    retracted: n === 0,
  }));
  const records = jsonLines([...copies, { id: 'other', title: 'A letter on gout' }]);
  await importRecords([home.write('trials.jsonl', records)], { home: home.path, library: `${home.path}/trials.db` });
});
afterAll(() => home.remove());

test('every matching study has its row, and a retracted one has no result', async () => {
  const { stdout, stderr } = await home.run(['table', QUESTION, '--library', 'trials.db']);
  const rows = rowsOf(stdout);
  expect(stderr).toMatch(/^Read as .*intervention: carvedilol/);
  expect(rows).toHaveLength(MORE_THAN_AN_ANSWER_READS);
  expect(rows[0]).toMatchObject({ Notes: 'left out: retracted', Quote: '', Result: '' });
  expect(rows[1]).toMatchObject({
    Id: "'=1",
    Design: 'Randomised trial',
    N: '2000',
    Intervention: 'carvedilol',
    Comparator: 'placebo',
    Direction: 'decreased',
    Result: 'benefit',
    Effect: expect.stringContaining('HR 0.65'),
    Quote: FINDING,
  });
});

test('a question asked the other way round turns the labels', async () => {
  const rows = await table('Does placebo change mortality, compared with carvedilol?', {
    library: `${home.path}/trials.db`,
    frame: { intervention: 'placebo', comparator: 'carvedilol' },
  });
  expect(rows[1]).toMatchObject({ Intervention: 'placebo', Direction: 'increased', Result: 'favours carvedilol' });
});

test('without a question it has every record, and every finding', async () => {
  const rows = await table(undefined);
  expect(rows.filter(({ Id }) => Id === "'=1").map(({ Result }) => Result)).toEqual(['benefit', 'harm']);
  expect(rows.at(-1)).toMatchObject({ Id: 'other', Notes: 'no abstract' });
});

test("the sample's rows are marked as digests", async () => {
  const rows = await table(undefined, {});
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.filter(({ Study }) => !Study.includes('model-written digest'))).toEqual([]);
});
