import { idsOf } from '../../formats/ids.ts';
import type { Document } from '../../shapes/document.ts';
import { type Change, inTurn, type Result } from '../changes.ts';
import { Editor, type Ledger, type NoticeFlag } from '../editor.ts';
import { titleKey } from '../merge.ts';
import type { BatchWriter, StoredRecord } from '../store.ts';
import type { Database } from './database.ts';
import { Records } from './records.ts';
import type { IndexWriter } from './search-index.ts';

/** Changes a library, inside one transaction. */
export class Writer extends Records implements Ledger, BatchWriter {
  readonly #database: Database;
  readonly #index: IndexWriter;
  readonly #editor = new Editor(this);
  #size: number;
  #hasNotices: boolean;

  constructor(database: Database, index: IndexWriter) {
    super(database);
    this.#database = database;
    this.#index = index;
    this.#size = this.size;
    this.#hasNotices = database.value('SELECT 1 FROM notices LIMIT 1') !== undefined;
  }

  async apply(changes: Change[], skipBad = false): Promise<Result[]> {
    const results = inTurn(changes, skipBad, (change) => this.#editor.make(change));
    await this.#index.flush();
    if (this.#size !== this.size) this.#database.setSetting('size', this.#size);
    return results;
  }

  add(document: Document): number {
    const number = this.#database.run('INSERT INTO records (json) VALUES (?)', JSON.stringify(document));
    this.#index.set(number, document);
    this.#size++;
    return number;
  }

  replace(number: number, document: Document): void {
    this.#database.run('UPDATE records SET json = ? WHERE number = ?', JSON.stringify(document), number);
    this.#index.set(number, document);
  }

  addKeys(number: number, keys: string[]): void {
    for (const key of keys) this.#database.run('INSERT OR IGNORE INTO keys VALUES (?, ?)', key, number);
  }

  /** The key of another spelling of its title may stay behind. It leads nowhere, as numbers are not used again. */
  delete({ number, document }: StoredRecord): void {
    for (const key of [...idsOf(document), titleKey(document) ?? '']) {
      this.#database.run('DELETE FROM keys WHERE key = ? AND number = ?', key, number);
    }
    this.#database.run('DELETE FROM records WHERE number = ?', number);
    this.#index.set(number);
    this.#size--;
  }

  flagsOf(targets: string[]): NoticeFlag[] {
    if (!this.#hasNotices) return [];
    const sql = 'SELECT group_concat(flag) FROM notices WHERE target = ?';
    return targets.flatMap((target) => this.#database.value<string>(sql, target)?.split(',') ?? []) as NoticeFlag[];
  }

  addNotice(target: string, flag: NoticeFlag): void {
    this.#database.run('INSERT OR IGNORE INTO notices VALUES (?, ?)', target, flag);
    this.#hasNotices = true;
  }
}
