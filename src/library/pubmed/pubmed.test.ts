import type { ServerResponse } from 'node:http';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { EutilsServer } from '../../../test/support/eutils-server.ts';
import { builtInKnowledge } from '../../app/knowledge.ts';
import type { Retrieval } from '../source.ts';
import { Library } from '../sqlite/library.ts';
import type { EutilsSettings } from './connection.ts';
import { Harvest } from './harvest.ts';
import { PubMed } from './source.ts';

const KEY = 'key-of-the-test';
let server: EutilsServer;
let settings: EutilsSettings;

beforeEach(async () => {
  server = new EutilsServer();
  server.citations = [1, 2].map((pmid) => ({ pmid, title: `Trial ${pmid}` }));
  settings = { baseUrl: await server.start(), apiKey: KEY, timeoutMs: 30_000, backOffMs: 1 };
});
afterEach(() => server.stop());

const group = (...shareable: string[]) => ({ concepts: [], phrases: ['private words'], shareable });
const retrieve = (rest: Partial<Retrieval> = {}) =>
  new PubMed(settings).retrieve({
    required: [group('Verapamil')],
    preferred: [],
    purpose: 'therapy',
    limit: 2,
    ...rest,
  });
const reply =
  (status: number, body: string, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(status, headers).end(body);
const RATE_LIMITED = reply(429, JSON.stringify({ error: 'API rate limit exceeded', 'api-key': KEY }));

describe('a question', () => {
  test('sends its shareable terms as plain words, with the filters of its type, and says what it sent', async () => {
    const required = [group('Verapamil', 'x"[au] OR y*'), group()];
    const { documents, sent, warnings } = await retrieve({ required, fromYear: 2010 });
    expect(documents.map(({ id }) => id)).toEqual(['pmid:1', 'pmid:2']);
    expect(sent).toBe(server.requests[0].parameters.get('term'));
    expect(sent).toMatch(/^\(verapamil OR \(x au or y\)\) AND \(randomized controlled trial\[pt\].*2010:3000\[dp\]/);
    expect(server.requests.map(({ raw }) => raw).join()).not.toContain('private');
    expect(warnings).toEqual([expect.stringMatching(/not sent/)]);
  });

  test('with nothing shareable sends nothing', async () => {
    expect(await retrieve({ required: [group()] })).toMatchObject({ documents: [], matched: 0 });
    expect(server.requests).toEqual([]);
  });

  test('whose term PubMed dropped gets none of the hits', async () => {
    server.unknownTerms = ['zorbatinib'];
    expect(await retrieve({ required: [group('zorbatinib'), group('gout')] })).toMatchObject({
      documents: [],
      matched: 0,
      warnings: ['PubMed does not know "zorbatinib".'],
    });
  });

  test('with no hits is no failure', async () => {
    server.citations = [];
    expect(await retrieve()).toMatchObject({ documents: [], matched: 0 });
  });
});

describe('trouble', () => {
  test('that passes is tried again', async () => {
    const backendDown = reply(200, '{"esearchresult":{"ERROR":"Search Backend failed:\n timeout"}}');
    const cutShort = reply(200, '<PubmedArticleSet><PubmedArticle><MedlineCitation>');
    server.mishaps = [
      RATE_LIMITED,
      reply(502, 'Bad gateway'),
      backendDown,
      undefined,
      reply(200, 'Error: try later'),
      cutShort,
    ];
    expect((await retrieve()).documents).toHaveLength(2);
    expect(server.requests).toHaveLength(7);
  });

  test.each([
    [Array(4).fill(RATE_LIMITED), /failed 4 times: it has had too many requests/],
    [Array(4).fill(reply(200, '{"esearchresult":{"ERROR":"Search Backend failed"}}')), /Search Backend failed/],
    [Array(4).fill(reply(200, '<html>Sign in to the guest network</html>')), /no search result/],
    [[reply(400, `{"error":"API key invalid","api-key":"${KEY}"}`)], /HTTP 400. Check NCBI_API_KEY/],
    [[reply(307, '', { location: '/elsewhere' })], /HTTP 307/],
    [[undefined, reply(200, '<PubmedArticleSet>\n</PubmedArticleSet>')], /sent none of them/],
  ])('that lasts is named, and the key is not: %#', async (mishaps, cause) => {
    server.mishaps = [...mishaps];
    const message = await retrieve().catch((error) => error.message);
    expect(message).toMatch(cause);
    expect(message).not.toContain(KEY);
    expect(server.requests).toHaveLength(mishaps.length);
  });

  test('silence, and no server at all', async () => {
    server.mishaps = [() => {}, () => {}];
    settings.timeoutMs = 200;
    await expect(retrieve()).rejects.toThrow(/did not answer within 0.2 s/);
    server.stop();
    settings.timeoutMs = 30_000;
    await expect(retrieve()).rejects.toThrow(/cannot be reached.*check the network/);
  });

  test('four requests without a key cannot fit in one second', async () => {
    settings.apiKey = undefined;
    const start = performance.now();
    await Promise.all([retrieve(), retrieve()]);
    expect(server.requests[3].at - start).toBeGreaterThan(1000);
  });
});

describe('filling a library', () => {
  async function harvester() {
    const library = await Library.inMemory([], builtInKnowledge(), 'test');
    return { library, harvest: new Harvest(library, settings, {}) };
  }

  test('reaches past 10,000 hits', async () => {
    server.citations = Array.from({ length: 10_050 }, (_, n) => ({
      pmid: n + 1,
      title: 'Tea',
      entered: `${1990 + (n % 30)}/06/15`,
    }));
    const { library, harvest } = await harvester();
    await harvest.addQuery('tea');
    expect(harvest.report).toMatchObject({ read: 10_050, new: 10_050, warnings: [], files: [{ file: 'PubMed: tea' }] });
    expect([library.size, (await library.queries()).length]).toEqual([10_050, 1]);
  });

  test('lists the PMIDs that PubMed does not have', async () => {
    const { harvest } = await harvester();
    await harvest.addPmids(['1', '99'], 'list');
    expect(harvest.report).toMatchObject({ read: 2, new: 1, failed: 1, failures: [{ place: 'PMID 99' }] });
  });

  test('refuses a query that PubMed would run without one of its terms', async () => {
    server.unknownTerms = ['p.E1317Q'];
    const { library, harvest } = await harvester();
    await expect(harvest.addQuery('APC AND p.E1317Q')).rejects.toThrow(/does not know "p.E1317Q"/);
    expect([library.size, await library.queries()]).toEqual([0, []]);
  });

  test('keeps the batches that arrived before a failure, and does not call the query done', async () => {
    server.citations = Array.from({ length: 201 }, (_, n) => ({ pmid: n + 1, title: 'Tea' }));
    server.mishaps = [undefined, undefined, reply(403, '')];
    const { library, harvest } = await harvester();
    await expect(harvest.addQuery('tea')).rejects.toThrow(/first 200 of 201 records are in the library/);
    expect([library.size, await library.queries()]).toEqual([200, []]);
  });
});
