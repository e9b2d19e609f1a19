import { AdaGrad } from './adagrad.ts';
import type { SequenceFeatures } from './features.ts';
import { argmax, distinctLabels, type Learner, type Model } from './learner.ts';
import { seededRandom, shuffled } from './random.ts';
import { RowSums } from './row-sums.ts';
import { emptyWeights, rowMask, type Weights } from './weights.ts';

/** Turns one position's scores into probabilities, in place. */
function normalise(scores: Float64Array, from: number, to: number): void {
  let total = 0;
  for (let at = from; at < to; at++) {
    scores[at] = Math.exp(scores[at]);
    total += scores[at];
  }
  for (let at = from; at < to; at++) scores[at] /= total;
}

/** Labels each position of a sequence by its own features alone, with no regard to the labels beside it. */
export class PositionModel<Label extends string = string> implements Model<SequenceFeatures, Label[]> {
  readonly weights: Weights;
  readonly #scores: Float64Array;
  readonly #sums: RowSums;

  constructor(weights: Weights) {
    this.weights = weights;
    this.#scores = new Float64Array(weights.labels.length);
    this.#sums = new RowSums(weights);
  }

  /** Each position's probability of each label, one position after another. */
  probabilities(features: SequenceFeatures): Float64Array {
    const count = this.weights.labels.length;
    const probabilities = this.#sums.all(features);
    for (let base = 0; base < probabilities.length; base += count) normalise(probabilities, base, base + count);
    return probabilities;
  }

  /** Writes one position's probabilities into an array, from `base` on. */
  writeProbabilities(features: SequenceFeatures, position: number, into: Float64Array, base: number): void {
    this.#sums.write(features, position, into, base);
    normalise(into, base, base + this.#scores.length);
  }

  labelAt(features: SequenceFeatures, position: number): Label {
    this.#sums.write(features, position, this.#scores, 0);
    return this.weights.labels[argmax(this.#scores)] as Label;
  }

  predict(features: SequenceFeatures): Label[] {
    return Array.from({ length: features.length }, (_, position) => this.labelAt(features, position));
  }
}

interface PositionOptions {
  /** The table has 2^bits rows. */
  bits?: number;
  epochs?: number;
  rate?: number;
  seed?: number;
}

/** Logistic regression on every position. It takes a million positions in the memory that their hashes already use. */
export function positionClassifier<Label extends string>(
  options: PositionOptions = {},
): Learner<SequenceFeatures, Label[], PositionModel<Label>> {
  const { bits = 18, epochs = 2, rate = 0.03, seed = 1 } = options;
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels.flat());
      const weights = emptyWeights(names, bits);
      const model = new PositionModel<Label>(weights);
      const errors = new Float64Array(names.length);
      const mask = rowMask(weights);
      const table = new AdaGrad(weights.table, rate);
      const owners = inputs.flatMap(({ length }, example) => new Array<number>(length).fill(example));
      const positions = inputs.flatMap(({ length }) => [...new Array(length).keys()]);
      const random = seededRandom(seed);
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const at of shuffled(owners.keys(), random)) {
          const { width, ids } = inputs[owners[at]];
          model.writeProbabilities(inputs[owners[at]], positions[at], errors, 0);
          errors[names.indexOf(labels[owners[at]][positions[at]])] -= 1;
          for (let i = positions[at] * width, end = i + width; i < end; i++) {
            const row = (ids[i] & mask) * names.length;
            for (let label = 0; ids[i] !== 0 && label < names.length; label++) table.step(row + label, errors[label]);
          }
        }
      }
      return model;
    },
  };
}
