import type { SequenceFeatures } from '../../learn/features.ts';
import { SequenceModel } from '../../learn/sequence.ts';
import type { Weights } from '../../learn/weights.ts';
import type { Knowledge } from '../knowledge.ts';
import { agreementFeatures, echoArms } from './agreement.ts';
import { type SlotInput, toColumns } from './columns.ts';
import { wordFeatures } from './features.ts';

export const SLOT_WORDS_MODEL = 'slot-words';
export const SLOT_AGREEMENT_MODEL = 'slot-agreement';

/** One chain runs through the whole text. Headings have no features, and what is made of them is ignored. */
export function firstPass(weights: Weights, features: SequenceFeatures): Float64Array {
  const model = new SequenceModel(weights);
  return model.marginals(model.emissions(features));
}

/** The first pass has already weighed the neighbours, so here each token is judged alone. */
export function secondPass(weights: Weights, features: SequenceFeatures): Float64Array {
  const scores = new SequenceModel(weights).emissions(features);
  const { bias } = weights.parameters;
  for (let base = 0; base < scores.length; base += bias.length) {
    let total = 0;
    for (let label = 0; label < bias.length; label++) {
      scores[base + label] = Math.exp(scores[base + label] + bias[label]);
      total += scores[base + label];
    }
    for (let label = 0; label < bias.length; label++) scores[base + label] /= total;
  }
  return scores;
}

/** Each token's probability of each of `CLASSES`, one token after another. */
export function classProbabilities(input: SlotInput, knowledge: Pick<Knowledge, 'weights'>): Float64Array {
  const columns = toColumns(input);
  const first = firstPass(knowledge.weights(SLOT_WORDS_MODEL), wordFeatures(input, columns));
  const second = secondPass(knowledge.weights(SLOT_AGREEMENT_MODEL), agreementFeatures(input.passage, columns, first));
  echoArms(input, columns, second);
  return second;
}
