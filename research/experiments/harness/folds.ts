import type { Learner } from '../../../src/learn/learner.ts';
import { seededRandom, shuffled } from '../../../src/learn/random.ts';
import { CurbsideError } from '../../../src/shapes/errors.ts';

/** Indexes of examples. */
export interface Fold {
  train: number[];
  test: number[];
}

/** Seeded folds over the examples. Those that share a group, such as the sentences of one abstract, stay together. */
export function makeFolds(groups: readonly unknown[] | number, count: number, seed: number): Fold[] {
  const keys = typeof groups === 'number' ? Array.from({ length: groups }, (_, index) => index) : groups;
  const order = shuffled(new Set(keys), seededRandom(seed));
  if (order.length < count)
    throw new CurbsideError(`${count} folds need at least ${count} examples, not ${order.length}.`);
  const foldOf = new Map(order.map((key, position) => [key, position % count]));
  const indexes = [...keys.keys()];
  return Array.from({ length: count }, (_, fold) => ({
    train: indexes.filter((index) => foldOf.get(keys[index]) !== fold),
    test: indexes.filter((index) => foldOf.get(keys[index]) === fold),
  }));
}

export const pick = <Item>(items: readonly Item[], indexes: readonly number[]): Item[] =>
  indexes.map((index) => items[index]);

/** At most `size` of the items, without replacement. */
export const sample = <Item>(items: readonly Item[], size: number, seed: number): Item[] =>
  shuffled(items, seededRandom(seed)).slice(0, size);

/** Each example's prediction by the model that did not see it, in the order of the examples. */
export function crossValidate<Input, Label>(
  learner: Learner<Input, Label>,
  inputs: readonly Input[],
  labels: readonly Label[],
  folds: readonly Fold[],
): Label[] {
  const predictions = new Array<Label>(inputs.length);
  for (const { train, test } of folds) {
    const model = learner.fit(pick(inputs, train), pick(labels, train));
    for (const index of test) predictions[index] = model.predict(inputs[index]);
  }
  return predictions;
}
