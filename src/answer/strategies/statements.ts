import type { Question } from '../../question/question.ts';
import type { Frame, Slot } from '../../shapes/analysis.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { mentionOf } from '../rewordings.ts';
import { isAboutAnotherDisease, patientCloseness } from '../subject.ts';
import { closenessIn, type Place, tellingWords, titleOf } from '../topic.ts';
import { statesCause, statesPredictor } from './causes.ts';
import { statesLink } from './links.ts';
import { answerByQuoting, standingOf, type Wanted } from './overview.ts';
import { eventsIn, statesOutlook, statesPrevalence, statesRisk } from './rates.ts';
import {
  focusOf,
  inAims,
  inTitle,
  namesPatients,
  otherTreatmentsIn,
  placesIn,
  type Statement,
  wordsIn,
} from './statement.ts';

type Stated = 'cause' | 'frequency' | 'prognosis';

/** One kind of sentence that a question may want. */
interface Kind extends Pick<Wanted, 'heading' | 'caveat' | 'isList'> {
  /** The slots that must describe the study's patients, unless the sentence itself names them. */
  patients: Slot[];
  /** Any study counts deaths and relapses, so a title that names them does not show whose they are. */
  isOfEvents?: boolean;
  /** What a study counts for if its title names yet another disease. */
  ofOtherDisease?: number;
  states(statement: Statement): number;
}

const WORTH = { background: 0.45, patientsUntitled: 0.4, otherDisease: 0.3, otherFactor: 0.5 };
const OWN_PEOPLE = 'Each figure holds for the people and the time of its own study.';
const NO_PROOF = 'An association does not prove cause.';
const MAY_BE_MISSING = 'An association does not prove cause, and the main factors may be missing from this library.';
const VAGUE_OUTCOME = /\b(?:outcomes?|prognosis|outlook|prognostic \w+|bad sign|long[- ](?:term|run))$|^li[fv]e$/i;
const UNTREATED =
  /\b(?:untreated|(?:\w+n['’]t|not|never) (?:be |been |get )?treated|(?:without|no) (?:treatment|surgery)|left alone|natural (?:history|course)|watchful waiting|conservative(?:ly)?|expectant(?:ly)?|active surveillance)\b/i;
const ANY_OUTCOME = ['mortality', 'prognosis', 'outcome'].map(mentionOf);
const PATIENTS: Slot[] = ['population', 'problem'];

export const asksOfPrediction = ({ text }: Question): boolean =>
  /\b(?:predict|prognostic|marker of (?:survival|death|mortality|response))/i.test(text);

const outcomesOf = ({ frame }: Question): string[] =>
  frame.outcome.map(({ text }) => text).filter((text) => !VAGUE_OUTCOME.test(text));

/** Sentences on the outcome in the patients given, or, where there is none, on the problem. */
function onCondition(hasOutcome: boolean, states: typeof statesCause): Pick<Kind, 'patients' | 'states'> {
  const slot = hasOutcome ? 'outcome' : 'problem';
  return {
    patients: PATIENTS.filter((other) => other !== slot),
    states: (statement) => states(statement, statement.record.topics[slot]),
  };
}

const PREDICTORS = { heading: 'Predictors', caveat: MAY_BE_MISSING, isList: true };
const ANY_PREDICTOR: Kind = { ...PREDICTORS, patients: PATIENTS, states: statesPredictor };

function factorsWanted(stated: Stated, question: Question): Kind {
  const { frame } = question;
  if (frame.intervention.length > 0) {
    const link = { heading: 'Findings on this link', caveat: NO_PROOF, ofOtherDisease: WORTH.otherFactor };
    return { ...link, ...onCondition(frame.outcome.length > 0, statesLink) };
  }
  const hasOutcome = outcomesOf(question).length > 0;
  if (hasOutcome && (frame.problem.length > 0 || stated === 'prognosis'))
    return { ...PREDICTORS, ...onCondition(true, statesPredictor) };
  if (!hasOutcome && stated === 'prognosis') return ANY_PREDICTOR;
  return { ...PREDICTORS, heading: 'Causes and risk factors', ...onCondition(hasOutcome, statesCause) };
}

function figuresWanted(stated: Stated, question: Question): Kind {
  const { frame, text } = question;
  const outcomes = outcomesOf(question);
  const hasPatients = frame.problem.length + frame.population.length > 0;
  const events = eventsIn(text);
  const outlook = {
    heading: 'Outlook',
    isOfEvents: true,
    caveat: OWN_PEOPLE,
    states: (statement: Statement) => statesOutlook(statement, events),
  };
  const areEvents = outcomes.every((outcome) => eventsIn(outcome).length > 0);
  if (hasPatients && areEvents && (stated === 'prognosis' || outcomes.length > 0))
    return { ...outlook, patients: PATIENTS };
  // In "the survival of ovarian cancer", the disease may have been read as the outcome.
  if (frame.problem.length === 0 && !areEvents && events.length > 0 && stated === 'prognosis')
    return { ...outlook, patients: ['population', 'outcome'] };
  const isOfAll = frame.intervention.length === 0 && (frame.problem.length === 0 || outcomes.length === 0);
  return {
    heading: 'How common',
    caveat: OWN_PEOPLE,
    ofOtherDisease: isOfAll ? WORTH.otherFactor : undefined,
    ...onCondition(outcomes.length > 0, isOfAll ? statesPrevalence : statesRisk),
  };
}

/** In "stroke or TIA" both are outcomes, and neither names the patients. */
const isListedWithOutcome = ({ topics, reading: { passage } }: Candidate, place: Place): boolean =>
  topics.outcome.some(
    ({ from, to }) =>
      (to + 1 === place.from && passage.words[to] === 'or') ||
      (from - 1 === place.to && passage.words[place.to] === 'or'),
  );

/** Nor do those in a study of "the risk of D" have it yet. */
const isAtRiskOf = (record: Candidate, { from }: Place): boolean =>
  /\b(?:risk|risks|factors?|prevention) (?:of|for)(?: acute| incident| developing)?$/.test(
    wordsIn(record, { from: 0, to: from }).join(' '),
  );

/** How surely a sentence is of the patients asked about. A background sentence does not speak of the study's own. */
function patientsWorth({ record, sentence }: Statement, slot: Slot, { isOfEvents }: Kind): number {
  const places = record.topics[slot];
  const here = closenessIn(places, sentence);
  const isDisease = places.some(({ from }) => record.reading.discourse.conceptAt[from]?.concept.group === 'disease');
  const areTheirs = placesIn(places, sentence).some((place) => namesPatients(record, place));
  if (sentence.role === 'background') return slot === 'population' && isDisease ? Number(areTheirs) : here;
  const titled = inTitle(
    record,
    places.filter((place) => !isListedWithOutcome(record, place) && !isAtRiskOf(record, place)),
  );
  if (titled > 0) return titled ** 2;
  const isStudied = (slot === 'problem' || slot === 'population') && patientCloseness(record, slot) > 0;
  if (slot === 'population' && !isDisease) return Number(here > 0 || isStudied);
  const isOnOutcome = !isOfEvents && inTitle(record, record.topics.outcome) > 0;
  const isOutcome = inTitle(record, places) > 0;
  return !isOutcome &&
    ((isStudied && ((here > 0 && inAims(record, places) > 0) || isOnOutcome)) || (areTheirs && isOnOutcome))
    ? WORTH.patientsUntitled
    : 0;
}

function studyWorth({ record, sentence }: Statement, kind: Kind): number {
  const { problem, outcome } = record.topics;
  // In a list of factors, a title's other words name the factor and do not narrow the study.
  const focus = kind.isList ? Math.sqrt(focusOf(record)) : focusOf(record);
  if (sentence.role === 'background') return WORTH.background;
  const isTitled = inTitle(record, [...problem, ...outcome]) > 0;
  const ofOthers = kind.ofOtherDisease ?? (kind.isList ? WORTH.otherFactor : WORTH.otherDisease) * Number(isTitled);
  return standingOf(record) * focus * (isAboutAnotherDisease(record) ? ofOthers : 1);
}

/** A result that names no treatment is of the drug or exposure in its study's title. */
function speaksOfAgent({ record, sentence }: Statement): boolean {
  const { intervention } = record.topics;
  if (closenessIn(intervention, sentence) > 0) return true;
  const isOfOther = [titleOf(record.reading), sentence]
    .flatMap((range) => otherTreatmentsIn(record, range))
    .some(({ concept, from }) => concept.group === 'chemical' && record.reading.discourse.depth[from] === 0);
  // Under "Smoking, alcohol and caffeine", a result may be of any of the three.
  const isListed = ({ from, to }: Place): boolean => wordsIn(record, { from: from - 2, to: to + 1 }).includes(',');
  const titled = placesIn(intervention, titleOf(record.reading));
  return sentence.role !== 'background' && !isOfOther && titled.some((place) => !isListed(place));
}

function worthOf(statement: Statement, frame: Frame, kind: Kind): number {
  if (frame.intervention.length > 0 && !speaksOfAgent(statement)) return 0;
  const asksOfAdults = frame.population.some(({ text }) => /\badults?\b/i.test(text));
  const isOfChildren = /\b(?:child|infant|pa?ediatric|adolescen)/i.test(statement.record.document.title);
  const stated = asksOfAdults && isOfChildren ? 0 : kind.states(statement);
  if (stated === 0) return 0;
  return kind.patients
    .filter((slot) => frame[slot].some(({ text }) => tellingWords(text).length > 0))
    .reduce((worth, slot) => worth * patientsWorth(statement, slot, kind), stated * studyWorth(statement, kind));
}

function answerWith(kind: Kind, inquiry: Inquiry): Composition {
  return answerByQuoting(
    { ...kind, nearIn: ['population'], worthOf: (statement, frame) => worthOf(statement, frame, kind) },
    inquiry,
  );
}

/** How common, what causes, what outlook? The few sentences that state it. */
export function answerByStatements(stated: Stated, inquiry: Inquiry): Composition {
  const { question } = inquiry;
  const { frame } = question;
  const isVague =
    frame.intervention.length > 0 &&
    (frame.outcome.length > outcomesOf(question).length || (frame.outcome.length === 0 && question.claim === 'worse'));
  const asked = isVague ? { ...question, frame: { ...frame, outcome: ANY_OUTCOME } } : question;
  const kind = (stated === 'cause' || asksOfPrediction(question) ? factorsWanted : figuresWanted)(stated, asked);
  const isUntreated = stated === 'prognosis' && UNTREATED.test(question.text);
  const studies = inquiry.records.filter((record) => !isUntreated || UNTREATED.test(record.document.title));
  const answer = answerWith(kind, { ...inquiry, question: asked, records: studies });
  // With no figure for how patients fare, what it depends on is the next best thing.
  if (answer.verdict !== 'insufficient' || stated !== 'prognosis' || !kind.isOfEvents) return answer;
  const records = studies.filter(({ document }) => /prognos|mortality|survival/i.test(document.title));
  const isOpen = frame.outcome.length + eventsIn(question.text).length === 0;
  const predictors = isOpen ? answerWith(ANY_PREDICTOR, { ...inquiry, records }) : answer;
  return predictors.verdict === 'insufficient' ? answer : predictors;
}
