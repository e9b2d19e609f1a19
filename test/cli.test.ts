import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Home, jsonLines, parseLines } from './support/curbside.ts';
import { EutilsServer } from './support/eutils-server.ts';
import { FINDING, QUESTION, TRIALS } from './support/trials.ts';

const home = new Home();
beforeAll(async () => {
  expect(await home.run(['import', home.write('trials.jsonl', jsonLines(TRIALS))])).toMatchObject({ status: 0 });
});
afterAll(() => home.remove());

describe('ask', () => {
  test('quotes and cites the library, and no digest', async () => {
    const { stdout, status } = await home.run(['ask', ...QUESTION.split(' ')]);
    expect(status).toBe(0);
    expect(stdout.replace(/\s+/g, ' ')).toContain('Mortality was lower with carvedilol than with placebo');
    expect(stdout).toContain('https://pubmed.ncbi.nlm.nih.gov/90000001/');
    expect(stdout).not.toContain('digest');
    expect(stdout).not.toContain('\x1b');
  });

  test('takes typed slots and named records', async () => {
    const { stdout } = await home.run(['ask', QUESTION, '--outcome', 'dizziness', '--doc', '90000001', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: 'increased', documents: [{ id: TRIALS[0].id }] });
  });

  test('keeps to a filter, and says so', async () => {
    const answer = JSON.parse((await home.run(['ask', QUESTION, '--to-year', '2005', '--json'])).stdout);
    expect(answer.documents).toMatchObject([{ id: TRIALS[1].id }]);
    expect(answer.notices).toEqual(['Only these studies were searched: up to 2005.']);
  });

  test('with PubMed, a study in both places is one study, and retracted if PubMed says so', async ({
    onTestFinished,
  }) => {
    const pubmed = new EutilsServer();
    onTestFinished(() => pubmed.stop());
    const { title, abstract } = TRIALS[0];
    pubmed.citations = [
      { pmid: 7, title, abstract, retracted: true },
      { pmid: 8, title: `Another: ${title}`, abstract: abstract.replace('2000', '900') },
    ];
    await home.run(['import', '-', '--library', 'ward.db'], jsonLines([{ id: 'ward-1', pmid: '7', title, abstract }]));
    const env = { CURBSIDE_EUTILS_URL: await pubmed.start() };
    const { stdout } = await home.run(['ask', QUESTION, '--pubmed', '--library', 'ward.db', '--json'], '', env);
    expect(JSON.parse(stdout)).toMatchObject({
      searched: { source: expect.stringContaining('your library and PubMed'), read: 2 },
      documents: [{ id: 'pmid:8' }],
      excluded: [{ doc: 'ward-1' }],
    });
  });

  test('answers a batch in order, and goes on past rows that fail', async () => {
    const rows = [
      { id: 'a', question: QUESTION, frame: null, docs: null },
      { id: 'b', question: '' },
      { id: 'c', question: QUESTION, frame: { drug: 'x' } },
      { id: 4, question: QUESTION, docs: ['nowhere'] },
    ];
    const { stdout, status } = await home.run(['ask', '--batch', '-'], `\ufeff${jsonLines(rows)}\r\n{"id":\nnull`);
    expect(status).toBe(0);
    expect(parseLines(stdout)).toMatchObject([
      { id: 'a', verdict: 'decreased' },
      { id: 'b', error: expect.stringContaining('empty') },
      { id: 'c', error: expect.stringContaining('drug') },
      { id: 4, error: expect.stringContaining('nowhere') },
      { id: null, error: 'Line 6 is not JSON.' },
      { id: null, error: expect.stringContaining('object') },
    ]);
  });
});

test('triage shows the frame', async () => {
  expect((await home.run(['triage', QUESTION])).stdout).toMatch(/^intervention +carvedilol$/m);
});

describe('analyze', () => {
  test('gives offsets into a text as written', async () => {
    const written = `# Notes\r\n\r\n  ${FINDING}`;
    const { start, end, findings } = JSON.parse(
      (await home.run(['analyze', '-', '--json'], written)).stdout,
    ).sentences.at(-1);
    expect(written.slice(start, end)).toBe(FINDING);
    expect(findings).toMatchObject([{ direction: 'decreased', polarity: 'positive' }]);
  });

  test('shows each record of an export', async () => {
    const { stdout } = await home.run(['analyze', 'trials.jsonl']);
    expect(stdout).toContain('Randomised trial, n=2,000');
    expect(stdout).toMatch(/finding +\+ benefit · Mortality decreased · carvedilol v placebo · 8% v 12%/);
    expect(stdout).toContain(TRIALS[1].id);
    expect(stdout).not.toContain('\x1b');
  });

  test('ends quietly when its reader has gone', async () => {
    const rows = home.write('many.jsonl', jsonLines(Array(2000).fill({ id: 1, text: FINDING })));
    const child = home.spawn(['analyze', '--batch', rows]);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

test('search filters by design and by relation', async () => {
  const rows = [
    { id: 1, query: 'carvedilol', designs: ['cohort'] },
    { id: 2, query: 'beta-blockers', comparedWith: 'placebo' },
    { id: 3, query: 'carvedilol', combinedWith: 'placebo' },
  ];
  const found = parseLines((await home.run(['search', '--batch', '-'], jsonLines(rows))).stdout);
  expect(found).toMatchObject([
    { documents: [{ id: TRIALS[1].id }] },
    { documents: [{ id: TRIALS[0].id }] },
    { documents: [] },
  ]);
});

describe('bad input', () => {
  async function expectRefusal(args: string[], status: number, message: RegExp) {
    const result = await home.run(args);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  }

  test.each([
    ['an empty question', ['ask', ' '], 2, /question is empty/],
    ['no question', ['ask'], 2, /Give a question/],
    ['a question of 10,000 words', ['ask', 'stroke '.repeat(10_000)], 2, /limit is/],
    ['an unknown design', ['search', 'x', '--design', 'rct'], 2, /randomised-trial/],
    ['an unknown command', ['asq'], 2, /Did you mean ask/],
    ['years the wrong way round', ['ask', QUESTION, '--from-year', '2010', '--to-year', '2000'], 2, /No year/],
    ['a folder', ['analyze', '.'], 1, /is a folder/],
    ['a missing file', ['analyze', 'nowhere.txt'], 1, /There is no file or folder nowhere.txt/],
  ])('%s', (_, args, status, message) => expectRefusal(args, status, message));

  test('query syntax is only words', async () => {
    const hostile = 'carvedilol" OR NEAR(title:*, ^mortality) AND -beta-blocker {';
    for (const verb of ['ask', 'search']) {
      const { status, stdout, stderr } = await home.run([verb, hostile, '--json']);
      expect([status, stderr]).toEqual([0, '']);
      expect(JSON.parse(stdout).documents).toBeInstanceOf(Array);
    }
  });

  test('a broken line leaves the library as it was', async () => {
    const before = await home.run(['export']);
    const broken = home.write(
      'broken.jsonl',
      `${jsonLines([{ id: 'new', title: 'New', abstract: FINDING }])}{"id": \n`,
    );
    expect(await home.run(['import', broken])).toMatchObject({ status: 1, stderr: expect.stringMatching(/line 2/) });
    expect(await home.run(['export'])).toEqual(before);
  });

  test('a named library that is missing is an error, and is not made', async () => {
    await expectRefusal(['ask', QUESTION, '--library', 'typo.db'], 1, /no library at .*typo\.db/);
    expect(existsSync(join(home.path, 'typo.db'))).toBe(false);
  });

  test('a library of a newer format is left alone', async () => {
    const path = join(home.path, 'newer.db');
    await home.run(['import', 'trials.jsonl', '--library', path]);
    const database = new Database(path);
    database.exec('PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)');
    database.close();
    const before = readFileSync(path);
    await expectRefusal(['ask', QUESTION, '--library', path], 1, /newer/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

describe('with no library', () => {
  const empty = new Home();
  afterAll(() => empty.remove());

  test.each(['ask', 'ask --json', 'ask --format markdown', 'ask --format ris', 'search', 'search --json'])(
    '%s marks its digests, and says how to get a library',
    async (command) => {
      const { stdout, stderr } = await empty.run([...command.split(' '), QUESTION]);
      expect(stdout).toMatch(/model-written\s+digest/i);
      expect(stdout + stderr).toMatch(/curbside\s+import/);
      expect(readdirSync(empty.path)).toEqual([]);
    },
  );
});
