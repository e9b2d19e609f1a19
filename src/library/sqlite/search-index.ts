// The index is derived data: everything here can be dropped and made again from the records.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { DESIGNS, type Document } from '../../shapes/document.ts';
import type { Progress } from '../../shapes/library.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { rebuildingLabel, stampOf } from '../stamp.ts';
import { type IndexEntry, Indexer } from '../terms.ts';
import type { Database } from './database.ts';
import { Records } from './records.ts';

/** Terms wait in this much memory before they are written as a segment. */
const PENDING_BYTES = 16 * 1024 * 1024;

// The terms come from our own tokenizer, so FTS5 only has to split them at spaces.
const TABLES = `
  DROP TABLE IF EXISTS terms;
  DROP TABLE IF EXISTS facets;
  CREATE VIRTUAL TABLE terms USING fts5(title, body, tags, content='', contentless_delete=1, tokenize="ascii tokenchars '_.'");
  INSERT INTO terms (terms, rank) VALUES ('hashsize', ${PENDING_BYTES}), ('automerge', 8);
  CREATE TABLE facets (number INTEGER PRIMARY KEY, design INTEGER, year INTEGER, has_abstract INTEGER, retracted INTEGER);
  CREATE INDEX facets_by_year ON facets (year);`;

export const isIndexCurrent = (database: Database, vocabulary: Vocabulary): boolean =>
  database.setting('index') === stampOf(vocabulary);

/** Gathers changes and writes them in batches, in the order of their numbers, which is the order that FTS5 is fast in. */
export class IndexWriter {
  readonly #database: Database;
  readonly #indexer: Indexer;
  #pending = new Map<number, Document | undefined>();
  #lastIndexed: number;

  constructor(database: Database, vocabulary: Vocabulary) {
    this.#database = database;
    this.#indexer = new Indexer(vocabulary);
    this.#lastIndexed = database.value<number>('SELECT max(number) FROM facets') ?? 0;
  }

  /** Without a document, the record is taken out. */
  set(number: number, document?: Document): void {
    this.#pending.set(number, document);
  }

  async flush(): Promise<void> {
    const changes = [...this.#pending].sort(([a], [b]) => a - b);
    this.#pending = new Map();
    for (const [number, document] of changes) this.#write(number, document && this.#indexer.entry(document));
    // Lets a server answer, and the progress bar draw, during a long job.
    await nextTurn();
  }

  #write(number: number, entry: IndexEntry | undefined): void {
    const database = this.#database;
    if (number <= this.#lastIndexed) {
      database.run('DELETE FROM terms WHERE rowid = ?', number);
      database.run('DELETE FROM facets WHERE number = ?', number);
    }
    if (!entry) return;
    this.#lastIndexed = Math.max(this.#lastIndexed, number);
    const { title, body, tags, design, year = null, hasAbstract, retracted } = entry;
    database.run('INSERT INTO terms (rowid, title, body, tags) VALUES (?, ?, ?, ?)', number, title, body, tags);
    const facets = [DESIGNS.indexOf(design), year, Number(hasAbstract), Number(retracted)];
    database.run('INSERT INTO facets VALUES (?, ?, ?, ?, ?)', number, ...facets);
  }
}

/** Builds the index anew unless it is current. Call it inside a transaction. */
export async function refreshIndex(
  database: Database,
  vocabulary: Vocabulary,
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  if (isIndexCurrent(database, vocabulary)) return;
  database.exec(TABLES);
  const records = new Records(database);
  const writer = new IndexWriter(database, vocabulary);
  const label = rebuildingLabel(vocabulary);
  let done = 0;
  for (const page of records.pages()) {
    for (const { number, document } of page) writer.set(number, document);
    await writer.flush();
    done += page.length;
    onProgress?.({ label, records: done, fraction: done / records.size });
  }
  database.setSetting('index', stampOf(vocabulary));
  database.setSetting('vocabulary', vocabulary.name);
}
