// Several importers and servers on one index.
import { describe, expect, test } from 'vitest';
import type { Document } from '../../src/shapes/document.ts';
import { all, given, importInto, knowledge } from '../contract/engine.ts';
import { jsonLines } from '../support/curbside.ts';
import { startProxy } from './proxy.ts';
import { admin, NODE, newName, numbered, openAt } from './support.ts';

const record = (id: string, rest: Partial<Document> = {}): Document => ({ id, title: 'Tea', abstract: '', ...rest });

/** Two importers both read before either writes: the worst order. */
async function race(before: Document[], ...batches: Document[][]) {
  const name = newName();
  const library = await openAt(`${NODE}/${name}`);
  await library.write((writer) => writer.apply(before.map(given)));
  const waiting: (() => void)[] = [];
  const proxy = await startProxy(async ({ path, forward }) => {
    if (path.includes('_bulk') && waiting.length < batches.length) {
      await new Promise<void>((go) => {
        if (waiting.push(go) === batches.length) for (const release of waiting) release();
      });
    }
    return forward();
  });
  const results = await Promise.all(
    batches.map(async (batch) => (await openAt(`${proxy}/${name}`)).write((writer) => writer.apply(batch.map(given)))),
  );
  return { results: results.flat(), documents: await all(library) };
}

describe('two importers at one moment', () => {
  test('add one record once, and only one of them counts it as new', async () => {
    const { results, documents } = await race([], numbered(1), numbered(1));
    expect([results.sort(), documents]).toEqual([['duplicate', 'new'], numbered(1)]);
  });

  test('both change a record', async () => {
    const { documents } = await race([record('a')], [record('a', { year: 2001 })], [record('a', { journal: 'Gout' })]);
    expect(documents).toMatchObject([{ year: 2001, journal: 'Gout' }]);
  });

  test('add one study under two ids', async () => {
    const doi = '10.5555/tea';
    const { documents } = await race(
      [],
      [record('pmid:7', { pmid: '7', doi })],
      [record(`doi:${doi}`, { doi, abstract: 'Pain fell.' })],
    );
    expect(documents).toMatchObject([{ id: 'pmid:7', doi, abstract: 'Pain fell.' }]);
  });

  test('add a paper and its retraction', async () => {
    const { documents } = await race(
      [],
      [record('paper', { pmid: '7' })],
      [record('notice', { retracts: ['pmid:7'] })],
    );
    expect(documents.filter(({ retracted }) => retracted)).toMatchObject([{ id: 'paper' }]);
  });

  test('merge two records, each into the other', async () => {
    const [a, b] = [record('a', { year: 2001 }), record('b', { journal: 'Gout' })];
    const { documents } = await race([a, b], [{ ...a, otherIds: ['b'] }], [{ ...b, otherIds: ['a'] }]);
    expect(documents).toMatchObject([{ year: 2001, journal: 'Gout' }]);
  });
});

test('three importers make one library, and fill it with overlapping files', async () => {
  const name = newName();
  const reports = await Promise.all(
    [0, 300, 600].map(async (from) => importInto(await openAt(`${NODE}/${name}`), [jsonLines(numbered(900, from))])),
  );
  const ids = (await all(await openAt(`${NODE}/${name}`))).map(({ id }) => id);
  expect(ids.sort()).toEqual(
    numbered(1500)
      .map(({ id }) => id)
      .sort(),
  );
  expect(reports.reduce((added, report) => added + report.new, 0)).toBe(1500);
  expect(Object.keys(await admin('GET', `/${name}.*`))).toHaveLength(1);
});

describe('reindexing', () => {
  const vocabulary = Object.create(knowledge.vocabulary, {
    fingerprint: { value: 'other' },
    name: { value: 'empty' },
    match: { value: () => [] },
  });

  async function filled() {
    const name = newName();
    const old = await openAt(
      `${NODE}/${name}`,
      { knowledge: { ...knowledge, vocabulary } },
      { CURBSIDE_OPENSEARCH_SHARDS: '2' },
    );
    const records = [record('a', { title: 'Verapamil' }), record('notice', { retracts: ['pmid:7'] })];
    await old.write((writer) => writer.apply(records.map(given)));
    return { name, old };
  }

  test('is never done unasked, leaves the old index answering, and keeps notices and shards', async () => {
    const { name, old } = await filled();
    const server = await openAt(`${NODE}/${name}`);
    await expect(server.search('verapamil')).rejects.toThrow(/indexed with the empty vocabulary.*curbside reindex/);
    expect(await all(server)).toHaveLength(2);
    const meanwhile: unknown[] = [];
    const proxy = await startProxy(async ({ path, forward }) => {
      if (path.includes('_bulk')) {
        meanwhile.push((await old.search('verapamil')).length);
        meanwhile.push(await importInto(old, [jsonLines(numbered(1))]).catch(({ message }) => message));
      }
      return forward();
    });
    await (await openAt(`${proxy}/${name}`)).reindex();
    expect(meanwhile).toEqual([1, expect.stringContaining('while it is reindexed')]);
    expect(await server.search('calcium channel blockers')).toMatchObject([{ id: 'a' }]);
    await expect(old.search('verapamil')).rejects.toThrow(/indexed with/);
    await importInto(server, [jsonLines([{ pmid: 7, title: 'Late' }])]);
    expect((await server.get('7'))?.retracted).toBe(true);
    expect(Object.values(await admin('GET', `/${name}.*`))).toMatchObject([
      { settings: { index: { number_of_shards: '2' } } },
    ]);
  });

  test.each([
    ['that fails leaves the library as it was', /_bulk/, true],
    ['that cannot clear up is finished by the next', /_bulk|_aliases/, false],
  ])('one %s', async (_, refused, isWritable) => {
    const { name, old } = await filled();
    const proxy = await startProxy(async ({ path, forward }) =>
      refused.test(path) ? { status: 403, body: {} } : forward(),
    );
    await expect((await openAt(`${proxy}/${name}`)).reindex()).rejects.toThrow(/refused access/);
    expect(await old.search('verapamil')).toHaveLength(1);
    if (!isWritable) await old.reindex();
    expect(await importInto(old, [jsonLines(numbered(1))])).toMatchObject({ new: 1, size: 3 });
    expect(Object.keys(await admin('GET', `/${name}.*`))).toHaveLength(1);
  });
});

test('a missing library, a newer one and any other index are refused and left as they were', async () => {
  const [missing, newer, foreign] = [newName(), newName(), newName()];
  await expect(openAt(`${NODE}/${missing}`, { create: false })).rejects.toThrow(/no library at/);
  await openAt(`${NODE}/${newer}`);
  await admin('PUT', `/${newer}/_mapping`, { _meta: { curbside: { format: 99 } } });
  await expect(openAt(`${NODE}/${newer}`)).rejects.toThrow(/format 99.*Upgrade/);
  await admin('PUT', `/${foreign}`);
  const before = await admin('GET', `/${foreign}`);
  await expect(openAt(`${NODE}/${foreign}`)).rejects.toThrow(/not a curbside library/);
  expect([await admin('GET', `/${foreign}`), await admin('GET', `/${missing}.*`)]).toEqual([before, {}]);
});
