import type { Answer, Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { describeOutcome, describeOutcomes, withReply } from '../bottom-line.ts';
import { caveatsOf } from '../caveats.ts';
import { weighByMember } from '../classes.ts';
import { reviewGroup } from '../conclusions.ts';
import { type Excerpt, evidenceOf } from '../excerpts.ts';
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
import { mainResultOf, showingOrder, toGroup, type WeighedOutcome, weighByOutcome, weighOutcome } from '../outcomes.ts';
import { isReview } from '../records.ts';
import { replyTo } from '../reply.ts';
import { isInTitle } from '../scrutiny/focus.ts';
import { SUMMARY_LENGTH, summarise } from '../summary/summarise.ts';
import { closenessIn, shareOfStems, stemsOf, tellingWords, titleOf, topicsOf } from '../topic.ts';
import { strongestFirst } from '../verdict.ts';
import { conclusionsOf } from './effect-conclusions.ts';
import { outcomeName, reportedOutcomes } from './effect-outcome.ts';
import { asksOfHarm, byComparator, isUnaskedRival, onTheCondition, studiesOf } from './effect-studies.ts';

const MOST = { quotesOfMainOutcome: 5, quotesOfOthers: 2, outcomes: 3, members: 4, conclusions: 2, wordsOfOutcome: 5 };

/** A reply needs a study that bears out this much of the question's wording. */
const LEAST_CLOSENESS = 0.55;

const NOTHING_READ = 'Studies of this were found, but no comparison could be read from them with confidence.';
const HEAD_TO_HEAD_ONLY = 'No comparison with placebo or usual care could be read.';
const ONE_OF_CLASS = 'That is one of its class, and the others may differ.';
const TOO_SMALL = 'That is too little to rule out an effect.';
const PARTIAL_MATCH = 'That study matches only part of the question: check its patients, treatment and outcome.';

/** Does A change O? Does A work? A or B? */
export function answerEffect(inquiry: Inquiry): Composition {
  const recast = inquiry.areChosen ? undefined : withProblemAsOutcome(inquiry);
  if (!recast) return compare(inquiry);
  // "Does A help with sleep?" names no illness, so its problem is likelier an outcome.
  const isIllness = inquiry.question.frame.problem.some(
    ({ concept }) => concept && inquiry.knowledge.vocabulary.concept(concept.id)?.group === 'disease',
  );
  const [first, second] = isIllness ? [inquiry, recast] : [recast, inquiry];
  const composition = compare(first);
  const isOpen = composition.verdict === 'insufficient' || (first === recast && composition.verdict === 'unclear');
  const other = isOpen && compare(second);
  return other && other.verdict !== 'insufficient' ? other : composition;
}

/** "Does A help vaginal dryness?" may be answered by trials that measured it in patients whom they describe otherwise. */
function withProblemAsOutcome(inquiry: Inquiry): Inquiry | undefined {
  const { question, records, knowledge } = inquiry;
  const { problem, outcome } = question.frame;
  if (problem.length === 0 || outcome.length > 0) return undefined;
  const frame = { ...question.frame, problem: [], outcome: problem };
  return {
    ...inquiry,
    question: { ...question, frame },
    records: records.map((record) => ({ ...record, topics: topicsOf(frame, record.reading, knowledge) })),
  };
}

function compare(inquiry: Inquiry): Composition {
  const matched = matchRecords(inquiry);
  const fitting = onTheCondition(
    matched.filter((record) => fits(record, inquiry.areChosen ? undefined : 'outcome')),
    inquiry,
  );
  const reporting = studiesOf(fitting, inquiry);
  if (reporting.length === 0) return withoutFindings(matched, inquiry);
  const { answering, headToHead } = byComparator(reporting, inquiry);
  const reviews = conclusionsOf(
    fitting.filter(
      (record) => isReview(record.reading.study.design) && answering.some(([best]) => best.record === record),
    ),
    inquiry,
  );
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

/** A review's own conclusion joins the first quotes, behind those that the verdict rests on. */
function withConclusion(summary: Evidence[], conclusion: Evidence | undefined): Evidence[] {
  if (!conclusion || summary.some(({ quote }) => quote === conclusion.quote)) return summary;
  return summary.toSpliced(FIRST_QUOTES - 1, 0, conclusion).slice(0, SUMMARY_LENGTH);
}

function withoutFindings(matched: readonly MatchedRecord[], inquiry: Inquiry): Composition {
  const conclusions = conclusionsOf(
    matched.filter((record) =>
      inquiry.areChosen ? fits(record) : fits(record, 'outcome') && isInTitle(record, record.topics.intervention),
    ),
    inquiry,
  );
  const isFound = conclusions.length > 0 || (inquiry.areChosen && matched.some((record) => fits(record)));
  if (!isFound) return nothingFound(nearMissesOf(matched));
  return { verdict: 'unclear', bottomLine: NOTHING_READ, summary: summarise(inquiry, { rest: conclusions }) };
}

const bestOf = (studies: readonly Excerpt[][]): Excerpt[] => strongestFirst(studies.map(([best]) => best));

function headToHeadGroup(studies: readonly Excerpt[][]): Answer['groups'] {
  const named = bestOf(studies).filter(
    ({ evidence, record: { reading } }) =>
      evidence.polarity !== 'unclear' &&
      !evidence.ownOutcome &&
      shareOfStems(stemsOf(evidence.against ?? ''), reading, reading.sentences[0]) > 0 &&
      tellingWords(evidence.against ?? '').length > 0 &&
      !evidence.finding?.flags.some(
        (flag) => flag === 'non-inferiority' || (flag === 'surrogate' && evidence.polarity === 'neutral'),
      ),
  );
  if (named.length === 0) return [];
  const group = toGroup(weighOutcome(named, 'Compared with other treatments'), MOST.quotesOfOthers);
  return [{ ...group, verdict: 'overview', polarity: 'unclear' }];
}

/** With fewer patients than this, in several studies or in a lone one, no significant difference is no reply. */
const LEAST_FOR_NULL = { inAll: 300, alone: 1000 };

function isSmallNull({ verdict, lead, agreeing }: WeighedOutcome): boolean {
  const sizes = [lead, ...agreeing].map(({ evidence }) => evidence.sampleSize ?? LEAST_FOR_NULL.alone);
  const least = sizes.length > 1 ? LEAST_FOR_NULL.inAll : LEAST_FOR_NULL.alone;
  return verdict === 'no-difference' && sizes.reduce((sum, size) => sum + size) < least;
}

/** One drug does not speak for its class where it showed nothing in a trial, or was set against another drug. */
function isOfOneMember({ verdict, lead }: WeighedOutcome, { question: { frame }, knowledge }: Inquiry): boolean {
  const isNull = verdict === 'no-difference' && !isReview(lead.evidence.design);
  const isRivalled = !!lead.evidence.headToHead && frame.comparator.length === 0;
  return (isNull || isRivalled) && weighByMember([lead], frame, knowledge.vocabulary).length > 0;
}

/** The bottom line. Neither a loose match nor a trial against a rival that was not asked about can say yes or no. */
function judge(
  outcome: WeighedOutcome,
  description: string,
  inquiry: Inquiry,
): Pick<Answer, 'reply' | 'caveats' | 'bottomLine'> {
  const caveats = caveatsOf(evidenceOf(showingOrder(outcome)), inquiry.question);
  const reply = replyTo(inquiry.question, outcome);
  const isOfOtherWords =
    outcome.verdict !== 'unclear' &&
    inquiry.question.frame.outcome.length > 0 &&
    reportedOutcomes(outcome.studies, inquiry).length === 0;
  const limits = [
    ...((outcome.lead.closeness ?? 1) < LEAST_CLOSENESS || isOfOtherWords ? [PARTIAL_MATCH] : []),
    ...(isOfOneMember(outcome, inquiry) ? [ONE_OF_CLASS] : []),
    ...(isSmallNull(outcome) && !inquiry.areChosen ? [TOO_SMALL] : []),
  ];
  const opening = outcome.verdict !== 'unclear' && isUnaskedRival(outcome.lead, inquiry) ? [HEAD_TO_HEAD_ONLY] : [];
  const isOfPart = [outcome.lead, ...outcome.agreeing].every(({ evidence }) => evidence.ownOutcome);
  const qualified = reply && (isOfPart || opening.length + limits.length > 0) && !inquiry.areChosen ? 'maybe' : reply;
  const areStudiesUnsure = opening.length === 0 && (outcome.verdict === 'mixed' || outcome.verdict === 'no-difference');
  const bottomLine = withReply(qualified, [...opening, description, ...limits].join(' '), areStudiesUnsure);
  return { reply: qualified, caveats, bottomLine };
}

function onOneOutcome(studies: readonly Excerpt[][], inquiry: Inquiry): Composition {
  const { frame } = inquiry.question;
  const outcome = weighOutcome(bestOf(studies), outcomeName(reportedOutcomes(bestOf(studies), inquiry)));
  const members = weighByMember(outcome.studies, frame, inquiry.knowledge.vocabulary);
  // Different drugs with different results do not disagree.
  const differsByDrug =
    outcome.verdict === 'mixed' && members.length > 1 && members.every(({ verdict }) => verdict !== 'mixed');
  const verdict = differsByDrug ? 'overview' : outcome.verdict;
  // Beside a clear effect of the class, "no significant difference" for one drug mostly means that its trials were small.
  const isClear = verdict === 'increased' || verdict === 'decreased';
  const byDrug =
    !isClear && verdict !== 'unclear' && new Set(members.map((member) => member.verdict)).size > 1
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
  const clinical = studies.flatMap((quotes) => (quotes[0].evidence.finding ? mainResultOf(quotes) : quotes));
  const main = weighOutcome(clinical.length > 0 ? strongestFirst(clinical) : bestOf(studies));
  const labelled = studies
    .flat()
    .filter(
      ({ evidence: { direction, against, finding } }) =>
        direction && (inquiry.areChosen || (against && (finding?.p || finding?.effect))),
    );
  const outcomes = weighByOutcome(strongestFirst(labelled))
    .filter(({ name }) => inquiry.areChosen || name.split(' ').length <= MOST.wordsOfOutcome)
    .slice(0, MOST.outcomes);
  const [lead, ...rest] = showingOrder(main);
  return {
    verdict: 'overview',
    ...judge(main, describeOutcome(main, { outcomesDiffer: true }), inquiry),
    summary: summarise(inquiry, { leading: main.verdict === 'mixed' ? [lead, rest[0]] : [lead], rest }),
    groups: [...outcomes.map((outcome) => toGroup(outcome, MOST.quotesOfOthers)), ...trialConclusions(main.studies)],
  };
}

function trialConclusions(studies: readonly Excerpt[]): Answer['groups'] {
  const concluding = strongestFirst(studies).filter(({ evidence }) => !evidence.finding && !isReview(evidence.design));
  const evidence = evidenceOf(concluding.slice(0, MOST.conclusions));
  return evidence.length > 0
    ? [{ outcome: 'What other trials conclude', verdict: 'overview', polarity: 'unclear', evidence }]
    : [];
}

/** With no condition in the question, only the studies of the answer itself are surely of the right patients. */
function harmsOf(matched: readonly MatchedRecord[], inquiry: Inquiry): Answer['harms'] {
  const { problem, population } = inquiry.question.frame;
  const apartFrom = problem.length + population.length > 0 ? 'outcome' : undefined;
  const isOfTreatment = ({ topics, reading }: MatchedRecord): boolean =>
    inquiry.areChosen || closenessIn(topics.intervention, titleOf(reading)) > 0;
  return adverseEffectsIn(matched.filter((record) => fits(record, apartFrom) && isOfTreatment(record)));
}
