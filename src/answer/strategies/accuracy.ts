import { namesDisease } from '../../question/agents.ts';
import type { Frame } from '../../shapes/analysis.ts';
import type { Evidence } from '../../shapes/answer.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { tokenize } from '../../text/tokens.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { isAboutAnotherDisease } from '../subject.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { type Attempt, answerByQuoting, mayNotBeAbout, standingOf } from './overview.ts';
import { focusOf, inAims, inTitle, isOfTreatment, placesIn, type Statement, tagsIn, wordsIn } from './statement.ts';
import { asksOfPrediction } from './statements.ts';
import { testWorth, WORDING } from './tested.ts';

const VARIES = "A test's accuracy varies with the threshold, the patients and the reference standard.";
/** The closeness of a place that has all of a name, in any wording. */
const WHOLE_NAME = 0.9;
const WORTH = {
  oneMeasure: 0.7,
  lesserMeasure: 0.55,
  otherMeasure: 0.5,
  otherUse: 0.7,
  otherFigure: 0.6,
  areaOnly: 0.45,
  inWords: 0.33,
  pooled: 1.25,
  withoutRival: 0.4,
  rivalUnstudied: 0.12,
  ofTreatment: 0.5,
  conditionInAims: 0.8,
  conditionInPassing: 0.55,
  otherPeople: 0.5,
  background: 0.3,
};

/** A test put to one of these uses is not being used to find the condition. */
const OTHER_USES = new PhraseTable({
  staging: 'staging, stage, metastases, metastasis, metastatic, lymph node, nodal, sentinel',
  monitoring: `response of, tumor response, treatment response, prediction of response, neoadjuvant, monitoring of,
    recurrence, recurrent, residual, prognosis, prognostic, risk of death, mortality, predicting, predicts,
    prediction, predictor, conversion`,
});

/** The per cents of a sentence, leaving out those in brackets. */
function sharesIn({ record, sentence }: Statement): number {
  const { depth } = record.reading.discourse;
  return wordsIn(record, sentence).filter(
    (word, index) => (word === '%' || word === 'percent') && depth[sentence.from + index] === 0,
  ).length;
}

const FIGURE = /\d (?:%|percent)(?! c[io])|\b0[.·]\d\d/;

/** Without a figure that was read, only a study of this very test for this condition will do. */
function measuresWorth({ record, sentence }: Statement, takesWords: boolean): number {
  const { accuracy, pValues } = sentence.statistics;
  const wording = tagsIn(WORDING, record, sentence);
  const measures = new Set(accuracy.map(({ measure }) => measure).filter((measure) => measure !== 'AUC'));
  const overall = wording.includes('pooled') ? WORTH.pooled : 1;
  if (measures.size > 0) {
    const ofFirst = measures.has('sensitivity') ? WORTH.oneMeasure : WORTH.lesserMeasure;
    return overall * (measures.size > 1 && (measures.has('sensitivity') || measures.has('LR+')) ? 1 : ofFirst);
  }
  if (accuracy.length > 0) return WORTH.areaOnly;
  if (!takesWords) return 0;
  const untested = wordsIn(record, sentence).filter((_, index) =>
    pValues.every(({ from, to }) => sentence.from + index < from || to <= sentence.from + index),
  );
  const hasFigure = sentence.role !== 'background' && FIGURE.test(untested.join(' '));
  const countsFinds =
    wording.includes('detecting') && /\b(?:detected|identified|missed) \d+ of\b/.test(untested.join(' '));
  if (hasFigure && (wording.includes('measure') || countsFinds)) return WORTH.otherFigure;
  const judges = wording.some((tag) => tag === 'judgement' || tag === 'measure' || tag === 'detecting');
  const isTested = pValues.length > 0 && wording.includes('measure');
  return (sentence.role === 'conclusion' && judges) || isTested || (hasFigure && wording.includes('detecting'))
    ? WORTH.inWords
    : 0;
}

/** In "detection of X in patients with D", the figures are not for finding D. */
function findsOther(record: Candidate, places: readonly Place[]): boolean {
  const titled = placesIn(places, titleOf(record.reading));
  const isSetting = ({ from }: Place): boolean =>
    /\b(?:detection of|diagnosis of|detecting|diagnosing) .+ in \S+ with(?: (?!suspected|possible)\S+)?$/.test(
      wordsIn(record, { from: 0, to: from }).join(' '),
    );
  return titled.length > 0 && titled.every(isSetting);
}

function conditionWorth({ record, sentence }: Statement): number {
  const places = [...record.topics.problem, ...record.topics.outcome];
  if (findsOther(record, places)) return 0;
  const named = Math.max(inTitle(record, places), inAims(record, places) * WORTH.conditionInAims);
  if (named > 0 || closenessIn(places, sentence) > 0) return named || WORTH.conditionInAims;
  return places.length > 0 && !isAboutAnotherDisease(record) ? WORTH.conditionInPassing : 0;
}

/** Of two tests compared, a sentence on both is best, and one on the first alone comes next. */
function testsWorth(statement: Statement, frame: Frame): number {
  const { intervention, comparator } = statement.record.topics;
  const first = frame.intervention.length > 0 ? testWorth(statement, intervention) : 1;
  if (frame.comparator.length === 0) return first;
  const second = testWorth(statement, comparator);
  if (first > 0 && (second > 0 || closenessIn(comparator, statement.sentence) > 0)) return Math.max(first, second);
  const { record } = statement;
  const areBothStudied = [intervention, comparator].every(
    (places) => inTitle(record, places) + inAims(record, places) > 0,
  );
  return areBothStudied ? Math.max(first, second) * WORTH.withoutRival : first * WORTH.rivalUnstudied;
}

/** Whether a study is of how well the test does, and not of what comes of using it. */
function isOnTest({ record, sentence }: Statement): boolean {
  const { reading, topics } = record;
  const isMeasured = tagsIn(WORDING, record, { from: 0, to: reading.passage.count }).includes('measure');
  const isJudged = tagsIn(WORDING, record, titleOf(reading)).includes('judgement');
  const isConcluded =
    sentence.role === 'conclusion' && isMeasured && isJudged && closenessIn(topics.problem, sentence) > 0;
  return (
    isConcluded || ((isMeasured || isJudged) && inTitle(record, [...topics.intervention, ...topics.comparator]) > 0)
  );
}

function worthOf(statement: Statement, frame: Frame): number {
  const { record, sentence } = statement;
  const { topics } = record;
  const condition = [...topics.problem, ...topics.outcome];
  const isGiven = frame.problem.length + frame.outcome.length > 0;
  // With no test to go by, a study must be of finding this very condition.
  const isOfCondition = isGiven && inTitle(record, condition) > 0 && !isAboutAnotherDisease(record);
  if (frame.intervention.length === 0 && !isOfCondition) return 0;
  const ofCondition = isGiven ? conditionWorth(statement) : 1;
  const isStudied =
    !isGiven || inTitle(record, condition) + inAims(record, condition) > 0 || frame.comparator.length > 0;
  const takesWords =
    isStudied && (sentence.role === 'results' || closenessIn(topics.intervention, sentence) > 0) && isOnTest(statement);
  const ofMeasures = ofCondition && measuresWorth(statement, takesWords);
  if (ofMeasures === 0) return 0;
  const ofPeople = frame.population.length > 0 && topics.population.length === 0 ? WORTH.otherPeople : 1;
  const standing = sentence.role === 'background' ? WORTH.background : Math.sqrt(standingOf(record));
  return (
    ofMeasures *
    testsWorth(statement, frame) *
    ofCondition *
    ofPeople *
    standing *
    focusOf(record) *
    (isOfTreatment(record) ? WORTH.ofTreatment : 1)
  );
}

/** Figures are set apart from their sentence only where it and the title name the test, and it has none for anything else. */
function areTheTests(statement: Statement): boolean {
  const { record, sentence } = statement;
  const { accuracy } = sentence.statistics;
  return (
    accuracy.length > 0 &&
    closenessIn(record.topics.intervention, sentence) >= WHOLE_NAME &&
    inTitle(record, record.topics.intervention) > 0 &&
    sharesIn(statement) <= accuracy.length &&
    !tagsIn(WORDING, record, sentence).includes('rival')
  );
}

const MEASURES = new PhraseTable({
  misses: 'sensitive, sensitivity, sensitivities, miss, misses, missed, detected, false negative, false-negative',
  falseAlarms: 'specific, specificity, specificities, false positive, false-positive, false positives, false alarm',
});

/** Where a question asks for one measure, a result without it counts for less. */
function measureWorth({ record, sentence }: Statement, asked: readonly string[]): number {
  const isGiven = asked.length === 0 || tagsIn(MEASURES, record, sentence).some((measure) => asked.includes(measure));
  return isGiven || sentence.role === 'conclusion' ? 1 : WORTH.otherMeasure;
}

/** What a test finds "in vulvar cancer" is put in many ways, and studies of it in that cancer are nearly all of it. */
function ofPatientsDisease({ question: { frame }, knowledge }: Inquiry): Attempt[] {
  const diseases = frame.population.filter((mention) => namesDisease(mention, knowledge.vocabulary));
  if (diseases.length === 0 || frame.intervention.length === 0 || frame.problem.length === 0) return [];
  return [{ frame: { ...frame, problem: diseases, population: [] }, warning: mayNotBeAbout(frame.problem) }];
}

/** Two tests are seldom compared for more than one purpose, however that is worded. */
function ofThePair({ question: { frame } }: Inquiry): Attempt[] {
  if (frame.comparator.length === 0 || frame.problem.length === 0 || frame.problem.some(({ concept }) => concept))
    return [];
  return [{ frame: { ...frame, problem: [] }, isLoose: true, warning: mayNotBeAbout(frame.problem) }];
}

/** How good is test T? The figures as quoted, never labelled benefit or harm. */
export function answerAccuracy(inquiry: Inquiry): Composition {
  const uses = OTHER_USES.findAll(tokenize(inquiry.question.text)).map(({ tag }) => tag);
  if (asksOfPrediction(inquiry.question) || inquiry.question.frame.comparator.length > 0) uses.push('monitoring');
  const measures = MEASURES.findAll(tokenize(inquiry.question.text)).map(({ tag }) => tag);
  const isOfUse = (record: Candidate, range = titleOf(record.reading)): boolean =>
    inquiry.areChosen || tagsIn(OTHER_USES, record, range).every((use) => uses.includes(use));
  return answerByQuoting(
    {
      heading:
        inquiry.question.frame.intervention.length > 0 ? 'Test accuracy' : 'Accuracy of tests for this condition',
      caveat: VARIES,
      nearIn: ['intervention'],
      otherwise: [...ofPatientsDisease(inquiry), ...ofThePair(inquiry)],
      worthOf: (statement, frame) =>
        worthOf(statement, frame) *
        measureWorth(statement, measures) *
        (isOfUse(statement.record, statement.sentence) ? 1 : WORTH.otherUse),
      detailsOf: (statement): Partial<Evidence> =>
        areTheTests(statement) ? { accuracy: statement.sentence.statistics.accuracy } : {},
    },
    { ...inquiry, records: inquiry.records.filter((record) => isOfUse(record)) },
  );
}
