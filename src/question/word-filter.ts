import type { Weights } from '../learn/weights.ts';
import { hashText, mix } from '../text/hash.ts';

/** A `known` word is never corrected; a `common` one may be what was meant; a `drug` is corrected to only with care. */
type WordList = 'known' | 'common' | 'drug';

const PROBES = 12;
/** Weights are stored as signed bytes, so the eighth bit is left alone. */
const BITS_A_CELL = 7;

/** Lists of words as one Bloom filter, which answers at once without being parsed. */
export class WordFilter {
  readonly #cells: Weights['table'];

  constructor({ table }: Weights) {
    this.#cells = table;
  }

  has(list: WordList, word: string): boolean {
    return this.#probe(list, word, (cell, bit) => (this.#cells[cell] & bit) !== 0);
  }

  add(list: WordList, word: string): void {
    this.#probe(list, word, (cell, bit) => {
      this.#cells[cell] |= bit;
      return true;
    });
  }

  #probe(list: WordList, word: string, visit: (cell: number, bit: number) => boolean): boolean {
    // Two hashes, since among so many words one would collide.
    const [first, second] = [hashText(list + word), hashText(word + list)];
    for (let probe = 0; probe < PROBES; probe++) {
      const hash = mix(mix(first, probe), second) >>> 0;
      if (!visit(hash % this.#cells.length, 1 << (Math.floor(hash / this.#cells.length) % BITS_A_CELL))) return false;
    }
    return true;
  }
}
