import type { Experiment, Setting } from '../harness/experiment.ts';
import { sample } from '../harness/folds.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { bootstrap, type Counts, countsFor, f1, type Judged, totalCounts } from '../harness/metrics.ts';
import { type Candidate, CORE_CLASSES, type CoreClass, type FeatureGroup } from './candidates.ts';
import { candidateSets } from './filters.ts';
import { ALL_GROUPS, Space } from './space.ts';
import { unlabelledText } from './unlabelled-text.ts';

const SHARES = [0.01, 0.05, 0.1, 0.3, 0.6];
const SHARE_HEADINGS = SHARES.map((share) => `${share * 100}%`);
const RUNS = 10;
const FEATURE_SETS: readonly (readonly FeatureGroup[])[] = [
  ['relations'],
  ['relations', 'context'],
  ['relations', 'ordered context'],
  ['types'],
  ['relations', 'context', 'types'],
  ALL_GROUPS,
];

/** Every run's verdicts, by abstract, which is the unit that intervals resample. */
type Verdicts = Judged<CoreClass>[][];

/** A random share of the candidates, with every class in it. */
function drawLabelled(candidates: readonly Candidate[], share: number, seed: number): number[] {
  const order = sample([...candidates.keys()], candidates.length, seed);
  const oneOfEach = new Map(order.toReversed().map((point) => [candidates[point].gold, point]));
  return [...new Set([...oneOfEach.values(), ...order])].slice(
    0,
    Math.max(oneOfEach.size, Math.round(share * order.length)),
  );
}

function byAbstract(candidates: readonly Candidate[], predictions: (CoreClass | undefined)[][]): Verdicts {
  const abstracts = new Map(candidates.map(({ abstract }) => [abstract, [] as Judged<CoreClass>[]]));
  for (const run of predictions) {
    run.forEach((predicted, point) => {
      if (predicted) abstracts.get(candidates[point].abstract)?.push({ gold: candidates[point].gold, predicted });
    });
  }
  return [...abstracts.values()];
}

/** For each share labelled, the verdicts on the candidates left unlabelled. */
function curve(space: Space, method: Parameters<Space['fit']>[0], seed: number): Verdicts[] {
  const { candidates } = space;
  return SHARES.map((share) => {
    const runs = Array.from({ length: RUNS }, (_, run) => {
      const labelled = new Set(drawLabelled(candidates, share, seed * RUNS + run));
      const model = space.fit(method, [...labelled]);
      return candidates.map((_, point) => (labelled.has(point) ? undefined : model.predict(point)));
    });
    return byAbstract(candidates, runs);
  });
}

const figure = (counts: Counts[], seed: number): string =>
  percent(bootstrap(counts, (rows) => f1(totalCounts(rows)), seed));

const fOf = (verdicts: Verdicts, kind: CoreClass, seed: number): string =>
  figure(
    verdicts.map((rows) => countsFor(rows, kind)),
    seed,
  );

/** Where every candidate gets one class, accuracy is F over all the classes together. */
function accuracyOf(verdicts: Verdicts, seed: number): string {
  const kinds = [...CORE_CLASSES, 'other' as const];
  return figure(
    verdicts.map((rows) => totalCounts(kinds.map((kind) => countsFor(rows, kind)))),
    seed,
  );
}

function fTable(heading: string, curves: Record<string, Verdicts[]>, seed: number): string {
  const rows = CORE_CLASSES.flatMap((kind) =>
    Object.entries(curves).map(([name, points]) => [
      kind,
      name,
      ...points.map((verdicts) => fOf(verdicts, kind, seed)),
    ]),
  );
  return table(['Class', heading, ...SHARE_HEADINGS], rows);
}

function accuracyTable(heading: string, curves: Record<string, Verdicts[]>, seed: number): string {
  const rows = Object.entries(curves).map(([name, points]) => [
    name,
    ...points.map((verdicts) => accuracyOf(verdicts, seed)),
  ]);
  return table([heading, ...SHARE_HEADINGS], rows);
}

function censusTable(sets: Record<string, Candidate[]>): string {
  const kinds = [...CORE_CLASSES, 'other'];
  const census = (candidates: Candidate[]): number[] =>
    kinds.map((kind) => candidates.filter(({ gold }) => gold === kind).length);
  return table(
    ['Filter', ...kinds],
    Object.entries(sets).map(([name, candidates]) => [name, ...census(candidates)]),
  );
}

function thesisTables({ data, knowledge, seed }: Setting): string[] {
  const sets = candidateSets(data, knowledge);
  const chosen = sets['p(c|n)'];
  const space = new Space(chosen);
  const standard = curve(space, 'propagation', seed);
  const propagate = (...settings: ConstructorParameters<typeof Space>): Verdicts[] =>
    curve(new Space(...settings), 'propagation', seed);
  const byFeatures = FEATURE_SETS.map((groups) => [
    groups.join(' + '),
    groups === ALL_GROUPS ? standard : propagate(chosen, groups),
  ]);
  const byFilter = { none: propagate(sets.none), 'tf-idf': propagate(sets['tf-idf']), 'p(c|n)': standard };
  const byDistance = { cosine: standard, Euclidean: propagate(chosen, ALL_GROUPS, 'euclidean') };
  const shipped = byAbstract(chosen, [chosen.map((candidate) => candidate.shipped)]);
  return [
    section('Candidates (Table 4.3)', censusTable(sets)),
    section(
      'Accuracy by features and share labelled (Figure 4.5)',
      accuracyTable('Features', Object.fromEntries(byFeatures), seed),
    ),
    section('F by candidate filter (Table 4.4)', fTable('Filter', byFilter, seed)),
    section(
      'F by learner (Table 4.5)',
      fTable('Learner', { 'label propagation': standard, 'RBF SVM': curve(space, 'svm', seed) }, seed),
    ),
    section('Accuracy by distance (Table 4.6)', accuracyTable('Distance', byDistance, seed)),
    section(
      'The shipped tagger on the same candidates',
      table(
        [...CORE_CLASSES.map((kind) => `F, ${kind}`), 'Accuracy'],
        [[...CORE_CLASSES.map((kind) => fOf(shipped, kind, seed)), accuracyOf(shipped, seed)]],
      ),
    ),
  ];
}

/** Niu, chapter 4: classifying the cores of slot fillers from few labels. */
export const cores: Experiment = {
  name: 'cores',
  run: (setting) => [...thesisTables(setting), unlabelledText(setting)].join('\n\n'),
};
