import type { Checkpoints } from '../store.ts';
import { bulkOrFail, type Operation, storing } from './bulk.ts';
import type { Cluster } from './cluster.ts';
import { contentOf, IN_ORDER, newStored, ofKind, uidOf } from './documents.ts';
import { type Generation, writeAliasOf } from './generation.ts';
import { Searcher } from './searching.ts';

/** Kept in the index beside the records that they vouch for, so that they cannot outlive them. */
export class IndexCheckpoints implements Checkpoints {
  readonly #cluster: Cluster;
  readonly #generation: () => Promise<Generation>;

  constructor(cluster: Cluster, generation: () => Promise<Generation>) {
    this.#cluster = cluster;
    this.#generation = generation;
  }

  async reached(key: string): Promise<number> {
    const searcher = new Searcher(this.#cluster, (await this.#generation()).index);
    const [hit] = await searcher.all({ query: { ids: { values: [uidOf('checkpoint', [key])] } }, sort: IN_ORDER });
    return hit ? contentOf<number>(hit) : 0;
  }

  save(key: string, entries: number): Promise<void> {
    return this.#write([storing(newStored('checkpoint', [key], entries))]);
  }

  async forget(keys?: string[]): Promise<void> {
    const searcher = new Searcher(this.#cluster, (await this.#generation()).index);
    const ids =
      keys?.map((key) => uidOf('checkpoint', [key])) ??
      (await searcher.all({ query: ofKind('checkpoint'), sort: IN_ORDER })).map(({ _id }) => _id);
    await this.#write(ids.map((id) => ({ action: 'delete', id })));
  }

  async #write(operations: Operation[]): Promise<void> {
    await bulkOrFail(this.#cluster, writeAliasOf(await this.#generation()), operations);
  }
}
