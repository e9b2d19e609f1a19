import type { Claim, Question } from '../question/question.ts';
import type { Answer } from '../shapes/answer.ts';
import type { Weighing } from './verdict.ts';

type Reply = NonNullable<Answer['reply']>;

const yesIf = (holds: boolean): Reply => (holds ? 'yes' : 'no');

/** The reply when the studies found a change. */
function replyToChange(claim: Claim, { verdict, polarity }: Weighing): Reply {
  switch (claim) {
    case 'increases':
    case 'decreases':
      return yesIf(verdict === (claim === 'increases' ? 'increased' : 'decreased'));
    case 'better':
    case 'necessary':
    case 'worse':
      return polarity === 'unclear' ? 'maybe' : yesIf(polarity === (claim === 'worse' ? 'negative' : 'positive'));
    case 'same':
      return polarity === 'positive' ? 'maybe' : 'no';
    case 'differs':
    case 'associated':
      return 'yes';
    default:
      return 'maybe';
  }
}

/** The reply to a yes-or-no question. No significant difference shows neither sameness nor safety. */
export function replyTo({ isYesNo, claim = 'differs' }: Question, weighing: Weighing): Reply | undefined {
  if (!isYesNo) return undefined;
  const { verdict, lead, isFirm } = weighing;
  if (!isFirm) return 'maybe';
  if (verdict === 'increased' || verdict === 'decreased') return replyToChange(claim, weighing);
  if (verdict !== 'no-difference' || claim === 'safe') return 'maybe';
  if (claim === 'same') return lead.evidence.finding?.flags.includes('non-inferiority') ? 'yes' : 'maybe';
  return 'no';
}
