// The index is derived data: everything here can be dropped and made again from the records.
import type { Started } from '../../pool/pool.ts';
import { DESIGNS, type Document } from '../../shapes/document.ts';
import type { Progress } from '../../shapes/library.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { IndexPool } from '../index-pool.ts';
import { rebuildingLabel, stampOf } from '../stamp.ts';
import type { IndexEntry } from '../terms.ts';
import type { Database } from './database.ts';
import { TITLE_MARK } from './expressions.ts';
import { Records } from './records.ts';

/** Terms wait in this much memory before they are written as a segment. */
const PENDING_BYTES = 16 * 1024 * 1024;
/** The text of one task for the pool: so little that it is mostly garbage before a worker next collects. */
const PART_CHARACTERS = 120_000;
/** From this many changes on, the job repays starting a worker, and this thread keeps to writing. */
const FEWEST_DELEGATED = 500;

// The terms come from our own tokenizer, so FTS5 only has to split them at spaces.
// `titled` has the title's terms again, marked: FTS5's own column filter reads a term's postings in every column.
const TABLES = `
  DROP TABLE IF EXISTS terms;
  DROP TABLE IF EXISTS facets;
  CREATE VIRTUAL TABLE terms USING fts5(
    title, body, tags, titled, content='', contentless_delete=1, tokenize="ascii tokenchars '_.${TITLE_MARK}'"
  );
  INSERT INTO terms (terms, rank) VALUES ('hashsize', ${PENDING_BYTES}), ('automerge', 8);
  CREATE TABLE facets (number INTEGER PRIMARY KEY, design INTEGER, year INTEGER, has_abstract INTEGER, retracted INTEGER);
  CREATE INDEX facets_by_year ON facets (year);`;

export const isIndexCurrent = (database: Database, vocabulary: Vocabulary): boolean =>
  database.setting('index') === stampOf(vocabulary);

/** A record's number, and its document unless it is taken out. */
type IndexChange = [number: number, document: Document | undefined];

function* inParts(changes: IndexChange[]): Generator<IndexChange[]> {
  let [from, characters] = [0, 0];
  for (const [at, [, document]] of changes.entries()) {
    characters += document ? document.title.length + document.abstract.length : 0;
    if (characters < PART_CHARACTERS && at < changes.length - 1) continue;
    yield changes.slice(from, at + 1);
    [from, characters] = [at + 1, 0];
  }
}

/** Gathers changes and writes them in batches, in the order of their numbers, which is the order that FTS5 is fast in. */
export class IndexWriter {
  readonly #database: Database;
  readonly #pool: IndexPool;
  #pending = new Map<number, Document | undefined>();
  /** Parts whose entries the pool is making, oldest first. */
  readonly #underWay: { numbers: number[]; removed: number[]; entries: Started<IndexEntry[]> }[] = [];
  #lastIndexed: number;
  #changeCount = 0;

  constructor(database: Database, pool: IndexPool) {
    this.#database = database;
    this.#pool = pool;
    this.#lastIndexed = database.value<number>('SELECT max(number) FROM facets') ?? 0;
  }

  /** Without a document, the record is taken out. */
  set(number: number, document?: Document): void {
    this.#pending.set(number, document);
  }

  /** Hands the changes so far to the pool, and writes those that have come back. */
  async flush(): Promise<void> {
    const changes = [...this.#pending].sort(([a], [b]) => a - b);
    this.#pending = new Map();
    this.#changeCount += changes.length;
    const [underWay, pool] = [this.#underWay, this.#pool];
    for (const part of inParts(changes)) {
      const documents = part.flatMap(([, document]) => document ?? []);
      underWay.push({
        numbers: part.flatMap(([number, document]) => (document ? number : [])),
        removed: part.flatMap(([number, document]) => (document ? [] : number)),
        entries: await (this.#changeCount < FEWEST_DELEGATED ? pool.start(documents) : pool.delegate(documents)),
      });
      while (underWay[0]?.entries.isDone || underWay.length >= pool.window) await this.#writeOldest();
    }
  }

  /** Writes the rest. Call it before the transaction ends. */
  async finish(): Promise<void> {
    await this.flush();
    while (this.#underWay.length > 0) await this.#writeOldest();
  }

  async #writeOldest(): Promise<void> {
    const [{ numbers, removed, entries }] = this.#underWay.splice(0, 1);
    for (const number of removed) this.#write(number, undefined);
    for (const [at, entry] of (await entries.result).entries()) this.#write(numbers[at], entry);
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
    const titled = title && TITLE_MARK + title.replaceAll(' ', ` ${TITLE_MARK}`);
    const insert = 'INSERT INTO terms (rowid, title, body, tags, titled) VALUES (?, ?, ?, ?, ?)';
    database.run(insert, number, title, body, tags, titled);
    const facets = [DESIGNS.indexOf(design), year, Number(hasAbstract), Number(retracted)];
    database.run('INSERT INTO facets VALUES (?, ?, ?, ?, ?)', number, ...facets);
  }
}

/** Builds the index anew unless it is current. Call it inside a transaction. */
export async function refreshIndex(
  database: Database,
  { vocabulary, pool }: { vocabulary: Vocabulary; pool: IndexPool },
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  if (isIndexCurrent(database, vocabulary)) return;
  database.exec(TABLES);
  const records = new Records(database);
  const writer = new IndexWriter(database, pool);
  const label = rebuildingLabel(vocabulary);
  let done = 0;
  for (const page of records.pages()) {
    for (const { number, document } of page) writer.set(number, document);
    await writer.flush();
    done += page.length;
    onProgress?.({ label, records: done, fraction: done / records.size });
  }
  await writer.finish();
  database.setSetting('index', stampOf(vocabulary));
  database.setSetting('vocabulary', vocabulary.name);
}
