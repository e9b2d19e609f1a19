import type { Features } from './features.ts';
import { distinctLabels, type Learner } from './learner.ts';
import { LinearModel } from './linear.ts';
import { seededRandom, shuffled } from './random.ts';
import { emptyWeights, rowMask } from './weights.ts';

interface SvmOptions {
  /** The table has 2^bits rows. */
  bits?: number;
  /** What a unit of hinge loss costs against half the squared weights: the usual C. */
  cost?: number;
  /** At most; it stops once no example's gradient exceeds `tolerance`. */
  epochs?: number;
  tolerance?: number;
  seed?: number;
}

/** A sparse vector over the rows of a table, each row once. */
interface Example {
  rows: number[];
  values: number[];
  /** Its squared length, with the constant feature that carries the bias. */
  square: number;
}

/** A linear support vector machine, each label against the rest, by dual coordinate descent (Hsieh et al., 2008). */
export function linearSvm<Label extends string>(
  options: SvmOptions = {},
): Learner<Features, Label, LinearModel<Label>> {
  const { bits = 16, cost = 1, epochs = 50, tolerance = 0.05, seed = 1 } = options;

  function separate(examples: readonly Example[], sides: readonly number[]): { plane: Float64Array; bias: number } {
    const plane = new Float64Array(1 << bits);
    const duals = new Float64Array(examples.length);
    const random = seededRandom(seed);
    let bias = 0;
    for (let epoch = 0, worst = Number.POSITIVE_INFINITY; epoch < epochs && worst > tolerance; epoch++) {
      worst = 0;
      for (const index of shuffled(examples.keys(), random)) {
        const { rows, values, square } = examples[index];
        let score = bias;
        for (let i = 0; i < rows.length; i++) score += plane[rows[i]] * values[i];
        const gradient = sides[index] * score - 1;
        const dual = Math.min(Math.max(duals[index] - gradient / square, 0), cost);
        const step = (dual - duals[index]) * sides[index];
        if (step === 0) continue;
        worst = Math.max(worst, Math.abs(gradient));
        duals[index] = dual;
        bias += step;
        for (let i = 0; i < rows.length; i++) plane[rows[i]] += step * values[i];
      }
    }
    return { plane, bias };
  }

  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const weights = emptyWeights(names, bits);
      const examples = inputs.map((features) => toExample(features, rowMask(weights)));
      const against = (name: Label): ReturnType<typeof separate> =>
        separate(
          examples,
          labels.map((label) => (label === name ? 1 : -1)),
        );
      // Of two labels, one's plane is the other's turned round.
      const planes = (names.length === 2 ? names.slice(0, 1) : names).map(against);
      if (names.length === 2) planes.push({ plane: planes[0].plane.map((weight) => -weight), bias: -planes[0].bias });
      for (const [label, { plane }] of planes.entries()) {
        for (let row = 0; row < plane.length; row++) weights.table[row * names.length + label] = plane[row];
      }
      weights.parameters.bias = planes.map(({ bias }) => bias);
      return new LinearModel<Label>(weights);
    },
  };
}

function toExample({ ids, values }: Features, mask: number): Example {
  const sums = new Map<number, number>();
  for (let i = 0; i < ids.length; i++) sums.set(ids[i] & mask, (sums.get(ids[i] & mask) ?? 0) + values[i]);
  const summed = [...sums.values()];
  return { rows: [...sums.keys()], values: summed, square: summed.reduce((sum, value) => sum + value * value, 1) };
}
