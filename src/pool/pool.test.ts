import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pool } from './pool.ts';

const folder = mkdtempSync(join(tmpdir(), 'curbside-pool-'));
const worker = pathToFileURL(join(folder, 'worker.mjs'));
writeFileSync(
  worker,
  `import { setTimeout as sleep } from 'node:timers/promises';
   import { workerData } from 'node:worker_threads';
   export default async (task) => {
     if (task === workerData.failsAt) throw new Error('broken task');
     if (task === workerData.diesAt) process.exit(1);
     await sleep((task * 7) % 5);
     return { task, on: 'worker' };
   };`,
);

/** By the faked clock, each task on the calling thread takes `taskMs`. */
function poolOf({ taskMs = 1000, faults = {}, file = worker } = {}) {
  return new Pool({
    work(task: number) {
      vi.advanceTimersByTime(taskMs);
      return { task, on: 'caller' };
    },
    worker: file,
    workerData: () => faults,
  });
}

async function* upTo(count: number) {
  for (let task = 0; task < count; task++) yield task;
}

async function all<Item>(items: AsyncIterable<Item>, into: Item[] = []) {
  for await (const item of items) into.push(item);
  return into;
}

const threadsOf = (results: { on: string }[]) => [...new Set(results.map(({ on }) => on))];

beforeEach(() => {
  vi.stubEnv('CURBSIDE_THREADS', '3');
  vi.useFakeTimers({ toFake: ['performance'] });
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => rmSync(folder, { recursive: true }));

test('shares a long job, keeps its order, and reads only so far ahead', async () => {
  const pool = poolOf();
  const results: { task: number; on: string }[] = [];
  let furthestAhead = 0;
  async function* watched() {
    for await (const task of upTo(300)) {
      furthestAhead = Math.max(furthestAhead, task - results.length);
      yield task;
    }
  }
  await all(pool.map(watched()), results);
  expect(results.map(({ task }) => task)).toEqual([...Array(300).keys()]);
  expect(threadsOf(results)).toEqual(['caller', 'worker']);
  expect(furthestAhead).toBeLessThanOrEqual(pool.window);
});

test('stays on one thread for a short job, without a built worker, or when told to', async () => {
  expect(threadsOf(await all(poolOf({ taskMs: 1 }).map(upTo(50))))).toEqual(['caller']);
  expect(threadsOf(await all(poolOf({ file: new URL('missing.js', worker) }).map(upTo(50))))).toEqual(['caller']);
  vi.stubEnv('CURBSIDE_THREADS', '1');
  expect(threadsOf(await all(poolOf().map(upTo(50))))).toEqual(['caller']);
});

test('leaves every delegated task to the workers, unless there are none', async () => {
  for (const [threads, on] of [
    ['3', 'worker'],
    ['1', 'caller'],
  ]) {
    vi.stubEnv('CURBSIDE_THREADS', threads);
    const pool = poolOf();
    expect(await (await pool.delegate(7)).result).toEqual({ task: 7, on });
    await pool.close();
  }
});

test('answers a caller that sends one task and waits', async () => {
  const tasks = new PassThrough({ objectMode: true });
  const results = poolOf().map(tasks);
  for (const [task, on] of ['caller', 'worker', 'worker'].entries()) {
    tasks.write(task);
    expect((await results.next()).value).toEqual({ task, on });
  }
  await results.return(undefined);
});

test.each([
  [{ failsAt: 1 }, 'broken task'],
  [{ diesAt: 1 }, 'exited'],
])('fails, and leaves no gap in the results, when a worker has %o', async (faults, message) => {
  const results: { task: number }[] = [];
  await expect(all(poolOf({ faults }).map(upTo(50)), results)).rejects.toThrow(message);
  expect(results.map(({ task }) => task)).toEqual([0]);
});

test('gives the results of all that was read before the input failed', async () => {
  async function* breaking() {
    yield* upTo(5);
    throw new Error('cut short');
  }
  const results: object[] = [];
  await expect(all(poolOf().map(breaking()), results)).rejects.toThrow('cut short');
  expect(results).toHaveLength(5);
});

test.each(['0', 'many', '1.5'])('refuses CURBSIDE_THREADS=%s', (setting) => {
  vi.stubEnv('CURBSIDE_THREADS', setting);
  expect(poolOf).toThrow('CURBSIDE_THREADS must be a whole number');
});
