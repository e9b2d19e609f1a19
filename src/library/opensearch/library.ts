import { DESIGNS, type Document } from '../../shapes/document.ts';
import type { LibraryInfo, SavedQuery } from '../../shapes/library.ts';
import { findRecord } from '../editor.ts';
import { anyOf, requiredExpression } from '../expression.ts';
import { type IndexPool, indexPool } from '../index-pool.ts';
import { search, type TermIndex } from '../search/search.ts';
import type { Retrieval, Retrieved, SearchOptions, SourceSummary, TermGroup } from '../source.ts';
import { stampOf } from '../stamp.ts';
import { type BatchWriter, type Checkpoints, type LibrarySettings, missingLibrary, type Store } from '../store.ts';
import { bulkOrFail, storing } from './bulk.ts';
import { IndexCheckpoints } from './checkpoints.ts';
import { Cluster, type ClusterSettings, isMissingIndex } from './cluster.ts';
import { contentOf, IN_ORDER, newStored, ofKind } from './documents.ts';
import { Draft, keysWantedBy } from './draft.ts';
import { createGeneration, currentGeneration, type Generation, writeAliasOf } from './generation.ts';
import { BEST_FIRST, filtered, retrievalQuery, toQuery, underKeys } from './query.ts';
import { Reindexing } from './reindex.ts';
import { type Hit, Searcher } from './searching.ts';
import { Writer } from './writer.ts';

/** A running server looks this often where the alias leads, in case it was moved by hand. */
const TRUSTED_MS = 5000;
const RECORDS = { query: ofKind('record'), size: 0, track_total_hits: true };

type Metric = { value: number | null };

/** Records and their search index in an OpenSearch cluster, which any number of processes may share. */
export class OpenSearchLibrary implements Store {
  readonly checkpoints: Checkpoints;
  readonly #cluster: Cluster;
  readonly #settings: LibrarySettings;
  #pool?: IndexPool;
  #known?: { generation: Generation; until: number };

  private constructor(cluster: Cluster, settings: LibrarySettings) {
    this.#cluster = cluster;
    this.#settings = settings;
    const patient = cluster.patient();
    this.checkpoints = new IndexCheckpoints(patient, () => this.#generation(patient));
  }

  static async open(address: ClusterSettings, settings: LibrarySettings): Promise<OpenSearchLibrary> {
    const cluster = new Cluster(address);
    const library = new OpenSearchLibrary(cluster, settings);
    try {
      if (settings.create && !(await currentGeneration(cluster))) {
        await createGeneration(cluster, settings.knowledge.vocabulary).catch(async (error: unknown) => {
          if (!(await currentGeneration(cluster))) throw error;
        });
      }
      await library.#generation();
    } catch (error) {
      cluster.close();
      throw error;
    }
    return library;
  }

  async count(): Promise<number> {
    const { hits } = await this.#reading((searcher) => searcher.search(RECORDS), this.#cluster.patient());
    return hits.total.value;
  }

  async summary(): Promise<SourceSummary> {
    const { hits, aggregations } = await this.#searching((searcher) =>
      searcher.search<{ newest: Metric }>({ ...RECORDS, aggs: { newest: { max: { field: 'year' } } } }),
    );
    return { name: 'your library', size: hits.total.value, newest: aggregations.newest.value ?? undefined };
  }

  async retrieve(retrieval: Retrieval): Promise<Retrieved> {
    const body = { query: retrievalQuery(retrieval), sort: BEST_FIRST, size: retrieval.limit, _source: ['json'] };
    const { hits } = await this.#searching((searcher) => searcher.search({ ...body, track_total_hits: true }));
    return { documents: hits.hits.map(contentOf<Document>), matched: hits.total.value };
  }

  search(query: string, options: SearchOptions = {}): Promise<Document[]> {
    return this.#searching(async (searcher) => {
      const index: TermIndex = {
        size: (await searcher.search(RECORDS)).hits.total.value,
        frequencies: (terms) => searcher.counts(terms.map((term) => toQuery(term))),
        async candidates(terms, count): Promise<Document[]> {
          const body = { query: filtered(toQuery(anyOf(terms)), options), sort: BEST_FIRST, _source: ['json'] };
          return (await searcher.all(body, count)).map(contentOf<Document>);
        },
      };
      return search(index, this.#settings.knowledge.vocabulary, query, options.limit);
    });
  }

  async *scan(required: TermGroup[]): AsyncGenerator<Document> {
    const query = required.length > 0 ? toQuery(requiredExpression(required)) : ofKind('record');
    const patient = this.#cluster.patient();
    let last: Hit | undefined;
    const next = (searcher: Searcher): ReturnType<Searcher['page']> =>
      searcher.page({ query, sort: IN_ORDER, _source: ['json'] }, last);
    for (;;) {
      const { hits, isLast } = await (required.length > 0
        ? this.#searching(next, patient)
        : this.#reading(next, patient));
      yield* hits.map(contentOf<Document>);
      if (isLast) return;
      last = hits.at(-1);
    }
  }

  async get(id: string): Promise<Document | undefined> {
    const query = underKeys(keysWantedBy((draft) => findRecord(draft, id)));
    const hits = await this.#reading((searcher) => searcher.all({ query, sort: IN_ORDER }));
    return findRecord(new Draft(hits), id)?.document;
  }

  async queries(): Promise<SavedQuery[]> {
    const hits = await this.#reading((searcher) => searcher.all({ query: ofKind('query'), sort: IN_ORDER }));
    return hits.map(contentOf<SavedQuery>).sort((a, b) => (a.query < b.query ? -1 : 1));
  }

  async saveQuery(saved: SavedQuery): Promise<void> {
    const cluster = this.#cluster.patient();
    const generation = await this.#generation(cluster);
    await bulkOrFail(cluster, writeAliasOf(generation), [storing(newStored('query', [saved.query], saved))]);
    await new Searcher(cluster, generation.index).refresh();
  }

  async info(): Promise<LibraryInfo> {
    type Facets = Record<'withAbstract' | 'retracted' | 'oldest' | 'newest', Metric> & {
      designs: { buckets: { key: number; doc_count: number }[] };
    };
    const aggs = {
      withAbstract: { sum: { field: 'hasAbstract' } },
      retracted: { sum: { field: 'retracted' } },
      oldest: { min: { field: 'year' } },
      newest: { max: { field: 'year' } },
      designs: { terms: { field: 'design', size: DESIGNS.length, order: { _key: 'asc' } } },
    };
    const { hits, aggregations } = await this.#reading((searcher) => searcher.search<Facets>({ ...RECORDS, aggs }));
    const { index, format, vocabulary } = await this.#generation();
    type Stats = { _all: { primaries: { store: { size_in_bytes: number } } } };
    const stats = await this.#cluster.send<Stats>({ method: 'GET', path: `/${index}/_stats/store` });
    return {
      path: this.#cluster.settings.place,
      bytes: stats._all.primaries.store.size_in_bytes,
      formatVersion: format,
      vocabulary,
      size: hits.total.value,
      withAbstract: aggregations.withAbstract.value ?? 0,
      retracted: aggregations.retracted.value ?? 0,
      oldest: aggregations.oldest.value ?? undefined,
      newest: aggregations.newest.value ?? undefined,
      designs: Object.fromEntries(aggregations.designs.buckets.map(({ key, doc_count }) => [DESIGNS[key], doc_count])),
      queries: await this.queries(),
    };
  }

  /** Each batch is in the library, for all to see, as soon as it is applied. */
  async write<Value>(work: (writer: BatchWriter) => Promise<Value>): Promise<Value> {
    const cluster = this.#cluster.patient();
    this.#known = undefined;
    const generation = await this.#searchable(cluster);
    // An importer that was killed may have left writes that are not yet visible.
    await new Searcher(cluster, generation.index).refresh();
    this.#pool ??= indexPool(this.#settings.knowledge.vocabulary);
    return work(new Writer(cluster, generation, this.#pool));
  }

  async reindex(): Promise<void> {
    const { knowledge, onProgress } = this.#settings;
    this.#known = undefined;
    await new Reindexing(this.#cluster.patient(), await this.#generation(), knowledge.vocabulary).run(onProgress);
    this.#known = undefined;
  }

  close(): void {
    void this.#pool?.close();
    this.#cluster.close();
  }

  async #generation(cluster = this.#cluster): Promise<Generation> {
    if (this.#known && Date.now() < this.#known.until) return this.#known.generation;
    const generation = await currentGeneration(cluster);
    if (!generation) throw missingLibrary(cluster.settings.place);
    this.#known = { generation, until: Date.now() + TRUSTED_MS };
    return generation;
  }

  /** A shared index is never rebuilt unasked: two machines with two vocabularies would take turns for ever. */
  async #searchable(cluster: Cluster): Promise<Generation> {
    const { vocabulary } = this.#settings.knowledge;
    const stamp = stampOf(vocabulary);
    if (this.#known?.generation.stamp !== stamp) this.#known = undefined;
    const generation = await this.#generation(cluster);
    if (generation.stamp === stamp) return generation;
    const cause =
      generation.vocabulary === vocabulary.name
        ? `another version of curbside or of the ${vocabulary.name} vocabulary`
        : `the ${generation.vocabulary} vocabulary, and this machine has ${vocabulary.name}`;
    throw cluster.error(
      `was indexed with ${cause}. Install the same here, or run \`curbside reindex\` for all its users.`,
    );
  }

  /** For work that needs no terms. If the index has just been replaced, it is done again on the new one. */
  async #reading<Value>(
    work: (searcher: Searcher) => Promise<Value>,
    cluster = this.#cluster,
    locate = (): Promise<Generation> => this.#generation(cluster),
  ): Promise<Value> {
    try {
      return await work(new Searcher(cluster, (await locate()).index));
    } catch (error) {
      if (!isMissingIndex(error)) throw error;
      this.#known = undefined;
      return work(new Searcher(cluster, (await locate()).index));
    }
  }

  #searching<Value>(work: (searcher: Searcher) => Promise<Value>, cluster = this.#cluster): Promise<Value> {
    return this.#reading(work, cluster, () => this.#searchable(cluster));
  }
}
