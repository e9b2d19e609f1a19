import type { SequenceFeatures } from './features.ts';
import { rowMask, type Weights } from './weights.ts';

/** Labels are summed this many at a time, in local variables, so that each row is looked up less often. */
const BLOCK = 4;

/** Writes each label's score at one position into an array, from `base` on. */
export function sumRows(
  weights: Weights,
  { ids, width }: SequenceFeatures,
  position: number,
  into: Float64Array,
  base: number,
): void {
  const { table, scale } = weights;
  const count = weights.labels.length;
  const mask = rowMask(weights) | 0;
  const start = position * width;
  let label = 0;
  for (; label + BLOCK <= count; label += BLOCK) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = start; i < start + width; i++) {
      if (ids[i] === 0) continue;
      const at = (ids[i] & mask) * count + label;
      first += table[at];
      second += table[at + 1];
      third += table[at + 2];
      fourth += table[at + 3];
    }
    into[base + label] = first * scale;
    into[base + label + 1] = second * scale;
    into[base + label + 2] = third * scale;
    into[base + label + 3] = fourth * scale;
  }
  for (; label < count; label++) {
    let sum = 0;
    for (let i = start; i < start + width; i++) if (ids[i] !== 0) sum += table[(ids[i] & mask) * count + label];
    into[base + label] = sum * scale;
  }
}
