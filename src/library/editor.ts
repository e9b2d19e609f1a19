// Which records a change adds, merges, flags or removes. Each engine gives it a ledger to work on.
import { BadRecord, type Origin } from '../formats/entry.ts';
import { idsOf, readingsOfId, titleId } from '../formats/ids.ts';
import { canonical } from '../formats/record.ts';
import type { Document } from '../shapes/document.ts';
import type { Change, Outcome, Result } from './changes.ts';
import { mayMergeByTitle, merge, pmidsDiffer, titleIdIn, titleKey } from './merge.ts';
import type { StoredRecord } from './store.ts';

/** The field of a notice that names papers, and the flag that it puts on them. */
const NOTICES = [
  ['retracts', 'retracted'],
  ['concerns', 'expressionOfConcern'],
] as const;
export type NoticeFlag = (typeof NOTICES)[number][1];

interface Lookups {
  /** The records under any of these keys, those of the first key first. */
  under(keys: string[]): StoredRecord[];
  /** The records whose title has this id, whatever their year and first author. */
  titled(titleId: string): StoredRecord[];
  /** What notices have said of these ids. */
  flagsOf(targets: string[]): NoticeFlag[];
}

/** Records, the keys that lead to them, and the word of notices. */
export interface Ledger extends Lookups {
  /** Returns the record's number. */
  add(document: Document): number;
  replace(number: number, document: Document): void;
  delete(record: StoredRecord): void;
  addKeys(number: number, keys: string[]): void;
  addNotice(target: string, flag: NoticeFlag): void;
}

/** By any of its ids, or by a bare PMID or DOI. */
export function findRecord(records: Pick<Lookups, 'under'>, typed: string): StoredRecord | undefined {
  const ids = readingsOfId(typed);
  const found = records.under(ids).filter(({ document }) => idsOf(document).some((id) => ids.includes(id)));
  return found.find(({ document }) => document.id === typed) ?? found[0];
}

export class Editor {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** What it looks up depends on the change alone, so a remote ledger can learn that from a dry run. */
  make(change: Change): Result {
    if (change.kind === 'failure') return new BadRecord(change.cause);
    if (change.kind === 'deletion') return this.#remove(`pmid:${change.pmid}`);
    if (change.kind === 'removal') return this.#remove(change.id);
    try {
      return this.put(change.document, change.origin);
    } catch (error) {
      if (error instanceof BadRecord) return error;
      throw error;
    }
  }

  /** Adds a record, or merges it into the one that is the same study. Throws `BadRecord` if its id is another study's. */
  put(record: Document, origin: Origin): Outcome {
    const ids = idsOf(record);
    const title = origin === 'given' ? undefined : titleKey(record);
    const incoming = this.#flagged(record, title ? [...ids, titleIdIn(title)] : ids);
    const [first, ...others] = this.#sameStudy(incoming, ids, title);
    const keys = title ? [...ids, title] : ids;
    const outcome = first ? this.#mergeInto(first, others, { incoming, origin, keys }) : this.#add(incoming, keys);
    this.#applyNotice(incoming);
    return outcome;
  }

  #remove(id: string): Result {
    const found = findRecord(this.#ledger, id);
    if (found) this.#ledger.delete(found);
    return found ? 'deleted' : 'absent';
  }

  /** The stored records that are this study. There are two where it links one's PMID to another's DOI. */
  #sameStudy(incoming: Document, ids: string[], title: string | undefined): StoredRecord[] {
    const sharingId = this.#ledger.under(ids);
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
    for (const stored of this.#ledger.under(title ? [title] : [])) {
      const isNew = same.every(({ number }) => number !== stored.number);
      if (isNew && agreesWithAll((known) => mayMergeByTitle(known, stored.document))) same.push(stored);
    }
    return same;
  }

  #add(document: Document, keys: string[]): Outcome {
    this.#ledger.addKeys(this.#ledger.add(document), keys);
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
      this.#ledger.delete(other);
    }
    merged = merge(merged, incoming, origin);
    this.#ledger.addKeys(first.number, [...idsOf(merged), ...keys]);
    return this.#replace(first, merged) ? 'updated' : 'duplicate';
  }

  /** Returns whether anything changed. */
  #replace({ number, document }: StoredRecord, changed: Document): boolean {
    if (JSON.stringify(changed) === JSON.stringify(document)) return false;
    this.#ledger.replace(number, changed);
    return true;
  }

  /** The record, with the flags of the notices that were imported before it. */
  #flagged(document: Document, ids: string[]): Document {
    return this.#ledger.flagsOf(ids).reduce(withFlag, document);
  }

  /** Flags the papers that a notice names, and keeps its word for those still to come. */
  #applyNotice(notice: Document): void {
    for (const [field, flag] of NOTICES) {
      for (const target of notice[field] ?? []) {
        this.#ledger.addNotice(target, flag);
        const papers = target.startsWith('title:') ? this.#ledger.titled(target) : this.#ledger.under([target]);
        for (const paper of papers) this.#replace(paper, withFlag(paper.document, flag));
      }
    }
  }
}

/** A notice may share the DOI or the title of its paper, and is not itself retracted for that. */
const withFlag = (document: Document, flag: NoticeFlag): Document =>
  document.retracts ? document : canonical({ ...document, [flag]: true });
