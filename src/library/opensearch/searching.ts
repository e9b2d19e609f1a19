// Searches that give a whole result or an error, never the part that some shards could supply.
import { digest } from '../../formats/ids.ts';
import type { Cluster, Fault } from './cluster.ts';
import type { Stored } from './documents.ts';

const PAGE_SIZE = 500;

export interface Hit {
  _id: string;
  _source: Stored;
  _seq_no: number;
  _primary_term: number;
  sort: unknown[];
}

interface Shards {
  total: number;
  successful: number;
  failed: number;
}

export interface Found<Aggregations = unknown> {
  timed_out: boolean;
  _shards: Shards;
  hits: { total: { value: number }; hits: Hit[] };
  aggregations: Aggregations;
}

export interface Search {
  query: object;
  sort?: object[];
  size?: number;
  _source?: string[];
  aggs?: object;
  track_total_hits?: boolean;
  seq_no_primary_term?: boolean;
  search_after?: unknown[];
}

/** One index, to read from. */
export class Searcher {
  readonly #cluster: Cluster;
  readonly #index: string;
  readonly #preference?: string;

  /** `preference` picks among a shard's copies. */
  constructor(cluster: Cluster, index: string, preference?: string) {
    this.#cluster = cluster;
    this.#index = index;
    this.#preference = preference;
  }

  search<Aggregations>(body: Search): Promise<Found<Aggregations>> {
    const querystring = {
      allow_partial_search_results: false,
      // Copies of a shard score a little differently, so one query always goes to the same copy.
      preference: this.#preference ?? digest(body.query),
      // A term's rarity is that in the whole library, and not in each shard.
      ...(body.sort?.some((by) => '_score' in by) && { search_type: 'dfs_query_then_fetch' }),
    };
    const path = `/${this.#index}/_search`;
    return this.#cluster.retrying(async () =>
      this.#whole(await this.#cluster.sendOnce<Found<Aggregations>>({ method: 'POST', path, querystring, body })),
    );
  }

  /** Each page starts after the last hit of the one before, so it needs no state on a node that may be lost. */
  async page(body: Search, after?: Hit, most = PAGE_SIZE): Promise<{ hits: Hit[]; isLast: boolean }> {
    const size = Math.min(most, PAGE_SIZE);
    const { hits } = await this.search({ ...body, size, search_after: after?.sort, track_total_hits: false });
    return { hits: hits.hits, isLast: hits.hits.length < size };
  }

  async all(body: Search, most = Number.POSITIVE_INFINITY): Promise<Hit[]> {
    const all: Hit[] = [];
    while (all.length < most) {
      const { hits, isLast } = await this.page(body, all.at(-1), most - all.length);
      all.push(...hits);
      if (isLast) break;
    }
    return all;
  }

  /** How many documents each query matches. */
  async counts(queries: object[]): Promise<number[]> {
    if (queries.length === 0) return [];
    const bulkBody = queries.flatMap((query) => ['{}', JSON.stringify({ query, size: 0, track_total_hits: true })]);
    const path = `/${this.#index}/_msearch`;
    return this.#cluster.retrying(async () => {
      type Responses = { responses: (Found & { status: number; error?: Fault })[] };
      const { responses } = await this.#cluster.sendOnce<Responses>({ method: 'POST', path, bulkBody });
      return responses.map((response) => {
        if (response.error) throw this.#cluster.faultOf(response.status, response.error);
        return this.#whole(response).hits.total.value;
      });
    });
  }

  /** Makes every write that has been acknowledged visible. */
  async refresh(): Promise<void> {
    const path = `/${this.#index}/_refresh`;
    await this.#cluster.retrying(async () => {
      const { _shards } = await this.#cluster.sendOnce<{ _shards: Shards }>({ method: 'POST', path });
      if (_shards.failed > 0) throw this.#cluster.error('could not be refreshed on every shard.', true);
    });
  }

  #whole<Result extends Found>(result: Result): Result {
    const { total, successful, failed } = result._shards;
    if (!result.timed_out && failed === 0 && successful === total) return result;
    const cause = result.timed_out ? 'the search timed out' : `${successful} of ${total} shards answered`;
    throw this.#cluster.error(`could be searched only in part: ${cause}. Try again when the cluster is well.`, true);
  }
}
