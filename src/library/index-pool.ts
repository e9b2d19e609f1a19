import { Pool, shared } from '../pool/pool.ts';
import type { Document } from '../shapes/document.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { type IndexEntry, Indexer } from './terms.ts';

/** One thread writes the index, and this many keep it busy. More would only take memory. */
const MOST_THREADS = 3;
/** Enough to keep the workers busy while SQLite writes a segment of the index. */
const AHEAD_PER_THREAD = 32;

export type IndexPool = Pool<Document[], IndexEntry[]>;

/** Turns batches of records into index entries. */
export function indexPool(vocabulary: Vocabulary): IndexPool {
  const indexer = new Indexer(vocabulary);
  return new Pool({
    work: (documents) => documents.map((document) => indexer.entry(document)),
    worker: new URL('./index-worker.js', import.meta.url),
    workerData: () => shared(vocabulary.bytes),
    mostThreads: MOST_THREADS,
    aheadPerThread: AHEAD_PER_THREAD,
  });
}
