import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { type Document, exportRecords, importRecords } from '../src/index.ts';
import { CLI, Home, jsonLines } from './support/curbside.ts';
import { FINDING, QUESTION, TRIALS } from './support/trials.ts';

let home: Home;
beforeEach(() => {
  home = new Home();
});
afterEach(() => home.remove());

async function stored(): Promise<Document[]> {
  const documents = [];
  for await (const line of exportRecords('jsonl', { home: home.path })) if (line) documents.push(JSON.parse(line));
  return documents;
}

describe('faults that users of other tools have reported', () => {
  const folder = join(import.meta.dirname, 'fixtures/traps');
  type Check = { id: string; field: keyof Document; equals?: unknown; contains?: string; lacks?: string };
  const traps: Record<string, { records: number; checks: Check[] }> = JSON.parse(
    readFileSync(join(folder, 'expected.json'), 'utf8'),
  );

  test.each(Object.entries(traps))('%s', async (name, { records, checks }) => {
    await importRecords([join(folder, name)], { home: home.path });
    const documents = await stored();
    expect(documents).toHaveLength(records);
    for (const { id, field, equals, contains, lacks } of checks) {
      const document = documents.find((one) => one.id === id);
      expect(document).toBeDefined();
      const value = document?.[field];
      if (contains) expect(value).toContain(contains);
      else if (lacks) expect(value ?? '').not.toContain(lacks);
      else expect(value ?? false).toBe(equals);
    }
    await importRecords([join(folder, name)], { home: home.path });
    expect(await stored()).toEqual(documents);
  });
});

test('a folder and standard input go in, a bad file does not, and the totals say so', async () => {
  mkdirSync(join(home.path, 'in/deeper'), { recursive: true });
  home.write('in/deeper/a.txt', gzipSync(jsonLines([TRIALS[0]])));
  home.write('in/b.jsonl', '{"title":"Sound"}\n{broken\n');
  home.write('in/c.pdf', '%PDF-1.7');
  home.write('in/.DS_Store', '\0');
  const { status, stdout, stderr } = await home.run(['import', 'in', '-', '--json'], 'Title,PMID\nA copy,90000001\n');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { read: 4, new: 1, duplicate: 1, failed: 1, rolledBack: 1, size: 1 },
  ]);
  expect(stderr).toMatch(/b\.jsonl, line 2: It is not valid JSON.*\n.*c\.pdf: It is a PDF.*\n.*--skip-bad/);
  expect((await home.run(['import', 'in/b.jsonl', '--skip-bad'])).status).toBe(0);
});

test('an edited note replaces its earlier text', async () => {
  for (const advice of ['Give 1 g. Repeat daily.', 'Give 1 g.']) {
    await importRecords([home.write('pathway.md', `# Gout pathway\n\n${advice}\n`)], { home: home.path });
  }
  expect(await stored()).toMatchObject([{ abstract: 'Give 1 g.' }]);
});

test('remove takes all of its records or none, and info counts what is left', async () => {
  await importRecords([home.write('trials.jsonl', jsonLines(TRIALS))], { home: home.path });
  expect(await home.run(['remove', '90000001', 'nope'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/nope. Nothing was removed/),
  });
  expect((await home.run(['remove', '90000001', 'pmid:90000001'])).stdout).toBe('Removed 1 record.\n');
  expect(JSON.parse((await home.run(['info', '--json'])).stdout)).toMatchObject({
    size: TRIALS.length - 1,
    formatVersion: 1,
  });
});

test.skipIf(spawnSync('script', ['--version']).status !== 0)(
  'the first import on a terminal offers MeSH, and goes on if it cannot be had',
  () => {
    const command = [process.execPath, CLI, 'import', home.write('one.jsonl', '{"title":"Tea"}')]
      .map((word) => `'${word}'`)
      .join(' ');
    const onTerminal = () =>
      spawnSync('script', ['-qec', command, '/dev/null'], { env: home.env, input: 'y\n', encoding: 'utf8' }).stdout;
    expect(onTerminal()).toMatch(/\[Y\/n\].*Going on with the built-in vocabulary.*holds 1 record/s);
    expect(onTerminal()).toMatch(/^(?!.*\[Y\/n\]).*1 duplicate/s);
  },
);

test('records can be exported although the vocabulary is damaged', async () => {
  await importRecords([home.write('trials.jsonl', jsonLines(TRIALS))], { home: home.path });
  home.write('vocabulary.bin', 'damaged');
  expect(await stored()).toHaveLength(TRIALS.length);
});

describe('a library survives', () => {
  const logPath = () => join(home.path, 'library.db-wal');
  /** A megabyte that is quick to index. */
  const bulk = (batch: number) =>
    jsonLines(
      Array.from({ length: 500 }, (_, n) => ({
        id: `${batch}.${n}`,
        title: 'Carvedilol',
        abstract: 'Mortality.',
        journal: 'j'.repeat(2000),
      })),
    );

  beforeEach(async () => {
    await importRecords([home.write('trials.jsonl', jsonLines(TRIALS))], { home: home.path });
  });

  async function expectIntact(before: Document[]) {
    expect(await stored()).toEqual(before);
    const report = await importRecords([home.write('next.jsonl', '{"title":"Next"}')], { home: home.path });
    expect(report.size).toBe(before.length + 1);
  }

  test('a question during an import, and then kill -9', async () => {
    const before = await stored();
    const importer = home.spawn(['import', '-']);
    // Until the import has outgrown its cache, so that pages which were never committed are on disk.
    for (let batch = 0; !existsSync(logPath()) || statSync(logPath()).size === 0; batch++) {
      await new Promise((written) => importer.stdin.write(bulk(batch), written));
    }
    const answer = JSON.parse((await home.run(['ask', QUESTION, '--json'])).stdout);
    expect(answer).toMatchObject({
      searched: { size: before.length },
      summary: expect.arrayContaining([expect.objectContaining({ quote: FINDING })]),
    });
    expect(importer.exitCode).toBeNull();
    importer.kill('SIGKILL');
    await once(importer, 'close');
    await expectIntact(before);
  });

  test.skipIf(process.platform === 'win32')('a disk that takes no more', async () => {
    const before = await stored();
    const file = home.write('large.jsonl', [0, 1, 2, 3].map(bulk).join(''));
    // Past this limit on the size of a file, the system refuses every write, as it does on a full disk.
    const script = 'trap "" XFSZ; ulimit -f 1024; exec "$@"';
    const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, 'import', file], {
      env: home.env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*disk.*full.*intact\.\n$/)]);
    await expectIntact(before);
  });

  test('two imports at once', async () => {
    const runs = await Promise.all([0, 1].map((batch) => home.run(['import', '-'], bulk(batch))));
    expect(runs.map(({ status }) => status)).toEqual([0, 0]);
    expect(await stored()).toHaveLength(TRIALS.length + 1000);
  });
});
