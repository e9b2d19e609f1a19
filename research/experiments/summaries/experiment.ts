// Niu, chapter 6: which sentences belong in a summary, and do outcomes and their polarity help to find them?
import { seededRandom, shuffled } from '../../../src/learn/random.ts';
import { markedAbstracts } from '../../marked-sentences.ts';
import type { Experiment } from '../harness/experiment.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { bootstrap, type Counts, f1, precision, recall, totalCounts } from '../harness/metrics.ts';
import { BASE, type Example, rankersOf, toExample, WITH_OUTCOME, WITH_POLARITY } from './rankers.ts';
import { rougeL } from './rouge.ts';

const RATIOS = [0.1, 0.2, 0.25, 0.3, 0.4];
const MAIN_RATIO = 0.25;
const MOST_TRAINING = 1000;

/** For each abstract, the indexes of its sentences from the most important down. */
type Rankings = number[][];
type Measure = (example: Example, chosen: ReadonlySet<number>) => Counts;

const bySentence: Measure = ({ reference }, chosen) => ({
  hits: [...chosen].filter((index) => reference[index]).length,
  found: chosen.size,
  wanted: reference.filter(Boolean).length,
});

const byRouge: Measure = ({ reading: { passage, sentences }, reference }, chosen) => {
  const wordsOf = (isIn: (index: number) => boolean): string[] =>
    sentences
      .flatMap(({ from, to }, index) => (isIn(index) ? passage.lexemes.slice(from, to) : []))
      .flatMap(({ kind, word }) => (kind === 'sign' ? [] : word));
  return rougeL(
    wordsOf((index) => chosen.has(index)),
    wordsOf((index) => reference[index]),
  );
};

const fScore = (counts: readonly Counts[]): number => f1(totalCounts(counts));

function report(test: readonly Example[], rankings: ReadonlyMap<string, Rankings>, seed: number): string[] {
  const countsOf = (name: string, measure: Measure, ratio: number): Counts[] =>
    (rankings.get(name) ?? []).map((order, index) =>
      measure(test[index], new Set(order.slice(0, Math.max(1, Math.round(ratio * order.length))))),
    );
  const byRatio = (measure: Measure): string =>
    table(
      ['Method', ...RATIOS.map((ratio) => `P / R / F at ${ratio}`), `F at ${MAIN_RATIO} (95% interval)`],
      [...rankings.keys()].map((name) => [
        name,
        ...RATIOS.map((ratio) => totalCounts(countsOf(name, measure, ratio))).map((total) =>
          [precision, recall, f1].map((figure) => percent(figure(total))).join(' / '),
        ),
        percent(bootstrap(countsOf(name, measure, MAIN_RATIO), fScore, seed)),
      ]),
    );
  const gain = (better: string, worse: string, measure: Measure): string => {
    const others = countsOf(worse, measure, MAIN_RATIO);
    const pairs = countsOf(better, measure, MAIN_RATIO).map((counts, index) => [counts, others[index]]);
    return percent(bootstrap(pairs, (rows) => fScore(rows.map(([a]) => a)) - fScore(rows.map(([, b]) => b)), seed));
  };
  const gains = [
    ['MMR', 'Random'],
    [BASE, 'MMR'],
    [WITH_OUTCOME, BASE],
    [WITH_POLARITY, BASE],
    [WITH_POLARITY, WITH_OUTCOME],
  ].map(([better, worse]) => [better, worse, gain(better, worse, bySentence), gain(better, worse, byRouge)]);
  return [
    section('Sentences, by compression ratio', byRatio(bySentence)),
    section('ROUGE-L, by compression ratio', byRatio(byRouge)),
    section(`Gain in F at ${MAIN_RATIO}, paired by abstract`, table(['Method', 'Over', 'Sentences', 'ROUGE-L'], gains)),
  ];
}

export const summaries: Experiment = {
  name: 'summaries',
  run(setting) {
    const { data, knowledge, seed } = setting;
    const train = markedAbstracts(data, 'train', [knowledge], MOST_TRAINING).map(toExample);
    const test = markedAbstracts(data, 'dev', [knowledge]).map(toExample);
    const random = seededRandom(seed);
    // Ties fall at random, or a feature with few values would gain from the order of the text.
    const orderOf = (scores: readonly number[]): number[] =>
      shuffled(scores.keys(), random).sort((a, b) => scores[b] - scores[a]);
    const rankings = new Map(
      Object.entries(rankersOf(train, setting)).map(([name, rank]) => [
        name,
        test.map((example) => orderOf(rank(example))),
      ]),
    );
    const sizes = `Evidence Inference: trained on ${train.length} abstracts, tested on ${test.length}. Figures are per cent.`;
    return [sizes, ...report(test, rankings, seed)].join('\n\n');
  },
};
