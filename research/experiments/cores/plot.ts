import { sample } from '../harness/folds.ts';
import type { Candidate, CoreClass } from './candidates.ts';
import { locallyLinearEmbedding } from './embedding.ts';
import { Space } from './space.ts';

/** The embedding takes time cubic in this. */
const MOST_POINTS = 600;
const NEIGHBOURS = 30;
/** The share of points, at each end of an axis, that may lie off it. */
const OUTLIERS = 0.02;
const SIZE = 520;
const MARGIN = 30;
const LEGEND_STEP = 120;

/** Each class differs in shape too, for readers who cannot tell the colours apart. */
const MARKS: Record<CoreClass, { colour: string; path: string }> = {
  other: { colour: '#999', path: 'm0-3 3 6h-6z' },
  intervention: { colour: '#d55e00', path: 'm-3-3h6v6h-6z' },
  disease: { colour: '#0072b2', path: 'm0-4 4 4-4 4-4-4z' },
  outcome: { colour: '#009e73', path: 'm-3-3 6 6m0-6-6 6' },
};

const markAt = (kind: CoreClass, x: number, y: number): string =>
  `<path d="M${x.toFixed(0)} ${y.toFixed(0)}${MARKS[kind].path}" stroke="${MARKS[kind].colour}"/>`;

/** A few outliers would squeeze the rest into a dot, so they are drawn on the edge. */
function toScale(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const cut = Math.floor(values.length * OUTLIERS);
  const low = sorted[cut];
  const range = sorted[values.length - 1 - cut] - low || 1;
  return values.map((value) => MARGIN + Math.min(1, Math.max(0, (value - low) / range)) * (SIZE - 2 * MARGIN));
}

/** The thesis's Figure 4.4, as SVG: the candidates in two dimensions. */
export function plotCores(all: readonly Candidate[], seed: number): string {
  const candidates = sample(all, MOST_POINTS, seed);
  // The root of a cosine distance is, but for a factor, the Euclidean distance between the vectors at length one.
  const distances = new Space(candidates).distances.map((row) =>
    row.map((distance) => Math.sqrt(Math.max(0, distance))),
  );
  const places = locallyLinearEmbedding(distances, NEIGHBOURS);
  const [xs, ys] = [0, 1].map((axis) => toScale(places.map((place) => place[axis])));
  const legend = (Object.keys(MARKS) as CoreClass[]).map((kind, at) => {
    const x = MARGIN + at * LEGEND_STEP;
    return `${markAt(kind, x, SIZE + 6)}<text x="${x + 10}" y="${SIZE + 10}" fill="#000">${kind}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE + MARGIN}" width="${SIZE}" role="img" fill="none" font-family="sans-serif" font-size="13">`,
    '<title>Candidate cores by class, in two dimensions</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...candidates.map(({ gold }, point) => markAt(gold, xs[point], ys[point])),
    ...legend,
    '</svg>\n',
  ].join('\n');
}
