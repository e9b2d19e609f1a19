import type { Question } from '../../question/question.ts';
import type { Mention, Slot } from '../../shapes/analysis.ts';
import { overlaps } from '../../text/tokens.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { isAboutAnotherDisease, patientCloseness } from '../subject.ts';
import { closenessIn, type Place, tellingWords, titleOf } from '../topic.ts';
import { statesCause, statesLink, statesPredictor } from './causes.ts';
import { focusOf, namedInFull, namesPatients, type Statement } from './naming.ts';
import { overviewOf, standingOf } from './overview.ts';
import { eventsIn, statesFrequency, statesOutlook, statesRisk } from './rates.ts';

export type Stated = 'cause' | 'frequency' | 'prognosis';

/** What a question wants quoted. */
interface Wanted {
  heading: string;
  caveat: string;
  /** The slots that must describe the study's patients, unless the sentence itself names them. */
  patients: Slot[];
  /** What a study counts for if its title names yet another disease. */
  ofOtherDisease?: number;
  worthOf(statement: Statement): number;
}

const LEAST_RELEVANCE = 0.015;
const WORTH = { background: 0.6, patientsUntitled: 0.4, otherDisease: 0.3 };
const OWN_PEOPLE = 'Each figure holds for the people and the time of its own study.';
const NO_PROOF = 'An association does not prove cause.';
const MAY_BE_MISSING = 'An association does not prove cause, and the main factors may be missing from this library.';
const VAGUE_OUTCOME = /\b(?:outcomes?|prognosis)$/i;
const PATIENTS: Slot[] = ['population', 'problem'];

export const asksOfPrediction = ({ text }: Question): boolean => /\b(?:predict|prognostic)/i.test(text);

const outcomesOf = ({ frame }: Question): string[] =>
  frame.outcome.map(({ text }) => text).filter((text) => !VAGUE_OUTCOME.test(text));

/** Sentences on the outcome in the patients given, or, where there is none, on the problem. */
function onCondition(question: Question, states: typeof statesCause): Pick<Wanted, 'patients' | 'worthOf'> {
  const slot = outcomesOf(question).length > 0 ? 'outcome' : 'problem';
  return {
    patients: PATIENTS.filter((other) => other !== slot),
    worthOf: (statement) => states(statement, statement.record.topics[slot]),
  };
}

function factorsWanted(kind: Stated, question: Question): Wanted {
  const { frame } = question;
  const hasOutcome = outcomesOf(question).length > 0;
  if (frame.intervention.length > 0)
    return {
      heading: 'Findings on this link',
      caveat: NO_PROOF,
      ofOtherDisease: 1,
      ...onCondition(question, statesLink),
    };
  const predictors = { heading: 'Predictors', caveat: MAY_BE_MISSING };
  if (hasOutcome && frame.problem.length > 0) return { ...predictors, ...onCondition(question, statesPredictor) };
  if (!hasOutcome && kind === 'prognosis') return { ...predictors, patients: PATIENTS, worthOf: statesPredictor };
  return { heading: 'Causes and risk factors', caveat: MAY_BE_MISSING, ...onCondition(question, statesCause) };
}

function figuresWanted(kind: Stated, question: Question): Wanted {
  const outcomes = outcomesOf(question);
  const hasProblem = question.frame.problem.length > 0;
  const events = eventsIn(question.text);
  const outlook = {
    heading: 'Outlook',
    caveat: OWN_PEOPLE,
    worthOf: (statement: Statement) => statesOutlook(statement, events),
  };
  const areEvents = outcomes.every((outcome) => eventsIn(outcome).length > 0);
  if (hasProblem && areEvents && (kind === 'prognosis' || outcomes.length > 0))
    return { ...outlook, patients: PATIENTS };
  // In "the survival of ovarian cancer", the disease may have been read as the outcome.
  if (!hasProblem && !areEvents && events.length > 0 && kind === 'prognosis')
    return { ...outlook, patients: ['population', 'outcome'] };
  const states = hasProblem && outcomes.length > 0 ? statesRisk : statesFrequency;
  // The share of asthmatics who have reflux does not say how common reflux is.
  const isOfAll = question.frame.intervention.length === 0 && states === statesFrequency;
  return {
    heading: 'How common',
    caveat: OWN_PEOPLE,
    ofOtherDisease: isOfAll ? 0 : undefined,
    ...onCondition(question, states),
  };
}

/** How common, what causes, what outlook? The few sentences that state it. */
export function answerByStatements(kind: Stated, inquiry: Inquiry): Composition {
  const { question } = inquiry;
  const wanted = (kind === 'cause' || asksOfPrediction(question) ? factorsWanted : figuresWanted)(kind, question);
  const records = inquiry.records.map((record) => namedInFull(record, question.frame));
  const { heading, caveat, patients } = wanted;
  const found = records.flatMap((record) => statementsIn(record, wanted, question));
  if (found.length > 0) return { ...overviewOf(heading, found, inquiry), caveats: [caveat] };
  const isDisease = ({ concept }: Mention): boolean =>
    !!concept && inquiry.knowledge.vocabulary.concept(concept.id)?.group === 'disease';
  if (question.frame.population.some(isDisease)) return nothingFound();
  const ofAnyone = { ...wanted, patients: patients.filter((slot) => slot !== 'population') };
  const wider = records.flatMap((record) => statementsIn(record, ofAnyone, question));
  if (wider.length === 0) return nothingFound();
  const overview = overviewOf(heading, wider, inquiry);
  const people = question.frame.population.map(({ text }) => text).join(' or ');
  const mismatch = `These quotes may not be about ${people}: check whom each describes.`;
  return { ...overview, bottomLine: `${overview.bottomLine} ${mismatch}`, caveats: [caveat] };
}

/** How surely a sentence is of the patients asked about. A background sentence does not speak of the study's own. */
function patientsWorth({ record, sentence }: Statement, slot: Slot): number {
  const places = record.topics[slot];
  const isNamed = closenessIn(places, sentence) > 0;
  const isDisease = places.some(({ from }) => record.reading.discourse.conceptAt[from]?.concept.group === 'disease');
  const areTheirs = (place: Place): boolean => overlaps(place, sentence) && namesPatients(record, place);
  if (sentence.role === 'background')
    return Number(slot === 'population' && isDisease ? places.some(areTheirs) : isNamed);
  if (closenessIn(places, titleOf(record.reading)) > 0) return 1;
  const isStudied = (slot === 'problem' || slot === 'population') && patientCloseness(record, slot) > 0;
  if (slot === 'population' && !isDisease) return Number(isNamed || isStudied);
  return isNamed && isStudied ? WORTH.patientsUntitled : 0;
}

function statementsIn(record: Candidate, wanted: Wanted, { frame }: Question): Excerpt[] {
  const { reading, topics } = record;
  const patients = wanted.patients.filter((slot) => frame[slot].some(({ text }) => tellingWords(text).length > 0));
  const isTitled = closenessIn([...topics.problem, ...topics.outcome], titleOf(reading)) > 0;
  const ofOthers = isAboutAnotherDisease(record) ? (wanted.ofOtherDisease ?? WORTH.otherDisease * Number(isTitled)) : 1;
  const standing = standingOf(record) * focusOf(record) * ofOthers;
  return reading.sentences.flatMap((sentence, index) => {
    const namesExposure = frame.intervention.length === 0 || closenessIn(topics.intervention, sentence) > 0;
    if (!namesExposure || !statesFact(reading, sentence)) return [];
    const statement = { record, sentence };
    const relevance = patients.reduce(
      (worth, slot) => worth * patientsWorth(statement, slot),
      wanted.worthOf(statement) * (sentence.role === 'background' ? WORTH.background * focusOf(record) : standing),
    );
    return relevance >= LEAST_RELEVANCE ? [quoteSentence(record, index, relevance)] : [];
  });
}
