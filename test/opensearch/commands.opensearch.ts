// The built command, with an address for its library.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CLI, Home, jsonLines, parseLines } from '../support/curbside.ts';
import { EutilsServer } from '../support/eutils-server.ts';
import { FINDING, QUESTION, TRIALS } from '../support/trials.ts';
import { startProxy } from './proxy.ts';
import { NODE, newName, numbered } from './support.ts';

const home = new Home();
afterAll(() => home.remove());

const trials = home.write('trials.jsonl', jsonLines(TRIALS));

async function output(...args: string[]) {
  const { status, stdout, stderr } = await home.run(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

test('the commands print what they print for SQLite', async () => {
  const pubmed = new EutilsServer();
  pubmed.citations = [{ pmid: 1, title: 'Tea for gout', abstract: 'Pain fell.' }];
  home.env.CURBSIDE_EUTILS_URL = await pubmed.start();
  onTestFinished(() => pubmed.stop());
  const libraries = ['own.db', `${NODE}/${newName()}`];
  for (const command of [
    ['import', trials],
    ['ask', QUESTION, '--json'],
    ['search', 'beta blockers'],
    ['table', QUESTION],
    ['import', '--pubmed', 'tea'],
    ['update'],
    ['remove', '10.1000/cohort'],
    ['reindex'],
    ['export'],
  ]) {
    const [here, there] = await Promise.all(libraries.map((library) => output(...command, '--library', library)));
    expect(there).toBe(here);
    expect(there).toMatch(/\w/);
  }
  expect(await output('info', '--library', libraries[1])).toMatch(/2: 2 with an abstract.*tea \(last run/s);
});

test('two servers and MCP share a library, and see what one of them imports', async () => {
  const library = ['--library', `${NODE}/${newName()}`];
  await output('import', home.write('one.jsonl', jsonLines(numbered(1))), ...library);
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  const [one, other] = await Promise.all([
    home.serve(library),
    home.serve(library),
    client.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...library], env: home.env }),
    ),
  ]);
  const post = (url: string, type: string, body: string) =>
    fetch(url, { method: 'POST', headers: { 'content-type': type }, body });
  const upload = await post(
    `${one.origin}/api/import?name=trials.jsonl`,
    'application/octet-stream',
    jsonLines(TRIALS),
  );
  expect(await upload.json()).toMatchObject({ new: 2, size: 3 });
  const answer = await post(`${other.origin}/api/ask`, 'application/json', JSON.stringify({ question: QUESTION }));
  expect(await answer.text()).toContain(FINDING);
  expect(JSON.stringify(await client.callTool({ name: 'ask', arguments: { question: QUESTION } }))).toContain(FINDING);
  expect(await (await post(`${one.origin}/api/vocabulary`, 'application/json', '{}')).text()).toContain('is shared');
  expect([(await one.stop()).status, (await other.stop()).status]).toEqual([0, 0]);
});

test('a killed import resumes where it was, and a finished one leaves no mark', async () => {
  const [name, records] = [newName(), numbered(1700)];
  const file = home.write('many.jsonl', jsonLines(records));
  const proxy = await startProxy(async ({ path, body, forward }) => {
    const reply = await forward();
    if (path.includes('_bulk') && body.includes('r1200')) importer.kill('SIGKILL');
    return reply;
  });
  const importer = home.spawn(['import', file, '--library', `${proxy}/${name}`]);
  await once(importer, 'close');
  const library = ['--library', `${NODE}/${name}`];
  expect(JSON.parse(await output('import', file, '--json', ...library))).toMatchObject({
    new: 200,
    duplicate: 1500,
    warnings: [expect.stringContaining('first 1,000 records')],
  });
  expect(parseLines(await output('export', ...library))).toEqual(records);
  expect(JSON.parse(await output('import', file, '--json', ...library))).toMatchObject({
    duplicate: 1700,
    warnings: [],
  });
});

test('an export outlasts a connection that breaks in mid-answer, and holds records only', async () => {
  const name = newName();
  await output('import', trials, '--library', `${NODE}/${name}`);
  let searches = 0;
  const proxy = await startProxy(async ({ path, forward }) => ({
    ...(await forward()),
    isCut: path.includes('_search') && ++searches === 1,
  }));
  expect([parseLines(await output('export', '--library', `${proxy}/${name}`)), searches]).toEqual([TRIALS, 2]);
});

test('a broken file is said to be partly in', async () => {
  const file = home.write('broken.jsonl', `${jsonLines(numbered(2))}{oops\n`);
  expect(await home.run(['import', file, '--library', `${NODE}/${newName()}`])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('stopped after 3 records (2 new, 1 failed)'),
    stderr: expect.stringContaining('Not everything was imported'),
  });
});

test('TLS is verified, credentials are sent only past it, and no message holds them', async () => {
  const selfSigned =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem';
  execFileSync('openssl', selfSigned.split(' '), { cwd: home.path, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(home.path, name)));
  const seen = new Set<string>();
  const proxy = await startProxy(
    async ({ authorization = '', forward }) => {
      const pair = atob(authorization.replace('Basic ', ''));
      seen.add(pair);
      const error = { type: 'security_exception', reason: `${authorization} ${pair}` };
      return pair === 'reader:s3cret' ? forward() : { status: pair.endsWith('1') ? 401 : 400, body: { error } };
    },
    { tls: { key, cert } },
  );
  const run = (password: string, more: Record<string, string>) =>
    home.run(['import', trials, '--library', `${proxy}/${newName()}`], '', {
      CURBSIDE_DEBUG: '1',
      CURBSIDE_OPENSEARCH_USER: 'reader',
      CURBSIDE_OPENSEARCH_PASSWORD: password,
      ...more,
    });
  const untrusted = await run('s3cret', {});
  expect([untrusted.status, untrusted.stderr, seen.size]).toEqual([
    1,
    expect.stringContaining('CURBSIDE_OPENSEARCH_CA'),
    0,
  ]);
  const passwords = ['s3cret', 's3cret1', 's3cret2'];
  const runs = await Promise.all(passwords.map((password) => run(password, { CURBSIDE_OPENSEARCH_CA: 'cert.pem' })));
  expect(runs).toMatchObject([
    { status: 0 },
    { status: 1, stderr: expect.stringContaining('refused access') },
    { status: 1 },
  ]);
  expect(JSON.stringify([untrusted, runs])).not.toMatch(new RegExp(`s3cret|${btoa('reader:s3')}`));
});
