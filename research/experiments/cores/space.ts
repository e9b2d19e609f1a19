import { Features } from '../../../src/learn/features.ts';
import type { Model } from '../../../src/learn/learner.ts';
import type { Candidate, CoreClass, FeatureGroup } from './candidates.ts';
import { kernelSvm } from './kernel-svm.ts';
import { labelPropagation } from './label-propagation.ts';
import { type Distance, type Graph, neighbourGraph, PointSet } from './similarity-graph.ts';

/** What the thesis uses unless it says otherwise. */
export const ALL_GROUPS: readonly FeatureGroup[] = ['relations', 'ordered context', 'types'];
const NEIGHBOURS = 10;

/** Candidates as points, under one choice of features and distance. */
export class Space {
  readonly candidates: readonly Candidate[];
  readonly distances: Float64Array[];
  readonly #graph: Graph;

  constructor(candidates: readonly Candidate[], groups = ALL_GROUPS, distance: Distance = 'cosine') {
    const points = new PointSet(
      candidates.map(({ features }) => {
        const point = new Features();
        for (const name of new Set(groups.flatMap((group) => features[group]))) point.add(name);
        return point;
      }),
    );
    this.candidates = candidates;
    this.distances = candidates.map((_, point) => points.distancesFrom(point, distance));
    this.#graph = neighbourGraph(points, distance, NEIGHBOURS);
  }

  /** Learns from the candidates of those numbers. */
  fit(method: 'propagation' | 'svm', labelled: readonly number[]): Model<number, CoreClass> {
    const sigma = this.#sigma(labelled);
    const kernel = (a: number, b: number): number => Math.exp(-((this.distances[a][b] / sigma) ** 2));
    const learner =
      method === 'svm'
        ? kernelSvm<number, CoreClass>({ kernel, balanced: true })
        : labelPropagation<CoreClass>(this.#graph, { sigma, balanced: true, sweeps: 50 });
    return learner.fit(
      labelled,
      labelled.map((point) => this.candidates[point].gold),
    );
  }

  /** The median distance from a labelled point to the nearest of another class (section 4.7). */
  #sigma(labelled: readonly number[]): number {
    const gaps = labelled.map((point) => {
      const others = labelled.filter((other) => this.candidates[other].gold !== this.candidates[point].gold);
      return Math.min(...others.map((other) => this.distances[point][other]));
    });
    return gaps.sort((a, b) => a - b)[gaps.length >> 1] || 1;
  }
}
