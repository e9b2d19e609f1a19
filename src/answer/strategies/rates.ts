// How common a condition is, and how its patients fare: sentences that give a share of people, never a ratio.
import { PhraseTable } from '../../text/phrases.ts';
import { contains, type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { isAboutAnotherDisease } from '../subject.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import {
  inAims,
  inTitle,
  isItself,
  isOfTreatment,
  namesPatients,
  placesIn,
  type Statement,
  speaksOf,
  tagsIn,
  wordsIn,
} from './statement.ts';

/** The condition stands `after` these phrases, or `before` them. */
const FREQUENCY_CUES = new PhraseTable({
  after: `prevalence of, prevalences of, seroprevalence of, incidence of, prevalence rate of, prevalence rates of, incidence rate of,
    incidence rates of, lifetime risk of, lifetime risk for, frequency of, rate of, rates of, cumulative risk of,
    criteria for, developed, develop, experienced, experience, suffer from, suffered, epidemiology of, trends in, -year risk of, -day risk of,
    absolute risk of, probability of`,
  before: `affects, affect, affecting, may affect, is prevalent, prevalence, seroprevalence, incidence, occurs in, occurred in, occurring in, was present in, was found in,
    was diagnosed in, was reported by, was experienced by, was reported in, was observed in, was seen in, was detected in, developed in, develops in,
    is a common, is common, is the most common, rate, rates`,
});

/** These count a condition only among a study's own patients: "12% had D", "the risk of D was 5%". */
const COUNTING_CUES = new PhraseTable({
  after: 'had, have, risk of, risks of, risk for, diagnosed with, progressed to',
});

type Event = 'death' | 'recurrence' | 'recovery' | 'other';

const EVENTS = new PhraseTable<Event>({
  death: `survival, survive, survived, mortality, die, died, alive, life expectancy, case fatality, case-fatality,
    risk of death, rate of death, rates of death, risk of dying, death rate, death rates, live`,
  recurrence: 'recurrence, recurrences, recurrent, recur, recurred, relapse, relapses, relapsed, come back',
  recovery: `recovered, recover, recovery, remission, remitted, resolve, resolved, persisted, persist, persistent, persistence,
    outgrow, grow out of, still have, still had`,
  other:
    'progressed, progression, readmission, readmitted, disability, disabilities, disabled, impairment, impairments',
});

const WORDING = new PhraseTable({
  time: 'year, years, month, months, day, days, week, weeks, annual, discharge, discharged, in-hospital',
  arm: 'placebo, control patients, control group, therapy group, treatment group, intervention group, both groups, to reduce, variation in, variance, of the variation, cost, costs, randomized, randomised',
  effect: 'effect of, effects of, efficacy, effectiveness, versus, for treating, for preventing',
  advice: 'would, could, might, should, predict, predictor, predictors, used, associated, differences, improved',
  course:
    'prognosis of, prognostic implications, natural history, natural course, clinical course, long-term outcome, long-term outcomes',
  outlook: `prognosis, course of, outcome, outcomes, survival, mortality,
    follow-up, recurrence, recurrent, fatality`,
});

const SHARE =
  /(?<!\b(?:by|increasing|increased|decreased|reduced|fell|rose|of variance|range|least|lower -|higher -) )(?<![\d.])\d[\d.·]* (?:%|percent|per cent|per \d|\/ 1000?|million|cases per)(?! (?:ci|confidence|reduction|increase|increased|decrease|higher|lower|greater|relative|more|less|excess|of whom|women|men|male|female|were (?:women|men|male|female))\b)/;
const SURVIVAL_TIME = /\b(?:median (?:overall )?survival|life expectancy)\b.{0,100}\d (?:days|weeks|months|years)/;
/** "D in the United States: prevalence and risk factors". */
const SUBTITLE = /[:.] (?:sero)?(?:prevalence|incidence)(?! of)/i;
/** A share of those who had it before, or were given the drug again, is not how often it happens. */
const OF_SOME = /\b(?:rechalleng\w+|(?:with|had) (?:a )?histor(?:y|ies) of|\) who had)\b/;
/** A share belongs to an event within this many tokens. */
const SHARE_REACH = 20;
const COUNT_REACH = 7;
const SHORTEST_SUBJECT = 3;
const WORTH = {
  compared: 0.35,
  tested: 0.8,
  experiment: 0.3,
  treated: 0.35,
  untimed: 0.55,
  unnamed: 0.8,
  untitled: 0.4,
  counted: 0.5,
  newCases: 0.4,
  drugInPassing: 0.25,
  otherSubject: 0.6,
  inWords: 0.3,
  otherShare: 0.22,
};

function shareNear({ record, sentence }: Statement, { from, to }: TokenRange): string | undefined {
  const around = { from: Math.max(sentence.from, from - SHARE_REACH), to: Math.min(sentence.to, to + SHARE_REACH) };
  return SHARE.exec(wordsIn(record, { from: around.from, to: around.to + 1 }).join(' '))?.[0];
}

/** A title without what it says the implications are. */
function subjectOf(record: Candidate): TokenRange | undefined {
  const title = titleOf(record.reading);
  const aside = title ? wordsIn(record, title).indexOf('implications') : -1;
  return title && aside > SHORTEST_SUBJECT ? { from: title.from, to: title.from + aside } : title;
}

/** A figure for all of a study's patients is worth more than one that sets its groups against each other. */
function plainness({ record, sentence }: Statement): number {
  const { estimates, pValues } = sentence.statistics;
  const { design } = record.reading.study;
  const hasRatio = estimates.some(({ side }) => side !== 0);
  const isCompared = hasRatio || pValues.length > 0;
  const drug = record.topics.intervention;
  if (drug.length > 0 && OF_SOME.test(wordsIn(record, sentence).join(' '))) return 0;
  if (drug.length > 0) return inTitle(record, drug) > 0 ? 1 : WORTH.drugInPassing;
  if (tagsIn(WORDING, record, sentence).includes('arm')) return 0;
  const namesArm = sentence.slots.some(({ slot }) => slot === 'intervention' || slot === 'comparator');
  if (sentence.role === 'background') return namesArm ? WORTH.compared : 1;
  const isOfEffect = tagsIn(WORDING, record, titleOf(record.reading)).includes('effect');
  if (isTrial(design) || (isReview(design) && isOfEffect))
    return isCompared || namesArm || sentence.findings.length > 0 ? 0 : WORTH.experiment;
  if (isReview(design) && (namesArm || hasRatio)) return 0;
  const isOfTreated = isOfTreatment(record, subjectOf(record));
  return (hasRatio ? WORTH.compared : isCompared ? WORTH.tested : 1) * (isOfTreated ? WORTH.treated : 1);
}

const cuesOf = (
  table: PhraseTable<'before' | 'after'> | PhraseTable<'after'>,
  record: Candidate,
  range: TokenRange | undefined,
  condition: readonly Place[],
): TokenRange[] =>
  range
    ? table
        .findAll(record.reading.passage, range)
        .filter(
          (cue) => record.reading.passage.words[cue.from - 1] !== 'who' && speaksOf(record, cue, cue.tag, condition),
        )
    : [];

function statesFrequency(statement: Statement, condition: readonly Place[]): number {
  const { record, sentence } = statement;
  if (condition.length === 0 || !shareNear(statement, sentence)) return 0;
  const isOnFrequency =
    cuesOf(FREQUENCY_CUES, record, titleOf(record.reading), condition).length > 0 ||
    (inTitle(record, condition) > 0 && SUBTITLE.test(record.document.title));
  if (cuesOf(FREQUENCY_CUES, record, sentence, condition).some((cue) => shareNear(statement, cue))) {
    const ofTitle =
      isOnFrequency || sentence.role === 'background'
        ? 1
        : inTitle(record, condition) > 0
          ? WORTH.unnamed
          : WORTH.untitled;
    return plainness(statement) * ofTitle * closenessIn(condition, sentence);
  }
  // Under such a title, "the prevalence was 3%" needs no name, while "the prevalence of" leads to another.
  const isBare =
    /\b(?:(?:sero)?prevalence|incidence|lifetime risk)(?: rates?)? (?:was|were|ranged|increased|decreased|of \d|in |among |at |for (?:men|women))/.test(
      wordsIn(record, sentence).join(' '),
    );
  return isOnFrequency && isBare ? plainness(statement) * WORTH.unnamed * inTitle(record, condition) : 0;
}

const AFTERWARDS = wordSet('after following undergoing postoperative');

/** Whether a stretch is of people with a disease or an operation that was not asked about. */
function isOfOthers(record: Candidate, range: TokenRange | undefined): boolean {
  const asked = Object.values(record.topics).flat();
  return record.reading.concepts.some(
    (named) =>
      range &&
      contains(range, named) &&
      ['disease', 'procedure'].includes(named.concept.group) &&
      closenessIn(asked, named) === 0 &&
      namesPatients(record, named),
  );
}

/** How common is D? The share of asthmatics who have reflux does not say how common reflux is. */
export function statesPrevalence(statement: Statement, condition: readonly Place[]): number {
  const { record, sentence } = statement;
  const worth = statesFrequency(statement, condition);
  const title = sentence.role === 'background' ? undefined : subjectOf(record);
  const isAfterwards =
    !!title && record.topics.population.length === 0 && wordsIn(record, title).some((word) => AFTERWARDS.has(word));
  const isAside = !!title && inTitle(record, condition) === 0 && isAboutAnotherDisease(record);
  if (
    worth === 0 ||
    isAside ||
    isAfterwards ||
    isOfOthers(record, sentence) ||
    (inTitle(record, record.topics.population) === 0 && isOfOthers(record, title))
  )
    return 0;
  // New cases in one cohort say less than the share of people who have it.
  return worth * (/\b(?:developed|cumulative)\b/.test(wordsIn(record, sentence).join(' ')) ? WORTH.newCases : 1);
}

/** The kinds of event that a question speaks of. */
export const eventsIn = (text: string): Event[] => EVENTS.findAll(tokenize(text)).map(({ tag }) => tag);

/** How do patients fare: in the kinds of event asked about, or in any? */
export function statesOutlook(statement: Statement, asked: readonly Event[]): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  const titled = tagsIn(WORDING, record, titleOf(record.reading));
  const isOnOutlook = titled.includes('outlook') || titled.includes('course');
  const events = EVENTS.findAll(record.reading.passage, sentence).filter(
    ({ tag }) => asked.length === 0 || asked.includes(tag),
  );
  const isTimed = !wording.includes('advice') && SURVIVAL_TIME.test(wordsIn(record, sentence).join(' '));
  const isCounted = events.some((event) => isTimed || /%|cent/.test(shareNear(statement, event) ?? ''));
  if (isCounted)
    return (
      plainness(statement) * (wording.includes('time') ? 1 : WORTH.untimed) * (isOnOutlook ? 1 : WORTH.otherSubject)
    );
  // A study of a condition's course is about its outlook in whatever words.
  if (!titled.includes('course') || isOfTreatment(record) || wording.includes('advice')) return 0;
  if (asked.length > 0 && events.length === 0) return 0;
  if (sentence.role === 'conclusion') return plainness(statement) * WORTH.inWords;
  return sentence.role === 'results' && shareNear(statement, sentence) ? plainness(statement) * WORTH.otherShare : 0;
}

/** Under a title that names the outcome, this needs no name. */
const BARE_RISK = /\b(?:risk|incidence|prevalence|frequency) (?:was|were|of) [\d.·]+ (?:%|percent)/;

/** A share stands just before "had D", and anywhere near "the risk of D". */
function isCounting(statement: Statement, cue: TokenRange): boolean {
  const words = (range: TokenRange): string => wordsIn(statement.record, range).join(' ');
  if (words(cue).startsWith('risk')) return shareNear(statement, cue) !== undefined;
  return /(?:%|percent)[^,;]*$/.test(
    words({ from: Math.max(statement.sentence.from, cue.from - COUNT_REACH), to: cue.from }),
  );
}

/** "180 patients (10.5%) returned with a stroke". */
const followsCount = ({ record, sentence }: Statement, { from }: Place): boolean =>
  /\d (?:\w+ )?\( [\d.·]+ (?:%|percent) \)(?: (?!of\b)[a-zA-Z]+){1,6}$/.test(
    wordsIn(record, { from: sentence.from, to: from }).join(' '),
  );

/** How often does O befall these patients? */
export function statesRisk(statement: Statement, outcome: readonly Place[]): number {
  const { record, sentence } = statement;
  const isBracketed = (place: Place): boolean =>
    isItself(record, place) &&
    /^(?:\(|in) [\d.]+ (?:%|percent)/.test(wordsIn(record, { from: place.to, to: sentence.to }).join(' '));
  const isCounted =
    cuesOf(COUNTING_CUES, record, sentence, outcome).some((cue) => isCounting(statement, cue)) ||
    placesIn(outcome, sentence).some((place) => isBracketed(place) || followsCount(statement, place)) ||
    (inTitle(record, outcome) > 0 && BARE_RISK.test(wordsIn(record, sentence).join(' ')));
  const ofTitle = inTitle(record, outcome) + inAims(record, outcome) > 0 ? 1 : WORTH.untitled;
  return Math.max(statesFrequency(statement, outcome), isCounted ? WORTH.counted * ofTitle * plainness(statement) : 0);
}
