import type { SentenceReading } from '../../reading/layers.ts';
import type { Accuracy } from '../../shapes/analysis.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { isAboutAnotherDisease } from '../subject.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { overviewOf, standingOf } from './overview.ts';

const NAMES_THE_TEST = 0.7;
const VARIES = "A test's accuracy varies with the threshold, the patients and the reference standard.";
const WORTH = {
  oneMeasure: 0.6,
  areaOnly: 0.2,
  testInTitleOnly: 0.6,
  testInSentenceOnly: 0.4,
  conditionInPassing: 0.4,
  background: 0.4,
};

/** How good is test T? The figures as quoted, never labelled benefit or harm. */
export function answerAccuracy(inquiry: Inquiry): Composition {
  const found = inquiry.records.flatMap((record) => figuresIn(record, inquiry));
  if (found.length === 0) return nothingFound();
  return { ...overviewOf('Test accuracy', found, inquiry), caveats: [VARIES] };
}

function measuresWorth(accuracy: readonly Accuracy[]): number {
  const measures = new Set(accuracy.map(({ measure }) => measure).filter((measure) => measure !== 'AUC'));
  if (measures.size > 0) return measures.size > 1 ? 1 : WORTH.oneMeasure;
  return accuracy.length > 0 ? WORTH.areaOnly : 0;
}

function testWorth({ topics, reading }: Candidate, sentence: SentenceReading): number {
  const test = topics.intervention.filter(({ closeness }) => closeness >= NAMES_THE_TEST);
  const isTitled = closenessIn(test, titleOf(reading)) > 0;
  if (closenessIn(test, sentence) > 0) return isTitled ? 1 : WORTH.testInSentenceOnly;
  const isOfAnotherTest =
    sentence.statistics.accuracy.every(({ measure }) => measure === 'AUC') ||
    sentence.slots.some(({ slot }) => slot === 'intervention' || slot === 'comparator');
  return isTitled && !isOfAnotherTest ? WORTH.testInTitleOnly : 0;
}

function conditionWorth(record: Candidate, sentence: SentenceReading): number {
  const { topics, reading } = record;
  const places = [...topics.problem, ...topics.outcome];
  if (closenessIn(places, sentence) + closenessIn(places, titleOf(reading)) > 0) return 1;
  return places.length > 0 && !isAboutAnotherDisease(record) ? WORTH.conditionInPassing : 0;
}

function figuresIn(record: Candidate, { question: { frame } }: Inquiry): Excerpt[] {
  return record.reading.sentences.flatMap((sentence, index) => {
    const { accuracy } = sentence.statistics;
    if (accuracy.length === 0 || !statesFact(record.reading, sentence)) return [];
    const worth =
      measuresWorth(accuracy) *
      (frame.intervention.length > 0 ? testWorth(record, sentence) : 1) *
      (frame.problem.length + frame.outcome.length > 0 ? conditionWorth(record, sentence) : 1) *
      (sentence.role === 'background' ? WORTH.background : standingOf(record));
    const excerpt = quoteSentence(record, index, worth);
    return worth > 0 ? [{ ...excerpt, evidence: { ...excerpt.evidence, accuracy } }] : [];
  });
}
