import { AdaGrad } from './adagrad.ts';
import type { Features } from './features.ts';
import { distinctLabels, type Learner, softmax } from './learner.ts';
import { LinearModel } from './linear.ts';
import { seededRandom, shuffled } from './random.ts';
import { emptyWeights, rowMask } from './weights.ts';

interface LogisticOptions {
  /** The table has 2^bits rows. */
  bits?: number;
  /** The loss is the summed log loss plus `l2` / 2 times the squared weights: scikit-learn's 1 / C. */
  l2?: number;
  epochs?: number;
  rate?: number;
  /** How much each label's examples count; 1 unless given. */
  labelWeights?: Record<string, number>;
  seed?: number;
}

/** Multinomial logistic regression, also called maximum entropy. */
export function logisticRegression<Label extends string>(
  options: LogisticOptions = {},
): Learner<Features, Label, LinearModel<Label>> {
  const { bits = 16, l2 = 1, epochs = 20, rate = 0.2, labelWeights = {}, seed = 1 } = options;
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels);
      const weights = emptyWeights(names, bits);
      weights.parameters.bias = names.map(() => 0);
      const model = new LinearModel<Label>(weights);
      const mask = rowMask(weights);
      // Each use of a feature pays its share of the penalty, so that a step touches only the features present.
      const uses = new Float32Array(mask + 1);
      for (const { ids } of inputs) for (const id of ids) uses[id & mask]++;
      const table = new AdaGrad(weights.table, rate);
      const bias = new AdaGrad(weights.parameters.bias, rate);
      const random = seededRandom(seed);
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const example of shuffled(inputs.keys(), random)) {
          const { ids, values } = inputs[example];
          const errors = softmax(model.scores(inputs[example]));
          errors[names.indexOf(labels[example])] -= 1;
          const importance = labelWeights[labels[example]] ?? 1;
          for (let label = 0; label < names.length; label++) bias.step(label, importance * errors[label]);
          for (let i = 0; i < ids.length; i++) {
            const row = ids[i] & mask;
            for (let label = 0, at = row * names.length; label < names.length; label++, at++) {
              table.step(at, importance * errors[label] * values[i] + (l2 / uses[row]) * weights.table[at]);
            }
          }
        }
      }
      return model;
    },
  };
}
