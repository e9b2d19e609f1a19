import { countStudies } from '../bottom-line.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { summarise } from '../summary/summarise.ts';
import { closenessIn, titleOf } from '../topic.ts';

const MOST_QUOTES = 8;
const VARIES = "A test's accuracy varies with the threshold, the patients and the reference standard.";

/** How good is test T? The figures as quoted, never labelled benefit or harm. */
export function answerAccuracy(inquiry: Inquiry): Composition {
  const found = inquiry.records.flatMap((record) => figuresIn(record, inquiry));
  const studies = onePerStudy(found.sort((a, b) => b.relevance - a.relevance));
  if (studies.length === 0) return nothingFound();
  const evidence = evidenceOf(studies.slice(0, MOST_QUOTES));
  return {
    verdict: 'overview',
    bottomLine: `Figures of test accuracy are quoted from ${countStudies(evidence.length)}.`,
    summary: summarise(inquiry, { leading: studies.slice(0, 1), rest: studies }, ({ relevance }) => relevance),
    groups: [{ outcome: 'Test accuracy', verdict: 'overview', polarity: 'unclear', evidence }],
    caveats: [VARIES],
  };
}

function figuresIn(record: Candidate, inquiry: Inquiry): Excerpt[] {
  const { frame } = inquiry.question;
  const { reading } = record;
  const test = record.topics.intervention;
  const conditions = [...frame.problem, ...frame.outcome];
  const condition = [...record.topics.problem, ...record.topics.outcome];
  return reading.sentences.flatMap((sentence, index) => {
    const { accuracy } = sentence.statistics;
    const names = (places: typeof test): boolean =>
      closenessIn(places, sentence) + closenessIn(places, titleOf(reading)) > 0;
    if (
      accuracy.length === 0 ||
      (frame.intervention.length > 0 && !names(test)) ||
      (conditions.length > 0 && !names(condition))
    )
      return [];
    const excerpt = quoteSentence(record, index, closenessIn(test, sentence) ? 1 : 0.5);
    return [{ ...excerpt, evidence: { ...excerpt.evidence, accuracy } }];
  });
}
