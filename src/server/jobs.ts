import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { HTTPException } from 'hono/http-exception';
import { CurbsideError } from '../index.ts';
import { type ImportReport, isAddress, type Progress } from '../shapes/library.ts';

export interface Upload {
  path: string;
  name: string;
  skipBad: boolean;
  encoding?: string;
}

/** A job without an upload installs MeSH. */
export interface Job {
  library?: string;
  upload?: Upload;
}

export type JobMessage<Result> = { progress: Progress } | { result: Result } | { error: string; isPassing: boolean };

/** Runs what changes the library, one job at a time and on a thread of its own, so that answers never wait. */
export class Jobs {
  /** Of the job that is running. */
  progress?: Progress;
  readonly #library?: string;
  #running?: Promise<unknown>;

  constructor(library: string | undefined) {
    this.#library = library;
  }

  /** Takes the one turn for `work`, which includes receiving an upload, so that uploads cannot pile up on disk. */
  async exclusively<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#running)
      throw new HTTPException(409, { message: 'An import or install is running. Try again after it.' });
    this.progress = { label, records: 0 };
    const running = work();
    this.#running = running.catch(() => {});
    try {
      return await running;
    } finally {
      this.#running = undefined;
      this.progress = undefined;
    }
  }

  importFile(upload: Upload): Promise<ImportReport> {
    return this.#run({ library: this.#library, upload });
  }

  async installMesh(): Promise<void> {
    if (isAddress(this.#library ?? '')) {
      throw new CurbsideError(
        'This library is shared, and all its users need one vocabulary. Run `curbside vocab install` on each machine, then `curbside reindex` on one.',
      );
    }
    return this.#run({ library: this.#library });
  }

  async #run<Result>(job: Job): Promise<Result> {
    // The build puts the worker beside this module.
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: job });
    for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[JobMessage<Result>]>) {
      if ('error' in message) throw Object.assign(new CurbsideError(message.error), { isPassing: message.isPassing });
      if ('result' in message) return message.result;
      this.progress = message.progress;
    }
    throw new Error('The job ended without a result.');
  }

  /** Resolves when no job is running, even one whose client has gone. */
  async finished(): Promise<void> {
    await this.#running;
  }
}
