import type { Features } from '../../../src/learn/features.ts';
import { distinctLabels, type Learner } from '../../../src/learn/learner.ts';
import { countsOf, dot, type Scorer, scorer, sumsByLabel, tfIdf, toVector } from './counts.ts';

/** Too small to outweigh any likeness: it lets the commonest label win where an input is like nothing. */
const tieBreakers = <Label>(labels: readonly Label[], names: readonly Label[]): number[] =>
  countsOf(labels, names).map((count) => count * 1e-12);

/** Rocchio/TF-IDF: the cosine between an input and all of a label's examples taken as one text. */
export function rocchio<Label extends string>(): Learner<Features, Label, Scorer<Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const vectors = inputs.map(toVector);
      const weigh = tfIdf(vectors);
      const prototypes = sumsByLabel(vectors, labels, names).map(weigh);
      const priors = tieBreakers(labels, names);
      return scorer(names, (input) => {
        const vector = weigh(toVector(input));
        return prototypes.map((prototype, label) => priors[label] + dot(vector, prototype));
      });
    },
  };
}

/** The `k` examples nearest by TF-IDF cosine vote, each with its cosine. */
export function nearestNeighbours<Label extends string>(k = 30): Learner<Features, Label, Scorer<Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const vectors = inputs.map(toVector);
      const weigh = tfIdf(vectors);
      const postings = new Map<number, [example: number, weight: number][]>();
      for (const [example, vector] of vectors.entries()) {
        for (const [id, weight] of weigh(vector))
          (postings.get(id) ?? postings.set(id, []).get(id))?.push([example, weight]);
      }
      const priors = tieBreakers(labels, names);
      return scorer(names, (input) => {
        const cosines = new Float64Array(vectors.length);
        for (const [id, weight] of weigh(toVector(input))) {
          for (const posting of postings.get(id) ?? []) cosines[posting[0]] += weight * posting[1];
        }
        const votes = [...priors];
        for (const example of largest(cosines, k)) votes[names.indexOf(labels[example])] += cosines[example];
        return votes;
      });
    },
  };
}

/** The indexes of the largest positive values, without sorting them all. */
function largest(values: Float64Array, count: number): number[] {
  const best: number[] = [];
  for (let index = 0; index < values.length; index++) {
    if (values[index] <= (best.length < count ? 0 : values[best[count - 1]])) continue;
    best.splice(best.findLastIndex((other) => values[other] >= values[index]) + 1, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}
