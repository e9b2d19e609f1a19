// Spreads tasks over the cores. The calling thread works too, and alone until the job has proved long.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { UsageError } from '../shapes/errors.ts';

/** A thread takes about this long to start and warm up, so a shorter job gains nothing from one. */
const ALONE_MS = 300;
/** Tasks handed to each worker ahead of time, so that it never waits for this thread to finish one of its own. */
const QUEUED_PER_WORKER = 4;
/** Tasks that may be under way, or done out of turn, for each thread. This bounds memory. */
const AHEAD_PER_THREAD = 8;
/** A worker with nothing to do for this long gives its memory back. */
const IDLE_MS = 10_000;

interface PoolSettings<Task, Result> {
  /** Does a task on this thread. */
  work(task: Task): Result | Promise<Result>;
  /** The built module whose default export does the same on another. Code run from its source has none. */
  worker: URL;
  /** What that module finds in `workerData`. */
  workerData(): unknown;
  /** Where more threads than this, the calling one included, would gain nothing. */
  mostThreads?: number;
  /** For tasks so small that more must be under way. */
  aheadPerThread?: number;
}

function allowedThreads(): number {
  const setting = process.env.CURBSIDE_THREADS;
  if (!setting) return availableParallelism();
  if (!/^[1-9]\d{0,2}$/.test(setting)) throw new UsageError('CURBSIDE_THREADS must be a whole number from 1 to 999.');
  return Number(setting);
}

export class Pool<Task, Result> {
  /** How many tasks to keep under way, for every thread to stay busy. */
  readonly window: number;
  readonly #settings: PoolSettings<Task, Result>;
  readonly #workerCount: number;
  #workers?: Promise<Piscina<Task, Result>>;
  #handedOut = 0;
  #workedMs = 0;

  constructor(settings: PoolSettings<Task, Result>) {
    const threads = existsSync(settings.worker) ? Math.min(allowedThreads(), settings.mostThreads ?? Infinity) : 1;
    this.#settings = settings;
    this.#workerCount = threads - 1;
    this.window = threads > 1 ? threads * (settings.aheadPerThread ?? AHEAD_PER_THREAD) : 1;
  }

  /** Resolves when a worker has taken the task, or this thread has done it: the time to start the next. */
  async start(task: Task): Promise<Started<Result>> {
    // Lets the workers' results in, and with them whatever else waits: a progress bar, a server's requests.
    await nextTurn();
    const hasRoom = this.#handedOut < this.#workerCount * QUEUED_PER_WORKER;
    if (this.#workedMs >= ALONE_MS && hasRoom) return this.#handOut(task);
    const began = performance.now();
    const result = await this.#settings.work(task);
    this.#workedMs += performance.now() - began;
    return { result: Promise.resolve(result), isDone: true };
  }

  /**
   * As `start`, for a long job in which this thread has as much to do as a worker. It leaves every task to the workers,
   * if there are any, and so never pays for warming up to them. The caller keeps to `window`.
   */
  async delegate(task: Task): Promise<Started<Result>> {
    if (this.#workerCount === 0) return this.start(task);
    await nextTurn();
    return this.#handOut(task);
  }

  /**
   * The results in the order of the tasks, each as soon as it is due, even while the next task is still to come.
   * It closes the pool at the end.
   */
  async *map(tasks: AsyncIterable<Task>): AsyncGenerator<Result> {
    const source = tasks[Symbol.asyncIterator]();
    const started: Started<Result>[] = [];
    try {
      for (;;) {
        const next = source.next();
        // After a fault of the source, every result so far is due before it is thrown.
        const arrived = next.then(
          () => false,
          () => true,
        );
        const isDue = ({ isDone, result }: Started<Result>): boolean | Promise<boolean> =>
          isDone || started.length >= this.window || Promise.race([arrived, result.then(() => true)]);
        while (started.length > 0 && (await isDue(started[0]))) yield started.splice(0, 1)[0].result;
        const { done, value } = await next;
        if (done) break;
        started.push(await this.start(value));
      }
      for (const { result } of started) yield result;
    } finally {
      // Not awaited, as a source that waits for input cannot end before it has some.
      source.return?.().catch(() => {});
      await this.close();
    }
  }

  /** Stops the workers, and with them any task under way. */
  async close(): Promise<void> {
    const workers = this.#workers;
    this.#workers = undefined;
    await (await workers)?.destroy();
  }

  async #handOut(task: Task): Promise<Started<Result>> {
    this.#workers ??= this.#startWorkers();
    const started = { result: (await this.#workers).run(task), isDone: false };
    const settle = (): void => {
      started.isDone = true;
      this.#handedOut--;
    };
    this.#handedOut++;
    started.result.then(settle, settle);
    return started;
  }

  async #startWorkers(): Promise<Piscina<Task, Result>> {
    const { Piscina } = await import('piscina');
    const workers = new Piscina<Task, Result>({
      filename: this.#settings.worker.href,
      workerData: this.#settings.workerData(),
      minThreads: 0,
      maxThreads: this.#workerCount,
      concurrentTasksPerWorker: this.window,
      idleTimeout: IDLE_MS,
      // With atomics a worker's event loop never turns, and libsql frees memory only when it does.
      atomics: 'disabled',
      // The flags of the caller's process, such as --eval, are not for a worker.
      execArgv: [],
      recordTiming: false,
    });
    // A worker that dies between tasks loses none, and one that dies during a task fails it.
    return workers.on('error', () => {});
  }
}

export interface Started<Result> {
  result: Promise<Result>;
  isDone: boolean;
}

/** A copy that threads share, and do not each copy again. */
export function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}
