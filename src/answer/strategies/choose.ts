import type { Asks, Question } from '../../question/question.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import type { Strategy } from '../../shapes/answer.ts';
import { namesRival } from '../arms.ts';
import { meansAnyHarm } from '../blame.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { answerAccuracy } from './accuracy.ts';
import { definitionOf } from './definition.ts';
import { answerEffect, asksOfHarm } from './effect.ts';
import { fromChosenRecords } from './passages.ts';
import { answerSafety } from './safety.ts';
import { answerSideEffect } from './side-effect.ts';
import { answerByStatements } from './statements.ts';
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

/** Where no comparison of an exposure could be read, the sentences that link it to the outcome still answer. */
function answerExposure(inquiry: Inquiry): Composition {
  if (inquiry.areChosen || !asksOfHarm(inquiry.question)) return answerEffect(inquiry);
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
