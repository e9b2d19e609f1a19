import { Features } from '../../src/learn/features.ts';
import type { Learner } from '../../src/learn/learner.ts';
import type { LinearModel } from '../../src/learn/linear.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { linearSvm } from '../../src/learn/svm.ts';
import { emptyWeights, type Weights } from '../../src/learn/weights.ts';
import { readQuestion } from '../../src/question/read.ts';
import { LADDER, type Leaf } from '../../src/question/triage.ts';
import { triageFeatures } from '../../src/question/triage-features.ts';
import type { DataFolder } from '../data.ts';
import { makeFolds, pick } from '../experiments/harness/folds.ts';
import { mean } from '../experiments/harness/metrics.ts';
import { bothKnowledges } from '../knowledge.ts';
import { type Asked, askedRows } from '../questions/asked.ts';
import { writtenQuestions } from '../questions/written.ts';
import type { Recipe } from '../recipe.ts';

type Step = 'on' | 'stop';
type LinearLearner<Label extends string> = Learner<Features, Label, LinearModel<Label>>;

const BITS = 17;
const FOLDS = 3;
const SVM = { bits: BITS, cost: 0.3, epochs: 12 };
const CANDIDATES: LinearLearner<Step>[] = [
  linearSvm(SVM),
  logisticRegression({ bits: BITS, l2: 0.2, epochs: 4, rate: 1 }),
];

const margin = ([on, stop]: ArrayLike<number> & Iterable<number>): number => stop - on;

/** A learner with the line that turns its margins into log odds (Platt, 1999), and its held-out log loss. */
function calibrated(learner: LinearLearner<Step>, inputs: Features[], steps: Step[]) {
  const margins = new Array<Features>(inputs.length);
  for (const { train, test } of makeFolds(inputs.length, FOLDS, 1)) {
    const model = learner.fit(pick(inputs, train), pick(steps, train));
    for (const index of test) margins[index] = new Features().addHash(0, margin(model.scores(inputs[index])));
  }
  const line = logisticRegression<Step>({ bits: 0, l2: 0.1, epochs: 10 }).fit(margins, steps);
  const loss = mean(margins.map((input, index) => -Math.log(line.probabilities(input)[steps[index]])));
  return { learner, loss, slope: margin(line.weights.table), offset: margin(line.weights.parameters.bias) };
}

/** One column of weights for each rung, from the learner that does best on that rung. */
function fitLadder(inputs: readonly Features[], leaves: readonly Leaf[]): Weights {
  const rungs = LADDER.slice(0, -1);
  const weights = emptyWeights(rungs, BITS);
  weights.parameters.bias = rungs.map((leaf, rung) => {
    const reaching = [...leaves.keys()].filter((index) => LADDER.indexOf(leaves[index]) >= rung);
    const steps = reaching.map((index): Step => (leaves[index] === leaf ? 'stop' : 'on'));
    const examples = pick(inputs, reaching);
    const [{ learner, slope, offset }] = CANDIDATES.map((candidate) => calibrated(candidate, examples, steps)).sort(
      (a, b) => a.loss - b.loss,
    );
    const { table, parameters } = learner.fit(examples, steps).weights;
    for (let row = 0; row < 1 << BITS; row++)
      weights.table[row * rungs.length + rung] = slope * (table[2 * row + 1] - table[2 * row]);
    return slope * margin(parameters.bias) + offset;
  });
  return weights;
}

/** Turns the five-way SVM's margins into log probabilities, as cross-validation found. */
const SHARPNESS = 3.5;
/** How far a rare leaf is favoured: at 1, every leaf would be taken as equally common. */
const EVENNESS = 0.4;

function fitFlat(inputs: readonly Features[], leaves: readonly Leaf[]): Weights {
  const { weights } = linearSvm<Leaf>(SVM).fit(inputs, leaves);
  const share = (label: string): number => mean(leaves.map((leaf) => Number(leaf === label)));
  const bias = weights.labels.map(
    (label, index) => SHARPNESS * weights.parameters.bias[index] - EVENNESS * Math.log(share(label)),
  );
  return { ...weights, scale: SHARPNESS, parameters: { bias } };
}

/** The vocabularies take turns, so that the models work with either. */
async function examples(data: DataFolder): Promise<{ rows: Labels[]; inputs: Features[] }> {
  const knowledges = Object.values(await bothKnowledges(data));
  const rows = [...askedRows(data, 'train'), ...writtenQuestions()];
  const inputs = rows.map(({ question }, index) => {
    const knowledge = knowledges[index % knowledges.length];
    return triageFeatures(readQuestion(question, knowledge), knowledge.vocabulary);
  });
  return { rows, inputs };
}

type Labels = Pick<Asked, 'leaf' | 'type'>;

function recipe(name: string, fit: (inputs: Features[], rows: Labels[]) => Weights): Recipe {
  return {
    name,
    async train(data) {
      const { rows, inputs } = await examples(data);
      return fit(inputs, rows);
    },
  };
}

const leavesOf = (rows: Labels[]): Leaf[] => rows.map(({ leaf }) => leaf);

export const triageLadder = recipe('triage-ladder', (inputs, rows) => fitLadder(inputs, leavesOf(rows)));
export const triageFlat = recipe('triage-flat', (inputs, rows) => fitFlat(inputs, leavesOf(rows)));
export const triageType = recipe(
  'triage-type',
  (inputs, rows) =>
    linearSvm(SVM).fit(
      inputs,
      rows.map(({ type }) => type),
    ).weights,
);
