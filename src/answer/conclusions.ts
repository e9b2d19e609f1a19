import type { Reading, SentenceReading } from '../reading/layers.ts';
import type { OutcomeGroup } from '../shapes/answer.ts';
import { PhraseTable } from '../text/phrases.ts';
import { type Excerpt, evidenceOf, quoteSentence } from './excerpts.ts';
import type { Candidate } from './records.ts';
import { closenessIn, type Place } from './topic.ts';

const NOT_A_RESULT = new PhraseTable({
  plan: `future, further research, further studies, further study, further trials, further investigation, more research,
    are needed, is needed, are warranted, is warranted, are required, should be performed, should be conducted,
    should investigate, should assess, is intended, will be, we have previously, we previously, we aimed, we included,
    we identified, we searched, to determine, to evaluate, to assess, to investigate, data were available`,
});

/** Whether a sentence tells what the study found, and not what it did or what should be done next. */
export const tellsResult = ({ passage }: Reading, sentence: SentenceReading): boolean =>
  (sentence.role === 'results' || sentence.role === 'conclusion') &&
  NOT_A_RESULT.findAll(passage, sentence).length === 0;

const MOST_REVIEWS = 3;

/** Reviews' and guidelines' own conclusions, the latest first. */
export function reviewGroup(conclusions: readonly Excerpt[]): OutcomeGroup[] {
  const evidence = evidenceOf(conclusions)
    .sort((a, b) => (b.year ?? 0) - (a.year ?? 0))
    .slice(0, MOST_REVIEWS);
  return evidence.length > 0
    ? [{ outcome: 'What reviews and guidelines conclude', verdict: 'overview', polarity: 'unclear', evidence }]
    : [];
}

/** The authors' first conclusion that names all these things, with no label. */
export function conclusionOn(record: Candidate, subjects: readonly (readonly Place[])[]): Excerpt[] {
  const { reading } = record;
  const index = reading.sentences.findIndex(
    (sentence) =>
      sentence.role === 'conclusion' &&
      tellsResult(reading, sentence) &&
      subjects.every((places) => closenessIn(places, sentence) > 0),
  );
  return index < 0 ? [] : [quoteSentence(record, index, 1)];
}
