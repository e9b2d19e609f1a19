import { BadRecord, type Entry } from '../formats/entry.ts';

/** What a file says, or the removal of a record by any of its ids. */
export type Change = Entry | { kind: 'removal'; id: string };

export type Outcome = 'new' | 'withoutAbstract' | 'updated' | 'duplicate';

/** `absent`: there was nothing to delete. */
export type Result = Outcome | 'deleted' | 'absent' | BadRecord;

export const isFailure = (result: Result): result is BadRecord => result instanceof BadRecord;

/** Makes changes in order. Unless `skipBad`, the first failure is the last result. */
export function inTurn(changes: Change[], skipBad: boolean, make: (change: Change, at: number) => Result): Result[] {
  const results: Result[] = [];
  for (const [at, change] of changes.entries()) {
    results.push(make(change, at));
    if (!skipBad && isFailure(results[at])) break;
  }
  return results;
}
