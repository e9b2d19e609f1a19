// The one file that knows libsql: its quirks, and the tables of a library.
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { LibraryError, refuseNewerFormat } from '../store.ts';

/** Of the tables that hold what was imported. The index has a version of its own, as it can be rebuilt. */
export const FORMAT_VERSION = 1;
export const IN_MEMORY = ':memory:';

/** "CURB", in the header of the file. */
const APPLICATION_ID = 0x43555242;
/** A question's queries read the same postings several times, and they do not fit SQLite's usual 2 MB. */
const CACHE_KIB = 32_000;
const PATIENCE = { readMs: 5000, writeMs: 60_000, retryMs: 100 };

const TABLES = `
  CREATE TABLE records (number INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
  CREATE TABLE keys (key TEXT, number INTEGER, PRIMARY KEY (key, number)) WITHOUT ROWID;
  CREATE TABLE notices (target TEXT, flag TEXT, PRIMARY KEY (target, flag)) WITHOUT ROWID;
  CREATE TABLE queries (query TEXT PRIMARY KEY, last_run TEXT NOT NULL);
  CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
  INSERT INTO settings VALUES ('size', 0);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

/** By the start of SQLite's name for the error. */
const TROUBLES: [code: string, message: string][] = [
  ['SQLITE_FULL', 'cannot grow, because the disk is full. What was in it is intact.'],
  ['SQLITE_IOERR', 'could not be read or written; the disk may be full. What was in it is intact.'],
  ['SQLITE_BUSY', 'is being changed by another command. Try again when that has finished.'],
  ['SQLITE_NOTADB', 'is not a curbside library. To add an export file to a library, use `curbside import`.'],
  ['SQLITE_CORRUPT', 'is damaged. Restore it from a backup, or import into a new one.'],
  ['SQLITE_READONLY', 'and its folder must be writable.'],
  ['SQLITE_CANTOPEN', 'cannot be opened. Check that it and its folder are readable and writable.'],
];

/** libsql aborts the process when a boolean is bound, so none is let in. */
type Parameter = string | number | null;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

export class Database {
  readonly path: string;
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #hasWritten = false;

  constructor(path: string) {
    this.path = path;
    try {
      this.#connection = new Libsql(path);
    } catch {
      throw this.#explain({ code: 'SQLITE_CANTOPEN' });
    }
    this.exec(`PRAGMA busy_timeout = ${PATIENCE.readMs}; PRAGMA cache_size = -${CACHE_KIB}`);
  }

  /** Whether the file holds no table yet. One that holds anything but a library of this format is refused. */
  isBlank(): boolean {
    if (this.value('SELECT count(*) FROM sqlite_schema') === 0) return true;
    if (this.value('PRAGMA application_id') !== APPLICATION_ID) throw this.#explain({ code: 'SQLITE_NOTADB' });
    refuseNewerFormat(this.path, Number(this.value('PRAGMA user_version')), FORMAT_VERSION);
    return false;
  }

  async createTables(): Promise<void> {
    // With a write-ahead log, readers see the last finished import while the next one runs.
    this.exec('PRAGMA page_size = 16384; PRAGMA journal_mode = WAL');
    await this.transaction(async () => {
      if (this.isBlank()) this.exec(TABLES);
    });
  }

  exec(sql: string): void {
    try {
      this.#connection.exec(sql);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** Returns the number of the row that an INSERT made. */
  run(sql: string, ...parameters: Parameter[]): number {
    try {
      return Number(this.#statement(sql, false).run(parameters).lastInsertRowid);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  row<Row extends unknown[]>(sql: string, ...parameters: Parameter[]): Row | undefined {
    try {
      return this.#statement(sql, true).get(parameters) as Row | undefined;
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** The first column of the first row. */
  value<Value = string | number>(sql: string, ...parameters: Parameter[]): Value | undefined {
    return this.row<[Value | null]>(sql, ...parameters)?.[0] ?? undefined;
  }

  /** Each call holds native memory until the event loop turns, so loops over records use `value`. */
  rows<Row extends unknown[]>(sql: string, ...parameters: Parameter[]): Row[] {
    try {
      return this.#statement(sql, true).all(parameters) as Row[];
    } catch (error) {
      throw this.#explain(error);
    }
  }

  setting(name: string): string | number | undefined {
    return this.value('SELECT value FROM settings WHERE name = ?', name);
  }

  setSetting(name: string, value: string | number): void {
    this.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
  }

  /** All of the work, or none of it. */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#begin();
    this.#hasWritten = true;
    try {
      const result = await work();
      this.exec('COMMIT');
      return result;
    } finally {
      // After a full disk, SQLite has rolled back by itself.
      if (this.#connection.inTransaction) this.exec('ROLLBACK');
    }
  }

  /** libsql keeps the file open until its statements are collected, so the log is folded into the file here. */
  close(): void {
    try {
      if (this.#hasWritten) this.#connection.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the log stays beside the file, where the next command finds it.
    }
    this.#statements.clear();
    this.#connection.close();
  }

  /** SQLite's own waiting would stop this thread, which may be the one that the other writer needs to finish. */
  async #begin(): Promise<void> {
    for (let waited = 0; ; waited += PATIENCE.retryMs) {
      try {
        this.#connection.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE');
        return;
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_BUSY') || waited >= PATIENCE.writeMs) throw this.#explain(error);
      } finally {
        this.exec(`PRAGMA busy_timeout = ${PATIENCE.readMs}`);
      }
      await sleep(PATIENCE.retryMs);
    }
  }

  #statement(sql: string, returnsRows: boolean): Libsql.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(sql);
      this.#statements.set(sql, returnsRows ? statement.raw() : statement);
    }
    return statement;
  }

  #explain(error: unknown): unknown {
    const trouble = TROUBLES.find(([code]) => codeOf(error).startsWith(code));
    return trouble ? new LibraryError(`The library ${this.path} ${trouble[1]}`) : error;
  }
}
