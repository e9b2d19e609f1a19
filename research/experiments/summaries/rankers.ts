import {
  type FeatureGroup,
  type Importance,
  importanceFeatures,
  importanceOf,
} from '../../../src/answer/summary/importance.ts';
import { byMarginalRelevance, cosine, termVectors } from '../../../src/answer/summary/mmr.ts';
import { stemsOf } from '../../../src/answer/topic.ts';
import type { Features } from '../../../src/learn/features.ts';
import { seededRandom } from '../../../src/learn/random.ts';
import { linearSvm } from '../../../src/learn/svm.ts';
import type { MarkedAbstract } from '../../marked-sentences.ts';
import type { Setting } from '../harness/experiment.ts';

/** An abstract to summarise. */
export interface Example extends MarkedAbstract {
  /** Whether a doctor marked each sentence, for any prompt. */
  reference: boolean[];
  mmr: number[];
}

/** A score for each sentence, higher being more important. */
export type Ranker = (example: Example) => number[];

/** The paper's best value. */
const LAMBDA = 0.9;
/** Marked sentences are the few. Without copies of them, an SVM on one weak feature learns only to say no. */
const MARKED_COPIES = 4;

/** As in §6.3.2, the query is the whole text. */
function marginalRelevance({ reading: { passage, sentences } }: MarkedAbstract): number[] {
  const terms = sentences.map(({ from, to }) =>
    passage.lexemes.slice(from, to).flatMap(({ isContent, stem }) => (isContent ? stem : [])),
  );
  const [whole, ...vectors] = termVectors([terms.flat(), ...terms]);
  const chosen = byMarginalRelevance({
    relevance: vectors.map((vector) => cosine(vector, whole)),
    similarity: (a, b) => cosine(vectors[a], vectors[b]),
    lambda: LAMBDA,
    limit: vectors.length,
  });
  return chosen.sort((a, b) => a.index - b.index).map(({ score }) => score);
}

export const toExample = (abstract: MarkedAbstract): Example => ({
  ...abstract,
  reference: abstract.reading.sentences.map((_, index) => abstract.prompts.some(({ marked }) => marked[index])),
  mmr: marginalRelevance(abstract),
});

function svmRanker(train: readonly Example[], groups: readonly (FeatureGroup | 'mmr')[], seed: number): Ranker {
  const own = groups.filter((group) => group !== 'mmr');
  const featuresOf = ({ reading, mmr }: Example): Features[] =>
    mmr.map((score, index) =>
      importanceFeatures({ reading, index, asked: [] }, own).add('mmr', groups.includes('mmr') ? score : 0),
    );
  const rows = train.flatMap((example) =>
    featuresOf(example).flatMap((features, index) => {
      const label: Importance = example.reference[index] ? 'important' : 'other';
      return Array.from({ length: label === 'important' ? MARKED_COPIES : 1 }, () => ({ features, label }));
    }),
  );
  const model = linearSvm<Importance>({ bits: 12, seed }).fit(
    rows.map(({ features }) => features),
    rows.map(({ label }) => label),
  );
  return (example) => featuresOf(example).map((features) => model.scores(features)[model.labels.indexOf('important')]);
}

export const BASE = '(1) MMR, position, numbers, length';
export const WITH_OUTCOME = '(1) + outcome';
export const WITH_POLARITY = '(1) + polarity';

/** Every method by name, in the order of the tables. */
export function rankersOf(train: readonly Example[], { knowledge, seed }: Setting): Record<string, Ranker> {
  const random = seededRandom(seed);
  const base = ['mmr', 'position', 'numbers', 'length'] as const;
  const alone = (['position', 'length', 'numbers', 'outcome', 'polarity'] as const).map((group) => [
    `SVM, ${group} alone`,
    svmRanker(train, [group], seed),
  ]);
  const shipped = ({ reading, mmr }: Example, question: string): number[] => {
    const asked = stemsOf(question);
    return mmr.map((_, index) => importanceOf({ reading, index, asked }, knowledge));
  };
  return {
    Random: ({ mmr }) => mmr.map(random),
    MMR: ({ mmr }) => mmr,
    ...Object.fromEntries(alone),
    [BASE]: svmRanker(train, base, seed),
    [WITH_OUTCOME]: svmRanker(train, [...base, 'outcome'], seed),
    [WITH_POLARITY]: svmRanker(train, [...base, 'polarity'], seed),
    'Shipped, with no question': (example) => shipped(example, ''),
    'Shipped, given the questions': (example) => {
      const byPrompt = example.prompts.map(({ question }) => shipped(example, question));
      return example.mmr.map((_, index) => Math.max(...byPrompt.map((scores) => scores[index])));
    },
  };
}
