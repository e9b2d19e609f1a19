import { hashText } from '../text/hash.ts';
import type { Lexeme } from '../text/lexeme.ts';
import type { Stem } from './entry.ts';

/** "April" is no ACE inhibitor: a drug's name has at least this much before its stem. */
const SHORTEST_PREFIX = 3;
/** Every stem is at least this long, so a word is screened by the hash of its last letters. */
const SCREENED_LETTERS = 4;

/** Finds the class of a drug that no source names, from how its name ends. A "nontriptan" has none. */
export class StemTable {
  readonly #byEnding = new Map<number, Stem[]>();

  constructor(stems: readonly Stem[]) {
    for (const stem of stems.toSorted((a, b) => b.ending.length - a.ending.length)) {
      const key = hashText(stem.ending.slice(-SCREENED_LETTERS));
      this.#byEnding.set(key, [...(this.#byEnding.get(key) ?? []), stem]);
    }
  }

  classOf({ word, suffix4Hash }: Lexeme): string | undefined {
    return this.#byEnding
      .get(suffix4Hash)
      ?.find(
        ({ ending }) =>
          word.length >= ending.length + SHORTEST_PREFIX && word.endsWith(ending) && !word.startsWith('non'),
      )?.classId;
  }
}
