import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Curbside } from '../index.ts';
import { Pool } from '../pool/pool.ts';
import { type Batch, type Line, replier } from './batch-rows.ts';
import { openInput } from './input.ts';
import { print } from './terminal.ts';

async function* linesOf(path: string): AsyncGenerator<Line> {
  const decoded = Readable.toWeb(await openInput(path)).pipeThrough(new TextDecoderStream());
  let number = 0;
  for await (const text of createInterface({ input: Readable.fromWeb(decoded), crlfDelay: Infinity })) {
    number++;
    if (text.trim()) yield { number, text };
  }
}

/** Each thread holds its own copy of the encoder, a few hundred megabytes. */
const MOST_TRIAGE_THREADS = 4;

function mostThreadsFor(batch: Batch): number | undefined {
  if (batch.verb === 'triage') return MOST_TRIAGE_THREADS;
  // Each thread would take all of the rate that NCBI allows.
  return batch.verb === 'ask' && batch.options.pubmed ? 1 : undefined;
}

/** JSON Lines in, one JSON line out for each, in order and with its id. A row that fails does not stop the rest. */
export async function runBatch(path: string, batch: Batch, curbside?: Curbside): Promise<void> {
  const pool = new Pool({
    work: replier(batch, curbside),
    worker: new URL('./batch-worker.js', import.meta.url),
    workerData: (): Batch => batch,
    mostThreads: mostThreadsFor(batch),
  });
  for await (const reply of pool.map(linesOf(path))) await print(reply);
}
