import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { INPUTS, LABELS, UNSEEN } from '../../test/fixtures/small-counts.ts';
import { conditionalRandomField } from './crf.ts';
import { LinearModel } from './linear.ts';
import { logisticRegression } from './logistic.ts';
import { seededRandom, shuffled } from './random.ts';
import { SequenceModel } from './sequence.ts';
import { fromTags, toTags } from './spans.ts';
import { linearSvm } from './svm.ts';
import { decodeWeights, emptyWeights, encodeWeights } from './weights.ts';

const near = (values: number[], digits: number) => values.map((value) => expect.closeTo(value, digits));

describe('against scikit-learn 1.9', () => {
  test('LogisticRegression(C=1).predict_proba', () => {
    const model = logisticRegression({ bits: 2, l2: 1, epochs: 3000 }).fit(INPUTS, LABELS);
    expect(UNSEEN.flatMap((input) => Object.values(model.probabilities(input)))).toEqual(
      near([0.23667, 0.65004, 0.11329, 0.33163, 0.40089, 0.26749], 2),
    );
  });

  const exact = { bits: 2, epochs: 20_000, tolerance: 1e-7 };

  test("LinearSVC(C=1, loss='hinge').decision_function", () => {
    const model = linearSvm(exact).fit(INPUTS, LABELS);
    expect(UNSEEN.flatMap((input) => [...model.scores(input)])).toEqual(
      near([-1.442997, 0.55738, -0.88372, 0.11726, -0.09836, -0.93023], 4),
    );
  });

  test('the same with two labels and C=0.5', () => {
    const model = linearSvm({ ...exact, cost: 0.5 }).fit(
      INPUTS,
      LABELS.map((label) => (label === 'a' ? 'a' : 'rest')),
    );
    expect(UNSEEN.flatMap((input) => [...model.scores(input)])).toEqual(near([-1.0888, 1.0888, -0.22973, 0.22973], 4));
  });
});

test.each([logisticRegression, linearSvm])(
  '%o gives the same bytes twice, and they score as the model did',
  (learner) => {
    const model = learner({ bits: 4 }).fit(INPUTS, LABELS);
    const bytes = encodeWeights(model.weights);
    expect(encodeWeights(learner({ bits: 4 }).fit(INPUTS, LABELS).weights)).toEqual(bytes);
    expect([...new LinearModel(decodeWeights(bytes)).scores(UNSEEN[0])]).toEqual(near([...model.scores(UNSEEN[0])], 1));
  },
);

test('marginals, expected transitions and the best path are those of summing over every path', () => {
  const scores = (length: number) =>
    fc.array(fc.double({ min: -3, max: 3, noNaN: true }), { minLength: length, maxLength: length });
  const lattices = fc.integer({ min: 1, max: 4 }).chain((length) => fc.tuple(scores(length * 3), scores(9), scores(3)));
  fc.assert(
    fc.property(lattices, ([emissions, transitions, starts]) => {
      const length = emissions.length / 3;
      const paths = Array.from({ length: 3 ** length }, (_, code) =>
        Array.from({ length }, (_, at) => Math.floor(code / 3 ** at) % 3),
      );
      const weigh = (path: number[]) =>
        Math.exp(
          path.reduce(
            (sum, label, at) =>
              sum + emissions[at * 3 + label] + (at ? transitions[path[at - 1] * 3 + label] : starts[label]),
            0,
          ),
        );
      const total = paths.reduce((sum, path) => sum + weigh(path), 0);
      const [marginals, pairs] = [new Array(length * 3).fill(0), new Array(9).fill(0)];
      for (const path of paths) {
        path.forEach((label, at) => {
          marginals[at * 3 + label] += weigh(path) / total;
          if (at > 0) pairs[path[at - 1] * 3 + label] += weigh(path) / total;
        });
      }
      const model = new SequenceModel({ ...emptyWeights(['a', 'b', 'c'], 1), parameters: { transitions, starts } });
      const foundPairs = new Float64Array(9);
      expect([...model.marginals(Float64Array.from(emissions), foundPairs)]).toEqual(near(marginals, 9));
      expect([...foundPairs]).toEqual(near(pairs, 9));
      expect(weigh([...model.bestPath(Float64Array.from(emissions))]) / Math.max(...paths.map(weigh))).toBeCloseTo(
        1,
        9,
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a CRF learns a label that only the label before it gives away', () => {
  const sequence = (...ids: number[]) => ({ length: ids.length, width: 1, ids: Int32Array.from(ids) });
  const model = conditionalRandomField({ bits: 3, epochs: 60, rate: 0.5 }).fit(
    [sequence(1, 3, 3), sequence(2, 3, 3), sequence()],
    [[...'aaa'], [...'bbb'], []],
  );
  expect(model.predict(sequence(1, 3, 3, 3))).toEqual([...'aaaa']);
  expect(model.predict(sequence(2, 3))).toEqual([...'bb']);
  expect(model.predict(sequence())).toEqual([]);
});

test('ranges survive being turned into tags, even side by side', () => {
  const ranges = [
    { from: 3, to: 5, kind: 'x' },
    { from: 5, to: 6, kind: 'x' },
    { from: 7, to: 8, kind: 'y' },
  ];
  expect(fromTags(toTags(ranges, { from: 2, to: 9 }), 2)).toEqual(ranges);
});

test('a shuffle keeps the items and depends only on its seed', () => {
  const items = [...'abcdefgh'];
  expect(shuffled(items, seededRandom(1))).toEqual(shuffled(items, seededRandom(1)));
  expect(shuffled(items, seededRandom(1))).not.toEqual(shuffled(items, seededRandom(2)));
  expect(shuffled(items, seededRandom(1)).sort()).toEqual(items);
});
