import { hasWord } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { armsOf, isInactive, namesControl, namesRival } from '../arms.ts';
import { type Excerpt, quoteFinding } from '../excerpts.ts';
import { BYSTANDERS } from '../harm-words.ts';
import { fits, type Inquiry, type MatchedRecord } from '../inquiry.ts';
import { prepare } from '../match/asked.ts';
import { measuresBenefit } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { isInTitle } from '../scrutiny/focus.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { asksToPrevent } from '../treated.ts';
import { conclusionsOf } from './effect-conclusions.ts';
import { isOfProblem, isOfSideIssue, isSummedUp } from './effect-main-results.ts';

/** A study has a say if it is at least this share as near to the question as the nearest that could be read. */
const LEAST_NEARNESS = 0.5;
/** A study that bears out less of the question's wording is about something else. */
const LEAST_CLOSENESS = 0.36;
/** A study whose result could not be read is shown only if it is plainly on the question. */
const LEAST_CLOSENESS_UNREAD = 0.8;
const LARGE_TRIAL = 1000;
/** Trials are too small and short for most harms, so cohorts count this much more where a harm is asked about. */
const OBSERVED_HARM = 3;

/** The triage's guess gives way where the question asks for a change that is plainly for the better. */
export function asksOfHarm({ question: { asks, triage, claim, frame }, knowledge }: Inquiry): boolean {
  const change = Number(claim === 'increases') - Number(claim === 'decreases');
  const worth = change * prepare(frame, knowledge).valences[0];
  const asksOfBenefit = worth > 0;
  const isFeared =
    claim === 'worse' ||
    (claim === 'increases' && worth < 0) ||
    (claim === 'differs' && frame.outcome.some(({ text }) => BYSTANDERS.has(text)));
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
  return isTelling && isControlled && isTitled ? [best] : next && isTitled ? [next] : [];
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

/** The largest trials measure many things, and name none of them in their titles. */
const isLargeTrial = ({ evidence: { design, sampleSize = 0, direction }, closeness = 1 }: Excerpt): boolean =>
  design === 'randomised-trial' && sampleSize >= LARGE_TRIAL && !!direction && closeness >= LEAST_CLOSENESS_UNREAD;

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
  return studies.filter((study) => near.includes(study) || isLargeTrial(study[0]));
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
