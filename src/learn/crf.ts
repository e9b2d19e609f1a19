import { AdaGrad } from './adagrad.ts';
import type { SequenceFeatures } from './features.ts';
import { distinctLabels, type Learner } from './learner.ts';
import { seededRandom, shuffled } from './random.ts';
import { SequenceModel } from './sequence.ts';
import { emptyWeights, rowMask } from './weights.ts';

interface CrfOptions {
  /** The table has 2^bits rows. */
  bits?: number;
  epochs?: number;
  rate?: number;
  /** The share of features hidden at each step, so that the model does not lean on a few. */
  dropout?: number;
  seed?: number;
}

/** Errors smaller than this are not worth a step. */
const NEGLIGIBLE = 0.002;

/** A linear-chain conditional random field. */
export function conditionalRandomField<Label extends string>(
  options: CrfOptions = {},
): Learner<SequenceFeatures, Label[], SequenceModel<Label>> {
  const { bits = 18, epochs = 6, rate = 0.1, dropout = 0.15, seed = 1 } = options;
  return {
    fit(inputs, labels) {
      const names = distinctLabels(labels.flat());
      const count = names.length;
      const weights = emptyWeights(names, bits);
      weights.parameters = { transitions: new Array(count * count).fill(0), starts: new Array(count).fill(0) };
      const model = new SequenceModel<Label>(weights);
      const mask = rowMask(weights);
      const table = new AdaGrad(weights.table, rate);
      const transitions = new AdaGrad(weights.parameters.transitions, rate);
      const starts = new AdaGrad(weights.parameters.starts, rate);
      const paths = labels.map((sequence) => Uint8Array.from(sequence, (label) => names.indexOf(label)));
      const random = seededRandom(seed);
      weights.scale = 1 / (1 - dropout);
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const example of shuffled(inputs.keys(), random)) {
          const { length, width } = inputs[example];
          if (length === 0) continue;
          const ids = inputs[example].ids.slice(0, length * width);
          for (let i = 0; i < ids.length; i++) if (random() < dropout) ids[i] = 0;
          const pairErrors = new Float64Array(count * count);
          const errors = model.marginals(model.emissions({ length, width, ids }), pairErrors);
          paths[example].forEach((label, position, path) => {
            errors[position * count + label] -= 1;
            if (position > 0) pairErrors[path[position - 1] * count + label] -= 1;
          });
          for (let pair = 0; pair < pairErrors.length; pair++) transitions.step(pair, pairErrors[pair]);
          for (let label = 0; label < count; label++) starts.step(label, errors[label]);
          for (let at = 0; at < errors.length; at++) {
            if (Math.abs(errors[at]) < NEGLIGIBLE) continue;
            for (let i = Math.floor(at / count) * width, end = i + width; i < end; i++) {
              if (ids[i] !== 0) table.step((ids[i] & mask) * count + (at % count), errors[at]);
            }
          }
        }
      }
      weights.scale = 1;
      return model;
    },
  };
}
