import type { Features } from '../../../src/learn/features.ts';

export type Distance = 'cosine' | 'euclidean';

/** Sparse points, indexed by dimension so that one point's distance to all the others takes one pass. */
export class PointSet {
  readonly size: number;
  readonly #points: Map<number, number>[];
  readonly #postings = new Map<number, { points: number[]; values: number[] }>();
  readonly #squares: Float64Array;

  constructor(points: readonly Features[]) {
    this.size = points.length;
    this.#squares = new Float64Array(points.length);
    this.#points = points.map(({ ids, values }, point) => {
      const sums = new Map<number, number>();
      for (let i = 0; i < ids.length; i++) sums.set(ids[i], (sums.get(ids[i]) ?? 0) + values[i]);
      for (const [id, value] of sums) {
        const posting = this.#postings.get(id) ?? { points: [], values: [] };
        posting.points.push(point);
        posting.values.push(value);
        this.#postings.set(id, posting);
        this.#squares[point] += value * value;
      }
      return sums;
    });
  }

  /** To every point, itself included. The cosine distance is one less the cosine. */
  distancesFrom(point: number, distance: Distance): Float64Array {
    const result = new Float64Array(this.size);
    for (const [id, value] of this.#points[point]) {
      const { points, values } = this.#postings.get(id) ?? { points: [], values: [] };
      for (let i = 0; i < points.length; i++) result[points[i]] += value * values[i];
    }
    const squares = this.#squares;
    for (let other = 0; other < this.size; other++) {
      const dot = result[other];
      if (distance === 'cosine') result[other] = dot === 0 ? 1 : 1 - dot / Math.sqrt(squares[point] * squares[other]);
      else result[other] = Math.sqrt(Math.max(0, squares[point] + squares[other] - 2 * dot));
    }
    return result;
  }
}

interface Edge {
  to: number;
  distance: number;
}

/** For each point, its edges. */
export type Graph = readonly (readonly Edge[])[];

function nearest(distances: Float64Array, self: number, count: number): Edge[] {
  const edges: Edge[] = [];
  for (let to = 0; to < distances.length; to++) {
    const distance = distances[to];
    if (to === self || (edges.length === count && distance >= edges[count - 1].distance)) continue;
    edges.splice(edges.findLastIndex((edge) => edge.distance <= distance) + 1, 0, { to, distance });
    if (edges.length > count) edges.pop();
  }
  return edges;
}

/** Joins each point to its nearest neighbours, and them to it. */
export function neighbourGraph(points: PointSet, distance: Distance, neighbours: number): Graph {
  const outgoing = Array.from({ length: points.size }, (_, point) =>
    nearest(points.distancesFrom(point, distance), point, neighbours),
  );
  const graph = outgoing.map((edges) => [...edges]);
  outgoing.forEach((edges, from) => {
    for (const edge of edges) {
      if (!outgoing[edge.to].some(({ to }) => to === from)) graph[edge.to].push({ to: from, distance: edge.distance });
    }
  });
  return graph;
}
