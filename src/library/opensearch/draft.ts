// The part of a library that one batch touches, edited in memory.
import type { Document } from '../../shapes/document.ts';
import type { Ledger, NoticeFlag } from '../editor.ts';
import { titleIdIn } from '../merge.ts';
import type { StoredRecord } from '../store.ts';
import type { Version } from './bulk.ts';
import { keyOf, newStored, type Stored } from './documents.ts';
import type { Hit } from './searching.ts';

/** One document of the index, as it was read and as it is to be. */
export interface Slot {
  number: number;
  stored: Stored;
  read?: { stored: Stored; version: Version };
  isDeleted?: boolean;
  /** The changes that led to it, by their place in the batch. */
  changes: Set<number>;
}

export class Draft implements Ledger {
  readonly slots: Slot[] = [];
  /** Every key that has been looked up. */
  readonly wanted = new Set<string>();
  /** The place of the change that is being made. */
  change = 0;
  readonly #byKey = new Map<string, Set<Slot>>();
  readonly #byUid = new Map<string, Slot>();

  /** The hits are in the order of import. */
  constructor(hits: Hit[] = []) {
    for (const { _source: stored, _seq_no, _primary_term } of hits) {
      this.#place(stored).read = { stored, version: { if_seq_no: _seq_no, if_primary_term: _primary_term } };
    }
  }

  under(keys: string[]): StoredRecord[] {
    return this.#records(keys.map((key) => keyOf('key', key)));
  }

  titled(titleId: string): StoredRecord[] {
    return this.#records([keyOf('titled', titleId)]);
  }

  flagsOf(targets: string[]): NoticeFlag[] {
    return this.#lookUp(targets.map((target) => keyOf('notice', target))).map(({ stored }) => JSON.parse(stored.json));
  }

  add(document: Document): number {
    // With its PMID, because another study may once have had this id.
    return this.#touch(this.#place(newStored('record', [document.id, document.pmid], document)).number).number;
  }

  replace(number: number, document: Document): void {
    const slot = this.#touch(number);
    slot.stored = { ...slot.stored, json: JSON.stringify(document) };
  }

  delete({ number }: StoredRecord): void {
    const slot = this.slots[number];
    slot.isDeleted = true;
    for (const key of slot.stored.keys ?? []) this.#byKey.get(key)?.delete(slot);
  }

  addKeys(number: number, keys: string[]): void {
    const slot = this.#touch(number);
    const titles = keys.filter((key) => titleIdIn(key) !== key).map((key) => keyOf('titled', titleIdIn(key)));
    const all = new Set([...(slot.stored.keys ?? []), ...keys.map((key) => keyOf('key', key)), ...titles]);
    slot.stored = { ...slot.stored, keys: [...all] };
    this.#file(slot);
  }

  addNotice(target: string, flag: NoticeFlag): void {
    if (this.flagsOf([target]).includes(flag)) return;
    const notice = { ...newStored('notice', [target, flag], flag), keys: [keyOf('notice', target)] };
    this.#touch(this.#place(notice).number);
  }

  /** Whether a document stands under a key that was looked up, where this draft has not seen or put it. */
  isSurprisedBy({ uid, keys = [] }: Stored): boolean {
    const slot = this.#byUid.get(uid);
    return keys.some((key) => this.wanted.has(key) && !(slot && this.#byKey.get(key)?.has(slot)));
  }

  #lookUp(keys: string[]): Slot[] {
    for (const key of keys) this.wanted.add(key);
    const under = (key: string): Slot[] => [...(this.#byKey.get(key) ?? [])].sort((a, b) => a.number - b.number);
    return [...new Set(keys.flatMap(under))];
  }

  #records(keys: string[]): StoredRecord[] {
    return this.#lookUp(keys).map(({ number, stored }) => ({ number, document: JSON.parse(stored.json) }));
  }

  /** What is deleted and added again in one batch keeps its slot. */
  #place(stored: Stored): Slot {
    const slot = this.#byUid.get(stored.uid) ?? { number: this.slots.length, stored, changes: new Set() };
    Object.assign(slot, { stored, isDeleted: false });
    this.slots[slot.number] = slot;
    this.#byUid.set(stored.uid, slot);
    this.#file(slot);
    return slot;
  }

  #file(slot: Slot): void {
    for (const key of slot.stored.keys ?? []) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(slot));
  }

  #touch(number: number): Slot {
    this.slots[number].changes.add(this.change);
    return this.slots[number];
  }
}

/** The keys that some work looks up, learnt by doing it on an empty draft. */
export function keysWantedBy(work: (draft: Draft) => unknown): string[] {
  const draft = new Draft();
  work(draft);
  return [...draft.wanted];
}
