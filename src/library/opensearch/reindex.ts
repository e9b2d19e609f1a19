// Copies a library into a new index while the old one answers questions, then moves the alias in one step.
import type { Progress } from '../../shapes/library.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { type IndexPool, indexPool } from '../index-pool.ts';
import { rebuildingLabel } from '../stamp.ts';
import { bulkOrFail, storing } from './bulk.ts';
import type { Cluster } from './cluster.ts';
import { IN_ORDER, withTerms } from './documents.ts';
import { createGeneration, type Generation, generationsAt, type Layout, writeAliasOf } from './generation.ts';
import { type Hit, Searcher } from './searching.ts';

const EVERYTHING = { match_all: {} };

type IndexSettings = Layout & { blocks?: { write?: string } };

export class Reindexing {
  readonly #cluster: Cluster;
  readonly #old: string;
  readonly #vocabulary: Vocabulary;

  constructor(cluster: Cluster, old: Generation, vocabulary: Vocabulary) {
    this.#cluster = cluster;
    this.#old = old.index;
    this.#vocabulary = vocabulary;
  }

  async run(onProgress?: (progress: Progress) => void): Promise<void> {
    const cluster = this.#cluster;
    for (const abandoned of await generationsAt(cluster, `${cluster.settings.name}.*`)) {
      if (abandoned?.replaces === this.#old) await this.#settle({ keep: this.#old, drop: abandoned.index });
    }
    const { number_of_shards, number_of_replicas, auto_expand_replicas } = await this.#oldSettings();
    const layout = { number_of_shards, number_of_replicas, auto_expand_replicas };
    const next = await createGeneration(cluster, this.#vocabulary, { index: this.#old, layout });
    const pool = indexPool(this.#vocabulary);
    try {
      await this.#blockWrites();
      await this.#copy(next, pool, onProgress);
      if ((await this.#oldSettings()).blocks?.write !== 'true') {
        throw cluster.error('was opened for changes while it was reindexed. Run `curbside reindex` again.');
      }
      await this.#settle({ keep: next.index, drop: this.#old });
    } catch (error) {
      // If this fails too, the next run clears up.
      await this.#giveUp(next).catch(() => {});
      throw error;
    } finally {
      await pool.close();
    }
  }

  /** It returns when the writes in flight have ended. */
  async #blockWrites(): Promise<void> {
    const path = `/${this.#old}/_block/write`;
    await this.#cluster.retrying(async () => {
      const { acknowledged } = await this.#cluster.sendOnce<{ acknowledged: boolean }>({ method: 'PUT', path });
      if (!acknowledged) throw this.#cluster.error('could not be closed for changes.', true);
    });
  }

  async #copy(next: Generation, pool: IndexPool, onProgress?: (progress: Progress) => void): Promise<void> {
    const [from, to] = [this.#old, next.index].map((index) => new Searcher(this.#cluster, index, '_primary_first'));
    await from.refresh();
    const [total] = await from.counts([EVERYTHING]);
    let [last, done]: [Hit | undefined, number] = [undefined, 0];
    for (let isLast = total === 0; !isLast; ) {
      const page = await from.page({ query: EVERYTHING, sort: IN_ORDER }, last);
      const operations = (
        await withTerms(
          page.hits.map(({ _source }) => _source),
          pool,
        )
      ).map(storing);
      await bulkOrFail(this.#cluster, writeAliasOf(next), operations);
      [last, isLast, done] = [page.hits.at(-1), page.isLast, done + page.hits.length];
      onProgress?.({ label: rebuildingLabel(this.#vocabulary), records: done, fraction: done / total });
    }
    await to.refresh();
    await this.#cluster.retrying(async () => {
      const [[before], [after]] = await Promise.all([from.counts([EVERYTHING]), to.counts([EVERYTHING])]);
      if (after !== before) throw this.#cluster.error(`was left as it was: ${after} of ${before} were copied.`, true);
    });
  }

  async #giveUp(next: Generation): Promise<void> {
    await this.#settle({ keep: this.#old, drop: next.index });
    await this.#cluster.send({ method: 'PUT', path: `/${this.#old}/_settings`, body: { 'index.blocks.write': null } });
  }

  /** Both or neither, so an index is never deleted unless the other still exists and is the library. */
  async #settle({ keep, drop }: { keep: string; drop: string }): Promise<void> {
    const add = { index: keep, alias: this.#cluster.settings.name, is_write_index: true };
    const actions = [{ remove_index: { index: drop } }, { add }];
    await this.#cluster.send({ method: 'POST', path: '/_aliases', body: { actions } });
  }

  async #oldSettings(): Promise<IndexSettings> {
    type Answer = Record<string, { settings: { index: IndexSettings } }>;
    const answer = await this.#cluster.send<Answer>({ method: 'GET', path: `/${this.#old}/_settings` });
    return answer[this.#old].settings.index;
  }
}
