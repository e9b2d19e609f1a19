import { afterEach, beforeEach, expect, test } from 'vitest';
import { Home, jsonLines, parseLines } from './support/curbside.ts';
import { EutilsServer } from './support/eutils-server.ts';
import { FINDING, TRIALS } from './support/trials.ts';

let home: Home;
let server: EutilsServer;

beforeEach(async () => {
  [home, server] = [new Home(), new EutilsServer()];
  server.citations = [{ pmid: 1, title: TRIALS[0].title, abstract: TRIALS[0].abstract }];
  Object.assign(home.env, { CURBSIDE_EUTILS_URL: await server.start(), NCBI_API_KEY: 'key' });
});
afterEach(() => {
  server.stop();
  home.remove();
});

test("ask --pubmed needs no library, shows its queries, and sends nothing of a patient's name, age or story", async () => {
  const questions = [
    'Mrs Wilhelmina Okonkwo, 83, a retired beekeeper from Tewkesbury, has heart failure. Does carvedilol reduce mortality in heart failure?',
    'Does carvedilol reduce mortality in my 83-year-old patient Okonkwo, a beekeeper from Tewkesbury with heart failure (MRN 4471902)?',
    'should i give wilhelmina okonkwo carvedilol or her beekeeper remedy for heart failure',
  ];
  const rows = questions.map((question, id) => ({ id, question }));
  const answers = parseLines((await home.run(['ask', '--pubmed', '--batch', '-'], jsonLines(rows))).stdout);
  expect(answers[0].summary[0]).toMatchObject({ doc: 'pmid:1', quote: FINDING });
  const shown = answers.flatMap(({ searched }) => searched.sent ?? []).join('\n');
  for (const { parameters, raw } of server.requests) {
    expect(raw.replace(/127\.0\.0\.1:\d+|content-length,\d+/gi, '')).not.toMatch(
      /wilhelmina|okonkwo|83|beekeep|retired|tewkesbury|4471902/i,
    );
    expect(shown).toContain(parameters.get('term') ?? '');
  }
  expect(shown).toContain('carvedilol');
});

test('update fetches what is new, and finds retractions without sending what the library holds', async () => {
  await home.run([
    'import',
    home.write(
      'own.jsonl',
      jsonLines([
        { pmid: '7', title: 'From a file' },
        { pmid: '555', title: 'Private' },
      ]),
    ),
  ]);
  expect((await home.run(['import', '--pubmed', 'carvedilol[tiab]'])).stdout).toContain('1 record (1 new)');
  const today = new Date().toISOString().slice(0, 10).replaceAll('-', '/');
  server.citations.push(
    { pmid: 2, title: 'New', entered: today },
    { pmid: 7, title: 'From a file', retracted: true },
    { pmid: 8, title: 'Not ours', retracted: true },
  );
  server.requests = [];

  const { stdout, stderr, status } = await home.run(['update', '--json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { read: 2, new: 1, updated: 1, size: 4 }]);
  expect(stderr).toContain('Now retracted: pmid:7');
  expect(server.requests.flatMap(({ parameters }) => parameters.get('id') ?? [])).toEqual(['7', '2']);
});

test('import takes a list of PMIDs, and names what is not one', async () => {
  expect((await home.run(['import', '--pmids', '-'], '\ufeff1\r\n')).stdout).toContain('1 record (1 new)');
  expect(await home.run(['import', '--pmids', '-'], '1 PMC2')).toMatchObject({
    status: 2,
    stderr: 'error: "PMC2" is not a PMID.\n',
  });
});
