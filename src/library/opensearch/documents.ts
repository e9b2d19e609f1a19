// What an index holds. Records, notices, saved queries and checkpoints share it, so one alias moves them all at once.
import { createHash } from 'node:crypto';
import { DESIGNS, type Document } from '../../shapes/document.ts';
import type { IndexPool } from '../index-pool.ts';
import { FIELD_WEIGHTS } from '../priors.ts';
import type { IndexEntry } from '../terms.ts';

/** Of the documents below. The terms have a stamp of their own, as they can be made again. */
export const FORMAT_VERSION = 1;

/** Lucene takes no term over 32 KB, and an id may be longer. */
const LONGEST_KEY = 300;
const RECORDS_A_TASK = 50;

export type Kind = 'record' | 'notice' | 'query' | 'checkpoint';

export interface Stored {
  kind: Kind;
  /** A `Document`, a notice's flag, a `SavedQuery`, or a number of entries. */
  json: string;
  /** The order of import. `uid`, which repeats the document's id, breaks ties between importers. */
  order: number;
  uid: string;
  /** What a merge finds it by. */
  keys?: string[];
  /** Names the write that made this version. */
  write?: string;
}

// The terms come from our own tokenizer, so OpenSearch only has to split them at spaces.
const TERMS = { type: 'text', analyzer: 'whitespace', index_options: 'freqs' };
const ONLY_KEPT = { type: 'keyword', index: false, doc_values: false };

export const MAPPINGS = {
  dynamic: 'strict',
  _source: { excludes: ['title', 'text'] },
  properties: {
    kind: { type: 'keyword' },
    json: { type: 'text', index: false },
    order: { type: 'long' },
    uid: { type: 'keyword', index: false },
    keys: { type: 'keyword', doc_values: false },
    write: ONLY_KEPT,
    title: TERMS,
    text: TERMS,
    design: { type: 'byte' },
    year: { type: 'long' },
    hasAbstract: { type: 'boolean' },
    retracted: { type: 'boolean' },
  },
};

export const IN_ORDER = [{ order: 'asc' }, { uid: 'asc' }];

export const ofKind = (kind: Kind): object => ({ term: { kind } });

const hashOf = (parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

export const keyOf = (space: 'key' | 'titled' | 'notice', text: string): string =>
  text.length > LONGEST_KEY ? `${space}#${hashOf([text])}` : `${space} ${text}`;

let lastOrder = 0;

/** Microseconds by this machine's clock, and never the same twice. */
function nextOrder(): number {
  lastOrder = Math.max(lastOrder + 1, Date.now() * 1000);
  return lastOrder;
}

/** The id follows from the identity, so two importers that add one thing collide, and a repeated write adds nothing. */
export const uidOf = (kind: Kind, identity: unknown[]): string => hashOf([kind, ...identity]);

export const newStored = (kind: Kind, identity: unknown[], value: unknown): Stored => ({
  kind,
  json: JSON.stringify(value),
  order: nextOrder(),
  uid: uidOf(kind, identity),
});

export const contentOf = <Value = Document>({ _source }: { _source: Stored }): Value => JSON.parse(_source.json);

function searchFields({ title, body, tags, design, year, hasAbstract, retracted }: IndexEntry): object {
  // FTS5 weighs a title's mentions before BM25 saturates them. Repeating the title in one field does the same.
  const text = `${`${title} `.repeat(FIELD_WEIGHTS.title)}${body} ${tags}`;
  return { title, text, design: DESIGNS.indexOf(design), year, hasAbstract, retracted };
}

/** The records among these get the fields that they are searched by. */
export async function withTerms(all: Stored[], pool: IndexPool): Promise<Stored[]> {
  const records = all.filter(({ kind }) => kind === 'record');
  const tasks: Promise<IndexEntry[]>[] = [];
  for (let from = 0; from < records.length; from += RECORDS_A_TASK) {
    const documents = records.slice(from, from + RECORDS_A_TASK).map(({ json }): Document => JSON.parse(json));
    tasks.push((await pool.start(documents)).result);
  }
  const entries = (await Promise.all(tasks)).flat();
  let next = 0;
  return all.map((stored) => (stored.kind === 'record' ? { ...stored, ...searchFields(entries[next++]) } : stored));
}
