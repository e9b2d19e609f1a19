import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type ClientRequest, request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Home, jsonLines, type Running } from './support/curbside.ts';
import { FINDING, QUESTION, TRIALS } from './support/trials.ts';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const BYTES_TYPE = { 'Content-Type': 'application/octet-stream' };
const home = new Home();
let server: Running;

/** By node:http, because fetch does not let a test set Host. */
const begin = (method: string, path: string, headers: object, to = server) =>
  request(`${to.origin}/api/${path}`, { method, headers: { ...headers }, agent: false });

async function replyTo(sent: ClientRequest) {
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
}

const get = (path: string, headers = {}, to = server) => replyTo(begin('GET', path, headers, to).end());
const post = (path: string, body: object, headers = {}, to = server) =>
  replyTo(begin('POST', path, { ...JSON_TYPE, ...headers }, to).end(JSON.stringify(body)));
const upload = (body: string | Buffer, headers = {}, to = server) =>
  replyTo(begin('POST', 'import?name=refs', { ...BYTES_TYPE, ...headers }, to).end(body));
const untilBusy = (to = server) =>
  expect.poll(async () => (await get('activity', {}, to)).body.progress, { timeout: 30_000 });

beforeAll(async () => {
  server = await home.serve();
});
afterAll(() => home.remove());

describe('the API', () => {
  test('listens on loopback, and answers from the sample until the first import', async () => {
    expect(server.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect((await get('library')).body).toMatchObject({ isSample: true, writable: true });
    expect(await upload('%PDF-1.7')).toMatchObject({ status: 422, body: { error: expect.stringContaining('PDF') } });
    expect((await get('library')).body.isSample).toBe(true);
    expect(await upload(gzipSync(jsonLines(TRIALS)))).toMatchObject({ status: 200, body: { new: 2, size: 2 } });
    expect((await get('library')).body).toMatchObject({ isSample: false, size: 2 });
  });

  test('takes and gives what a batch row does', async () => {
    const row = { id: 'q', question: QUESTION, docs: null };
    const { stdout } = await home.run(['ask', '--batch', '-'], jsonLines([row]));
    const { body, headers } = await post('ask', row);
    expect(body).toEqual(JSON.parse(stdout));
    expect(body.verdict).toBe('decreased');
    expect(headers['cache-control']).toBe('no-store');
  });

  test('triages, analyzes, searches and gives records', async () => {
    expect((await post('triage', { question: QUESTION })).body.frame.outcome).toMatchObject([{ text: 'mortality' }]);
    expect((await post('analyze', { text: FINDING })).body.sentences).toMatchObject([{ polarity: 'positive' }]);
    expect((await post('search', { query: 'cohort', limit: 1 })).body.documents).toMatchObject([{ id: TRIALS[1].id }]);
    expect((await get(`documents/${encodeURIComponent(TRIALS[1].id)}`)).body.year).toBe(2001);
    expect((await get('documents/nowhere')).status).toBe(404);
  });

  test('shows the terms for PubMed, with nothing of the patient', async () => {
    const { body } = await post('pubmed-terms', { question: `Mrs Quigley is 81. ${QUESTION}` });
    expect(JSON.stringify(body.terms)).toMatch(/carvedilol/i);
    expect(JSON.stringify(body.terms)).not.toMatch(/quigley|81/i);
  });

  test('describes itself with the schemas that check requests', async () => {
    const { paths } = (await get('openapi.json')).body;
    expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/api/import', '/api/documents/{id}', '/api/triage']));
    const { schema } = paths['/api/search'].post.requestBody.content['application/json'];
    expect(schema.required).toEqual(['query']);
    const { status, body } = await post('search', { query: 'x', limit: schema.properties.limit.maximum + 1 });
    expect([status, body.error]).toEqual([400, expect.stringContaining('limit')]);
  });

  test('answers during an import, and takes one import at a time', async () => {
    const many = Array.from({ length: 4000 }, (_, id) => ({
      id: `n${id}`,
      title: `Note ${id}`,
      abstract: 'Gout. '.repeat(40),
    }));
    const importing = upload(jsonLines(many));
    await untilBusy().toBeDefined();
    expect((await upload('second')).status).toBe(409);
    expect((await post('ask', { question: QUESTION })).body.searched.size).toBe(2);
    expect((await importing).body.size).toBe(4002);
  });
});

describe('the guards', () => {
  test.each([
    [{ Host: 'rebound.example' }, 403],
    [{ Origin: 'http://other.example' }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ Origin: 'null' }, 403],
    [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{ 'Content-Type': 'text/plain' }, 415],
    [{ Host: 'localhost:80', Origin: 'http://localhost:80' }, 200],
  ])('a question with %o gets %i', async (headers, status) => {
    expect((await post('triage', { question: QUESTION }, headers)).status).toBe(status);
  });

  test('bad bodies are refused with a reason', async () => {
    expect(await post('ask', { question: '' })).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining('empty') },
    });
    expect((await replyTo(begin('POST', 'ask', JSON_TYPE).end('{'))).status).toBe(400);
    expect((await post('ask', {}, { 'Content-Length': 2 ** 20 + 1 })).status).toBe(413);
    expect((await upload('x', { 'Content-Length': 2 ** 31 + 1 })).status).toBe(413);
  });

  test('the page may load nothing from elsewhere, and is small', async () => {
    const { headers } = await fetch(server.link);
    expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self'/);
    expect(headers.get('Content-Security-Policy')).not.toMatch(/unsafe|\*|https?:/);
    const sizes = readdirSync('dist/web').map((file) => gzipSync(readFileSync(`dist/web/${file}`)).length);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThan(200_000);
  });

  test('with a token it is read-only, needs the token, and limits the rate', async () => {
    const token = 'a-token-for-this-test';
    const guarded = await home.serve(['--rate-limit', '4'], { CURBSIDE_TOKEN: token });
    const bearer = { Authorization: `Bearer ${token}`, Host: 'ward.example' };
    expect(guarded.link).toBe(`${guarded.origin}/#token=${token}`);
    expect((await get('library', {}, guarded)).status).toBe(401);
    expect((await get('library', { Authorization: 'Bearer wrong' }, guarded)).status).toBe(401);
    expect((await get('library', bearer, guarded)).body.writable).toBe(false);
    expect((await upload(jsonLines(TRIALS), bearer, guarded)).status).toBe(403);
    expect(await get('library', bearer, guarded)).toMatchObject({
      status: 429,
      headers: { 'retry-after': expect.any(String) },
    });
    // The corner of a QR code.
    expect((await guarded.stop()).stderr).toContain('█ ▄▄▄▄▄ █');
  });

  test('a port in use and half a certificate are clear errors', async () => {
    const taken = await home.run(['serve', '--port', new URL(server.origin).port]);
    expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });
    expect((await home.run(['serve', '--port', '0', '--tls-cert', 'cert.pem'])).status).toBe(2);
  });
});

test('SIGTERM finishes an upload in flight, waits for no idle connection, and no question was logged', async () => {
  const idle = connect(Number(new URL(server.origin).port), '127.0.0.1').on('error', () => {});
  await once(idle, 'connect');
  const sending = begin('POST', 'import', BYTES_TYPE);
  sending.write('{"id": "late", ');
  await untilBusy().toBeDefined();
  const stopping = server.stop();
  await expect.poll(() => get('library').catch(({ code }) => code), { timeout: 30_000 }).toBe('ECONNREFUSED');
  expect((await replyTo(sending.end('"title": "Late", "abstract": "It came late."}\n'))).body.new).toBe(1);
  const { status, stderr } = await stopping;
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/carvedilol|quigley|error/i);
});
