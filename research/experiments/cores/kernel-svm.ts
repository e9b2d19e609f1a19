import { argmax, distinctLabels, type Learner, type Model } from '../../../src/learn/learner.ts';

interface KernelSvmOptions<Input> {
  kernel(a: Input, b: Input): number;
  /** The price of a point on the wrong side of the margin. */
  cost?: number;
  /** Raises the price for a rare label in proportion, as scikit-learn's `class_weight="balanced"` does. */
  balanced?: boolean;
}

interface KernelSvm<Input, Label> extends Model<Input, Label> {
  /** One value for each pair of labels, in sorted order; positive for the first of the pair. */
  decisions(input: Input): number[];
}

interface Point<Input> {
  input: Input;
  side: 1 | -1;
  cost: number;
}

const TOLERANCE = 1e-3;
const FLATTEST = 1e-12;
const MOST_STEPS = 100_000;

/** Sequential minimal optimisation: moves the two points that most break the optimality conditions, until none do. */
function separate<Input>(points: Point<Input>[], kernel: (a: Input, b: Input) => number): (input: Input) => number {
  const gram = points.map((a) => Float64Array.from(points, (b) => kernel(a.input, b.input)));
  // A point's multiplier times its side, and how far its side lies above the function so far.
  const weights = new Float64Array(points.length);
  const residuals = Float64Array.from(points, ({ side }) => side);
  const roomAbove = (i: number): number => Math.max(0, points[i].side * points[i].cost) - weights[i];
  const roomBelow = (i: number): number => weights[i] - Math.min(0, points[i].side * points[i].cost);
  let bias = 0;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    let up = -1;
    let down = -1;
    for (let i = 0; i < points.length; i++) {
      if (roomAbove(i) > FLATTEST && (up < 0 || residuals[i] > residuals[up])) up = i;
      if (roomBelow(i) > FLATTEST && (down < 0 || residuals[i] < residuals[down])) down = i;
    }
    const gap = residuals[up] - residuals[down];
    bias = residuals[down] + gap / 2;
    if (gap < TOLERANCE) break;
    const curvature = Math.max(gram[up][up] + gram[down][down] - 2 * gram[up][down], FLATTEST);
    const step = Math.min(gap / curvature, roomAbove(up), roomBelow(down));
    weights[up] += step;
    weights[down] -= step;
    for (let i = 0; i < points.length; i++) residuals[i] -= step * (gram[up][i] - gram[down][i]);
  }
  const support = [...points.keys()].filter((i) => weights[i] !== 0);
  return (input) => support.reduce((sum, i) => sum + weights[i] * kernel(points[i].input, input), bias);
}

/** A support vector machine with any kernel. Each pair of labels has a machine and a vote, as in LIBSVM. */
export function kernelSvm<Input, Label extends string>({
  kernel,
  cost = 1,
  balanced = false,
}: KernelSvmOptions<Input>): Learner<Input, Label, KernelSvm<Input, Label>> {
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const pointsOf = (label: number, side: 1 | -1): Point<Input>[] => {
        const members = inputs.filter((_, i) => labels[i] === names[label]);
        const price = balanced ? (cost * inputs.length) / (names.length * members.length) : cost;
        return members.map((input) => ({ input, side, cost: price }));
      };
      const pairs = names.flatMap((_, first) => [...names.keys()].slice(first + 1).map((second) => [first, second]));
      const machines = pairs.map(([first, second]) =>
        separate([...pointsOf(first, 1), ...pointsOf(second, -1)], kernel),
      );
      const decisions = (input: Input): number[] => machines.map((machine) => machine(input));
      return {
        decisions,
        predict(input) {
          const votes = names.map(() => 0);
          for (const [pair, value] of decisions(input).entries()) votes[pairs[pair][value > 0 ? 0 : 1]]++;
          return names[argmax(votes)];
        },
      };
    },
  };
}
