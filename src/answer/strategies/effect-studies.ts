// Which studies have a say on an effect, and by which of their sentences.

import { endpointsIn } from '../../reading/findings/aliases.ts';
import type { Frame, Slot } from '../../shapes/analysis.ts';
import { hasWord, rangeOf } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { armsOf, isInactive, namesControl, namesRival } from '../arms.ts';
import { IN_FULL, tellsResult } from '../conclusions.ts';
import { type Excerpt, quoteFinding, quoteSentence } from '../excerpts.ts';
import { isInTitle } from '../focus.ts';
import { BYSTANDERS } from '../harm-words.ts';
import { fits, type Inquiry, type MatchedRecord } from '../inquiry.ts';
import { prepare } from '../match/asked.ts';
import { outcomePlaces } from '../outcome-fit.ts';
import { isDeath, isMajorEvent, measuresBenefit } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { combinesArms } from '../scrutiny.ts';
import { isBackground } from '../subject.ts';
import { closenessIn, isTelling, type Place, shareOfStems, stemsOf, titleOf } from '../topic.ts';
import { asksToPrevent } from '../treated.ts';
import { strongestFirst, weightOf } from '../verdict.ts';

/** A study has a say if it is at least this share as near to the question as the nearest that could be read. */
const LEAST_NEARNESS = 0.5;
/** A study that bears out less of the question's wording is about something else. */
const LEAST_CLOSENESS = 0.36;
/** A study whose result could not be read is shown only if it is plainly on the question. */
const LEAST_CLOSENESS_UNREAD = 0.8;
/** The say of a study that speaks only by its conclusion. */
const UNREAD = 0.5;
const ASIDE_OPENINGS = wordSet('if whether');
/** Trials are too small and short for most harms, so cohorts count this much more where a harm is asked about. */
const OBSERVED_HARM = 3;

/** The triage's guess gives way where the question asks for a change that is plainly for the better. */
export function asksOfHarm({ question: { asks, triage, claim, frame }, knowledge }: Inquiry): boolean {
  const change = Number(claim === 'increases') - Number(claim === 'decreases');
  const asksOfBenefit = change * prepare(frame, knowledge).valences[0] > 0;
  const isFeared = claim === 'worse' || (claim === 'differs' && frame.outcome.some(({ text }) => BYSTANDERS.has(text)));
  const isGuessed = (triage.type === 'harm' || triage.type === 'cause') && !asksOfBenefit;
  return asks === 'safety' || asks === 'cause' || isGuessed || (isFeared && frame.comparator.length === 0);
}

/** "Does A improve D?" asks about people who have D, so studies of that come before those that measure it in passing. */
export function onTheCondition(
  records: MatchedRecord[],
  { question: { claim, frame }, knowledge }: Inquiry,
): MatchedRecord[] {
  const isDisease = frame.outcome.some(
    ({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group === 'disease',
  );
  if (claim !== 'better' || !isDisease || frame.problem.length > 0) return records;
  const titled = records.filter(({ topics, reading }) => closenessIn(topics.outcome, titleOf(reading)) > 0);
  return titled.length > 0 ? titled : records;
}

/** The places where a study names a slot in its part: an outcome that is not its patients, a treatment that is tested. */
const placesOf = (record: MatchedRecord, slot: Slot): Place[] =>
  slot === 'outcome'
    ? outcomePlaces(record)
    : record.topics[slot].filter((place) => !isBackground(place, record.reading));

/** The conclusion that says how the arms did, on the outcome if one is asked about. */
function conclusionOf(record: MatchedRecord, frame: Frame): Excerpt[] {
  const { reading, match } = record;
  const slots = (['intervention', 'comparator', 'outcome'] as const).filter((slot) =>
    slot === 'comparator' ? namesRival(frame) : frame[slot].length > 0,
  );
  const subjects = slots.map((slot) => placesOf(record, slot));
  // What a title states, its conclusion need not repeat.
  const hasOtherOutcome = reading.sentences[0].slots.some(
    (filler) => filler.slot === 'outcome' && closenessIn(record.topics.outcome, filler) === 0,
  );
  const isTitled =
    subjects.every((places) => isInTitle(record, places)) && !(slots.includes('outcome') && hasOtherOutcome);
  const needed = isTitled ? 1 : subjects.length;
  const scores = reading.sentences.map((sentence, index) => {
    const { cues, qualifiers } = reading.discourse.sentences[index];
    const appraises = cues.some(({ kind, negated }) => kind !== 'differ' || negated);
    if (sentence.role !== 'conclusion' || !appraises || !tellsResult(reading, sentence)) return 0;
    const named = subjects.filter((places) => closenessIn(places, sentence) >= IN_FULL).length;
    const isAside =
      qualifiers.some(({ tag }) => tag === 'subgroup') || ASIDE_OPENINGS.has(reading.passage.words[sentence.from]);
    const isOfBoth = slots.includes('comparator') && combinesArms(record, sentence, frame);
    const namesTreatment = slots[0] !== 'intervention' || closenessIn(subjects[0], sentence) > 0;
    return named < needed || isAside || isOfBoth || !namesTreatment ? 0 : named;
  });
  const best = Math.max(0, ...scores);
  const { closeness = 1, focus = 1 } = match;
  return best > 0 ? [{ ...quoteSentence(record, scores.indexOf(best), closeness * focus * UNREAD), closeness }] : [];
}

export const conclusionsOf = (records: readonly MatchedRecord[], { question }: Inquiry): Excerpt[] =>
  strongestFirst(records.flatMap((record) => conclusionOf(record, question.frame)));

/** Where no outcome is asked about, only those count that say whether a treatment helps. */
function findingsOf(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { question, areChosen } = inquiry;
  const isObserved = !isTrial(record.reading.study.design) && !isReview(record.reading.study.design);
  const factor = isObserved && asksOfHarm(inquiry) ? OBSERVED_HARM : 1;
  const excerpts = record.match.findings.map((found) =>
    quoteFinding(record, { ...found, relevance: found.relevance * factor }),
  );
  if (areChosen || question.frame.outcome.length > 0) return excerpts;
  return excerpts.filter((excerpt) => measuresBenefit(excerpt) && isOfProblem(excerpt) && isSummedUp(excerpt, record));
}

const HOW_PATIENTS_FARE = wordSet(
  'response responder remission symptom relapse recovery cure relief success failure pain healing function',
);

/** Whether an outcome says how the problem itself went, and is not something else that the study measured. */
function isOfProblem(excerpt: Excerpt): boolean {
  const { evidence, record, sentence } = excerpt;
  const { reading, topics } = record;
  if (!evidence.finding?.outcome) return false;
  const outcome = rangeOf(reading.passage, evidence.finding.outcome);
  const problem = topics.problem.map(({ to }) => reading.passage.lexemes[to - 1].stem);
  // "No increase in miscarriage" is of safety.
  const { cues } = reading.discourse.sentences[sentence];
  if (
    evidence.direction === 'no-difference' &&
    cues.some(({ negated, kind, sign }) => negated && kind === 'change' && sign > 0) &&
    !cues.some(({ sign }) => sign < 0)
  )
    return false;
  // "Remission of depression", in a trial of insomnia with depression.
  const isOfAnother = shareOfStems(stemsOf(evidence.alsoAbout ?? ''), reading, outcome) > 0;
  if (isOfAnother && !isDeath(excerpt)) return false;
  return (
    isMajorEvent(excerpt) ||
    endpointsIn(reading.passage, reading.sentences[sentence]).length > 0 ||
    reading.passage.lexemes
      .slice(outcome.from, outcome.to)
      .some(
        (lexeme) =>
          HOW_PATIENTS_FARE.has(lexeme.lemma) ||
          lexeme.lemma === 'score' ||
          (isTelling(lexeme) && problem.includes(lexeme.stem)),
      )
  );
}

/** With no outcome to go by, any of a study's many results might be picked. One counts if the conclusion says the same. */
function isSummedUp(excerpt: Excerpt, { reading, match }: MatchedRecord): boolean {
  const { evidence, sentence } = excerpt;
  if (!isTrial(evidence.design) && !isReview(evidence.design)) return false;
  if (evidence.finding?.subgroup || evidence.finding?.flags.includes('association')) return false;
  const conclusions = reading.sentences.filter(({ role }) => role === 'conclusion');
  if (conclusions.length === 0) return true;
  const isDeclared = endpointsIn(reading.passage, reading.sentences[sentence]).length > 0;
  const concluded = match.findings.filter(({ sentence: index }) => reading.sentences[index].role === 'conclusion');
  const praises = [...concluded, ...conclusions].some(
    ({ polarity }) => polarity === 'positive' || polarity === 'mixed',
  );
  if (evidence.direction === 'no-difference' && praises && !evidence.headToHead) return false;
  const said = concluded.some(({ direction }) => direction)
    ? concluded.map(({ polarity }) => polarity)
    : evidence.headToHead
      ? []
      : conclusions.map(({ polarity }) => polarity);
  return isDeclared || (isDeath(excerpt) && !!evidence.finding?.effect) || said.includes(evidence.polarity);
}

/** A result that the study did not set out to measure counts only with its figures. */
const isPassingRemark = ({ evidence: { finding } }: Excerpt, { match: { focus = 1 } }: MatchedRecord): boolean =>
  focus < LEAST_NEARNESS && !finding?.p && !finding?.effect && !finding?.arms && !finding?.comparator;

/** A study speaks by its findings if the best has a label; else by its conclusion, or by figures that need no label. */
function voiceOf(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const findings = fits(record) ? findingsOf(record, inquiry) : [];
  const [best] = findings;
  if (inquiry.areChosen) return findings;
  if (best?.evidence.direction) return isPassingRemark(best, record) ? [] : findings;
  if ((record.match.closeness ?? 1) < LEAST_CLOSENESS_UNREAD) return [];
  const { design } = record.reading.study;
  const { statistics } = record.reading.sentences[best?.sentence ?? 0];
  const isTelling =
    best &&
    !record.match.findings[0].isInexact &&
    closenessIn(record.topics.outcome, record.reading.sentences[best.sentence]) > 0 &&
    (best.closeness ?? 1) >= LEAST_CLOSENESS_UNREAD &&
    statistics.pValues.length + statistics.estimates.length > 0;
  // A study that was not asked about a rival may well have compared with one, and only a finding would tell.
  const isControlled = namesRival(inquiry.question.frame) || namesControl(record) || isReview(design);
  const isTitled = isInTitle(record, record.topics.intervention);
  const isStudy = isTrial(design) || isReview(design) || asksOfHarm(inquiry);
  const isOnProblem =
    inquiry.question.frame.outcome.length > 0 ||
    record.topics.problem.length === 0 ||
    isInTitle(record, record.topics.problem);
  const isWanted = isControlled && isStudy && isOnProblem && isTitled;
  const [conclusion] = isWanted ? conclusionsOf([record], inquiry) : [];
  if (conclusion) return [conclusion];
  const next = findings.find(({ evidence }) => evidence.direction && !evidence.finding?.subgroup);
  return isTelling ? [best] : next && isTitled ? [next] : [];
}

const PREVENTION = wordSet('prevention preventing prevent prophylaxis prophylactic');
const TREATING = /\b(?:shorten|treat|relieve|cure|heal)/i;

/** A trial of prevention does not say whether a treatment shortens or relieves an illness. */
function isOfPrevention({ reading }: MatchedRecord, { question, areChosen }: Inquiry): boolean {
  const title = titleOf(reading);
  return (
    !areChosen &&
    !!title &&
    TREATING.test(question.text) &&
    !asksToPrevent(question) &&
    hasWord(reading.passage, title, PREVENTION)
  );
}

const SIDE_ISSUES =
  wordSet(`safety adverse tolerability toxicity immunogenicity pharmacokinetics pharmacokinetic cost costs
  economic adherence acceptability pregnancy withdrawal switching predictors characteristics`);
const WORKING = wordSet('efficacy effectiveness effective treatment');

/** A study of a treatment's safety or cost does not say whether it works. */
function isOfSideIssue({ reading, topics }: MatchedRecord, { question, areChosen }: Inquiry): boolean {
  const title = titleOf(reading);
  if (areChosen || !title || question.frame.outcome.length > 0) return false;
  const issues = reading.passage.words
    .slice(title.from, title.to)
    .flatMap((word, at) => (SIDE_ISSUES.has(word) ? [title.from + at] : []));
  const isUnasked = issues.some((at) => closenessIn(Object.values(topics).flat(), { from: at, to: at + 1 }) === 0);
  const isOfCost = issues.some((at) => reading.passage.words[at] === 'cost');
  return isUnasked && (isOfCost || !hasWord(reading.passage, title, WORKING));
}

const nearnessOf = ([{ closeness = 1, record }]: Excerpt[], records: readonly MatchedRecord[]): number =>
  closeness * (records.find((matched) => matched === record)?.match.focus ?? 1);

/** Each study's quotes, best first. Where some studies were built for the question, the others have no say. */
export function studiesOf(records: readonly MatchedRecord[], inquiry: Inquiry): Excerpt[][] {
  const studies = records
    .filter((record) => !isOfPrevention(record, inquiry) && !isOfSideIssue(record, inquiry))
    .map((record) => voiceOf(record, inquiry))
    .filter(([best]) => best && (best.closeness ?? 1) >= LEAST_CLOSENESS);
  const read = studies.filter(([{ evidence }]) => evidence.direction);
  const nearest = Math.max(0, ...studies.map((study) => nearnessOf(study, records)));
  const nearestRead = Math.max(0, ...read.map((study) => nearnessOf(study, records)));
  const bar = LEAST_NEARNESS * (nearestRead >= LEAST_NEARNESS * nearest ? nearestRead : nearest);
  const near = studies.filter((study) => nearnessOf(study, records) >= bar);
  // The largest trials measure many things, and name none of them in their titles.
  const heaviest = Math.max(...near.map(([best]) => weightOf(best)));
  const isMajor = ([best]: Excerpt[]): boolean =>
    best.evidence.design === 'randomised-trial' &&
    !!best.evidence.finding?.effect &&
    !best.evidence.ownOutcome &&
    weightOf(best) >= LEAST_NEARNESS * heaviest;
  return studies.filter((study) => near.includes(study) || isMajor(study));
}

/** "No better than another drug" does not say whether a drug works, so such studies stand apart unless asked for. */
export function isUnaskedRival({ evidence, record }: Excerpt, inquiry: Inquiry): boolean {
  // More of a harm than with another drug is still evidence of that harm.
  if (inquiry.question.frame.comparator.length > 0 || (asksOfHarm(inquiry) && evidence.polarity === 'negative'))
    return false;
  if (evidence.against) return !!evidence.headToHead;
  const other = armsOf(evidence).against;
  // A new drug may have no name fit to show, but the sentence still has it as the one under test.
  if (evidence.flipped && other && !isInactive(other.text)) return true;
  return isTrial(evidence.design) && !!evidence.direction && !namesControl(record);
}

export function byComparator(studies: Excerpt[][], inquiry: Inquiry): Record<'answering' | 'headToHead', Excerpt[][]> {
  const controlled = studies.map((findings) => findings.filter((excerpt) => !isUnaskedRival(excerpt, inquiry)));
  if (studies.length === 1 || controlled.every((findings) => findings.length === 0))
    return { answering: studies, headToHead: [] };
  return {
    answering: controlled.filter((findings) => findings.length > 0),
    headToHead: studies.filter((_, index) => controlled[index].length === 0),
  };
}
