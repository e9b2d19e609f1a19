import { LinearModel } from '../../learn/linear.ts';
import type { Finding } from '../../shapes/analysis.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading, SentenceReading } from '../layers.ts';
import { polarityFeatures } from './features.ts';

export const POLARITY_MODEL = 'sentence-polarity';

type ResultPolarity = Exclude<SentenceReading['polarity'], 'no-outcome'>;
type Chances = Record<ResultPolarity, number>;

/** The share of each label among the results of trial abstracts. */
const USUAL: Chances = { positive: 0.51, negative: 0.1, neutral: 0.26, mixed: 0.02, unclear: 0.11 };
const LABELS = Object.keys(USUAL) as ResultPolarity[];
/** How far the rest of an abstract sways one sentence; 1 would count it as much as the sentence itself. */
const TONE_WEIGHT = 0.3;
/** The most odds of the opposite at which a label is still given. A harm shown as a benefit is the worse mistake. */
const DOUBT = { ofBenefit: 0.2, ofHarm: 0.45 };
/** Training holds more than its share of unclear results, since the hard sentences were picked for labelling. */
const UNCLEAR_WEIGHT = 0.4;
/** Two models judge whether a sentence reports a result: the one that knows its role, and this, which knows its findings. */
const ROLE_SHARE = 0.3;
const LEAST_RESULT = 0.65;
/** No real sentence is longer; past this the work would grow with the square of its length. */
const LONGEST_SENTENCE = 400;

const chancesOf = (chance: (label: ResultPolarity) => number): Chances => ({
  positive: chance('positive'),
  negative: chance('negative'),
  neutral: chance('neutral'),
  mixed: chance('mixed'),
  unclear: chance('unclear'),
});

/** The results of one abstract tend to agree, so each sentence's odds lean toward those of the others. */
export function withTone(sentences: readonly Chances[]): Chances[] {
  const totals = chancesOf((label) => sentences.reduce((sum, chances) => sum + chances[label], USUAL[label]));
  return sentences.map((own) =>
    chancesOf((label) => own[label] * ((totals[label] - own[label]) / sentences.length / USUAL[label]) ** TONE_WEIGHT),
  );
}

/** The likeliest label, unless that is a benefit or a harm while its opposite is likely too. */
export function decidePolarity(chances: Chances): ResultPolarity {
  const weighed = { ...chances, unclear: chances.unclear * UNCLEAR_WEIGHT };
  const best = LABELS.reduce((first, label) => (weighed[label] > weighed[first] ? label : first));
  if (best === 'positive' && chances.negative > DOUBT.ofBenefit * chances.positive) return 'unclear';
  return best === 'negative' && chances.positive > DOUBT.ofHarm * chances.negative ? 'unclear' : best;
}

/** Whether the model is asked about a sentence at all. */
export const mayReportResult = ({ role, reportsResult }: SentenceReading): boolean =>
  role === 'results' || role === 'conclusion' || reportsResult >= 0.5;

/** What each sentence's results, taken together, mean for patients. */
export function sentencePolarities(
  reading: Reading,
  findings: readonly Finding[][],
  knowledge: Knowledge,
): SentenceReading['polarity'][] {
  const model = new LinearModel<SentenceReading['polarity']>(knowledge.weights(POLARITY_MODEL));
  const polarities = reading.sentences.map((): SentenceReading['polarity'] => 'no-outcome');
  const results = reading.sentences.flatMap((sentence, index) => {
    if (!mayReportResult(sentence)) return [];
    if (sentence.to - sentence.from > LONGEST_SENTENCE) {
      polarities[index] = 'unclear';
      return [];
    }
    const chances = model.probabilities(polarityFeatures(reading, index, findings[index], knowledge));
    const isResult = 1 - chances['no-outcome'];
    const agreed = ROLE_SHARE * sentence.reportsResult + (1 - ROLE_SHARE) * isResult;
    return agreed < LEAST_RESULT ? [] : { index, chances: chancesOf((label) => chances[label] / isResult) };
  });
  withTone(results.map(({ chances }) => chances)).forEach((chances, at) => {
    polarities[results[at].index] = decidePolarity(chances);
  });
  return polarities;
}
