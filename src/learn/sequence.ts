import type { SequenceFeatures } from './features.ts';
import { argmax, type Model } from './learner.ts';
import { RowSums } from './row-sums.ts';
import type { Weights } from './weights.ts';

/** A linear-chain model: each label is scored by its features and by the label before it. */
export class SequenceModel<Label extends string = string> implements Model<SequenceFeatures, Label[]> {
  readonly weights: Weights;
  readonly labels: readonly Label[];
  readonly #sums: RowSums;

  constructor(weights: Weights) {
    this.weights = weights;
    this.labels = weights.labels as Label[];
    this.#sums = new RowSums(weights);
  }

  predict(features: SequenceFeatures): Label[] {
    return Array.from(this.bestPath(this.emissions(features)), (label) => this.labels[label]);
  }

  /** Each position's score for each label, one position after another. A caller may adjust them before decoding. */
  emissions(features: SequenceFeatures): Float64Array {
    return this.#sums.all(features);
  }

  /** Viterbi: the likeliest labels, as indexes into `labels`. */
  bestPath(emissions: Float64Array): Uint8Array {
    const count = this.labels.length;
    const length = emissions.length / count;
    const { transitions, starts } = this.weights.parameters;
    const path = new Uint8Array(length);
    if (length === 0) return path;
    const cameFrom = new Uint8Array(emissions.length);
    const best = new Float64Array(count);
    const next = new Float64Array(count);
    for (let label = 0; label < count; label++) best[label] = starts[label] + emissions[label];
    for (let base = count; base < emissions.length; base += count) {
      for (let label = 0; label < count; label++) {
        let top = Number.NEGATIVE_INFINITY;
        for (let previous = 0; previous < count; previous++) {
          const score = best[previous] + transitions[previous * count + label];
          if (score > top) {
            top = score;
            cameFrom[base + label] = previous;
          }
        }
        next[label] = top + emissions[base + label];
      }
      for (let label = 0; label < count; label++) best[label] = next[label];
    }
    path[length - 1] = argmax(best);
    for (let position = length - 1; position > 0; position--)
      path[position - 1] = cameFrom[position * count + path[position]];
    return path;
  }

  /** Forward-backward: each position's probability of each label. Expected transitions are added to `pairs`, if given. */
  marginals(emissions: Float64Array, pairs?: Float64Array): Float64Array {
    const count = this.labels.length;
    const { transitions, starts } = this.weights.parameters;
    const steps = transitions.map(Math.exp);
    const potentials = emissions.map((score, i) => Math.exp(i < count ? score + starts[i] : score));
    const forward = new Float64Array(emissions.length);
    const totals = new Float64Array(emissions.length / count);
    for (let base = 0, position = 0; base < emissions.length; base += count, position++) {
      for (let label = 0; label < count; label++) {
        let sum = base === 0 ? 1 : 0;
        for (let previous = 0; base > 0 && previous < count; previous++) {
          sum += forward[base - count + previous] * steps[previous * count + label];
        }
        forward[base + label] = sum * potentials[base + label];
        totals[position] += forward[base + label];
      }
      for (let label = 0; label < count; label++) forward[base + label] /= totals[position];
    }
    let backward = new Float64Array(count).fill(1);
    let earlier = new Float64Array(count);
    for (let position = totals.length - 1; position > 0; position--) {
      const base = position * count;
      earlier.fill(0);
      for (let label = 0; label < count; label++) {
        const onward = (backward[label] * potentials[base + label]) / totals[position];
        for (let previous = 0; previous < count; previous++) {
          const flow = steps[previous * count + label] * onward;
          earlier[previous] += flow;
          if (pairs) pairs[previous * count + label] += forward[base - count + previous] * flow;
        }
        forward[base + label] *= backward[label];
      }
      [backward, earlier] = [earlier, backward];
    }
    for (let label = 0; label < Math.min(count, forward.length); label++) forward[label] *= backward[label];
    return forward;
  }
}
