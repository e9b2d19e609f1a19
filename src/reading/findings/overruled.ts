import { overlaps } from '../../text/tokens.ts';
import type { Discourse } from './discourse.ts';
import { isWithinArm } from './flags.ts';
import type { Judgement } from './judge.ts';
import { hasQualifier, type Statement } from './statement.ts';

interface Judged {
  statement: Statement;
  judgement: Judgement;
}

const SURE = 0.7;

/** Whether a statement measures one arm against another in so many words. */
function isExplicit(discourse: Discourse, statement: Statement): boolean {
  const { reference, estimate, change } = statement;
  if (isWithinArm(discourse, statement)) return false;
  return Boolean(reference || estimate || change?.isCompared) || hasQualifier(discourse, statement, 'betweenArms');
}

/**
 * Whether another statement on the same outcome takes this one's effect back: "Pain fell with A (P = .01)" is
 * overruled by "Pain did not differ between the groups", and "fewer fractures" by "The difference was not significant".
 */
export function isOverruled(
  discourse: Discourse,
  { statement, judgement }: Judged,
  sameOutcome: readonly Judged[],
): boolean {
  // "…but not with placebo" is as much a change within one arm as the fall before it.
  const isOneArm = statement.subject !== undefined && !statement.reference && statement.change?.cue.kind === 'change';
  if (judgement['no-difference'] > 0.5 && !isOneArm) return false;
  const isTested = statement.p !== undefined || statement.estimate?.significant !== undefined;
  const isBareChange =
    !isExplicit(discourse, statement) &&
    statement.change?.cue.kind !== 'size' &&
    !(statement.figures && statement.change === undefined);
  return sameOutcome.some((other) => {
    if (other.statement === statement || other.judgement['no-difference'] < SURE) return false;
    const { clause, outcome, subject } = other.statement;
    const takesItUp = outcome === statement.outcome && clause.from >= statement.clause.to && !overlaps(clause, outcome);
    if (takesItUp && other.statement.sentence > statement.sentence)
      return (!isTested || isBareChange) && subject?.side !== 0;
    return (
      isBareChange && isExplicit(discourse, other.statement) && !other.statement.arms.some(({ side }) => side === 0)
    );
  });
}
