import { Features } from '../../src/learn/features.ts';
import type { Learner } from '../../src/learn/learner.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { linearSvm } from '../../src/learn/svm.ts';
import { LADDER, type Leaf } from '../../src/question/triage.ts';
import { BAGS } from '../../src/question/triage-features.ts';
import type { Wording } from '../../src/question/wording.ts';
import { type Fold, pick } from '../experiments/harness/folds.ts';
import { bins, naiveBayes, probabilisticIndexing } from './learners/probabilistic.ts';
import { nearestNeighbours, rocchio } from './learners/similarity.ts';

/** Given the size of table that the features need. */
type MakeLearner = (bits: number) => Learner<Features, string>;

/** The paper gives no settings; these are the usual defaults, and the same for every feature set. */
export const LEARNERS: Record<string, MakeLearner> = {
  'Rocchio/TF-IDF': () => rocchio(),
  kNN: () => nearestNeighbours(),
  'Naive Bayes': () => naiveBayes(),
  'Probabilistic indexing': () => probabilisticIndexing(),
  'Maximum entropy': (bits) => logisticRegression({ bits, epochs: 10 }),
  SVM: (bits) => linearSvm({ bits, epochs: 20 }),
  BINS: () => bins(),
};

type Bag = keyof typeof BAGS;

export const FEATURE_SETS: Record<string, Bag[]> = {
  Words: ['words'],
  'Words+C': ['words', 'concepts'],
  'Words+ST': ['words', 'types'],
  'Words+C+ST': ['words', 'concepts', 'types'],
  'C only': ['concepts'],
  'ST only': ['types'],
};

export const RUNGS = [
  'Clinical vs non-clinical',
  'General vs specific',
  'Evidence vs no evidence',
  'Intervention vs no intervention',
];

interface Vectors {
  inputs: Features[];
  bits: number;
}

/** Counts of the bags' names, numbered so that no two share a row. */
export function toVectors(wordings: readonly Wording[], bags: readonly Bag[]): Vectors {
  const ids = new Map<string, number>();
  const inputs = wordings.map((wording) => {
    const features = new Features();
    for (const name of bags.flatMap((bag) => BAGS[bag](wording).map((item) => `${bag} ${item}`))) {
      if (!ids.has(name)) ids.set(name, ids.size);
      features.addHash(ids.get(name) ?? 0);
    }
    return features;
  });
  return { inputs, bits: Math.ceil(Math.log2(ids.size + 1)) };
}

/** What one held-out question was given. */
export interface Trial {
  leaf: Leaf;
  /** For each rung, whether its model stopped the question there. */
  stops: boolean[];
  ladder: Leaf;
  flat: string;
}

/** Trains the four rungs and the five-way model on each fold, and tries them on its held-out questions. */
export function runFolds(
  make: MakeLearner,
  { inputs, bits }: Vectors,
  leaves: readonly Leaf[],
  folds: readonly Fold[],
): Trial[] {
  const learner = make(bits);
  return folds.flatMap(({ train, test }) => {
    const flat = learner.fit(pick(inputs, train), pick(leaves, train));
    const rungs = RUNGS.map((_, rung) => {
      const reaching = train.filter((index) => LADDER.indexOf(leaves[index]) >= rung);
      return learner.fit(
        pick(inputs, reaching),
        reaching.map((index) => (leaves[index] === LADDER[rung] ? 'stop' : 'on')),
      );
    });
    return test.map((index) => {
      const stops = rungs.map((model) => model.predict(inputs[index]) === 'stop');
      return {
        leaf: leaves[index],
        stops,
        ladder: LADDER[[...stops, true].indexOf(true)],
        flat: flat.predict(inputs[index]),
      };
    });
  });
}
