// A cluster that is busy, cut off or only partly there.
import { describe, expect, test } from 'vitest';
import { all, importInto } from '../contract/engine.ts';
import { jsonLines } from '../support/curbside.ts';
import { type Call, type Reply, startProxy } from './proxy.ts';
import { admin, NODE, newName, numbered, openAt } from './support.ts';

const RECORDS = numbered(4);
const BUSY = { type: 'rejected_execution_exception', reason: 'The queue is full.' };

/** Imports through a proxy that spoils the first bulk request. */
async function importSpoiling(spoil: (call: Call) => Promise<Reply | undefined>) {
  const bulks: string[] = [];
  const proxy = await startProxy((call) =>
    call.path.includes('_bulk') && bulks.push(call.body) === 1 ? spoil(call) : call.forward(),
  );
  const library = await openAt(`${proxy}/${newName()}`);
  const report = await importInto(library, [jsonLines(RECORDS)], true);
  return { report, documents: await all(library), sizes: bulks.map((body) => body.trim().split('\n').length / 2) };
}

describe('an import', () => {
  test.each<[string, (call: Call) => Promise<Reply | undefined>]>([
    ['a refusal to take more', async () => ({ status: 429, body: { error: BUSY } })],
    ['a cluster without a manager', async () => ({ status: 503, body: {} })],
    ['a lost request', async () => undefined],
    ['a lost answer', ({ forward }) => forward().then(() => undefined)],
  ])('outlasts %s, and counts each record once', async (_, spoil) => {
    expect(await importSpoiling(spoil)).toMatchObject({ report: { new: 4, duplicate: 0 }, documents: RECORDS });
  });

  test('sends again only the items that the cluster was too busy for', async () => {
    const result = await importSpoiling(async ({ body, forward }) => {
      const reply = await forward(body.split('\n').slice(2).join('\n'));
      reply.body.items.unshift({ create: { status: 429, error: BUSY } });
      return reply;
    });
    expect(result).toMatchObject({ report: { new: 4 }, documents: RECORDS, sizes: [4, 1] });
  });

  test('reports a record that the cluster refuses by its line, and keeps the rest', async () => {
    const { report, documents } = await importSpoiling(({ body, forward }) =>
      forward(body.replace('"title":"tea 1"', '"unmapped":1')),
    );
    expect(report).toMatchObject({
      new: 3,
      failed: 1,
      failures: [{ place: 'line 2', cause: expect.stringContaining('strict_dynamic_mapping') }],
    });
    expect(documents).toEqual(RECORDS.toSpliced(1, 1));
  });
});

describe.concurrent('a partial result is an error', () => {
  const retrieval = {
    required: [{ concepts: [], phrases: ['gout'], shareable: [] }],
    preferred: [],
    purpose: 'therapy' as const,
    limit: 5,
  };

  test.for([
    ['a time-out', { timed_out: true }],
    ['a failed shard', { _shards: { total: 2, successful: 1, failed: 1 } }],
    ['a shard that was not asked', { _shards: { total: 2, successful: 1, failed: 0 } }],
  ] as const)('after %s', async ([, flaw], { onTestFinished }) => {
    const name = newName();
    await importInto(await openAt(`${NODE}/${name}`), [jsonLines(RECORDS)]);
    const spoiling = async (spoilt: string) => {
      const proxy = await startProxy(
        async ({ path, forward }) => {
          const reply = await forward();
          if (path.includes(spoilt)) Object.assign(reply.body.responses?.at(-1) ?? reply.body, flaw);
          return reply;
        },
        { onTestFinished },
      );
      return openAt(`${proxy}/${name}`);
    };
    const [library, counting] = [await spoiling('/_search'), await spoiling('/_msearch')];
    const reads = [
      library.retrieve(retrieval),
      library.search('gout'),
      library.get('r1'),
      library.summary(),
      counting.search('gout'),
    ];
    await Promise.all(reads.map((read) => expect(read).rejects.toThrow(/only in part/)));
  });

  test('of an index whose shards are not all assigned', async () => {
    const name = newName();
    const library = await openAt(`${NODE}/${name}`);
    const [{ mappings }] = Object.values<{ mappings: object }>(await admin('GET', `/${name}/_mapping`));
    const settings = { number_of_shards: 2, number_of_replicas: 0, 'routing.allocation.total_shards_per_node': 1 };
    const half = newName();
    await admin('PUT', `/${half}?timeout=1s`, { settings, mappings });
    expect(await library.retrieve(retrieval)).toEqual({ documents: [], matched: 0 });
    await expect((await openAt(`${NODE}/${half}`)).retrieve(retrieval)).rejects.toThrow(/only in part/);
  });
});

test('a question of too many words is refused in plain words', async () => {
  const library = await openAt(`${NODE}/${newName()}`);
  await importInto(library, [jsonLines(RECORDS)]);
  const group = (from: number) => ({
    concepts: numbered(200, from * 200).map(({ id }) => id),
    phrases: [],
    shareable: [],
  });
  const preferred = [0, 1, 2, 3, 4, 5].map(group);
  await expect(library.retrieve({ required: [], preferred, purpose: 'therapy', limit: 5 })).rejects.toThrow(/Shorten/);
});
