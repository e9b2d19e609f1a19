// Changes a library that others may be changing too. There is no lock: a batch is read, edited, written on condition
// that what it read still stands, and then checked. Of two importers that write and then look, at least one sees the
// other, and makes its batch again on top of what it saw.
import { randomUUID } from 'node:crypto';
import { BadRecord } from '../../formats/entry.ts';
import { type Change, inTurn, isFailure, type Result } from '../changes.ts';
import { Editor } from '../editor.ts';
import type { IndexPool } from '../index-pool.ts';
import type { BatchWriter } from '../store.ts';
import { bulk, type Fate, type Operation } from './bulk.ts';
import { backOff, type Cluster } from './cluster.ts';
import { IN_ORDER, withTerms } from './documents.ts';
import { Draft, keysWantedBy, type Slot } from './draft.ts';
import { type Generation, writeAliasOf } from './generation.ts';
import { underKeys } from './query.ts';
import { Searcher } from './searching.ts';

const MOST_ROUNDS = 30;

/** Makes changes on a draft. One that the cluster has refused is not made again. */
function edit(draft: Draft, changes: Change[], skipBad: boolean, earlier: Result[] = []): Result[] {
  const editor = new Editor(draft);
  return inTurn(changes, skipBad, (change, at) => {
    draft.change = at;
    return isFailure(earlier[at]) ? earlier[at] : editor.make(change);
  });
}

const hasChanged = ({ stored, read }: Slot): boolean =>
  stored.json !== read?.stored.json || stored.keys?.length !== read.stored.keys?.length;

export class Writer implements BatchWriter {
  readonly #cluster: Cluster;
  readonly #alias: string;
  readonly #searcher: Searcher;
  readonly #pool: IndexPool;

  constructor(cluster: Cluster, generation: Generation, pool: IndexPool) {
    this.#cluster = cluster;
    this.#alias = writeAliasOf(generation);
    // Where segments are replicated, a replica may lag.
    this.#searcher = new Searcher(cluster, generation.index, '_primary_first');
    this.#pool = pool;
  }

  /** A record that the cluster refuses does not end the batch, as those after it are written by then. */
  async apply(changes: Change[], skipBad = false): Promise<Result[]> {
    const keys = changes.flatMap((change) => keysWantedBy((draft) => new Editor(draft).make(change)));
    if (keys.length === 0) return edit(new Draft(), changes, skipBad);
    const query = underKeys(keys);
    const read = async (): Promise<Draft> =>
      new Draft(await this.#searcher.all({ query, sort: IN_ORDER, seq_no_primary_term: true }));
    let draft = await read();
    const results = edit(draft, changes, skipBad);
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const undone = await this.#commit(draft, query, results);
      if (!undone) return results;
      if (round > 0) await backOff(round);
      draft = await read();
      const again = edit(draft, changes.slice(0, results.length), true, results);
      for (const [at, result] of again.entries()) if (undone.has(at) || isFailure(result)) results[at] = result;
    }
    throw this.#cluster.error('is being changed by other importers in the same records, again and again. Try later.');
  }

  /** Returns nothing if the draft now stands. Else the batch must be made again: it returns the changes that were lost. */
  async #commit(draft: Draft, query: object, results: Result[]): Promise<Set<number> | undefined> {
    const write = randomUUID();
    const deleted = draft.slots.filter(({ isDeleted, read }) => isDeleted && read);
    // What a record is merged into is written even if it gains nothing, or two importers could each delete the other's.
    const isDue = (slot: Slot): boolean => hasChanged(slot) || (deleted.length > 0 && slot.changes.size > 0);
    const written = draft.slots.filter((slot) => !slot.isDeleted && isDue(slot));
    if (written.length + deleted.length === 0) return undefined;
    const sources = await withTerms(
      written.map(({ stored }) => ({ ...stored, write })),
      this.#pool,
    );
    const fates = await this.#send(written, ({ read }, at) => ({
      action: read ? 'index' : 'create',
      source: sources[at],
    }));
    const isDone = (some: Fate[]): boolean => some.every((fate) => fate === 'done');
    // Only now, so that no interruption finds a record deleted before what it was merged into is stored.
    const isWhole = isDone(fates) && isDone(await this.#send(deleted, () => ({ action: 'delete' })));
    await this.#searcher.refresh();
    const now = await this.#searcher.all({ query, sort: IN_ORDER, _source: ['uid', 'keys', 'write'] });
    if (isWhole && !now.some(({ _source }) => draft.isSurprisedBy(_source))) return undefined;
    const ours = new Set(now.filter(({ _source }) => _source.write === write).map(({ _id }) => _id));
    const undone = new Set<number>();
    for (const [place, { stored, changes }] of written.entries()) {
      const fate = fates[place];
      for (const at of changes) {
        if (typeof fate === 'object') results[at] = new BadRecord(`OpenSearch refused it: ${fate.refused}`);
        else if (fate === 'conflict' && !ours.has(stored.uid)) undone.add(at);
      }
    }
    return undone;
  }

  #send(slots: Slot[], operationOf: (slot: Slot, at: number) => Omit<Operation, 'id'>): Promise<Fate[]> {
    const operations = slots.map((slot, at) => ({
      id: slot.stored.uid,
      version: slot.read?.version,
      ...operationOf(slot, at),
    }));
    return bulk(this.#cluster, this.#alias, operations);
  }
}
