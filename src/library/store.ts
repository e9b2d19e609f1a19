// What a library is, whichever engine holds it.
import type { Knowledge } from '../reading/knowledge.ts';
import type { Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import type { LibraryInfo, Progress, SavedQuery } from '../shapes/library.ts';
import type { Change, Result } from './changes.ts';
import type { Source } from './source.ts';

/** A fault of the library itself, after which no other file is worth trying. */
export class LibraryError extends CurbsideError {}

export const missingLibrary = (place: string): CurbsideError =>
  new CurbsideError(`There is no library at ${place}. Make one with \`curbside import\`.`);

export function refuseNewerFormat(place: string, found: number, known: number): void {
  if (found <= known) return;
  throw new LibraryError(
    `The library ${place} has format ${found}, and this curbside reads up to ${known}. Upgrade curbside.`,
  );
}

export interface LibrarySettings {
  knowledge: Knowledge;
  /** Make the library if there is none. */
  create?: boolean;
  /** Told of the rebuilding of the index. */
  onProgress?: (progress: Progress) => void;
}

export interface BatchWriter {
  /** Says what became of each change, in order. Unless `skipBad`, those after the first failure are not made. */
  apply(changes: Change[], skipBad?: boolean): Promise<Result[]>;
}

/** How many entries of a file are in the library, by a key that stands for the file. */
export interface Checkpoints {
  reached(key: string): Promise<number>;
  save(key: string, entries: number): Promise<void>;
  /** Without keys, all of them. */
  forget(keys?: string[]): Promise<void>;
}

/** A source that keeps records. */
export interface Store extends Source {
  /** A store that has these cannot roll back: what was written stays, and an import resumes. */
  readonly checkpoints?: Checkpoints;
  count(): Promise<number>;
  info(): Promise<LibraryInfo>;
  queries(): Promise<SavedQuery[]>;
  saveQuery(query: SavedQuery): Promise<void>;
  write<Value>(work: (writer: BatchWriter) => Promise<Value>): Promise<Value>;
  /** Builds the index anew from the records. Questions are answered from the old one until it is done. */
  reindex(): Promise<void>;
}

export interface StoredRecord {
  /** Counts up in the order of import, and is never used twice. */
  number: number;
  document: Document;
}
