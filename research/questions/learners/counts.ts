import type { Features } from '../../../src/learn/features.ts';
import { argmax, type Model } from '../../../src/learn/learner.ts';

/** A sparse vector, by feature. */
export type Vector = Map<number, number>;

/** A model that shows its score for each label, in the order of the sorted labels. */
export interface Scorer<Label> extends Model<Features, Label> {
  scores(input: Features): number[];
}

export const scorer = <Label>(names: readonly Label[], scores: (input: Features) => number[]): Scorer<Label> => ({
  scores,
  predict: (input) => names[argmax(scores(input))],
});

export function addTo(sum: Vector, entries: Iterable<[number, number]>, weight = 1): Vector {
  for (const [id, value] of entries) sum.set(id, (sum.get(id) ?? 0) + weight * value);
  return sum;
}

export const toVector = ({ ids, values }: Features): Vector =>
  addTo(
    new Map(),
    ids.map((id, i) => [id, values[i]]),
  );

export const total = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

/** For each label, the sum of its examples' vectors. */
export function sumsByLabel<Label>(
  vectors: readonly Vector[],
  labels: readonly Label[],
  names: readonly Label[],
): Vector[] {
  const sums = names.map((): Vector => new Map());
  for (const [index, vector] of vectors.entries()) addTo(sums[names.indexOf(labels[index])], vector);
  return sums;
}

/** 1 for each feature that is there. */
export const presence = (vector: Vector): Vector => new Map([...vector.keys()].map((id) => [id, 1]));

export function documentFrequencies(vectors: readonly Vector[]): Vector {
  return vectors.reduce((sum, vector) => addTo(sum, presence(vector)), new Map());
}

/** Weighs a vector by the training set's log(N / df), and scales it to length 1. Unseen features are dropped. */
export function tfIdf(training: readonly Vector[]): (vector: Vector) => Vector {
  const frequencies = documentFrequencies(training);
  return (vector) => {
    const weighted = [...vector].map(([id, count]): [number, number] => [
      id,
      count * Math.log(training.length / (frequencies.get(id) ?? training.length)),
    ]);
    const length = Math.sqrt(total(weighted.map(([, weight]) => weight * weight)));
    return addTo(new Map(), weighted, length > 0 ? 1 / length : 0);
  };
}

export function dot(short: Vector, long: Vector): number {
  let sum = 0;
  for (const [id, value] of short) sum += value * (long.get(id) ?? 0);
  return sum;
}

export const countsOf = <Label>(labels: readonly Label[], names: readonly Label[]): number[] =>
  names.map((name) => labels.filter((label) => label === name).length);
