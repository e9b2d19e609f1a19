import type { Reading, SentenceReading } from '../reading/layers.ts';
import { isFiniteVerb } from '../reading/syntax/word-classes.ts';
import type { OutcomeGroup } from '../shapes/answer.ts';
import { PhraseTable } from '../text/phrases.ts';
import type { TokenRange } from '../text/tokens.ts';
import { type Excerpt, evidenceOf } from './excerpts.ts';

const NOT_A_RESULT = new PhraseTable({
  plan: `future, further research, further high, any future, we studied, we examined, we investigated, unknown, unclear whether, not known, little is known, remains unclear, is unclear, controversial, further studies, further study, further trials, further investigation, more research,
    are needed, is needed, are warranted, is warranted, are required, should be performed, should be conducted,
    should investigate, should assess, is intended, will be, we have previously, we previously, we aimed, we included,
    we identified, we searched, to determine, to evaluate, to assess, to investigate, data were available`,
});

/** A list of outcome measures, which an abstract without headings passes off as a sentence, has no verb. */
const hasVerb = ({ syntax }: Reading, { from, to, statistics }: SentenceReading): boolean =>
  syntax.tags.slice(from, to).some(isFiniteVerb) ||
  statistics.estimates.length + statistics.pValues.length + statistics.figures.length > 0;

/** Whether a sentence tells what was done, or should be done next. */
export const isPlan = (reading: Reading, sentence: TokenRange): boolean =>
  NOT_A_RESULT.findAll(reading.passage, sentence).length > 0;

/** Whether a sentence tells what the study found, and not what it did or what should be done next. */
export const tellsResult = (reading: Reading, sentence: SentenceReading): boolean =>
  (sentence.role === 'results' || sentence.role === 'conclusion') &&
  hasVerb(reading, sentence) &&
  !isPlan(reading, sentence);

/** The same, or a statement of what was already known. */
export const statesFact = (reading: Reading, sentence: SentenceReading): boolean =>
  sentence.role === 'background' || (reading.study.design === 'review' && sentence.role === 'methods')
    ? hasVerb(reading, sentence) && !isPlan(reading, sentence)
    : tellsResult(reading, sentence);

/** With no finding to bear it out, a conclusion must use nearly all of the question's wording. */
export const IN_FULL = 0.85;
const MOST_REVIEWS = 4;

/** Reviews' and guidelines' own conclusions, the latest first. */
export function reviewGroup(conclusions: readonly Excerpt[]): OutcomeGroup[] {
  const evidence = evidenceOf(conclusions.slice(0, MOST_REVIEWS)).sort((a, b) => (b.year ?? 0) - (a.year ?? 0));
  return evidence.length > 0
    ? [{ outcome: 'What reviews and guidelines conclude', verdict: 'overview', polarity: 'unclear', evidence }]
    : [];
}
