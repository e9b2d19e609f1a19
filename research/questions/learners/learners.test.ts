import { expect, test } from 'vitest';
import { Features } from '../../../src/learn/features.ts';
import { INPUTS, LABELS, UNSEEN } from '../../../test/fixtures/small-counts.ts';
import { bins, naiveBayes, probabilisticIndexing } from './probabilistic.ts';
import { nearestNeighbours, rocchio } from './similarity.ts';

// From scikit-learn 1.9: MultinomialNB, cosine_similarity and NearestNeighbors. It lacks the last two learners,
// whose values come from their formulas in NumPy.
const CASES = [
  ['naive Bayes', naiveBayes(), [-6.59861, -6.68503, -8.61075, -8.1548, -6.80281, -7.22446]],
  ['Rocchio', rocchio(), [0.67534, 0.71492, 0.68939, 0.41352, 0.68443, 0.54119]],
  ['kNN', nearestNeighbours(3), [0.80178, 0.74536, 0.7124, 0.74786, 0.94765, 0.70238]],
  ['probabilistic indexing', probabilisticIndexing(), [0.39931, 0.38767, 0.21302, 0.33929, 0.34598, 0.31473]],
  ['BINS', bins(), [-4.84664, -5.296608, -5.539788, -3.9353, -3.798466, -4.628447]],
] as const;

test.each(CASES)('%s scores as worked out independently', (_, learner, expected) => {
  const model = learner.fit(INPUTS, LABELS);
  expect(UNSEEN.flatMap(model.scores)).toEqual(expected.map((value) => expect.closeTo(value, 4)));
});

test.each(CASES)('%s gives the commonest label to a text with no known word', (_, learner) => {
  const model = learner.fit(
    INPUTS,
    LABELS.map((label) => (label === 'a' ? 'z' : label)),
  );
  expect([new Features(), new Features().addHash(99)].map(model.predict)).toEqual(['z', 'z']);
});
