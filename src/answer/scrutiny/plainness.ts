// A reader must be able to check a label against its quote, so the quote itself has to state the comparison.

import type { Qualifier } from '../../reading/findings/qualifiers.ts';
import type { SidedMention } from '../../reading/findings/sides.ts';
import { hasQualifier } from '../../reading/findings/statement.ts';
import { isRatio } from '../../shapes/analysis.ts';
import { hasWord } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { namesControl } from '../arms.ts';
import type { MatchedFinding } from '../match/types.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { closenessIn, titleOf } from '../topic.ts';

const OTHER_FACTOR = wordSet('associated predictor predictors predicted factor factors likely among');
const HEDGES = wordSet(
  'may might could would appear appears seem seems suggest suggests suggested possibly potential assumption assuming limitation',
);

/** What a finding's sentence shows. */
interface Signs {
  /** The arm asked about, and the one that it is set against. */
  own: boolean;
  other: boolean;
  /** That one arm is measured against another, by an estimate or in words. */
  between: boolean;
  /** That chance was ruled out, or that it was not. */
  tested: boolean;
  /** That it is the authors' own unhedged summing-up. */
  concluded: boolean;
}

const isHedged = ({ reading }: Candidate, { statement }: MatchedFinding): boolean =>
  hasWord(reading.passage, { from: reading.sentences[statement.sentence].from, to: statement.extent.to }, HEDGES);

function signsOf(candidate: Candidate, matched: MatchedFinding): Signs {
  const { reading, topics } = candidate;
  const { statement } = matched;
  const { discourse } = reading;
  const sentence = reading.sentences[statement.sentence];
  const { subject, reference, arms, estimate, p, change } = statement;
  const named = [subject, reference, ...arms].filter((arm): arm is SidedMention => arm !== undefined);
  const says = (tag: Qualifier): boolean => hasQualifier(discourse, statement, tag, sentence);
  const hasInterval = estimate?.significant !== undefined || estimate?.effect?.low !== undefined;
  const namesRival = closenessIn(topics.comparator, sentence) > 0;
  return {
    own: named.some(({ side }) => side > 0) || closenessIn(topics.intervention, sentence) > 0,
    other:
      namesRival ||
      named.some((arm) => arm.side < 0 && (arm.isReference || arm.isSure || arm.strength === 'group')) ||
      !!reference,
    between: hasInterval || says('betweenArms'),
    tested:
      hasInterval ||
      !!p ||
      says('significant') ||
      says('notSignificant') ||
      (change?.cue.kind === 'same' && !isHedged(candidate, matched)),
    concluded: sentence.role === 'conclusion' && !isHedged(candidate, matched),
  };
}

/** Whether a sentence sets the question's intervention against something, whatever it found. */
export function comparesPlainly(candidate: Candidate, matched: MatchedFinding): boolean {
  const { own, other, between, tested, concluded } = signsOf(candidate, matched);
  const { reading, topics } = candidate;
  const { design } = reading.study;
  const isNull = matched.direction === 'no-difference';
  if (own && (other || between)) return true;
  // A review reports one comparison at a time, and names its arms only once.
  if (isReview(design))
    return own ? tested || concluded : closenessIn(topics.intervention, titleOf(reading)) > 0 && (between || isNull);
  if (!isTrial(design)) return (own && tested) || (isNull && between);
  // Trials seldom name the arms of a null result, and to pass those over would leave only effects.
  if (isNull) return true;
  const { figures, arms } = matched.statement;
  const namesArm = own || other || arms.some(({ strength }) => strength === 'group');
  const hasOtherArm = design === 'randomised-trial' || namesControl(candidate);
  // A large trial lists its hazard ratios with no arm named. "More likely with fever" would be of something else.
  const isListed =
    isRatio(matched.finding.effect?.measure ?? '') &&
    !hasWord(reading.passage, reading.sentences[matched.sentence], OTHER_FACTOR);
  return tested ? !!figures || isListed || (namesArm && hasOtherArm) : own && hasOtherArm && concluded;
}

/** Whether the sentence backs its result: with a test, or as a conclusion, or by setting one arm against the other. */
export function isBacked(candidate: Candidate, matched: MatchedFinding): boolean {
  const { own, other, tested, concluded } = signsOf(candidate, matched);
  const isFlatDenial = matched.direction === 'no-difference' && !!matched.statement.change?.negated;
  return (
    tested ||
    concluded ||
    isFlatDenial ||
    (own && other && !isHedged(candidate, matched) && matched.polarity === 'positive')
  );
}
