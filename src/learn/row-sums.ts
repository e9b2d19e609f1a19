import type { SequenceFeatures } from './features.ts';
import { rowMask, type Weights } from './weights.ts';

/** Stored weights are bytes, so one 32-bit read gets those of this many labels. */
const BLOCK = 4;
/** Flipping a signed byte's top bit adds this to it, and leaves it unsigned. */
const OFFSET = 128;
const TOP_BITS = 0x80808080 | 0;
const ALTERNATE_BYTES = 0x00ff00ff;
const LOW_HALF = 0xffff;
/** More bytes than this could add up to more than a half of a word holds. */
const MOST_PACKED = 256;

/** Adds up the rows that a position's features pick from a table. Most of a tagger's time is spent here. */
export class RowSums {
  readonly #weights: Weights;
  readonly #count: number;
  readonly #mask: number;
  readonly #bytes?: DataView;

  constructor(weights: Weights) {
    const { table, labels } = weights;
    this.#weights = weights;
    this.#count = labels.length;
    this.#mask = rowMask(weights) | 0;
    if (table instanceof Int8Array && labels.length >= BLOCK)
      this.#bytes = new DataView(table.buffer, table.byteOffset, table.length);
  }

  /** Each position's score for each label, one position after another. */
  all(features: SequenceFeatures): Float64Array {
    const scores = new Float64Array(features.length * this.#count);
    for (let position = 0; position < features.length; position++)
      this.write(features, position, scores, position * this.#count);
    return scores;
  }

  /** Writes each label's score at one position into an array, from `base` on. */
  write({ ids, width }: SequenceFeatures, position: number, into: Float64Array, base: number): void {
    const start = position * width;
    if (this.#bytes && width <= MOST_PACKED) this.#writePacked(this.#bytes, ids, start, start + width, into, base);
    else this.#writeEach(ids, start, start + width, into, base);
  }

  #writeEach(ids: Int32Array, start: number, end: number, into: Float64Array, base: number): void {
    const { table, scale } = this.#weights;
    const count = this.#count;
    const mask = this.#mask;
    for (let label = 0; label < count; label++) {
      let sum = 0;
      for (let i = start; i < end; i++) if (ids[i] !== 0) sum += table[(ids[i] & mask) * count + label];
      into[base + label] = sum * scale;
    }
  }

  /** The same sums, a block of labels at a time: each half of `even` and of `odd` adds up one label's bytes. */
  #writePacked(bytes: DataView, ids: Int32Array, start: number, end: number, into: Float64Array, base: number): void {
    const { scale } = this.#weights;
    const count = this.#count;
    const mask = this.#mask;
    for (let next = 0; next < count; next += BLOCK) {
      // The last block overlaps the one before it, and so stays within the row.
      const label = Math.min(next, count - BLOCK);
      let even = 0;
      let odd = 0;
      let offsets = 0;
      for (let i = start; i < end; i++) {
        const id = ids[i];
        if (id === 0) continue;
        const block = bytes.getInt32(Math.imul(id & mask, count) + label, true) ^ TOP_BITS;
        even = (even + (block & ALTERNATE_BYTES)) | 0;
        odd = (odd + ((block >> 8) & ALTERNATE_BYTES)) | 0;
        offsets += OFFSET;
      }
      into[base + label] = ((even & LOW_HALF) - offsets) * scale;
      into[base + label + 1] = ((odd & LOW_HALF) - offsets) * scale;
      into[base + label + 2] = ((even >>> 16) - offsets) * scale;
      into[base + label + 3] = ((odd >>> 16) - offsets) * scale;
    }
  }
}
