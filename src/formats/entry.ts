import type { Document } from '../shapes/document.ts';

/**
 * Where a record comes from, which decides how it merges.
 * - `given`: JSON Lines and notes. The text is kept as it is, and only ids merge it.
 * - `pubmed`: NLM's own citation, which replaces its earlier versions.
 * - `copy`: another database's copy, which fills gaps.
 */
export type Origin = 'given' | 'pubmed' | 'copy';

/** One thing that a file says. */
export type Entry =
  | { kind: 'record'; document: Document; origin: Origin; place: string }
  | { kind: 'deletion'; pmid: string }
  | { kind: 'failure'; cause: string; place: string };

/** A fault of one record. The rest of its file can still be read. */
export class BadRecord extends Error {}

/** The record that `build` makes, or the reason that it could not. */
export function entryAt(line: number, origin: Origin, build: () => Document): Entry {
  try {
    return { kind: 'record', document: build(), origin, place: `line ${line}` };
  } catch (error) {
    if (error instanceof BadRecord) return failureAt(line, error.message);
    throw error;
  }
}

export const failureAt = (line: number, cause: string): Entry => ({ kind: 'failure', cause, place: `line ${line}` });
