import type { Document } from '../../shapes/document.ts';
import type { StoredRecord } from '../store.ts';
import type { Database } from './database.ts';

const PAGE_SIZE = 500;

/** Reads the records of a library. */
export class Records {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get size(): number {
    return Number(this.#database.setting('size'));
  }

  at(number: number): Document | undefined {
    const json = this.#database.value<string>('SELECT json FROM records WHERE number = ?', number);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** A record that another process has removed in the meantime is passed over. */
  each(numbers: number[]): StoredRecord[] {
    return numbers.flatMap((number) => {
      const document = this.at(number);
      return document ? [{ number, document }] : [];
    });
  }

  under(keys: string[]): StoredRecord[] {
    const sql = 'SELECT group_concat(number) FROM keys WHERE key = ?';
    const numbers = keys.flatMap((key) => this.#database.value<string>(sql, key)?.split(',') ?? []);
    return this.each([...new Set(numbers)].map(Number));
  }

  titled(titleId: string): StoredRecord[] {
    const sql = "SELECT group_concat(number) FROM keys WHERE key BETWEEN ?1 || ' ' AND ?1 || '!'";
    return this.each(this.#database.value<string>(sql, titleId)?.split(',').map(Number) ?? []);
  }

  /** All of them in the order of import, a page at a time. */
  *pages(): Generator<StoredRecord[]> {
    const sql = `SELECT group_concat(number) FROM (SELECT number FROM records WHERE number > ? ORDER BY number LIMIT ${PAGE_SIZE})`;
    for (let last = 0; ; ) {
      const numbers = this.#database.value<string>(sql, last)?.split(',').map(Number);
      if (!numbers) return;
      last = Math.max(...numbers);
      yield this.each(numbers);
    }
  }
}
