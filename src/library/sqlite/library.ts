import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Knowledge } from '../../reading/knowledge.ts';
import { DESIGNS, type Document } from '../../shapes/document.ts';
import { CurbsideError, messageOf } from '../../shapes/errors.ts';
import type { LibraryInfo, SavedQuery } from '../../shapes/library.ts';
import type { Change } from '../changes.ts';
import { findRecord } from '../editor.ts';
import { requiredExpression } from '../expression.ts';
import { type IndexPool, indexPool } from '../index-pool.ts';
import { search } from '../search/search.ts';
import type { Retrieval, Retrieved, SearchOptions, SourceSummary, TermGroup } from '../source.ts';
import { type BatchWriter, type LibrarySettings, missingLibrary, type Store } from '../store.ts';
import { Database, FORMAT_VERSION, IN_MEMORY } from './database.ts';
import { toMatch } from './expressions.ts';
import { Records } from './records.ts';
import { retrieveNumbers } from './retrieve.ts';
import { FullTextIndex } from './search.ts';
import { IndexWriter, isIndexCurrent, refreshIndex } from './search-index.ts';
import { Writer } from './writer.ts';

function openDatabase(path: string, create: boolean): Database {
  if (!existsSync(path)) {
    if (!create) throw missingLibrary(path);
    try {
      mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw new CurbsideError(`Cannot make a library at ${path}: ${messageOf(error)}`);
    }
  } else if (statSync(path).isDirectory()) {
    throw new CurbsideError(`${path} is a folder. A library is one file, such as ${resolve(path, 'library.db')}.`);
  }
  // Absolute, because libsql would take a name such as "http:x" or "file:x" for an address.
  return new Database(resolve(path));
}

/** Records and their search index in SQLite, on disk or in memory. */
export class Library implements Store {
  readonly #database: Database;
  readonly #records: Records;
  readonly #settings: LibrarySettings;
  readonly #name: string;
  #rebuilding?: Promise<void>;
  #pool?: IndexPool;

  private constructor(database: Database, settings: LibrarySettings, name: string) {
    this.#database = database;
    this.#records = new Records(database);
    this.#settings = settings;
    this.#name = name;
  }

  /** A stale index is rebuilt by the first search, so that `export` and `info` never wait for one. */
  static async open(path: string, settings: LibrarySettings): Promise<Library> {
    const database = openDatabase(path, settings.create ?? false);
    try {
      if (database.isBlank()) {
        if (!settings.create) throw missingLibrary(path);
        await database.createTables();
      }
    } catch (error) {
      database.close();
      throw error;
    }
    return new Library(database, settings, 'your library');
  }

  /** `name` is for people: "the bundled sample". */
  static async inMemory(documents: Iterable<Document>, knowledge: Knowledge, name: string): Promise<Library> {
    const database = new Database(IN_MEMORY);
    await database.createTables();
    const library = new Library(database, { knowledge }, name);
    const changes = [...documents].map(
      (document): Change => ({ kind: 'record', document, origin: 'given', place: name }),
    );
    await library.write((writer) => writer.apply(changes, true));
    return library;
  }

  get size(): number {
    return this.#records.size;
  }

  async count(): Promise<number> {
    return this.size;
  }

  async summary(): Promise<SourceSummary> {
    await this.#indexed();
    return { name: this.#name, size: this.size, newest: this.#database.value<number>('SELECT max(year) FROM facets') };
  }

  async retrieve(retrieval: Retrieval): Promise<Retrieved> {
    await this.#indexed();
    const { numbers, matched } = retrieveNumbers(this.#database, retrieval);
    return { documents: this.#records.each(numbers).map(({ document }) => document), matched };
  }

  async search(query: string, options: SearchOptions = {}): Promise<Document[]> {
    await this.#indexed();
    const index = new FullTextIndex(this.#database, options);
    return search(index, this.#settings.knowledge.vocabulary, query, options.limit);
  }

  async *scan(required: TermGroup[]): AsyncGenerator<Document> {
    if (required.length === 0) return yield* this.documents();
    await this.#indexed();
    const expression = toMatch(requiredExpression(required));
    if (!expression) return;
    for (const [number] of this.#database.rows<[number]>('SELECT rowid FROM terms WHERE terms MATCH ?', expression)) {
      const document = this.#records.at(number);
      if (document) yield document;
    }
  }

  async get(id: string): Promise<Document | undefined> {
    return findRecord(this.#records, id)?.document;
  }

  /** Every record, in the order of import, as the library stood when the first was read. */
  *documents(): Generator<Document> {
    this.#database.exec('BEGIN');
    try {
      for (const page of this.#records.pages()) for (const { document } of page) yield document;
    } finally {
      this.#database.exec('COMMIT');
    }
  }

  async saveQuery({ query, lastRun }: SavedQuery): Promise<void> {
    await this.write(async () => this.#database.run('INSERT OR REPLACE INTO queries VALUES (?, ?)', query, lastRun));
  }

  async queries(): Promise<SavedQuery[]> {
    const rows = this.#database.rows<[string, string]>('SELECT query, last_run FROM queries ORDER BY query');
    return rows.map(([query, lastRun]) => ({ query, lastRun }));
  }

  async info(): Promise<LibraryInfo> {
    const database = this.#database;
    if (database.setting('index') === undefined) await this.#indexed();
    const [[withAbstract, retracted, oldest, newest]] = database.rows<(number | null)[]>(
      'SELECT sum(has_abstract), sum(retracted), min(year), max(year) FROM facets',
    );
    const designs = database.rows<[number, number]>('SELECT design, count(*) FROM facets GROUP BY 1 ORDER BY 1');
    return {
      path: database.path,
      bytes: Number(database.value('PRAGMA page_count')) * Number(database.value('PRAGMA page_size')),
      formatVersion: FORMAT_VERSION,
      vocabulary: String(database.setting('vocabulary')),
      size: this.size,
      withAbstract: withAbstract ?? 0,
      retracted: retracted ?? 0,
      oldest: oldest ?? undefined,
      newest: newest ?? undefined,
      designs: Object.fromEntries(designs.map(([design, count]) => [DESIGNS[design], count])),
      queries: await this.queries(),
    };
  }

  /** Makes all of the changes or none. Other connections go on reading the library as it was. */
  async write<Result>(work: (writer: BatchWriter) => Promise<Result>): Promise<Result> {
    await this.#indexed();
    // The log is synced when it is folded into the file, and not for each of a folder's thousand small files.
    this.#database.exec('PRAGMA synchronous = NORMAL');
    return this.#database.transaction(async () => {
      // Another process may have rebuilt the index, with its own vocabulary, while this one waited its turn.
      await this.#refreshIndex();
      const index = new IndexWriter(this.#database, this.#indexPool());
      const result = await work(new Writer(this.#database, index));
      await index.finish();
      return result;
    });
  }

  async reindex(): Promise<void> {
    await this.#database.transaction(() => {
      this.#database.setSetting('index', '');
      return this.#refreshIndex();
    });
  }

  close(): void {
    void this.#pool?.close();
    this.#database.close();
  }

  /** One for the life of the library, so that a folder of small files counts as one long job. */
  #indexPool(): IndexPool {
    this.#pool ??= indexPool(this.#settings.knowledge.vocabulary);
    return this.#pool;
  }

  #refreshIndex(): Promise<void> {
    const { knowledge, onProgress } = this.#settings;
    return refreshIndex(this.#database, { vocabulary: knowledge.vocabulary, pool: this.#indexPool() }, onProgress);
  }

  /** Questions that arrive during a rebuild all wait for the same one. */
  async #indexed(): Promise<void> {
    if (!this.#rebuilding && isIndexCurrent(this.#database, this.#settings.knowledge.vocabulary)) return;
    this.#rebuilding ??= this.#database
      .transaction(() => this.#refreshIndex())
      .finally(() => {
        this.#rebuilding = undefined;
      });
    await this.#rebuilding;
  }
}
