import type { Question } from '../../question/question.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { tokenize } from '../../text/tokens.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { isAboutAnotherDisease } from '../subject.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { focusOf, namedInFull, type Statement, tagsIn, wordsIn } from './naming.ts';
import { overviewOf, standingOf } from './overview.ts';

const VARIES = "A test's accuracy varies with the threshold, the patients and the reference standard.";
const WORTH = {
  oneMeasure: 0.6,
  otherFigure: 0.5,
  areaOnly: 0.3,
  inWords: 0.3,
  testInTitleOnly: 0.6,
  testInSentenceOnly: 0.4,
  conditionInPassing: 0.4,
  background: 0.4,
};

const WORDING = new PhraseTable({
  measure: `detection rate, detection rates, rate of detection, rates of detection, false positive, false-positive,
    false negative, false-negative, likelihood ratio, sensitivity, sensitivities, specificity, diagnostic accuracy`,
  judgement: `ruled out, rule out, ruling out, rules out, exclude, excludes, excluding, accurate, accurately, accuracy,
    more sensitive, less sensitive, highly sensitive, reliable, reliably`,
  rival: 'vs, versus, than, compared, whereas, while, respectively, unlike, difference, combined, combination, plus',
});

/** A test put to one of these uses is not being used to find the condition. */
const OTHER_USES = new PhraseTable({
  staging: 'staging, stage, metastases, metastasis, metastatic, lymph node, nodal',
  monitoring: 'response, neoadjuvant, monitoring of, recurrence, recurrent, residual, follow-up, prognosis, prognostic',
});

/** After a test, these make it the way that patients were picked, or the standard that another is held to. */
const NOT_UNDER_TEST = new PhraseTable({
  after: `-positive, -negative, as the gold standard, as gold standard, as the reference, as reference,
    was used as the gold standard, was the reference`,
});

/** How good is test T? The figures as quoted, never labelled benefit or harm. */
export function answerAccuracy(inquiry: Inquiry): Composition {
  const { question } = inquiry;
  const uses = OTHER_USES.findAll(tokenize(question.text)).map(({ tag }) => tag);
  const found = inquiry.records
    .filter(
      (record) =>
        inquiry.areChosen || tagsIn(OTHER_USES, record, titleOf(record.reading)).every((use) => uses.includes(use)),
    )
    .flatMap((record) => figuresIn(record, question));
  if (found.length === 0) return nothingFound();
  return { ...overviewOf('Test accuracy', found, inquiry), caveats: [VARIES] };
}

/** The per cents of a sentence, leaving out those in brackets. */
function sharesIn({ record, sentence }: Statement): number {
  const { depth } = record.reading.discourse;
  return wordsIn(record, sentence).filter(
    (word, index) => (word === '%' || word === 'percent') && depth[sentence.from + index] === 0,
  ).length;
}

function measuresWorth(statement: Statement): number {
  const { record, sentence } = statement;
  const { accuracy } = sentence.statistics;
  const measures = new Set(accuracy.map(({ measure }) => measure).filter((measure) => measure !== 'AUC'));
  if (measures.size > 0) return measures.size > 1 ? 1 : WORTH.oneMeasure;
  if (accuracy.length > 0) return WORTH.areaOnly;
  // Without a figure that was read, only a study of this very test for this condition will do.
  const { topics, reading } = record;
  const isOnTest = [topics.intervention, topics.problem].every((places) => closenessIn(places, titleOf(reading)) > 0);
  if (!isOnTest || closenessIn(topics.intervention, sentence) === 0) return 0;
  const wording = tagsIn(WORDING, record, sentence);
  if (wording.includes('measure') && sharesIn(statement) > 0) return WORTH.otherFigure;
  const judges = wording.includes('judgement') && (sentence.role === 'conclusion' || sharesIn(statement) > 0);
  return judges ? WORTH.inWords : 0;
}

function testWorth({ record: { topics, reading }, sentence }: Statement): number {
  const isTitled = closenessIn(topics.intervention, titleOf(reading)) > 0;
  if (closenessIn(topics.intervention, sentence) > 0) return isTitled ? 1 : WORTH.testInSentenceOnly;
  const isOfAnotherTest =
    sentence.statistics.accuracy.every(({ measure }) => measure === 'AUC') ||
    sentence.slots.some(({ slot }) => slot === 'intervention' || slot === 'comparator');
  return isTitled && !isOfAnotherTest ? WORTH.testInTitleOnly : 0;
}

function conditionWorth({ record, sentence }: Statement): number {
  const { topics, reading } = record;
  const places = [...topics.problem, ...topics.outcome];
  if (closenessIn(places, sentence) + closenessIn(places, titleOf(reading)) > 0) return 1;
  return places.length > 0 && !isAboutAnotherDisease(record) ? WORTH.conditionInPassing : 0;
}

/** Figures are set apart from their sentence only where it and the title name the test, and has none for anything else. */
function areTheTests(statement: Statement): boolean {
  const { record, sentence } = statement;
  const { accuracy } = sentence.statistics;
  return (
    accuracy.length > 0 &&
    [sentence, titleOf(record.reading)].every((range) => closenessIn(record.topics.intervention, range) > 0) &&
    sharesIn(statement) <= accuracy.length &&
    !tagsIn(WORDING, record, sentence).includes('rival')
  );
}

function figuresIn(found: Candidate, { frame }: Question): Excerpt[] {
  // With no test to go by, the condition must be named in full.
  const named = namedInFull(found, frame);
  const intervention = named.topics.intervention.filter(({ to }) => !NOT_UNDER_TEST.at(found.reading.passage, to));
  const record = frame.intervention.length > 0 ? { ...found, topics: { ...found.topics, intervention } } : named;
  return record.reading.sentences.flatMap((sentence, index) => {
    if (!statesFact(record.reading, sentence)) return [];
    const statement = { record, sentence };
    const worth =
      measuresWorth(statement) *
      (frame.intervention.length > 0 ? testWorth(statement) : 1) *
      (frame.problem.length + frame.outcome.length > 0 ? conditionWorth(statement) : 1);
    if (worth === 0) return [];
    const standing = sentence.role === 'background' ? WORTH.background : standingOf(record);
    const excerpt = quoteSentence(record, index, worth * standing * focusOf(record));
    const accuracy = areTheTests(statement) ? sentence.statistics.accuracy : undefined;
    return [{ ...excerpt, evidence: { ...excerpt.evidence, accuracy } }];
  });
}
