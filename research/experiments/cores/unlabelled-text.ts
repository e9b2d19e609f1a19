import type { SequenceFeatures } from '../../../src/learn/features.ts';
import { argmax } from '../../../src/learn/learner.ts';
import { CLASSES, type SlotClass } from '../../../src/reading/slots/agreement.ts';
import { mix } from '../../../src/text/hash.ts';
import { recordText } from '../../../src/text/passage.ts';
import { tokenize } from '../../../src/text/tokens.ts';
import { documentRow, spannedText } from '../../data.ts';
import { type SlotExample, toSlotExample } from '../../slot-examples.ts';
import { FIRST_PASS_LEARNER, firstPassFeatures, labelledSentences } from '../../slot-training.ts';
import type { Setting } from '../harness/experiment.ts';
import { pick } from '../harness/folds.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { bootstrap, type Counts, countsFor, f1, judge, mean, totalCounts } from '../harness/metrics.ts';
import { propagateWordClasses } from './word-graph.ts';

const SLOT_CLASSES = CLASSES.filter((kind) => kind !== 'none');
const LEVELS = 8;
/** As in the product, a slot is marked well below a half. */
const THRESHOLD = 0.3;

/** The tagger's own features, and what propagation made of each word and of those beside it. */
function withWordClasses(example: SlotExample, classes: Map<number, Float64Array>): SequenceFeatures {
  const own = firstPassFeatures(example);
  const found = example.passage.lexemes.map(({ stemHash }) => classes.get(stemHash));
  const best = (index: number): number => (found[index] ? argmax(found[index]) : -1);
  const width = own.width + CLASSES.length + 1;
  const ids = new Int32Array(own.length * width);
  for (let index = 0; index < own.length; index++) {
    const levels = CLASSES.map((_, label) => mix(-1 - label, Math.floor((found[index]?.[label] ?? -1) * LEVELS)));
    ids.set(own.ids.subarray(index * own.width, (index + 1) * own.width), index * width);
    ids.set([...levels, mix(mix(LEVELS + best(index - 1), best(index)), best(index + 1))], index * width + own.width);
  }
  return { length: own.length, width, ids };
}

/** Trains the first pass, and gives each test abstract's counts for each class. */
function trial(
  train: SlotExample[],
  test: SlotExample[],
  featuresOf: (example: SlotExample) => SequenceFeatures,
): Counts[][] {
  const model = FIRST_PASS_LEARNER.fit(...labelledSentences([{ examples: train }], featuresOf));
  const labels = model.weights.labels as SlotClass[];
  return test.map((example) => {
    const probabilities = model.probabilities(featuresOf(example));
    const predicted = example.classes.map((_, index) => {
      const scores = labels.map((kind, label) =>
        kind === 'none' ? THRESHOLD : probabilities[index * labels.length + label],
      );
      return labels[argmax(scores)];
    });
    return SLOT_CLASSES.map((kind) => countsFor(judge(example.classes, predicted), kind));
  });
}

const macroF = (abstracts: readonly Counts[][]): number =>
  mean(SLOT_CLASSES.map((_, kind) => f1(totalCounts(abstracts.map((counts) => counts[kind])))));

/** Whether label propagation over unlabelled abstracts would help the shipped tagger's first pass. */
export function unlabelledText({ data, knowledge, seed }: Setting): string {
  const [train, test] = ['train', 'dev'].map((part) =>
    data.rows(`ebm-nlp/${part}`, spannedText).map((row) => toSlotExample(row, knowledge)),
  );
  const unlabelled = data.rows('more-abstracts/documents', documentRow).map((row) => tokenize(recordText(row)));
  const classes = propagateWordClasses([...train.map(({ passage }) => passage), ...unlabelled], train);
  const plain = trial(train, test, firstPassFeatures);
  const helped = trial(train, test, (example) => withWordClasses(example, classes));
  const gain = bootstrap([...test.keys()], (drawn) => macroF(pick(helped, drawn)) - macroF(pick(plain, drawn)), seed);
  return section(
    `Propagating word classes over ${unlabelled.length} unlabelled abstracts`,
    table(
      ['First pass of the slot tagger', 'Token macro F on ebm-nlp/dev'],
      [
        ['Its own features', percent(bootstrap(plain, macroF, seed))],
        ['With propagated word classes', percent(bootstrap(helped, macroF, seed))],
        ['Difference', percent(gain)],
      ],
    ),
  );
}
