import { readWording } from '../../src/question/read.ts';
import { understand } from '../../src/question/understand.ts';
import type { Wording } from '../../src/question/wording.ts';
import { type Asked, askedRows } from '../questions/asked.ts';
import { conceptPrecision } from '../questions/concept-precision.ts';
import { FEATURE_SETS, LEARNERS, runFolds, type Trial, toVectors } from '../questions/yu.ts';
import { type Grid, gridSections } from '../questions/yu-tables.ts';
import type { Experiment, Setting } from './harness/experiment.ts';
import { makeFolds, sample } from './harness/folds.ts';
import { percent, section, table } from './harness/markdown.ts';
import { accuracy, bootstrap, type Judged, judge, macroF1, mean } from './harness/metrics.ts';

const FOLDS = 4;
const SAMPLE_SIZE = 200;
const SAMPLES = 20;

type Question = Asked & { wording: Wording };

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Every learner on every feature set, cross-validated within each sample. */
function runGrid(samples: readonly Question[][], seed: number, toUnits: (trials: Trial[]) => Trial[][]): Grid {
  const vectors = samples.map((rows) =>
    mapValues(FEATURE_SETS, (bags) =>
      toVectors(
        rows.map(({ wording }) => wording),
        bags,
      ),
    ),
  );
  return mapValues(LEARNERS, (make) =>
    mapValues(FEATURE_SETS, (_, set) =>
      samples.flatMap((rows, index) =>
        toUnits(
          runFolds(
            make,
            vectors[index][set],
            rows.map(({ leaf }) => leaf),
            makeFolds(rows.length, FOLDS, seed),
          ),
        ),
      ),
    ),
  );
}

/** The paper's best method and the shipped model, both trained on `train` and tried on `dev`. */
function againstShipped(train: readonly Question[], dev: readonly Question[], { knowledge, seed }: Setting): string {
  const rows = [...train, ...dev];
  const split = { train: [...train.keys()], test: [...dev.keys()].map((index) => train.length + index) };
  const vectors = toVectors(
    rows.map(({ wording }) => wording),
    FEATURE_SETS['Words+ST'],
  );
  const paper = runFolds(
    LEARNERS.SVM,
    vectors,
    rows.map(({ leaf }) => leaf),
    [split],
  ).map(({ ladder }) => ladder);
  const shipped = dev.map(({ question }) => understand(question, {}, knowledge).triage.leaf);
  const gold = dev.map(({ leaf }) => leaf);
  const figures = (judged: Judged[]): string[] =>
    [accuracy, macroF1].map((metric) => percent(bootstrap(judged, metric, seed)));
  const gains = gold.map((leaf, index) => Number(shipped[index] === leaf) - Number(paper[index] === leaf));
  return section(
    `The shipped model, on ${dev.length} held-out questions`,
    table(
      ['Method', 'Accuracy, %', 'Macro F1, %'],
      [
        ['SVM ladder on Words+ST', ...figures(judge(gold, paper))],
        ['Shipped', ...figures(judge(gold, shipped))],
        ['Difference', percent(bootstrap(gains, mean, seed)), ''],
      ],
    ),
  );
}

/** Yu, Sable and Zhu: Tables 1 and 2, and the precision of the concept tagger. */
export const questions: Experiment = {
  name: 'questions',
  run(setting) {
    const { data, knowledge, seed } = setting;
    const [train, dev] = (['train', 'dev'] as const).map((split) =>
      askedRows(data, split).map((row) => ({ ...row, wording: readWording(row.question, knowledge).wording })),
    );
    const all = [...train, ...dev];
    // The samples do not overlap, so that their spread gives an honest interval.
    const drawn = sample(all, SAMPLES * SAMPLE_SIZE, seed);
    const samples = Array.from({ length: Math.floor(drawn.length / SAMPLE_SIZE) }, (_, index) =>
      drawn.slice(index * SAMPLE_SIZE, (index + 1) * SAMPLE_SIZE),
    );
    return [
      ...(samples.length > 1
        ? [
            gridSections(
              `${samples.length} samples of ${SAMPLE_SIZE}`,
              runGrid(samples, seed, (trials) => [trials]),
              seed,
            ),
          ]
        : []),
      gridSections(
        `All ${all.length} questions`,
        runGrid([all], seed, (trials) => trials.map((trial) => [trial])),
        seed,
      ),
      againstShipped(train, dev, setting),
      conceptPrecision(all, setting),
    ].join('\n\n');
  },
};
