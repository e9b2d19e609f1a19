import { agentOf } from '../../question/agents.ts';
import type { Asks, Question } from '../../question/question.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import type { Strategy } from '../../shapes/answer.ts';
import { aptnessOf, withASay } from '../aptness/aptness.ts';
import { withClosest, withOtherStudies } from '../aptness/closest.ts';
import { asNearMisses, isAstray, isOutclassed } from '../aptness/doubtful.ts';
import { isMisread } from '../aptness/misread.ts';
import { namesRival } from '../arms.ts';
import { meansAnyHarm } from '../blame.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { prepare } from '../match/asked.ts';
import { isReview, isTrial } from '../records.ts';
import { answerAccuracy } from './accuracy.ts';
import { definitionOf } from './definition.ts';
import { answerEffect } from './effect.ts';
import { asksOfHarm } from './effect-studies.ts';
import { fromChosenRecords } from './passages.ts';
import { answerSafety } from './safety.ts';
import { answerSideEffect } from './side-effect.ts';
import { answerByStatements, asksOfPrediction } from './statements.ts';
import { answerBestTreatment } from './treatments.ts';

const BY_ASKING: Partial<Record<Asks, Strategy>> = {
  accuracy: 'test-accuracy',
  cause: 'cause',
  frequency: 'frequency',
  prognosis: 'prognosis',
  definition: 'definition',
};

/** The frame and the wording pick the strategy. The leaf of the triage decides only where they leave nothing to search for. */
function strategyByWording({ asks, claim, frame, triage }: Question): Strategy {
  const gives = (slot: keyof typeof frame): boolean => frame[slot].length > 0;
  if (!SLOTS.some(gives)) return triage.leaf === 'non-clinical' ? 'non-clinical' : 'specific';
  const isExposure = (asks === 'cause' || asks === 'safety') && gives('outcome');
  if (gives('intervention') && (asks === 'effect' || isExposure)) {
    return namesRival(frame) ? 'comparison' : 'effect';
  }
  if (asks === 'safety' && gives('intervention')) return 'safety';
  const asked = BY_ASKING[asks];
  if (asked) return asked;
  if (claim === 'worse' && !gives('intervention')) return 'specific';
  if (asks === 'best-treatment' && gives('outcome')) return asks;
  if (asks !== 'other' && gives('problem')) return 'best-treatment';
  if (triage.leaf === 'non-clinical' || triage.leaf === 'specific') return triage.leaf;
  // What "it" means in "Does it raise the risk of stroke?" was not found.
  if (asks === 'effect' && !gives('intervention')) return 'specific';
  return gives('intervention') && triage.leaf !== 'no-evidence' ? 'effect' : 'definition';
}

function answerDefinition({ question, knowledge }: Inquiry): Composition {
  const definition = definitionOf(question.frame, knowledge.vocabulary);
  if (!definition) return nothingFound();
  return {
    verdict: 'insufficient',
    bottomLine: `No study here answers this. The vocabulary describes ${definition.name}.`,
    definition,
  };
}

/** Whether the question is about the link to something that no trial hands out, such as obesity or smoking. */
function asksOfRiskFactor(question: Question, knowledge: Knowledge): boolean {
  const { frame, claim, asks, text } = question;
  if (frame.intervention.length === 0 || frame.comparator.length > 0) return false;
  if (frame.outcome.length === 0)
    return (
      claim === 'worse' &&
      /\b(?:do|fare) worse\b/i.test(text) &&
      !frame.intervention.some((mention) => agentOf(mention, knowledge.vocabulary) === 'treatment')
    );
  if (asksOfPrediction(question) || /\brisk factor\b/i.test(text)) return true;
  const agents = frame.intervention.map((mention) => agentOf(mention, knowledge.vocabulary));
  if (agents.some((agent) => agent === 'treatment')) return false;
  const change = Number(claim === 'increases') - Number(claim === 'decreases');
  const worsens = claim === 'worse' || change * prepare(frame, knowledge).valences[0] < 0;
  const isKnown = agents.every((agent) => agent === 'exposure' || agent === 'marker');
  return claim === 'associated' || worsens || asks === 'cause' || (isKnown && claim === 'differs');
}

/** Records that the asker chose are read for a comparison, whatever is compared. */
export function strategyOf(question: Question, knowledge: Knowledge, areChosen: boolean): Strategy {
  const strategy = strategyByWording(question);
  if (strategy !== 'effect' || areChosen || !asksOfRiskFactor(question, knowledge)) return strategy;
  const isTest = question.frame.intervention.every((mention) => agentOf(mention, knowledge.vocabulary) === 'test');
  const isJudged = /\bhow (?:good|well|accurate|reliable|useful)|\b(?:useful|good) (?:for|at|in) predict/i.test(
    question.text,
  );
  return (isTest || isJudged) && asksOfPrediction(question) ? 'test-accuracy' : 'cause';
}

/** The findings on a link. They get a verdict only if it is firm, gives the size of the risk, and rests on the same studies. */
function answerCause(inquiry: Inquiry): Composition {
  const stated = answerByStatements('cause', inquiry);
  if (inquiry.question.frame.intervention.length === 0 || asksOfPrediction(inquiry.question)) return stated;
  const { verdict, reply, bottomLine, summary = [] } = answerEffect(inquiry);
  const [lead] = summary;
  const quoted = stated.groups?.[0].evidence ?? [];
  const isFirm = (verdict === 'increased' || verdict === 'decreased') && reply !== 'maybe' && !!lead?.finding?.effect;
  const isOfSame = summary.every(({ doc }) => quoted.some((other) => other.doc === doc));
  return isFirm && isOfSame && lead.doc === quoted[0].doc ? { ...stated, verdict, reply, bottomLine, summary } : stated;
}

/** Where no comparison of an exposure could be read, the sentences that link it to the outcome still answer. */
function orLinked(compared: Composition, inquiry: Inquiry): Composition {
  const { frame } = inquiry.question;
  const isGiven = frame.intervention.some((mention) => agentOf(mention, inquiry.knowledge.vocabulary) === 'treatment');
  const isObserved = compared.summary?.[0]?.finding?.flags.includes('association') === true;
  const isOpen =
    compared.verdict === 'insufficient' ||
    (compared.verdict === 'unclear' && (!isGiven || asksOfHarm(inquiry))) ||
    (compared.reply === 'maybe' && isObserved);
  if (!isOpen || frame.comparator.length > 0 || frame.outcome.length === 0) return compared;
  // A trial of a treatment's benefit that did not match was left out for a reason.
  const isOfBenefit = !asksOfHarm(inquiry) && inquiry.question.asks === 'effect' && !asksOfPrediction(inquiry.question);
  const records = inquiry.records.filter(
    ({ reading }) => !isOfBenefit || !(isTrial(reading.study.design) || isReview(reading.study.design)),
  );
  const stated = answerByStatements('cause', { ...inquiry, records });
  return stated.verdict === 'insufficient' ? compared : stated;
}

/** "How good is hair cortisol for Cushing's?" reads like a question on a treatment until only studies of a test are found. */
function orMeasured(compared: Composition, inquiry: Inquiry): Composition {
  const { frame } = inquiry.question;
  if (compared.verdict !== 'insufficient' || frame.outcome.length > 0 || frame.problem.length === 0) return compared;
  const records = inquiry.records.filter(({ document }) => /\b(?:diagnos|detect|accura)/i.test(document.title));
  const measured = answerAccuracy({ ...inquiry, records });
  return measured.verdict === 'insufficient' ? compared : measured;
}

function answerExposure(inquiry: Inquiry): Composition {
  if (inquiry.areChosen) return answerEffect(inquiry);
  if (!asksOfHarm(inquiry)) return orMeasured(orLinked(answerEffect(inquiry), inquiry), inquiry);
  const { frame } = inquiry.question;
  if (!namesRival(frame) && frame.outcome.some(({ text }) => meansAnyHarm(text))) return answerSafety(inquiry);
  const compared = answerEffect(inquiry);
  return answerSideEffect(inquiry, compared) ?? orLinked(compared, inquiry);
}

/** How well a test predicts is given as its accuracy, or else as the risk that goes with its result. */
function answerTest(inquiry: Inquiry): Composition {
  const accuracy = answerAccuracy(inquiry);
  return asksOfPrediction(inquiry.question) ? orLinked(accuracy, inquiry) : accuracy;
}

const COMPOSERS: Record<Strategy, (inquiry: Inquiry) => Composition> = {
  effect: answerExposure,
  comparison: answerExposure,
  safety: answerSafety,
  'best-treatment': answerBestTreatment,
  'test-accuracy': answerTest,
  cause: answerCause,
  frequency: (inquiry) => answerByStatements('frequency', inquiry),
  prognosis: (inquiry) => answerByStatements('prognosis', inquiry),
  definition: answerDefinition,
  specific: () => ({
    verdict: 'insufficient',
    bottomLine: 'Studies cannot answer this as it is put. Ask about a condition, a treatment or a test in general.',
  }),
  'non-clinical': () => ({ verdict: 'insufficient', bottomLine: 'This does not look like a clinical question.' }),
};

const NO_AGENT =
  'Which test or factor is meant could not be read from the question. Name it as the intervention, or reword it.';

/** A yes-or-no question is about one test or factor, and a list of others would not answer it. */
const lacksAgent = (strategy: Strategy, { isYesNo, frame, text }: Question): boolean =>
  (strategy === 'test-accuracy' || strategy === 'cause') &&
  isYesNo &&
  frame.intervention.length === 0 &&
  !/\b(?:is|are) there\b/i.test(text);

export function compose(strategy: Strategy, inquiry: Inquiry): Composition {
  const { question, records, areChosen, knowledge } = inquiry;
  if (areChosen) return fromChosenRecords(COMPOSERS[strategy](inquiry), inquiry);
  const judged = records.map((record) => ({ record, aptness: aptnessOf(record, question, knowledge) }));
  const composition: Composition = lacksAgent(strategy, question)
    ? { verdict: 'insufficient', bottomLine: NO_AGENT }
    : COMPOSERS[strategy]({ ...inquiry, records: withASay(judged, strategy, question) });
  // Harms and risk factors are reported in passing, by studies of something else.
  const isInPassing =
    strategy === 'safety' || (strategy === 'cause' ? question.frame.intervention.length === 0 : asksOfHarm(inquiry));
  if (isMisread(composition, inquiry) || (!isInPassing && isAstray(composition, judged)))
    return withClosest(asNearMisses(composition, judged), judged, inquiry);
  // With nothing named but a condition, a study's words say little of whether it gives the fact that is wanted.
  const mayBeOutclassed = strategy !== 'safety' && question.frame.intervention.length > 0;
  const givesWay = composition.verdict === 'insufficient' || (mayBeOutclassed && isOutclassed(composition, judged));
  if (givesWay) return withClosest(composition, judged, inquiry);
  // A list of treatments leaves studies out for reasons that the model cannot see.
  return strategy === 'best-treatment' ? composition : withOtherStudies(composition, judged, inquiry);
}
