import { argmax, distinctLabels, type Learner, type Model } from '../../../src/learn/learner.ts';
import type { Graph } from './similarity-graph.ts';

interface PropagationOptions {
  /** An edge weighs exp(-distance² / sigma²). */
  sigma: number;
  /** Gives each label the same total over the unlabelled points, so that a common label does not drown the rest. */
  balanced?: boolean;
  /** The most sweeps over the graph; fewer are made once nothing moves. */
  sweeps?: number;
}

interface PropagatedLabels<Label> extends Model<number, Label> {
  labels: readonly Label[];
  /** What a point's neighbours make of it, in the order of `labels`. All zeros if no label reaches it. */
  distribution(point: number): Float64Array;
}

const SETTLED = 1e-4;

/**
 * Label propagation (Zhu, Ghahramani and Lafferty, 2003). Labelled points keep their labels, and every other point
 * takes the weighted mean of its neighbours until nothing moves. Inputs are the numbers of the graph's points.
 */
export function labelPropagation<Label extends string>(
  graph: Graph,
  { sigma, balanced = false, sweeps = 200 }: PropagationOptions,
): Learner<number, Label, PropagatedLabels<Label>> {
  const shares = graph.map((edges) => {
    const weights = edges.map(({ distance }) => Math.exp(-((distance / sigma) ** 2)));
    const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
    return weights.map((weight) => weight / total);
  });
  return {
    fit(points, given) {
      const labels = distinctLabels(given);
      const count = labels.length;
      const field = new Float64Array(graph.length * count);
      for (let i = 0; i < points.length; i++) field[points[i] * count + labels.indexOf(given[i])] = 1;
      const labelled = new Set(points);
      const free = [...graph.keys()].filter((point) => !labelled.has(point));
      const around = (point: number, label: number): number => {
        const edges = graph[point];
        let sum = 0;
        for (let i = 0; i < edges.length; i++) sum += shares[point][i] * field[edges[i].to * count + label];
        return sum;
      };
      for (let sweep = 0, moved = 1; sweep < sweeps && moved > SETTLED; sweep++) {
        moved = 0;
        for (const point of free) {
          for (let label = 0; label < count; label++) {
            const value = around(point, label);
            moved = Math.max(moved, Math.abs(value - field[point * count + label]));
            field[point * count + label] = value;
          }
        }
      }
      const masses = labels.map((_, label) =>
        balanced ? free.reduce((sum, point) => sum + field[point * count + label], 0) || 1 : 1,
      );
      const distribution = (point: number): Float64Array => {
        const scores = Float64Array.from(masses, (mass, label) => around(point, label) / mass);
        const total = scores.reduce((sum, score) => sum + score, 0) || 1;
        return scores.map((score) => score / total);
      };
      return { labels, distribution, predict: (point) => labels[argmax(distribution(point))] };
    },
  };
}
