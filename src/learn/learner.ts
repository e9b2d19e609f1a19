/** What every learner gives: a label for an input. */
export interface Model<Input, Label> {
  predict(input: Input): Label;
}

/** Every learner has this shape, so that a ladder or a cross-validation takes any of them. */
export interface Learner<Input, Label, Fitted extends Model<Input, Label> = Model<Input, Label>> {
  fit(inputs: readonly Input[], labels: readonly Label[]): Fitted;
}

/** The distinct labels, sorted, so that a model does not depend on the order of its examples. */
export function distinctLabels<Label extends string>(labels: readonly Label[]): Label[] {
  return [...new Set(labels)].sort();
}

export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): Float64Array {
  const top = scores[argmax(scores)];
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(scores[i] - top);
    total += scores[i];
  }
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}
