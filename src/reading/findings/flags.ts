import { type Direction, type Flag, isRatio } from '../../shapes/analysis.ts';
import type { Design } from '../../shapes/document.ts';
import { wordSet } from '../../text/words.ts';
import { isComposite, isSurrogate } from '../polarity/outcome-kind.ts';
import { endpointsIn } from './aliases.ts';
import type { Discourse } from './discourse.ts';
import { meaningOf } from './sense.ts';
import { hasQualifier, type Statement } from './statement.ts';

const OBSERVATIONAL: readonly Design[] = ['cohort', 'case-control', 'cross-sectional'];
const EXPERIMENTAL: readonly Design[] = ['randomised-trial', 'trial'];

/** A ratio's interval is wide if it leaves room for a quarter less or a quarter more, as in GRADE. */
const IMPORTANT_RATIO = { low: 0.75, high: 1.25 };
const VERSUS = wordSet('vs versus');

/** A change over time in one arm, or in each, with no arm measured against another. */
export function isWithinArm(discourse: Discourse, statement: Statement): boolean {
  const { change, reference, figures, estimate, extent } = statement;
  if (!change || change.isCompared || change.cue.kind === 'same' || reference) return false;
  if (hasQualifier(discourse, statement, 'betweenArms') || isRatio(estimate?.effect?.measure ?? '')) return false;
  if (hasQualifier(discourse, statement, 'notSignificant', { from: statement.clause.to, to: extent.to })) return false;
  // "X rose and Y fell in both groups" says it of X too.
  const reach =
    statement.arms.length === 0 && !statement.p
      ? { from: extent.from, to: discourse.sentences[statement.sentence].to }
      : extent;
  if (hasQualifier(discourse, statement, 'bothArms', reach)) return change.cue.kind !== 'differ' && !change.negated;
  const lexemes = discourse.passage.lexemes.slice(extent.from, extent.to);
  if (
    statement.p &&
    discourse.passage.words[statement.p.from - 1] === 'both' &&
    change.cue.kind === 'change' &&
    !change.cue.facesForward
  )
    return true;
  if (figures && (figures.basis === 'named' || lexemes.some(({ word }) => VERSUS.has(word)))) return false;
  const goesFromTo = lexemes.some(({ word }, i) => word === 'from' && lexemes[i + 1]?.kind === 'number');
  return hasQualifier(discourse, statement, 'withinArm') || (goesFromTo && !change.cue.facesForward);
}

/** In a non-inferiority trial, a null result on the primary outcome is a claim of non-inferiority even where it does not say so. */
function claimsNonInferiority(discourse: Discourse, statement: Statement): boolean {
  const sentence = discourse.sentences[statement.sentence];
  if (hasQualifier(discourse, statement, 'nonInferiority', sentence)) return true;
  const isSuchATrial = discourse.sentences.some(({ qualifiers }) =>
    qualifiers.some(({ tag }) => tag === 'nonInferiority'),
  );
  return isSuchATrial && endpointsIn(discourse.passage, sentence).length > 0;
}

export function flagsOf(
  discourse: Discourse,
  statement: Statement,
  direction: Direction | undefined,
  design: Design,
): Flag[] {
  const outcome = meaningOf(discourse, statement.outcome);
  const isNull = direction === 'no-difference';
  const { measure = '', low = 1, high = 1 } = statement.estimate?.effect ?? {};
  const isWide = isRatio(measure) && (low < IMPORTANT_RATIO.low || high > IMPORTANT_RATIO.high);
  const isNonInferior = isNull && claimsNonInferiority(discourse, statement);
  const isWithin = isWithinArm(discourse, statement);
  const saysAssociated = hasQualifier(discourse, statement, 'association');
  const flags: Record<Flag, boolean> = {
    'non-inferiority': isNonInferior,
    association:
      !isWithin &&
      (OBSERVATIONAL.includes(design) ||
        (saysAssociated && !(EXPERIMENTAL.includes(design) && statement.arms.length > 0))),
    'within-arm': isWithin,
    composite: isComposite(discourse.passage, outcome),
    surrogate: isSurrogate(discourse.passage, outcome),
    inconclusive: (isNull && isWide && !isNonInferior) || hasQualifier(discourse, statement, 'uncertain'),
  };
  return (Object.keys(flags) as Flag[]).filter((flag) => flags[flag]);
}
