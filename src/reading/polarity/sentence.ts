import type { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading, SentenceReading } from '../layers.ts';
import { type MarkedClause, markClauses } from './marks.ts';
import { polarityInput, WORD_FEATURES, wordFeatures } from './word-features.ts';

export const POLARITY_MODEL = 'sentence-polarity';

export type ResultPolarity = Exclude<SentenceReading['polarity'], 'no-outcome'>;

/** No real sentence is longer; past this the work would grow with the square of its length. */
const LONGEST_SENTENCE = 400;

/** There are many words and few labelled sentences, so that what was worked out counts for more than any word. */
const VALUES = { word: 0.25, marks: 0.35, pattern: 0.5 };
const MARK = hashText('mark');

/** Niu's features, then the marks and votes of each clause, then the findings. */
export function polarityFeatures(reading: Reading, index: number, knowledge: Knowledge): Features {
  const { role, findings } = reading.sentences[index];
  const features = wordFeatures(polarityInput(reading, index), Object.values(WORD_FEATURES), VALUES.word);
  const clauses = markClauses(reading, index, knowledge);
  for (const id of markRuns(clauses)) features.addHash(id, VALUES.marks);
  const votes = [...new Set(clauses.flatMap((clause) => clause.votes))].sort();
  for (const vote of votes) features.add(`vote ${vote}`);
  const surest = new Map<string, number>();
  for (const { polarity, confidence } of findings)
    surest.set(polarity, Math.max(confidence, surest.get(polarity) ?? 0));
  for (const [polarity, confidence] of surest) features.add(`finding ${polarity}`, confidence);
  addContext(features, reading, index);
  return features
    .add(`votes ${votes}`, VALUES.pattern)
    .add(`findings ${[...surest.keys()].sort()}`, VALUES.pattern)
    .add(`first vote ${clauses[0].votes[0]}`, VALUES.pattern)
    .add(`last vote ${clauses.at(-1)?.votes.at(-1)}`, VALUES.pattern)
    .add(`role ${role}`, VALUES.pattern);
}

/** How many sentences on either side set the tone. */
const CONTEXT_REACH = 4;

/** A sentence that points back ("These effects lasted…") takes its neighbours' polarity, and cohorts report more harm. */
function addContext(features: Features, { sentences, study }: Reading, index: number): void {
  features.add(`design ${study.design}`, VALUES.pattern);
  const near = sentences.slice(Math.max(0, index - CONTEXT_REACH), index + CONTEXT_REACH + 1);
  const findings = near.flatMap((sentence) => (sentence === sentences[index] ? [] : sentence.findings));
  const isBare = sentences[index].findings.every(({ polarity }) => polarity === 'unclear');
  for (const { polarity } of findings) features.add(`near ${polarity} ${isBare}`, 1 / findings.length);
}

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

/** The most odds of the opposite at which a label is still given. A harm shown as a benefit is the worse mistake. */
const DOUBT = { ofBenefit: 0.15, ofHarm: 0.7 };
/** Training holds more than its share of unclear results, since the hard sentences were picked for labelling. */
const UNCLEAR_WEIGHT = 0.5;

/** The likeliest label, unless that is a benefit or a harm while its opposite is likely too. */
export function decidePolarity(chances: Record<ResultPolarity, number>): ResultPolarity {
  const weighed = { ...chances, unclear: chances.unclear * UNCLEAR_WEIGHT };
  const labels = Object.keys(weighed) as ResultPolarity[];
  const best = labels.reduce((first, label) => (weighed[label] > weighed[first] ? label : first));
  if (best === 'positive' && chances.negative > DOUBT.ofBenefit * chances.positive) return 'unclear';
  return best === 'negative' && chances.positive > DOUBT.ofHarm * chances.negative ? 'unclear' : best;
}

/** What a sentence's results, taken together, mean for patients. Its findings must have been read. */
export function sentencePolarity(reading: Reading, index: number, knowledge: Knowledge): SentenceReading['polarity'] {
  const { reportsResult, from, to } = reading.sentences[index];
  if (reportsResult < 0.5) return 'no-outcome';
  if (to - from > LONGEST_SENTENCE) return 'unclear';
  const model = new LinearModel<ResultPolarity>(knowledge.weights(POLARITY_MODEL));
  return decidePolarity(model.probabilities(polarityFeatures(reading, index, knowledge)));
}
