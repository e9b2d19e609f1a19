import { LADDER } from '../../src/question/triage.ts';
import { percent, section, table } from '../experiments/harness/markdown.ts';
import { bootstrap, mean } from '../experiments/harness/metrics.ts';
import { FEATURE_SETS, LEARNERS, RUNGS, type Trial } from './yu.ts';

/** By learner, then by feature set. A unit is what is resampled for an interval: one question, or one sample of them. */
export type Grid = Record<string, Record<string, Trial[][]>>;

const SETS = Object.keys(FEATURE_SETS);
const NAMES = Object.keys(LEARNERS);

const fiveWay = (trials: readonly Trial[], way: 'ladder' | 'flat'): number =>
  mean(trials.map((trial) => Number(trial[way] === trial.leaf)));

const reaching = (trials: readonly Trial[], rung: number): Trial[] =>
  trials.filter(({ leaf }) => LADDER.indexOf(leaf) >= rung);

const rungAccuracy = (trials: readonly Trial[], rung: number): number =>
  mean(reaching(trials, rung).map(({ leaf, stops }) => Number(stops[rung] === (leaf === LADDER[rung]))));

function rungTable(grid: Grid): string {
  const rows = RUNGS.flatMap((title, rung) => {
    const figures = NAMES.map((name) => SETS.map((set) => rungAccuracy(grid[name][set].flat(), rung)));
    const across = (summary: (column: number[]) => number): number[] =>
      SETS.map((_, set) => summary(figures.map((row) => row[set])));
    const stopping = mean(reaching(grid.SVM.Words.flat(), rung).map(({ leaf }) => Number(leaf === LADDER[rung])));
    const labels = [...NAMES, 'Average', 'Best', 'Largest class'];
    return [
      ...figures,
      across(mean),
      across((column) => Math.max(...column)),
      across(() => Math.max(stopping, 1 - stopping)),
    ].map((row, index) => [title, labels[index], ...row.map(percent)]);
  });
  return table(['Rung', 'Learner', ...SETS], rows);
}

function fiveWayTable(grid: Grid): string {
  const rows = (['ladder', 'flat'] as const).flatMap((way) =>
    NAMES.map((name) => [way, name, ...SETS.map((set) => percent(fiveWay(grid[name][set].flat(), way)))]),
  );
  return table(['Approach', 'Learner', ...SETS], rows);
}

/** The paper's conclusions, each as a paired difference in five-way accuracy. */
function claimsTable(grid: Grid, seed: number): string {
  const scores = (name: string, set: string, way: 'ladder' | 'flat'): number[] =>
    grid[name][set].map((unit) => fiveWay(unit, way));
  const best = scores('SVM', 'Words+ST', 'ladder');
  const lead = (other: number[]): number[] => best.map((score, unit) => score - other[unit]);
  const rivals = NAMES.filter((name) => name !== 'SVM').map((name) => ({
    name,
    units: scores(name, 'Words+ST', 'ladder'),
  }));
  const [rival] = rivals.sort((a, b) => mean(b.units) - mean(a.units));
  const rows: [string, number[]][] = [
    ['SVM ladder on Words+ST', best],
    ['less the flat SVM', lead(scores('SVM', 'Words+ST', 'flat'))],
    ['less the SVM ladder on words alone', lead(scores('SVM', 'Words', 'ladder'))],
    [`less the best other ladder (${rival.name})`, lead(rival.units)],
  ];
  return table(
    ['Five-way accuracy', '% (95% interval)'],
    rows.map(([label, units]) => [label, percent(bootstrap(units, mean, seed))]),
  );
}

export function gridSections(title: string, grid: Grid, seed: number): string {
  return [
    section(`${title}: each rung (Table 1), accuracy in %`, rungTable(grid)),
    section(`${title}: five-way (Table 2), accuracy in %`, fiveWayTable(grid), claimsTable(grid, seed)),
  ].join('\n\n');
}
