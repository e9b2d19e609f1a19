import type { Features } from './features.ts';
import { argmax, type Model, softmax } from './learner.ts';
import { rowMask, type Weights } from './weights.ts';

/** Scores each label as a weighted sum of features. Cheap to make: it only points at its weights. */
export class LinearModel<Label extends string = string> implements Model<Features, Label> {
  readonly weights: Weights;
  readonly labels: readonly Label[];

  constructor(weights: Weights) {
    this.weights = weights;
    this.labels = weights.labels as Label[];
  }

  /** In the order of `labels`. */
  scores({ ids, values }: Features): Float64Array {
    const { table, scale, parameters } = this.weights;
    const width = this.labels.length;
    const mask = rowMask(this.weights) | 0;
    const scores = new Float64Array(width);
    for (let label = 0; label < width; label++) {
      let score = parameters.bias[label];
      for (let i = 0; i < ids.length; i++) score += table[(ids[i] & mask) * width + label] * (values[i] * scale);
      scores[label] = score;
    }
    return scores;
  }

  /** Meaningful for weights that logistic regression trained. */
  probabilities(features: Features): Record<Label, number> {
    const probabilities = softmax(this.scores(features));
    const byLabel = {} as Record<Label, number>;
    for (let i = 0; i < probabilities.length; i++) byLabel[this.labels[i]] = probabilities[i];
    return byLabel;
  }

  predict(features: Features): Label {
    return this.labels[argmax(this.scores(features))];
  }
}
