import { expect, it } from 'vitest';
import { locallyLinearEmbedding } from './embedding.ts';
import { kernelSvm } from './kernel-svm.ts';

// biome-ignore format: a table
const POINTS = [[0, 0], [1, 0.2], [0.3, 1.1], [2, 2.1], [3, 2], [2.4, 3.2], [0, 3], [1.2, 1.6], [0.5, 2.4], [2.2, 0.7]];
const distance = (a: number[], b: number[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 2));

it.each([
  [false, [1.1245, 1.388, 0.318], [0.3465, -0.9334, -1.1]],
  [true, [0.9993, 1.4329, 0.318], [0.2444, -1.1364, -1.1]],
])("the kernel SVM agrees with scikit-learn's SVC(gamma=0.5, C=2), balanced: %s", (balanced, first, second) => {
  const kernel = (a: number[], b: number[]) => Math.exp(-0.5 * distance(a, b) ** 2);
  const model = kernelSvm({ kernel, cost: 2, balanced }).fit(POINTS, [...'aaabbbcacb']);
  expect(model.decisions([1, 1])).toEqual(near(first));
  expect(model.decisions([0, 2.5])).toEqual(near(second));
  expect([model.predict([1, 1]), model.predict([2, 2.5]), model.predict([0, 2.5])]).toEqual(['a', 'b', 'c']);
});

it("the embedding agrees with scikit-learn's LocallyLinearEmbedding(n_neighbors=4), up to each axis's sign", () => {
  const places = locallyLinearEmbedding(
    POINTS.map((a) => POINTS.map((b) => distance(a, b))),
    4,
  );
  const axis = (at: number) => places.slice(0, 5).map((place) => place[at] * Math.sign(places[0][at]));
  expect(axis(0)).toEqual(near([0.2579, -0.0393, 0.2591, -0.1952, -0.5197]));
  expect(axis(1)).toEqual(near([0.5024, 0.4278, 0.1723, -0.1488, -0.1357]));
});
