import type { Reading, SentenceReading } from '../../reading/layers.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { isAboutAnotherDisease, patientCloseness } from '../subject.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { overviewOf, standingOf } from './overview.ts';

export type Stated = 'cause' | 'frequency' | 'prognosis';

/** A sentence, and the places where its text names the condition asked about. */
interface Statement {
  record: Candidate;
  sentence: SentenceReading;
  condition: readonly Place[];
}

/** Phrases that make the condition `after` them, or `before` them, an effect. `plain` ones call something its cause. */
const CAUSE_CUES = new PhraseTable({
  plain: `risk factor for, risk factors for, risk factor of, risk factors of, cause of, causes of, predictor of,
    predictors of, etiology of, determinants of, factors associated with, causative factor in, responsible for`,
  plainAfter: 'caused by, is due to, are due to, results from, attributable to',
  before: `risk of, risk for, risks of, odds of, predictive of, predicted, associated with, to develop, development of,
    incidence of, likely to have, predispose to, predisposes to, linked to`,
  after: 'risk, incidence',
});

const FREQUENCY_CUES = new PhraseTable({
  before: 'prevalence of, incidence of, prevalence rate of, incidence rate of, lifetime risk of, frequency of',
  after: `affects, affecting, prevalence, incidence, occurs in, occurred in, occurring in, was present in, was found in,
    was diagnosed in, was reported by, is a common, is common, is the most common`,
});

const OUTLOOK_CUES = new PhraseTable({
  event: `survival, survived, mortality, died, death, deaths, recurrence, recurrent, recovered, recovery, remission,
    remitted, relapse, resolved, life expectancy, case fatality, risk of, progressed, prognosis, readmission`,
  factor: 'predictor of, predictors of, predicted, prognostic factor, prognostic factors, predictive of',
});

const TIME_WORDS = new PhraseTable({ time: 'year, years, month, months, day, days, week, weeks, follow-up, annual' });

/** A cue reaches over this many words to the condition. */
const REACH = 3;
const LEAST_RELEVANCE = 0.05;
const EXPOSURE_REACH = 14;
const WORTH = {
  plain: 1,
  linked: 0.5,
  concluded: 1.5,
  fromTrial: 0.25,
  factor: 0.4,
  untitled: 0.4,
  otherPatients: 0.3,
  background: 0.6,
};

const follows = (first: TokenRange, second: TokenRange): boolean =>
  second.from >= first.to && second.from - first.to <= REACH;

const touches = (cue: TokenRange, isAfter: boolean, condition: readonly Place[]): boolean =>
  condition.some((place) => (isAfter ? follows(place, cue) : follows(cue, place)));

const givesShare = ({ record, sentence }: Statement): boolean =>
  /\d (?:%|percent|per cent|per \d|million)(?! (?:ci|confidence)\b)/.test(
    record.reading.passage.words.slice(sentence.from, sentence.to).join(' '),
  );

const speaksOfTreatment = ({ record, sentence }: Statement): boolean =>
  record.topics.intervention.length === 0 &&
  sentence.slots.some(({ slot }) => slot === 'intervention' || slot === 'comparator');

/** Before "risk factors for D", these speak of them without saying what they are. */
const IN_PASSING = wordSet('of with without other for');
const ADJUSTS = wordSet('adjustment adjusting adjusted controlling independent independently subgroups regardless');

const isAdjustedFor = (place: Place, { passage }: Reading, sentence: TokenRange): boolean =>
  passage.words
    .slice(sentence.from, place.from)
    .some((word, index, words) => ADJUSTS.has(word) && (words[index + 1] === 'for' || words[index + 1] === 'of'));

function statesCause({ record, sentence, condition }: Statement): number {
  const cues = CAUSE_CUES.findAll(record.reading.passage, sentence).filter(
    (cue) =>
      touches(cue, cue.tag === 'after' || cue.tag === 'plainAfter', condition) &&
      !(
        cue.tag === 'plain' &&
        record.reading.passage.words.slice(Math.max(0, cue.from - 2), cue.from).some((word) => IN_PASSING.has(word))
      ),
  );
  const { topics, reading } = record;
  const isLinked = topics.intervention.some(
    (place) =>
      overlaps(place, sentence) &&
      !isAdjustedFor(place, reading, sentence) &&
      cues.some((cue) => Math.abs(cue.from - place.from) <= EXPOSURE_REACH),
  );
  if (topics.intervention.length > 0 && !isLinked) return 0;
  const isOnTitle = topics.intervention.length === 0 || closenessIn(topics.intervention, titleOf(reading)) > 0;
  if (cues.some(({ tag }) => tag === 'plain' || tag === 'plainAfter')) return isOnTitle ? WORTH.plain : WORTH.linked;
  // A trial's "lower risk of D" is about prevention.
  const isFinding = sentence.role === 'results' || sentence.role === 'conclusion';
  const isOnPrevention =
    topics.intervention.length === 0 && (sentence.polarity !== 'negative' || isTrial(reading.study.design));
  if (cues.length === 0 || !isFinding) return 0;
  return (
    WORTH.linked *
    (isOnPrevention || !isOnTitle ? WORTH.fromTrial : 1) *
    (sentence.role === 'conclusion' ? WORTH.concluded : 1)
  );
}

function statesFrequency(statement: Statement): number {
  const { record, sentence, condition } = statement;
  const { passage, study } = record.reading;
  const isStated = FREQUENCY_CUES.findAll(passage, sentence).some((cue) =>
    touches(cue, cue.tag === 'after', condition),
  );
  const isOfArms = sentence.role !== 'background' && isTrial(study.design) && record.topics.intervention.length === 0;
  if (!isStated || !givesShare(statement) || isOfArms || speaksOfTreatment(statement)) return 0;
  return sentence.statistics.estimates.length > 0 ? WORTH.fromTrial : WORTH.plain;
}

function statesOutlook(statement: Statement): number {
  const { record, sentence, condition } = statement;
  const { passage, study } = record.reading;
  const cues = OUTLOOK_CUES.findAll(passage, sentence).map(({ tag }) => tag);
  const isOfPatients =
    sentence.role === 'background' ? closenessIn(condition, sentence) > 0 : patientCloseness(record, 'problem') > 0;
  const namesOutcome =
    record.topics.outcome.length > 0 ? closenessIn(record.topics.outcome, sentence) > 0 : cues.includes('event');
  if (!isOfPatients || !namesOutcome || speaksOfTreatment(statement)) return 0;
  const isExperiment = sentence.role !== 'background' && (isTrial(study.design) || isReview(study.design));
  if (cues.includes('factor')) return WORTH.factor;
  const isTimed = TIME_WORDS.findAll(passage, sentence).length > 0;
  if (!givesShare(statement) || !isTimed || (isExperiment && sentence.findings.length > 0)) return 0;
  return isExperiment ? WORTH.fromTrial : WORTH.plain;
}

const OWN_PEOPLE = 'Each figure holds for the people and the time of its own study.';

const KINDS: Record<Stated, { heading: string; caveat: string; worthOf(statement: Statement): number }> = {
  cause: {
    heading: 'Causes and risk factors',
    caveat: 'An association does not prove cause, and the main causes may be missing from this library.',
    worthOf: statesCause,
  },
  frequency: { heading: 'How common', caveat: OWN_PEOPLE, worthOf: statesFrequency },
  prognosis: { heading: 'Outlook', caveat: OWN_PEOPLE, worthOf: statesOutlook },
};

/** How common, what causes, what outlook? The few sentences that state it. */
export function answerByStatements(kind: Stated, inquiry: Inquiry): Composition {
  const found = inquiry.records.flatMap((record) => statementsIn(record, kind, inquiry));
  const { heading, caveat } = KINDS[kind];
  return found.length > 0 ? { ...overviewOf(heading, found, inquiry), caveats: [caveat] } : nothingFound();
}

function statementsIn(record: Candidate, kind: Stated, { question: { frame } }: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  const condition = topics[frame.outcome.length > 0 && kind !== 'prognosis' ? 'outcome' : 'problem'];
  const isTitled = closenessIn(condition, titleOf(reading)) > 0;
  const namesEverySlot = (sentence: SentenceReading): boolean =>
    SLOTS.every((slot) => {
      if (frame[slot].length === 0 || slot === 'comparator' || closenessIn(topics[slot], sentence) > 0) return true;
      return (slot === 'population' || slot === 'problem') && patientCloseness(record, slot) > 0;
    });
  return reading.sentences.flatMap((sentence, index) => {
    const worth =
      statesFact(reading, sentence) && namesEverySlot(sentence)
        ? KINDS[kind].worthOf({ record, sentence, condition })
        : 0;
    const isOfOthers = kind !== 'cause' && isAboutAnotherDisease(record);
    const standing =
      sentence.role === 'background' ? WORTH.background : standingOf(record) * (isOfOthers ? WORTH.otherPatients : 1);
    const relevance = worth * standing * (isTitled ? 1 : WORTH.untitled);
    return relevance >= LEAST_RELEVANCE ? [quoteSentence(record, index, relevance)] : [];
  });
}
