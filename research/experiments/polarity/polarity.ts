import { Features } from '../../../src/learn/features.ts';
import type { Learner } from '../../../src/learn/learner.ts';
import { linearSvm } from '../../../src/learn/svm.ts';
import type { Reading, SentenceReading } from '../../../src/reading/layers.ts';
import {
  type FeatureGroup,
  type PolarityInput,
  polarityInput,
  WORD_FEATURES,
  wordFeatures,
} from '../../../src/reading/polarity/word-features.ts';
import { readText } from '../../../src/reading/read.ts';
import { contains, type TokenRange } from '../../../src/text/tokens.ts';
import { polarityAbstracts, type SentenceLabel } from '../../polarity-data.ts';
import type { Experiment, Setting } from '../harness/experiment.ts';
import { crossValidate, makeFolds, sample } from '../harness/folds.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { accuracy, bootstrap, type Interval, type Judged, macroF1, mean } from '../harness/metrics.ts';

interface Example {
  abstract: string;
  label: SentenceLabel;
  sentence: PolarityInput;
  clause: PolarityInput;
  shipped: SentenceReading['polarity'];
}

type Unit = 'sentence' | 'clause';
type Result = Judged & { abstract: string };

/** A task takes some sentences and gives each a class. Mixed and unclear results are no class of the thesis. */
interface Task {
  name: string;
  classOf(label: SentenceLabel): string | undefined;
}

const among = (name: string, ...labels: SentenceLabel[]): Task => ({
  name,
  classOf: (label) => (labels.includes(label) ? label : undefined),
});

const FOUR_WAY = among('Four-way', 'positive', 'negative', 'neutral', 'no-outcome');
const TASKS: Task[] = [
  { name: 'Outcome or none', classOf: (label) => (label === 'no-outcome' ? label : 'outcome') },
  among('Positive or negative', 'positive', 'negative'),
  among('Three-way', 'positive', 'negative', 'neutral'),
  FOUR_WAY,
];

const GROUPS = Object.values(WORD_FEATURES);
const RUNGS = ['Unigrams', '+ bigrams', '+ change phrases', '+ negations', '+ semantic types'];
const FOLDS = 5;
const SHARES = [0.1, 0.25, 0.5, 0.75, 1];
/** The thesis keeps the words and pairs that occur more than three times. */
const LEAST_USES = 4;

/** The thesis picks the deciding words by hand. This takes the clause with the most words of change. */
function mainClause({ discourse }: Reading, index: number): TokenRange {
  const { clauses, cues } = discourse.sentences[index];
  const weight = (clause: TokenRange): number => cues.filter((cue) => contains(clause, cue)).length;
  return clauses.reduce((best, clause) => (weight(clause) > weight(best) ? clause : best));
}

function readExamples({ data, knowledge }: Setting, split: 'train' | 'dev'): Example[] {
  return polarityAbstracts(data, split).flatMap(({ id, passage, labels }) => {
    const reading = readText(passage.text, knowledge);
    return labels.flatMap((label, index) => {
      if (!label) return [];
      const sentence = polarityInput(reading, index);
      const clause = polarityInput(reading, index, mainClause(reading, index));
      return { abstract: id, label, sentence, clause, shipped: reading.sentences[index].polarity };
    });
  });
}

/** A linear SVM on the features that are common enough in its training data. */
function commonFeatureSvm(seed: number): Learner<Features, string> {
  return {
    fit(inputs, labels) {
      const uses = new Map<number, number>();
      for (const { ids } of inputs) for (const id of ids) uses.set(id, (uses.get(id) ?? 0) + 1);
      const common = ({ ids }: Features): Features => {
        const kept = ids.filter((id) => (uses.get(id) ?? 0) >= LEAST_USES);
        const features = new Features();
        for (const id of kept) features.addHash(id, 1 / Math.sqrt(kept.length));
        return features;
      };
      const model = linearSvm({ bits: 18, seed }).fit(inputs.map(common), labels);
      return { predict: (input) => model.predict(common(input)) };
    },
  };
}

function prepare(
  examples: readonly Example[],
  task: Task,
  unit: Unit,
  groups: readonly FeatureGroup[],
): { kept: Example[]; inputs: Features[]; classes: string[] } {
  const kept = examples.filter(({ label }) => task.classOf(label));
  return {
    kept,
    inputs: kept.map((example) => wordFeatures(example[unit], groups)),
    classes: kept.map(({ label }) => task.classOf(label) ?? label),
  };
}

/** The interval comes from resampling whole abstracts, since the sentences of one are alike. */
function overAbstracts<Row extends { abstract: string }>(
  rows: readonly Row[],
  statistic: (rows: readonly Row[]) => number,
  seed: number,
): Interval {
  const byAbstract = new Map<string, Row[]>();
  for (const row of rows) byAbstract.set(row.abstract, [...(byAbstract.get(row.abstract) ?? []), row]);
  return bootstrap([...byAbstract.values()], (abstracts) => statistic(([] as Row[]).concat(...abstracts)), seed);
}

function crossValidated(examples: readonly Example[], task: Task, unit: Unit, rung: number, seed: number): Result[] {
  const { kept, inputs, classes } = prepare(examples, task, unit, GROUPS.slice(0, rung + 1));
  const folds = makeFolds(
    kept.map(({ abstract }) => abstract),
    FOLDS,
    seed,
  );
  const predictions = crossValidate(commonFeatureSvm(seed), inputs, classes, folds);
  return kept.map(({ abstract }, at) => ({ abstract, gold: classes[at], predicted: predictions[at] }));
}

function ladder(examples: readonly Example[], unit: Unit, seed: number): string {
  const columns = TASKS.map((task) => {
    const rungs = RUNGS.map((_, rung) => crossValidated(examples, task, unit, rung, seed));
    const gains = rungs[0].map(({ abstract, gold, predicted }, at) => ({
      abstract,
      gain: Number(rungs[RUNGS.length - 1][at].predicted === gold) - Number(predicted === gold),
    }));
    const gain = overAbstracts(gains, (rows) => mean(rows.map((row) => row.gain)), seed);
    return [...rungs.map((results) => percent(overAbstracts(results, accuracy, seed))), percent(gain), gains.length];
  });
  const names = [...RUNGS, 'Gain over unigrams', 'Sentences'];
  return table(
    ['Features', ...TASKS.map(({ name }) => name)],
    names.map((name, row) => [name, ...columns.map((column) => column[row])]),
  );
}

function heldOut(
  train: readonly Example[],
  dev: readonly Example[],
  task: Task,
  groups: readonly FeatureGroup[],
  seed: number,
): Result[] {
  const [seen, unseen] = [train, dev].map((examples) => prepare(examples, task, 'sentence', groups));
  const model = commonFeatureSvm(seed).fit(seen.inputs, seen.classes);
  return unseen.kept.map(({ abstract }, at) => ({
    abstract,
    gold: unseen.classes[at],
    predicted: model.predict(unseen.inputs[at]),
  }));
}

function learningCurve(train: readonly Example[], dev: readonly Example[], seed: number): string {
  const rows = SHARES.map((share) => {
    const part = sample(train, Math.ceil(share * train.length), seed);
    const score = (groups: readonly FeatureGroup[]): string =>
      percent(overAbstracts(heldOut(part, dev, FOUR_WAY, groups, seed), accuracy, seed));
    return [part.length, score(GROUPS.slice(0, 1)), score(GROUPS)];
  });
  return table(['Training sentences', 'Unigrams', 'All features'], rows);
}

const shownAs =
  (gold: string, predicted: string) =>
  (rows: readonly Result[]): number =>
    mean(rows.filter((row) => row.gold === gold).map((row) => Number(row.predicted === predicted)));

function againstShipped(train: readonly Example[], dev: readonly Example[], seed: number): string {
  const shipped = dev
    .filter(({ label }) => FOUR_WAY.classOf(label))
    .map(({ abstract, label, shipped }): Result => ({ abstract, gold: label, predicted: shipped }));
  const statistics = [accuracy, macroF1, shownAs('negative', 'positive'), shownAs('positive', 'negative')];
  const row = (name: string, results: readonly Result[]): string[] => [
    name,
    ...statistics.map((statistic) => percent(overAbstracts(results, statistic, seed))),
  ];
  return table(
    ['Method', 'Accuracy', 'Macro F1', 'Harm shown as benefit', 'Benefit shown as harm'],
    [row('SVM, all features', heldOut(train, dev, FOUR_WAY, GROUPS, seed)), row('Shipped', shipped)],
  );
}

/** Niu's chapter 5: outcome detection and polarity, by a ladder of features. */
export const polarity: Experiment = {
  name: 'polarity',
  run(setting) {
    const { seed } = setting;
    const [train, dev] = [readExamples(setting, 'train'), readExamples(setting, 'dev')];
    const method = `Accuracy in per cent, by ${FOLDS}-fold cross-validation over the abstracts of polarity/train.`;
    return [
      section('Sentences', method, ladder(train, 'sentence', seed)),
      section(
        'Clauses',
        'The same, reading only the clause with the most words of change.',
        ladder(train, 'clause', seed),
      ),
      section('Learning curve', 'Four-way accuracy on polarity/dev.', learningCurve(train, dev, seed)),
      section(
        'Against the shipped model',
        'Four-way, on polarity/dev. An abstention counts as wrong.',
        againstShipped(train, dev, seed),
      ),
    ].join('\n\n');
  },
};
