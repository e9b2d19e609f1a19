import type { Features } from '../../../src/learn/features.ts';
import { distinctLabels, type Learner } from '../../../src/learn/learner.ts';
import {
  addTo,
  countsOf,
  documentFrequencies,
  presence,
  type Scorer,
  scorer,
  sumsByLabel,
  total,
  toVector,
  type Vector,
} from './counts.ts';

/** Multinomial naive Bayes with Laplace's smoothing. A score is a log joint probability. */
export function naiveBayes<Label extends string>(): Learner<Features, Label, Scorer<Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const vectors = inputs.map(toVector);
      const seen = documentFrequencies(vectors);
      const sums = sumsByLabel(vectors, labels, names);
      const sizes = sums.map((sum) => total(sum.values()) + seen.size);
      const priors = countsOf(labels, names).map((count) => Math.log(count / labels.length));
      return scorer(names, (input) => {
        const known = [...toVector(input)].filter(([id]) => seen.has(id));
        return sums.map(
          (sum, label) =>
            priors[label] +
            total(known.map(([id, count]) => count * Math.log(((sum.get(id) ?? 0) + 1) / sizes[label]))),
        );
      });
    },
  };
}

const asShares = (vector: Vector): Vector => addTo(new Map(), vector, 1 / total(vector.values()));

/** Probabilistic indexing (Fuhr; Joachims's PrTFIDF): the probability of a label given one word drawn from the input. */
export function probabilisticIndexing<Label extends string>(): Learner<Features, Label, Scorer<Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      // Summed over a label's examples, a word's shares are proportional to P(word | label) P(label).
      const joint = sumsByLabel(inputs.map(toVector).map(asShares), labels, names);
      const marginal = joint.reduce((sum, vector) => addTo(sum, vector), new Map());
      const priors = countsOf(labels, names).map((count) => count / labels.length);
      return scorer(names, (input) => {
        const shares = [...asShares(toVector(input))];
        const given = (id: number, label: number): number =>
          marginal.has(id) ? (joint[label].get(id) ?? 0) / (marginal.get(id) ?? 1) : priors[label];
        return shares.length === 0
          ? priors
          : names.map((_, label) => total(shares.map(([id, share]) => share * given(id, label))));
      });
    },
  };
}

/**
 * BINS (Sable and Church, 2001): naive Bayes with one probability for each bin of like words. The even examples put a
 * word in a bin, by its count under the label and its IDF in whole bits; the odd ones say how often a bin's words occur.
 * One more occurrence is imagined at the bin's rate under all labels, so that a rare label says little.
 */
export function bins<Label extends string>(): Learner<Features, Label, Scorer<Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const vectors = inputs.map(toVector).map(presence);
      const half = <Item>(items: readonly Item[], parity: number): Item[] =>
        items.filter((_, index) => index % 2 === parity);
      const [first, second] = [0, 1].map((parity) => sumsByLabel(half(vectors, parity), half(labels, parity), names));
      const texts = countsOf(half(labels, 1), names);
      const binning = half(vectors, 0);
      const frequencies = documentFrequencies(binning);
      const binOf = (id: number, label: number): string =>
        `${first[label].get(id) ?? 0} ${Math.floor(Math.log2(binning.length / (frequencies.get(id) ?? 1)))}`;
      const weights = names.map((_, label) => {
        const tallies = new Map<string, { words: number; hits: number; anywhere: number }>();
        const members = [...frequencies].map(([id, frequency]) => {
          const tally = tallies.get(binOf(id, label)) ?? { words: 0, hits: 0, anywhere: 0 };
          tallies.set(binOf(id, label), tally);
          tally.words++;
          tally.hits += second[label].get(id) ?? 0;
          tally.anywhere += frequency;
          return { id, tally };
        });
        const rates = members.map(
          ({ tally }) => (tally.hits + 1) / (tally.words * (texts[label] + binning.length / tally.anywhere)),
        );
        // As shares of the label's words, or the label with the longest texts would win.
        const length = total(rates);
        return new Map(members.map(({ id }, index) => [id, Math.log(rates[index] / length)]));
      });
      const priors = countsOf(labels, names).map((count) => Math.log(count / labels.length));
      return scorer(names, ({ ids }) =>
        weights.map((weight, label) => priors[label] + total([...new Set(ids)].map((id) => weight.get(id) ?? 0))),
      );
    },
  };
}
