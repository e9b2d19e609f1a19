import { describe, expect, it } from 'vitest';
import { Features } from '../../../src/learn/features.ts';
import { labelPropagation } from './label-propagation.ts';
import { neighbourGraph, PointSet } from './similarity-graph.ts';

const pointsAt = (places: number[][]) => new PointSet(places.map(([x, y]) => new Features().add('x', x).add('y', y)));
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

// biome-ignore format: a table
const TEN = pointsAt([[0, 0], [1, 0.2], [0.3, 1.1], [2, 2.1], [3, 2], [2.4, 3.2], [0, 3], [1.2, 1.6], [0.5, 2.4], [2.2, 0.7]]);

describe('a point set', () => {
  it("gives scikit-learn's pairwise distances", () => {
    expect([...TEN.distancesFrom(1, 'cosine')].slice(0, 4)).toEqual(near([1, 0, 0.5528, 0.1817]));
    expect([...TEN.distancesFrom(1, 'euclidean')].slice(0, 4)).toEqual(near([1.0198, 0, 1.1402, 2.1471]));
  });
});

describe('label propagation', () => {
  it("agrees with scikit-learn's LabelPropagation(gamma=1/1.5**2)", () => {
    const model = labelPropagation(neighbourGraph(TEN, 'euclidean', 9), { sigma: 1.5 }).fit([0, 4, 6], ['a', 'b', 'c']);
    expect([...model.distribution(1)]).toEqual(near([0.517, 0.2756, 0.2074]));
    expect([...model.distribution(7)]).toEqual(near([0.3231, 0.3715, 0.3054]));
    expect([...model.distribution(8)]).toEqual(near([0.2496, 0.279, 0.4714]));
  });

  it('follows a trail of unlabelled points, past a labelled one that is nearer', () => {
    const trail = (y: number) => Array.from({ length: 8 }, (_, x) => [x, y]);
    const graph = neighbourGraph(pointsAt([...trail(0), ...trail(3)]), 'euclidean', 2);
    const model = labelPropagation(graph, { sigma: 1 }).fit([0, 15], ['low', 'high']);
    expect([model.predict(7), model.predict(8)]).toEqual(['low', 'high']);
  });

  it('lets a rare label hold its ground when balanced', () => {
    const graph = neighbourGraph(TEN, 'euclidean', 9);
    const predict = (balanced: boolean) =>
      labelPropagation(graph, { sigma: 3, balanced }).fit([0, 1, 4, 9, 6], ['a', 'a', 'a', 'a', 'b']).predict(8);
    expect([predict(false), predict(true)]).toEqual(['a', 'b']);
  });
});
