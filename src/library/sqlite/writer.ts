import { BadRecord, type Origin } from '../../formats/entry.ts';
import { idsOf, titleId } from '../../formats/ids.ts';
import { canonical } from '../../formats/record.ts';
import type { Document } from '../../shapes/document.ts';
import type { SavedQuery } from '../../shapes/library.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { mayMergeByTitle, merge, pmidsDiffer, titleKey } from '../merge.ts';
import type { Database } from './database.ts';
import { Records, type StoredRecord } from './records.ts';
import { IndexWriter } from './search-index.ts';

export type Outcome = 'new' | 'withoutAbstract' | 'updated' | 'duplicate';

/** The field of a notice that names papers, and the flag that it puts on them. */
const NOTICES = [
  ['retracts', 'retracted'],
  ['concerns', 'expressionOfConcern'],
] as const;
type NoticeFlag = (typeof NOTICES)[number][1];

/** Changes a library, inside one transaction. */
export class Writer {
  readonly #database: Database;
  readonly #records: Records;
  readonly #index: IndexWriter;
  #size: number;

  constructor(database: Database, vocabulary: Vocabulary) {
    this.#database = database;
    this.#records = new Records(database);
    this.#index = new IndexWriter(database, vocabulary);
    this.#size = this.#records.size;
  }

  /** Adds a record, or merges it into the one that is the same study. Throws `BadRecord` if its id is another study's. */
  put(record: Document, origin: Origin): Outcome {
    const ids = idsOf(record);
    const title = origin === 'given' ? undefined : titleKey(record);
    const incoming = this.#flagged(record, title ? [...ids, title.split(' ')[0]] : ids);
    const [first, ...others] = this.#sameStudy(incoming, ids, title);
    const keys = title ? [...ids, title] : ids;
    const outcome = first ? this.#mergeInto(first, others, { incoming, origin, keys }) : this.#add(incoming, keys);
    this.#applyNotice(incoming);
    return outcome;
  }

  /** Returns the record that had this id. */
  remove(id: string): Document | undefined {
    const found = this.#records.find(id);
    if (found) this.#delete(found);
    return found?.document;
  }

  saveQuery({ query, lastRun }: SavedQuery): void {
    this.#database.run('INSERT OR REPLACE INTO queries VALUES (?, ?)', query, lastRun);
  }

  /** Brings the index up to date. Call it every few hundred records, and at the end. */
  async flush(): Promise<void> {
    await this.#index.flush();
    if (this.#size !== this.#records.size) this.#database.setSetting('size', this.#size);
  }

  /** The stored records that are this study. There are two where it links one's PMID to another's DOI. */
  #sameStudy(incoming: Document, ids: string[], title: string | undefined): StoredRecord[] {
    const sharingId = this.#records.under(ids);
    const namesake = sharingId.find(({ document }) => document.id === incoming.id && pmidsDiffer(document, incoming));
    if (namesake)
      throw new BadRecord(`Its id, ${incoming.id}, is that of another study (PMID ${namesake.document.pmid}).`);
    // A paper and its erratum may share a DOI. A copy without a PMID then goes to the one that has its title.
    const isTitleShared = ({ document }: StoredRecord): number =>
      Number(titleId(document.title) === titleId(incoming.title));
    if (!incoming.pmid) sharingId.sort((a, b) => isTitleShared(b) - isTitleShared(a));
    const same: StoredRecord[] = [];
    const agreesWithAll = (agrees: (known: Document) => boolean): boolean =>
      agrees(incoming) && same.every(({ document }) => agrees(document));
    for (const stored of sharingId)
      if (agreesWithAll((known) => !pmidsDiffer(known, stored.document))) same.push(stored);
    for (const stored of this.#records.under(title ? [title] : [])) {
      const isNew = same.every(({ number }) => number !== stored.number);
      if (isNew && agreesWithAll((known) => mayMergeByTitle(known, stored.document))) same.push(stored);
    }
    return same;
  }

  #add(document: Document, keys: string[]): Outcome {
    const number = this.#database.run('INSERT INTO records (json) VALUES (?)', JSON.stringify(document));
    this.#addKeys(number, keys);
    this.#index.set(number, document);
    this.#size++;
    return document.abstract ? 'new' : 'withoutAbstract';
  }

  #mergeInto(
    first: StoredRecord,
    others: StoredRecord[],
    { incoming, origin, keys }: { incoming: Document; origin: Origin; keys: string[] },
  ): Outcome {
    let merged = first.document;
    for (const other of others) {
      merged = merge(merged, other.document, other.document.revision ? 'pubmed' : 'copy');
      this.#delete(other);
    }
    merged = merge(merged, incoming, origin);
    this.#addKeys(first.number, [...idsOf(merged), ...keys]);
    return this.#replace(first, merged) ? 'updated' : 'duplicate';
  }

  /** Returns whether anything changed. */
  #replace({ number, document }: StoredRecord, changed: Document): boolean {
    const json = JSON.stringify(changed);
    if (json === JSON.stringify(document)) return false;
    this.#database.run('UPDATE records SET json = ? WHERE number = ?', json, number);
    this.#index.set(number, changed);
    return true;
  }

  #addKeys(number: number, keys: string[]): void {
    for (const key of keys) this.#database.run('INSERT OR IGNORE INTO keys VALUES (?, ?)', key, number);
  }

  /** The key of another spelling of its title may stay behind. It leads nowhere, as numbers are not used again. */
  #delete({ number, document }: StoredRecord): void {
    for (const key of [...idsOf(document), titleKey(document) ?? '']) {
      this.#database.run('DELETE FROM keys WHERE key = ? AND number = ?', key, number);
    }
    this.#database.run('DELETE FROM records WHERE number = ?', number);
    this.#index.set(number);
    this.#size--;
  }

  /** The record, with the flags of the notices that were imported before it. */
  #flagged(document: Document, ids: string[]): Document {
    const sql = 'SELECT group_concat(flag) FROM notices WHERE target = ?';
    const flags = ids.flatMap((id) => this.#database.value<string>(sql, id)?.split(',') ?? []);
    return (flags as NoticeFlag[]).reduce(withFlag, document);
  }

  /** Flags the papers that a notice names, and keeps its word for those still to come. */
  #applyNotice(notice: Document): void {
    for (const [field, flag] of NOTICES) {
      for (const target of notice[field] ?? []) {
        this.#database.run('INSERT OR IGNORE INTO notices VALUES (?, ?)', target, flag);
        const papers = target.startsWith('title:') ? this.#records.titled(target) : this.#records.under([target]);
        for (const paper of papers) this.#replace(paper, withFlag(paper.document, flag));
      }
    }
  }
}

/** A notice may share the DOI or the title of its paper, and is not itself retracted for that. */
const withFlag = (document: Document, flag: NoticeFlag): Document =>
  document.retracts ? document : canonical({ ...document, [flag]: true });
