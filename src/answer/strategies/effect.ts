import type { Answer, Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { armsOf, isInactive, namesControl } from '../arms.ts';
import { describeOutcome, describeOutcomes, withReply } from '../bottom-line.ts';
import { caveatsOf } from '../caveats.ts';
import { weighByMember } from '../classes.ts';
import { conclusionOn, reviewGroup } from '../conclusions.ts';
import { type Excerpt, evidenceOf, quoteFinding } from '../excerpts.ts';
import { adverseEffectsIn, NO_HARMS_NOTE } from '../harms.ts';
import {
  type Composition,
  fits,
  type Inquiry,
  type MatchedRecord,
  matchRecords,
  nearMissesOf,
  nothingFound,
} from '../inquiry.ts';
import { prepare } from '../match/asked.ts';
import {
  mainResultOf,
  measuresBenefit,
  showingOrder,
  toGroup,
  type WeighedOutcome,
  weighByOutcome,
  weighOutcome,
} from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { replyTo } from '../reply.ts';
import { SUMMARY_LENGTH, summarise } from '../summary/summarise.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { strongestFirst } from '../verdict.ts';

const MOST = { quotesOfMainOutcome: 6, quotesOfOthers: 2, outcomes: 3, members: 4 };

/** A study needs this share of the best one's closeness; more if its result could not be read; and more for a reply. */
const CLOSENESS = { ofBest: 0.6, ofUnread: 0.8, forReply: 0.55 };

/** Trials are too small and short for most harms, so cohorts count this much more where a harm is asked about. */
const OBSERVED_HARM = 3;

/** The triage's guess gives way where the question asks for a change that is plainly for the better. */
export function asksOfHarm({ question: { asks, triage, claim, frame }, knowledge }: Inquiry): boolean {
  const change = Number(claim === 'increases') - Number(claim === 'decreases');
  const asksOfBenefit = change * prepare(frame, knowledge).valences[0] > 0;
  const isGuessed = (triage.type === 'harm' || triage.type === 'cause') && !asksOfBenefit;
  return asks === 'safety' || asks === 'cause' || isGuessed;
}

const NOTHING_READ = 'Studies of this were found, but no comparison could be read from them with confidence.';
const HEAD_TO_HEAD_ONLY = 'No comparison with placebo or usual care could be read.';
const PARTIAL_MATCH = 'That study matches only part of the question: check its patients, treatment and outcome.';

/** Does A change O? Does A work? A or B? */
export function answerEffect(inquiry: Inquiry): Composition {
  const matched = matchRecords(inquiry);
  const fitting = onTheCondition(
    matched.filter((record) => fits(record)),
    inquiry,
  );
  const reviews = conclusionsOf(fitting, inquiry).filter(({ evidence }) => isReview(evidence.design));
  const reporting = closestOf(fitting.filter((record) => record.match.findings.length > 0))
    .map((record) => findingsOf(record, inquiry))
    .filter((findings) => findings.length > 0);
  if (reporting.length === 0) return withoutFindings(matched, inquiry);
  const { answering, headToHead } = byComparator(reporting, inquiry);
  const isOneOutcome = inquiry.question.frame.outcome.length > 0 || reporting.length === 1;
  const composition = (isOneOutcome ? onOneOutcome : onEveryOutcome)(answering, inquiry);
  const groups = [...(composition.groups ?? []), ...headToHeadGroup(headToHead), ...reviewGroup(reviews)];
  const harms = harmsOf(matched, inquiry);
  const summary = withConclusion(composition.summary ?? [], reviews[0]?.evidence);
  return {
    ...composition,
    summary,
    groups,
    harms,
    harmsNote: harms.length === 0 && !asksOfHarm(inquiry) ? NO_HARMS_NOTE : undefined,
  };
}

/** "Does A improve D?" asks about people who have D, so studies of that come before those that measure it in passing. */
function onTheCondition(records: MatchedRecord[], { question: { claim, frame }, knowledge }: Inquiry): MatchedRecord[] {
  const isDisease = frame.outcome.some(
    ({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group === 'disease',
  );
  if (claim !== 'better' || !isDisease || frame.problem.length > 0) return records;
  const titled = records.filter(({ topics, reading }) => closenessIn(topics.outcome, titleOf(reading)) > 0);
  return titled.length > 0 ? titled : records;
}

/** A review's own conclusion joins the first quotes, behind those that the verdict rests on. */
function withConclusion(summary: Evidence[], conclusion: Evidence | undefined): Evidence[] {
  if (!conclusion || summary.some(({ quote }) => quote === conclusion.quote)) return summary;
  return summary.toSpliced(FIRST_QUOTES - 1, 0, conclusion).slice(0, SUMMARY_LENGTH);
}

const closenessOf = ({ match }: MatchedRecord): number => match.findings[0].closeness ?? 1;

/** Where some studies fit the question's wording well, those that fit it loosely have no say. */
function closestOf(records: readonly MatchedRecord[]): MatchedRecord[] {
  const bar = CLOSENESS.ofBest * Math.max(...records.map(closenessOf));
  const isRead = ({ match }: MatchedRecord): boolean => match.findings[0].direction !== undefined;
  return records.filter((record) => closenessOf(record) >= Math.max(bar, isRead(record) ? 0 : CLOSENESS.ofUnread));
}

/** What the authors conclude of the intervention, and of the outcome if one is asked about. */
function conclusionsOf(records: readonly MatchedRecord[], { question: { frame } }: Inquiry): Excerpt[] {
  const slots = (['intervention', 'outcome'] as const).filter((slot) => frame[slot].length > 0);
  return strongestFirst(
    records.flatMap((record) =>
      conclusionOn(
        record,
        slots.map((slot) => record.topics[slot]),
      ),
    ),
  );
}

function withoutFindings(matched: readonly MatchedRecord[], inquiry: Inquiry): Composition {
  const conclusions = conclusionsOf(
    matched.filter((record) =>
      fits(record, inquiry.areChosen || record.match.findings.length > 0 ? undefined : 'outcome'),
    ),
    inquiry,
  );
  const isFound = conclusions.length > 0 || (inquiry.areChosen && matched.some((record) => fits(record)));
  if (!isFound) return nothingFound(nearMissesOf(matched));
  return { verdict: 'unclear', bottomLine: NOTHING_READ, summary: summarise(inquiry, { rest: conclusions }) };
}

/** Where no outcome is asked about, only those count that say whether a treatment helps. */
function findingsOf(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { question, areChosen } = inquiry;
  const isObserved = !isTrial(record.reading.study.design) && !isReview(record.reading.study.design);
  const factor = isObserved && asksOfHarm(inquiry) ? OBSERVED_HARM : 1;
  const excerpts = record.match.findings.map((found) =>
    quoteFinding(record, { ...found, relevance: found.relevance * factor }),
  );
  return areChosen || question.frame.outcome.length > 0 ? excerpts : excerpts.filter(measuresBenefit);
}

/** "No better than another drug" does not say whether a drug works, so such studies stand apart unless asked for. */
function isUnaskedRival({ evidence, record }: Excerpt, inquiry: Inquiry): boolean {
  // More of a harm than with another drug is still evidence of that harm.
  if (inquiry.question.frame.comparator.length > 0 || (asksOfHarm(inquiry) && evidence.polarity === 'negative'))
    return false;
  if (evidence.against) return !!evidence.headToHead;
  const other = armsOf(evidence).against;
  // A new drug may have no name fit to show, but the sentence still has it as the one under test.
  if (evidence.flipped && other && !isInactive(other.text)) return true;
  return isTrial(evidence.design) && !!evidence.direction && !namesControl(record);
}

/** Each study's findings, best first. */
function byComparator(studies: Excerpt[][], inquiry: Inquiry): Record<'answering' | 'headToHead', Excerpt[][]> {
  const controlled = studies.map((findings) => findings.filter((excerpt) => !isUnaskedRival(excerpt, inquiry)));
  if (studies.length === 1 || controlled.every((findings) => findings.length === 0))
    return { answering: studies, headToHead: [] };
  return {
    answering: controlled.filter((findings) => findings.length > 0),
    headToHead: studies.filter((_, index) => controlled[index].length === 0),
  };
}

const bestOf = (studies: readonly Excerpt[][]): Excerpt[] => strongestFirst(studies.map(([best]) => best));

function headToHeadGroup(studies: readonly Excerpt[][]): Answer['groups'] {
  const named = bestOf(studies).filter(({ evidence }) => evidence.direction && evidence.against);
  if (named.length === 0) return [];
  const group = toGroup(weighOutcome(named, 'Compared with other treatments'), MOST.quotesOfOthers);
  return [{ ...group, verdict: 'overview', polarity: 'unclear' }];
}

/** The bottom line. Neither a loose match nor a trial against a rival that was not asked about can say yes or no. */
function judge(
  outcome: WeighedOutcome,
  description: string,
  inquiry: Inquiry,
): Pick<Answer, 'reply' | 'caveats' | 'bottomLine'> {
  const caveats = caveatsOf(evidenceOf(showingOrder(outcome)), inquiry.question);
  const reply = replyTo(inquiry.question, outcome);
  const limits = [
    ...((outcome.lead.closeness ?? 1) < CLOSENESS.forReply ? [PARTIAL_MATCH] : []),
    ...(isUnaskedRival(outcome.lead, inquiry) ? [HEAD_TO_HEAD_ONLY] : []),
  ];
  const qualified = reply && limits.length > 0 && !inquiry.areChosen ? 'maybe' : reply;
  return { reply: qualified, caveats, bottomLine: withReply(qualified, [description, ...limits].join(' ')) };
}

function onOneOutcome(studies: readonly Excerpt[][], inquiry: Inquiry): Composition {
  const { frame } = inquiry.question;
  const outcome = weighOutcome(bestOf(studies), frame.outcome.map(({ text }) => text).join(' or ') || undefined);
  const members = weighByMember(outcome.studies, frame, inquiry.knowledge.vocabulary);
  // Different drugs with different results do not disagree.
  const differsByDrug =
    outcome.verdict === 'mixed' && members.length > 1 && members.every(({ verdict }) => verdict !== 'mixed');
  const verdict = differsByDrug ? 'overview' : outcome.verdict;
  // Beside a clear effect of the class, "no significant difference" for one drug mostly means that its trials were small.
  const isClear = outcome.isFirm && (verdict === 'increased' || verdict === 'decreased');
  const byDrug =
    !isClear && new Set(members.map((member) => member.verdict)).size > 1
      ? ` By drug: ${describeOutcomes(members.slice(0, MOST.members))}`
      : '';
  const [lead, ...rest] = showingOrder(outcome);
  const order = [lead, ...rest.slice(0, 1), ...members.map((member) => member.lead), ...rest];
  return {
    verdict,
    ...judge(outcome, describeOutcome(outcome) + byDrug, inquiry),
    summary: summarise(inquiry, { leading: outcome.verdict === 'mixed' ? [lead, rest[0]] : [lead], rest }),
    groups: [{ ...toGroup(outcome, MOST.quotesOfMainOutcome, order), verdict }],
  };
}

/** Does A work? Each study speaks by its main result; adverse effects have their own section. */
function onEveryOutcome(studies: readonly Excerpt[][], inquiry: Inquiry): Composition {
  const clinical = studies.flatMap(mainResultOf);
  const main = weighOutcome(clinical.length > 0 ? strongestFirst(clinical) : bestOf(studies));
  const labelled = studies.flat().filter(({ evidence }) => evidence.direction);
  const outcomes = weighByOutcome(strongestFirst(labelled)).slice(0, MOST.outcomes);

  const [lead, ...rest] = showingOrder(main);
  return {
    verdict: 'overview',
    ...judge(main, describeOutcome(main, { outcomesDiffer: true }), inquiry),
    summary: summarise(inquiry, { leading: main.verdict === 'mixed' ? [lead, rest[0]] : [lead], rest }),
    groups: outcomes.map((outcome) => toGroup(outcome, MOST.quotesOfOthers)),
  };
}

/** With no condition in the question, only the studies of the answer itself are surely of the right patients. */
function harmsOf(matched: readonly MatchedRecord[], inquiry: Inquiry): Answer['harms'] {
  const { problem, population } = inquiry.question.frame;
  const apartFrom = problem.length + population.length > 0 ? 'outcome' : undefined;
  const isOfTreatment = ({ topics, reading }: MatchedRecord): boolean =>
    inquiry.areChosen || closenessIn(topics.intervention, titleOf(reading)) > 0;
  return adverseEffectsIn(matched.filter((record) => fits(record, apartFrom) && isOfTreatment(record)));
}
