// Writes many documents at once, and says what became of each.
import type { Cluster, Fault } from './cluster.ts';
import type { Stored } from './documents.ts';

/** Of JSON in one request. Hosted clusters take as little as 10 MB. */
const MOST_CHARACTERS = 3_000_000;
const STATUS = { badRequest: 400, conflict: 409 };

/** The document as it was read. A write that names it fails if the document has changed since. */
export interface Version {
  if_seq_no: number;
  if_primary_term: number;
}

export interface Operation {
  action: 'create' | 'index' | 'delete';
  id: string;
  version?: Version;
  source?: Stored;
}

/** `conflict`: another write came first, which may be this very one if its answer was lost. */
export type Fate = 'done' | 'conflict' | { refused: string };

interface Pending {
  at: number;
  lines: string[];
}

interface Answer {
  items: Record<string, { status: number; error?: Fault }>[];
}

function* requestsOf(operations: Operation[]): Generator<Pending[]> {
  let [request, characters]: [Pending[], number] = [[], 0];
  for (const [at, { action, id, version, source }] of operations.entries()) {
    const lines = [{ [action]: { _id: id, ...version } }, ...(source ? [source] : [])].map((line) =>
      JSON.stringify(line),
    );
    request.push({ at, lines });
    characters += lines.at(-1)?.length ?? 0;
    if (characters < MOST_CHARACTERS) continue;
    yield request;
    [request, characters] = [[], 0];
  }
  if (request.length > 0) yield request;
}

/** One request is in flight at a time. Items that the cluster is too busy for are sent again, after a wait. */
export async function bulk(cluster: Cluster, alias: string, operations: Operation[]): Promise<Fate[]> {
  const fates: Fate[] = [];
  for (const request of requestsOf(operations)) {
    await cluster.retrying(async () => {
      const pending = request.filter(({ at }) => !fates[at]);
      const { items } = await cluster.sendOnce<Answer>({
        method: 'POST',
        path: `/${alias}/_bulk`,
        // Without it, writing to an index that has been deleted would make a new one.
        querystring: { require_alias: true },
        bulkBody: pending.flatMap(({ lines }) => lines),
      });
      let trouble: Error | undefined;
      for (const [place, { at }] of pending.entries()) {
        const [{ status, error }] = Object.values(items[place]);
        if (!error) fates[at] = 'done';
        else if (status === STATUS.conflict) fates[at] = 'conflict';
        else if (status === STATUS.badRequest) fates[at] = { refused: cluster.causeOf(error) };
        else trouble ??= cluster.faultOf(status, error);
      }
      if (trouble) throw trouble;
    });
  }
  return fates;
}

/** For writes that nothing should stand in the way of. */
export async function bulkOrFail(cluster: Cluster, alias: string, operations: Operation[]): Promise<void> {
  for (const fate of await bulk(cluster, alias, operations)) {
    if (typeof fate === 'object') throw cluster.error(`refused a document: ${fate.refused}`);
  }
}

export const storing = (source: Stored): Operation => ({ action: 'index', id: source.uid, source });
