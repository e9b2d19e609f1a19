// How common a condition is, and how its patients fare: sentences that give a share of people, never a ratio.
import { PhraseTable } from '../../text/phrases.ts';
import { tokenize } from '../../text/tokens.ts';
import { isReview, isTrial } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { type Statement, speaksOf, tagsIn, wordsIn } from './naming.ts';

/** The condition stands `after` these phrases, or `before` them. */
const FREQUENCY_CUES = new PhraseTable({
  after: `prevalence of, prevalences of, incidence of, prevalence rate of, prevalence rates of, incidence rate of,
    incidence rates of, lifetime risk of, lifetime risk for, frequency of, rate of, rates of, cumulative risk of,
    criteria for, developed, experienced, suffer from, epidemiology of`,
  before: `affects, affect, affecting, may affect, is prevalent, prevalence, incidence, occurs in, occurred in, occurring in, was present in, was found in,
    was diagnosed in, was reported by, developed in, develops in, is a common, is common, is the most common`,
});

type Event = 'death' | 'recurrence' | 'recovery' | 'other';

const EVENTS = new PhraseTable<Event>({
  death: `survival, survive, survived, mortality, die, died, alive, life expectancy, case fatality, case-fatality,
    risk of death, rate of death, death rate, death rates`,
  recurrence: 'recurrence, recurrences, recurrent, recur, recurred, relapse, relapses, relapsed, come back',
  recovery: 'recovered, recover, recovery, remission, remitted, resolve, resolved',
  other: 'progressed, readmission, readmitted, disability, disabled',
});

const WORDING = new PhraseTable({
  time: 'year, years, month, months, day, days, week, weeks, follow-up, annual, discharge, discharged, in-hospital',
  rate: 'risk, risks, rate, rates, incidence, prevalence',
  arm: 'placebo, control patients, control group, therapy group, treatment group, intervention group, to reduce, randomized, randomised',
  median: 'median survival, median overall survival',
});

const SHARE =
  /(?<!\bby )(?<![\d.])\d[\d.·]* (?:%|percent|per cent|per \d|million|cases per)(?! (?:ci|confidence|reduction|increase|decrease|higher|lower|greater|relative)\b)/;
/** A share belongs to an event within this many tokens. */
const SHARE_REACH = 14;
const WORTH = {
  compared: 0.4,
  tested: 0.7,
  experiment: 0.3,
  untimed: 0.6,
  unnamed: 0.7,
  untitled: 0.4,
  mentioned: 0.5,
  drugInPassing: 0.25,
};

const givesShare = ({ record, sentence }: Statement): boolean => SHARE.test(wordsIn(record, sentence).join(' '));

/** A figure for all of a study's patients is worth more than one that sets its groups against each other. */
function plainness({ record, sentence }: Statement): number {
  const { estimates, pValues } = sentence.statistics;
  const { design } = record.reading.study;
  const hasRatio = estimates.some(({ side }) => side !== 0);
  const isCompared = hasRatio || pValues.length > 0;
  if (record.topics.intervention.length > 0)
    return closenessIn(record.topics.intervention, titleOf(record.reading)) > 0 ? 1 : WORTH.drugInPassing;
  if (tagsIn(WORDING, record, sentence).includes('arm')) return 0;
  const namesArm = sentence.slots.some(({ slot }) => slot === 'intervention' || slot === 'comparator');
  if (sentence.role === 'background') return namesArm ? WORTH.compared : 1;
  if (isTrial(design)) return isCompared || namesArm || sentence.findings.length > 0 ? 0 : WORTH.experiment;
  if (isReview(design) && (namesArm || hasRatio)) return 0;
  return hasRatio ? WORTH.compared : isCompared ? WORTH.tested : 1;
}

/** How common is D? */
export function statesFrequency(statement: Statement, condition: readonly Place[]): number {
  const { record, sentence } = statement;
  const title = titleOf(record.reading);
  const isStatedIn = (range: typeof title): boolean =>
    !!range &&
    FREQUENCY_CUES.findAll(record.reading.passage, range).some((cue) => speaksOf(record, cue, cue.tag, condition));
  if (!givesShare(statement)) return 0;
  const isOnFrequency = isStatedIn(title);
  if (isStatedIn(sentence)) {
    const ofTitle = isOnFrequency ? 1 : closenessIn(condition, title) > 0 ? WORTH.unnamed : WORTH.untitled;
    return plainness(statement) * ofTitle;
  }
  // Under such a title, "the prevalence was 3%" needs no name, while "the prevalence of" leads to another.
  const isBare = /\b(?:prevalence|incidence)(?: rates?)? (?:was|were|ranged)\b/.test(
    wordsIn(record, sentence).join(' '),
  );
  return isOnFrequency && isBare ? plainness(statement) * WORTH.unnamed : 0;
}

/** The kinds of event that a question speaks of. */
export const eventsIn = (text: string): Event[] => EVENTS.findAll(tokenize(text)).map(({ tag }) => tag);

/** How do patients fare: in the kinds of event asked about, or in any? */
export function statesOutlook(statement: Statement, asked: readonly Event[]): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  const isCounted = EVENTS.findAll(record.reading.passage, sentence).some(({ tag, from, to }) => {
    const around = { from: Math.max(sentence.from, from - SHARE_REACH), to: Math.min(sentence.to, to + SHARE_REACH) };
    const hasFigure =
      wording.includes('median') || /%|cent/.test(SHARE.exec(wordsIn(record, around).join(' '))?.[0] ?? '');
    return hasFigure && (asked.length === 0 || asked.includes(tag));
  });
  if (!isCounted) return 0;
  return plainness(statement) * (wording.includes('time') ? 1 : WORTH.untimed);
}

/** How often does O befall these patients? */
export function statesRisk(statement: Statement, outcome: readonly Place[]): number {
  const { record, sentence } = statement;
  const isMentioned =
    givesShare(statement) &&
    tagsIn(WORDING, record, sentence).includes('rate') &&
    [sentence, titleOf(record.reading)].every((range) => closenessIn(outcome, range) > 0);
  return Math.max(statesFrequency(statement, outcome), isMentioned ? WORTH.mentioned * plainness(statement) : 0);
}
