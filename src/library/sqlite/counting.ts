import type { Expression } from '../expression.ts';
import type { Database } from './database.ts';
import { toMatch } from './expressions.ts';

/** Matches are counted up to `exactly`. How dense the rest are is judged from a `sample` of them. */
const COUNTED = { exactly: 4000, sample: 1000 };

/**
 * To score a term, FTS5 first counts every record that has it. One that is in more than this many costs milliseconds
 * and tells little, so it is left out of a score wherever it is optional.
 */
export const TOO_COMMON = 30_000;
const MOST_REMEMBERED = 50_000;

const COUNT =
  'SELECT count(*), max(rowid) FROM (SELECT rowid FROM terms WHERE terms MATCH ? AND rowid > CAST(? AS INTEGER) LIMIT ?)';

/** How many records match: exactly if they are few, and in a time that does not grow with the library. */
function estimateMatches(database: Database, expression: string): number {
  const countAfter = (number: number, most: number): [count: number, reached: number] =>
    database.row<[number, number]>(COUNT, expression, number, most) ?? [0, 0];
  const [counted, reached] = countAfter(0, COUNTED.exactly);
  if (counted < COUNTED.exactly) return counted;
  // Libraries are imported a subject at a time, so the sample is taken well away from where counting stopped.
  const last = Number(database.value('SELECT max(number) FROM facets'));
  const middle = Math.floor((reached + last) / 2);
  const [sampled, sampleEnd] = countAfter(middle, COUNTED.sample);
  const span = (sampled < COUNTED.sample ? last : sampleEnd) - middle;
  return counted + (sampled / Math.max(1, span)) * (last - reached);
}

/** How many records have a term. */
export type Frequency = (term: Expression) => number;

const remembered = new WeakMap<Database, { version: string; counts: Map<string, number> }>();

/** Counts are remembered until this connection, or another, changes the library. */
export function frequencyIn(database: Database): Frequency {
  const version = `${database.value('PRAGMA data_version')} ${database.value('SELECT total_changes()')}`;
  const known = remembered.get(database);
  const counts = known?.version === version && known.counts.size < MOST_REMEMBERED ? known.counts : new Map();
  remembered.set(database, { version, counts });
  return (term) => {
    const match = toMatch(term);
    if (!counts.has(match)) counts.set(match, estimateMatches(database, match));
    return counts.get(match);
  };
}
