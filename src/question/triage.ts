import type { Features } from '../learn/features.ts';
import { argmax, softmax } from '../learn/learner.ts';
import { LinearModel } from '../learn/linear.ts';
import type { Weights } from '../learn/weights.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Triage } from '../shapes/question.ts';
import type { QuestionReading } from './read.ts';
import { triageFeatures } from './triage-features.ts';

export type Leaf = Triage['leaf'];

/** Ely's ladder, top first. Each rung parts its leaf from those below it; the last leaf is what remains. */
export const LADDER: readonly Leaf[] = ['non-clinical', 'specific', 'no-evidence', 'intervention', 'no-intervention'];

/** Brings the mean confidence down to the accuracy on held-out questions. It changes no choice. */
const TEMPERATURE = 2.9;

/** Each leaf's probability, in the order of the ladder. The weights give each rung's log odds of stopping there. */
function climbDown(rungs: Weights, features: Features): number[] {
  let reached = 1;
  const leaves = Array.from(new LinearModel(rungs).scores(features), (logOdds) => {
    const stopped = reached / (1 + Math.exp(-logOdds));
    reached -= stopped;
    return stopped;
  });
  return [...leaves, reached];
}

/** The ladder and a five-way model err in different places, so each leaf gets the product of what they give it. */
function leafProbabilities(rungs: Weights, flat: Weights, features: Features): Float64Array {
  const fiveWay = new LinearModel<Leaf>(flat).probabilities(features);
  return softmax(
    Float64Array.from(
      climbDown(rungs, features),
      (share, rung) => Math.log(share * fiveWay[LADDER[rung]]) / TEMPERATURE,
    ),
  );
}

/** The encoder's log probability for each leaf, in the order of the ladder. */
export type EncodedLeaves = readonly number[];

/** The encoder's weight against the linear models', chosen on questions that neither was trained on. */
const ENCODER_SHARE = 0.6;

function withEncoder(linear: Float64Array, encoded: EncodedLeaves): Float64Array {
  return softmax(linear.map((share, rung) => (1 - ENCODER_SHARE) * Math.log(share) + ENCODER_SHARE * encoded[rung]));
}

export function classify(
  reading: QuestionReading,
  knowledge: Knowledge,
  encoded?: EncodedLeaves,
): Omit<Triage, 'reformulations'> {
  const features = triageFeatures(reading, knowledge.vocabulary);
  const linear = leafProbabilities(knowledge.weights('triage-ladder'), knowledge.weights('triage-flat'), features);
  const leaves = encoded ? withEncoder(linear, encoded) : linear;
  const best = argmax(leaves);
  const type = new LinearModel<Triage['type']>(knowledge.weights('triage-type')).predict(features);
  return { leaf: LADDER[best], type, confidence: Math.round(leaves[best] * 1000) / 1000 };
}
