import type { Asks, Question } from '../../question/question.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import type { Strategy } from '../../shapes/answer.ts';
import { namesRival, TREATMENT_GROUPS } from '../arms.ts';
import { meansAnyHarm } from '../blame.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { prepare } from '../match/asked.ts';
import { answerAccuracy } from './accuracy.ts';
import { definitionOf } from './definition.ts';
import { answerEffect, asksOfHarm } from './effect.ts';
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
export function strategyOf({ asks, frame, triage }: Question): Strategy {
  const gives = (slot: keyof typeof frame): boolean => frame[slot].length > 0;
  if (!SLOTS.some(gives)) return triage.leaf === 'non-clinical' ? 'non-clinical' : 'specific';
  const isExposure = (asks === 'cause' || asks === 'safety') && gives('outcome');
  if (gives('intervention') && (asks === 'effect' || isExposure)) {
    return namesRival(frame) ? 'comparison' : 'effect';
  }
  if (asks === 'safety' && gives('intervention')) return 'safety';
  const asked = BY_ASKING[asks];
  if (asked) return asked;
  if (asks === 'best-treatment' && gives('outcome')) return asks;
  if (asks !== 'other' && gives('problem')) return 'best-treatment';
  if (triage.leaf === 'non-clinical' || triage.leaf === 'specific') return triage.leaf;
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
function asksOfRiskFactor(inquiry: Inquiry): boolean {
  const { question, knowledge } = inquiry;
  const { frame, claim } = question;
  const groups = frame.intervention.map(({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group);
  const isTreatment = groups.some((group) => !group || TREATMENT_GROUPS.includes(group));
  const worsens = claim === 'increases' && prepare(frame, knowledge).valences[0] < 0;
  const isOfRisk = isTreatment
    ? /\brisk factor\b/i.test(question.text)
    : claim === 'associated' || worsens || asksOfHarm(inquiry);
  return frame.outcome.length > 0 && !namesRival(frame) && (isOfRisk || asksOfPrediction(question));
}

/** A verdict on a risk factor must be firm, and rest on a quote that gives the size of the risk. */
function answerRiskFactor(inquiry: Inquiry): Composition {
  const compared = answerEffect(inquiry);
  const isFirm = !['insufficient', 'unclear'].includes(compared.verdict) && compared.reply !== 'maybe';
  if (isFirm && compared.summary?.[0]?.finding?.effect) return compared;
  const stated = answerByStatements('cause', inquiry);
  return isFirm && stated.verdict === 'insufficient' ? compared : stated;
}

/** Where no comparison of an exposure could be read, the sentences that link it to the outcome still answer. */
function answerExposure(inquiry: Inquiry): Composition {
  if (!inquiry.areChosen && asksOfRiskFactor(inquiry)) return answerRiskFactor(inquiry);
  if (inquiry.areChosen || !asksOfHarm(inquiry)) return answerEffect(inquiry);
  const { frame } = inquiry.question;
  if (!namesRival(frame) && frame.outcome.some(({ text }) => meansAnyHarm(text))) return answerSafety(inquiry);
  const compared = answerEffect(inquiry);
  const quoted = answerSideEffect(inquiry, compared);
  if (quoted) return quoted;
  const isOpen = compared.verdict === 'insufficient' || compared.verdict === 'unclear';
  if (!isOpen || namesRival(frame)) return compared;
  const stated = answerByStatements('cause', inquiry);
  return stated.verdict === 'insufficient' ? compared : stated;
}

const COMPOSERS: Record<Strategy, (inquiry: Inquiry) => Composition> = {
  effect: answerExposure,
  comparison: answerExposure,
  safety: answerSafety,
  'best-treatment': answerBestTreatment,
  'test-accuracy': answerAccuracy,
  cause: (inquiry) => answerByStatements('cause', inquiry),
  frequency: (inquiry) => answerByStatements('frequency', inquiry),
  prognosis: (inquiry) => answerByStatements('prognosis', inquiry),
  definition: answerDefinition,
  specific: () => ({
    verdict: 'insufficient',
    bottomLine: 'Studies cannot answer this as it is put. Ask about a condition, a treatment or a test in general.',
  }),
  'non-clinical': () => ({ verdict: 'insufficient', bottomLine: 'This does not look like a clinical question.' }),
};

export function compose(strategy: Strategy, inquiry: Inquiry): Composition {
  const composition = COMPOSERS[strategy](inquiry);
  return inquiry.areChosen ? fromChosenRecords(composition, inquiry) : composition;
}
