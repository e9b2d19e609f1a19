import type { Features } from '../../learn/features.ts';
import type { Finding, Span } from '../../shapes/analysis.ts';
import { hashText, mix } from '../../text/hash.ts';
import { rangeOf } from '../../text/tokens.ts';
import { valenceOf } from '../findings/sense.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading } from '../layers.ts';
import { type MarkedClause, markClauses } from './marks.ts';
import { polarityInput, WORD_FEATURES, wordFeatures } from './word-features.ts';

/** There are many words and few labelled sentences, so that what was worked out counts for more than any word. */
const VALUES = { word: 0.25, marks: 0.35, pattern: 0.5 };
const MARK = hashText('mark');

/** Niu's features, then the marks and votes of each clause, then the findings. */
export function polarityFeatures(
  reading: Reading,
  index: number,
  findings: readonly Finding[],
  knowledge: Knowledge,
): Features {
  const { role } = reading.sentences[index];
  const features = wordFeatures(polarityInput(reading, index), Object.values(WORD_FEATURES), VALUES.word);
  const clauses = markClauses(reading, index, knowledge);
  for (const id of markRuns(clauses)) features.addHash(id, VALUES.marks);
  const votes = [...new Set(clauses.flatMap((clause) => clause.votes))].sort();
  for (const vote of votes) features.add(`vote ${vote}`);
  const surest = new Map<string, number>();
  for (const { polarity, confidence } of findings)
    surest.set(polarity, Math.max(confidence, surest.get(polarity) ?? 0));
  for (const [polarity, confidence] of surest) features.add(`finding ${polarity}`, confidence);
  addFigures(features, reading, index, findings, knowledge);
  return features
    .add(`votes ${votes}`, VALUES.pattern)
    .add(`findings ${[...surest.keys()].sort()}`, VALUES.pattern)
    .add(`first vote ${clauses[0].votes[0]}`, VALUES.pattern)
    .add(`last vote ${clauses.at(-1)?.votes.at(-1)}`, VALUES.pattern)
    .add(`place ${role} ${reading.sentences[index - 1]?.role}`, VALUES.pattern)
    .add(`design ${reading.study.design}`, VALUES.pattern)
    .add(`role ${role}`, VALUES.pattern);
}

/** Where figures are all that is given, they tell which arm did better, and by how much. */
function addFigures(
  features: Features,
  reading: Reading,
  index: number,
  findings: readonly Finding[],
  knowledge: Knowledge,
): void {
  const { passage, sentences } = reading;
  const { statistics } = sentences[index];
  const valueAt = ({ start }: Span): number =>
    statistics.figures.find(({ from }) => passage.starts[from] === start)?.value ?? 0;
  const kinds = new Set<string>();
  for (const { arms, outcome } of findings) {
    if (!arms || !outcome) continue;
    const [tested, control] = [valueAt(arms.intervention), valueAt(arms.comparator)];
    const worth = Math.sign(tested - control) * valenceOf(passage, rangeOf(passage, outcome), knowledge);
    kinds.add(`${worth} ${isClose(tested, control)}`);
  }
  const hasTest = statistics.pValues.length + statistics.estimates.length > 0;
  for (const kind of kinds) features.add(`figures ${kind}`).add(`figures ${kind} ${hasTest}`, VALUES.pattern);
  const closeness = new Set(statistics.pairs.map(({ first, second }) => isClose(first.value, second.value)));
  features.add(`pairs ${[...closeness].sort()} ${hasTest}`);
}

const CLOSE_SHARE = 0.2;
const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= CLOSE_SHARE * Math.max(Math.abs(a), Math.abs(b));

/** Runs of up to three marks. */
function markRuns(clauses: readonly MarkedClause[]): Set<number> {
  const ids = new Set<number>();
  for (const { marks } of clauses) {
    const hashes = [MARK, ...marks.map((mark) => mix(MARK, hashText(mark))), MARK];
    for (let index = 1; index < hashes.length; index++) {
      const pair = mix(hashes[index - 1], hashes[index]);
      ids.add(hashes[index]).add(pair);
      if (index > 1) ids.add(mix(hashes[index - 2], pair));
    }
  }
  return ids;
}
