import { EigenvalueDecomposition, Matrix, solve } from 'ml-matrix';

/** Keeps the local fit solvable when there are more neighbours than dimensions. */
const REGULARISATION = 1e-3;

/** The weights, summing to one, with which the neighbours best rebuild a point. Distances are all that this needs. */
function reconstruct(distances: readonly ArrayLike<number>[], point: number, neighbours: number[]): number[] {
  const square = (a: number, b: number): number => distances[a][b] ** 2;
  const gram = new Matrix(
    neighbours.map((a) => neighbours.map((b) => (square(point, a) + square(point, b) - square(a, b)) / 2)),
  );
  gram.add(Matrix.eye(neighbours.length).mul(REGULARISATION * (gram.trace() || 1)));
  const weights = solve(gram, Matrix.ones(neighbours.length, 1));
  return weights.div(weights.sum()).to1DArray();
}

/** Locally linear embedding (Roweis and Saul, 2000) in two dimensions, from Euclidean distances. */
export function locallyLinearEmbedding(
  distances: readonly ArrayLike<number>[],
  neighbours: number,
): [number, number][] {
  const points = [...distances.keys()];
  const residual = Matrix.eye(points.length);
  for (const point of points) {
    const nearest = points
      .filter((other) => other !== point)
      .sort((a, b) => distances[point][a] - distances[point][b])
      .slice(0, neighbours);
    for (const [at, weight] of reconstruct(distances, point, nearest).entries())
      residual.set(point, nearest[at], -weight);
  }
  const { eigenvectorMatrix } = new EigenvalueDecomposition(residual.transpose().mmul(residual), {
    assumeSymmetric: true,
  });
  // The eigenvalues rise, and the first vector is constant.
  return points.map((point) => [eigenvectorMatrix.get(point, 1), eigenvectorMatrix.get(point, 2)]);
}
