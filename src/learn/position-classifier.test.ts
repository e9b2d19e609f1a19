import { expect, it } from 'vitest';
import { PositionModel, positionClassifier } from './position-classifier.ts';
import { decodeWeights, encodeWeights } from './weights.ts';

const sequence = (...ids: number[]) => ({ length: ids.length, width: 1, ids: Int32Array.from(ids) });

it('learns the share of each label under each feature, as logistic regression must', () => {
  // Five labels fill one block of four and leave one over.
  const inputs = [sequence(1, 1, 1, 1), sequence(2, 2, 2, 2), sequence(3)];
  const model = positionClassifier({ bits: 2, epochs: 3000, rate: 0.2 }).fit(inputs, [[...'aaab'], [...'ceee'], ['d']]);
  const expected = [0.75, 0.25, 0, 0, 0, 0, 0, 0.25, 0, 0.75];
  expect([...model.probabilities(sequence(1, 2))]).toEqual(expected.map((share) => expect.closeTo(share, 1)));
  const stored = new PositionModel(decodeWeights(encodeWeights(model.weights)));
  expect(stored.predict(sequence(2, 3, 1))).toEqual([...'eda']);
});
