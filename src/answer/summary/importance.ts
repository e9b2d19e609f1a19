import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading, SentenceReading } from '../../reading/layers.ts';
import { shareOfStems } from '../topic.ts';

export const IMPORTANCE_MODEL = 'importance';
export type Importance = 'important' | 'other';

/** One sentence of a reading, and the stems of the question. */
interface SentenceInContext {
  reading: Reading;
  index: number;
  asked: readonly string[];
}

type AddFeatures = (features: Features, sentence: SentenceReading, context: SentenceInContext) => void;

const POSITION_STEPS = 5;
const COVERAGE_STEPS = 5;
const lengthOf = ({ from, to }: SentenceReading): number => to - from;

/** The first five are Niu's (2007, §6.3.2). */
const FEATURE_GROUPS = {
  position: (features, _, { reading, index }) => {
    const position = (index + 1) / reading.sentences.length;
    features.add('position', position).add(`position ${Math.ceil(position * POSITION_STEPS)}`);
  },
  length: (features, sentence, { reading }) => {
    const longest = reading.sentences.reduce((most, other) => Math.max(most, lengthOf(other)), 1);
    features.add('length', lengthOf(sentence) / longest);
  },
  numbers: (features, { from, to }, { reading }) => {
    const hasNumber = reading.passage.lexemes.slice(from, to).some(({ kind }) => kind === 'number');
    features.add('number', hasNumber);
  },
  outcome: (features, { polarity }) => {
    features.add('outcome', polarity !== 'no-outcome');
  },
  polarity: (features, { polarity }) => {
    features.add(`polarity ${polarity}`);
  },
  result: (features, { role, reportsResult, findings, statistics }) => {
    features
      .add(`role ${role}`)
      .add('reports', reportsResult)
      .add('finding', findings.length > 0)
      .add(
        'directed',
        findings.some(({ direction }) => direction),
      )
      .add(
        'within arm',
        findings.some(({ flags }) => flags.includes('within-arm')),
      )
      .add('p', statistics.pValues.length > 0)
      .add('estimate', statistics.estimates.length > 0);
  },
  question: (features, sentence, { reading, asked }) => {
    const share = shareOfStems(asked, reading, sentence);
    features.add('asked', share).add(`asked ${Math.ceil(share * COVERAGE_STEPS)}`);
  },
} satisfies Record<string, AddFeatures>;

export type FeatureGroup = keyof typeof FEATURE_GROUPS;

export function importanceFeatures(
  context: SentenceInContext,
  groups: readonly FeatureGroup[] = Object.keys(FEATURE_GROUPS) as FeatureGroup[],
): Features {
  const features = new Features();
  for (const group of groups) FEATURE_GROUPS[group](features, context.reading.sentences[context.index], context);
  return features;
}

/** The probability that a doctor would mark this sentence as the evidence for the question. */
export function importanceOf(context: SentenceInContext, knowledge: Knowledge): number {
  const model = new LinearModel<Importance>(knowledge.weights(IMPORTANCE_MODEL));
  return model.probabilities(importanceFeatures(context)).important;
}
