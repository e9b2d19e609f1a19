import { tagSlots } from '../../../src/reading/slots/tag.ts';
import type { TokenRange } from '../../../src/text/tokens.ts';
import { spannedText } from '../../data.ts';
import { isFromFirstOutcome, type SlotExample, toSlotExample } from '../../slot-examples.ts';
import type { Experiment, Setting } from '../harness/experiment.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { accuracy, bootstrap, type Counts, countsFor, f1, precision, recall, totalCounts } from '../harness/metrics.ts';
import { outcomesByCues } from './cue-words.ts';

/** The words of one sentence that annotators marked as outcome, and those that a method did. */
interface Marked {
  gold: Set<number>;
  found: Set<number>;
}

type Method = (example: SlotExample, setting: Setting) => TokenRange[][];

const METHODS: Record<string, Method> = {
  'Every sentence': ({ passage }) => passage.sentences.map((sentence) => [sentence]),
  'Cue words and boundary rules': (example) =>
    example.passage.sentences.map((sentence) => outcomesByCues(example, sentence)),
  'Shipped tagger': ({ passage, concepts, syntax }, { knowledge }) =>
    tagSlots(passage, concepts, syntax, knowledge).map((slots) => slots.filter(({ slot }) => slot === 'outcome')),
};

const OVERLAPS = ['Exact', 'Found within true', 'True within found', 'Partial', 'No match'] as const;

const hitsOf = ({ gold, found }: Marked): number => [...found].filter((index) => gold.has(index)).length;

function overlapOf(marked: Marked): (typeof OVERLAPS)[number] {
  const hits = hitsOf(marked);
  if (hits === 0) return 'No match';
  if (hits === marked.found.size) return hits === marked.gold.size ? 'Exact' : 'Found within true';
  return hits === marked.gold.size ? 'True within found' : 'Partial';
}

/** Function words and signs are left out, since annotators differ over them. */
function mark({ passage, classes }: SlotExample, sentence: TokenRange, ranges: TokenRange[]): Marked {
  const wordsOf = ({ from, to }: TokenRange): number[] =>
    Array.from({ length: to - from }, (_, offset) => from + offset).filter((index) => passage.lexemes[index].isContent);
  return {
    gold: new Set(wordsOf(sentence).filter((index) => classes[index] === 'outcome')),
    found: new Set(ranges.flatMap(wordsOf)),
  };
}

function detectionRow(abstracts: Marked[][], seed: number): string[] {
  const judged = abstracts.map((rows) =>
    rows.map(({ gold, found }) => ({ gold: gold.size > 0, predicted: found.size > 0 })),
  );
  const counts = judged.map((rows) => countsFor(rows, true));
  const scores = [precision, recall, f1].map((score) => bootstrap(counts, (rows) => score(totalCounts(rows)), seed));
  return [...scores, bootstrap(judged, (rows) => accuracy(rows.flat()), seed)].map(percent);
}

function boundaryRow(abstracts: Marked[][], seed: number): string[] {
  const overlaps = abstracts.map((rows) =>
    rows.filter(({ gold, found }) => gold.size > 0 && found.size > 0).map(overlapOf),
  );
  const share = (kind: string): Counts[] =>
    overlaps.map((rows) => ({ hits: rows.filter((row) => row === kind).length, found: rows.length, wanted: 0 }));
  const words = abstracts.map((rows) =>
    totalCounts(rows.map((row) => ({ hits: hitsOf(row), found: row.found.size, wanted: row.gold.size }))),
  );
  return [
    percent(bootstrap(share('Exact'), (rows) => precision(totalCounts(rows)), seed)),
    ...OVERLAPS.slice(1).map((kind) => percent(precision(totalCounts(share(kind))))),
    percent(bootstrap(words, (rows) => f1(totalCounts(rows)), seed)),
  ];
}

function compare(setting: Setting, set: string, isLabelled: typeof isFromFirstOutcome): string {
  const examples = setting.data.rows(set, spannedText).map((row) => toSlotExample(row, setting.knowledge));
  const results = Object.entries(METHODS).map(([name, method]) => ({
    name,
    abstracts: examples.map((example) =>
      method(example, setting).flatMap((ranges, number) =>
        isLabelled(example, number) ? [mark(example, example.passage.sentences[number], ranges)] : [],
      ),
    ),
  }));
  return section(
    `${set}: ${results[0].abstracts.flat().length} sentences`,
    'Which sentences hold an outcome (Table 3.1), in per cent.',
    table(
      ['Method', 'Precision', 'Recall', 'F', 'Accuracy'],
      results.map(({ name, abstracts }) => [name, ...detectionRow(abstracts, setting.seed)]),
    ),
    'The boundaries in the sentences rightly detected (Table 3.2), and F over all content words.',
    table(
      ['Method', ...OVERLAPS, 'Word F'],
      results.map(({ name, abstracts }) => [name, ...boundaryRow(abstracts, setting.seed)]),
    ),
  );
}

/** Niu, section 3.1: cue words and boundary rules, against the trained tagger. */
export const outcomes: Experiment = {
  name: 'outcomes',
  run: (setting) =>
    [compare(setting, 'ebm-nlp/dev', () => true), compare(setting, 'evidence-outcomes/dev', isFromFirstOutcome)].join(
      '\n\n',
    ),
};
