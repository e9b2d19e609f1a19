// Whether a finding compares the arms that the question does.

import type { Frame, Mention } from '../../shapes/analysis.ts';
import { hasWord, type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { armsOf, drugsOfArm, isInactive, nameArms, namesRival, otherDrugsIn, treatmentIn } from '../arms.ts';
import type { MatchedFinding } from '../match/types.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { closenessIn, isOneName, stemsOf, titleOf, tokensOf } from '../topic.ts';

/** A finding that takes its arms from the rest of the abstract is less sure than one that names them. */
const UNNAMED_ARM = 0.8;
const TOGETHER = wordSet('combination combined plus adding addition added add');

/** Whether the intervention is what sets the arms apart. A result for A plus B against placebo is not a result for A. */
function isTheDifference(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
  const { treatment, against } = armsOf(matched);
  const asked = frame.intervention.flatMap(({ text }) => stemsOf(text));
  const shared = drugsOfArm(candidate, against);
  const isAskedAlone = isOneName(frame.intervention);
  const namesIt = (arm: Mention | undefined): boolean =>
    closenessIn(candidate.topics.intervention, tokensOf(candidate, arm)) > 0;
  const hasOther = drugsOfArm(candidate, treatment).some(
    (drug) => !shared.includes(drug) && !stemsOf(drug).every((stem) => asked.includes(stem)),
  );
  if (!isAskedAlone || namesRival(frame)) return namesIt(treatment) || !hasOther;
  return !hasOther && !(namesIt(against) && against && !isInactive(against.text));
}

/** How surely a finding is a result of the question's intervention, and not of something else in the same study. */
export function treatmentShare(candidate: Candidate, matched: MatchedFinding, frame: Frame): number {
  const { reading, topics } = candidate;
  if (frame.intervention.length === 0) return 1;
  if (!isTheDifference(candidate, matched, frame)) return 0;
  if (closenessIn(topics.intervention, reading.sentences[matched.sentence]) > 0) return 1;
  // Only an experiment has arms for a sentence to inherit.
  const { design } = reading.study;
  const isArm = closenessIn(topics.intervention, tokensOf(candidate, armsOf(matched).treatment)) > 0;
  const isTitled = closenessIn(topics.intervention, titleOf(reading)) > 0;
  const isOwnArm = matched.statement.arms.some(({ side }) => side > 0);
  const isExperiment = isTrial(design) || (design === 'unknown' && isOwnArm);
  const isSpeltOut = design === 'randomised-trial' && frame.comparator.length > 0;
  return (isExperiment && (isArm || isTitled || isOwnArm || isSpeltOut)) || (isReview(design) && isTitled)
    ? UNNAMED_ARM
    : 0;
}

/** Whether a stretch speaks of treatments given together, which a question on one or the other did not ask about. */
export const combinesArms = ({ reading }: Candidate, range: TokenRange | undefined, frame: Frame): boolean =>
  !!range &&
  hasWord(reading.passage, range, TOGETHER) &&
  ![...frame.intervention, ...frame.comparator].some(({ text }) =>
    tokenize(text).words.some((word) => TOGETHER.has(word)),
  );

/** Whether a finding is of A against B: the title or its own sentence names B, and A is not added to B. */
function opposesRival(candidate: Candidate, { statement, sentence }: MatchedFinding, frame: Frame): boolean {
  const { reading, topics } = candidate;
  const range = reading.sentences[sentence];
  const isNamed = [titleOf(reading), range].some((place) => closenessIn(topics.comparator, place) > 0);
  const isStudied =
    closenessIn(topics.comparator, reading.arms.comparator?.described) > 0 &&
    statement.arms.every(({ isSure }) => isSure);
  const isAdded = statement.arms.some(
    ({ name, described }) =>
      name.isCombination &&
      [topics.intervention, topics.comparator].every((places) => closenessIn(places, described) > 0),
  );
  const isAlone = reading.passage.words.slice(range.from, range.to).includes('alone');
  const isOfBoth = combinesArms(candidate, range, frame) && (isAdded || isAlone);
  return (isNamed || isStudied) && !isOfBoth;
}

/** A result against another treatment does not answer a question about placebo, nor the other way round. */
export function hasOtherComparator(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
  const { against } = nameArms(candidate, matched);
  const { topics, reading } = candidate;
  if (namesRival(frame) && isOneName(frame.comparator) && !opposesRival(candidate, matched, frame)) return true;
  if (!against || frame.comparator.length === 0) return false;
  const named = [tokensOf(candidate, armsOf(matched).against), reading.sentences[matched.sentence]];
  const [inArm, inSentence] = named.map((range) => closenessIn(topics.comparator, range) > 0);
  // Two treatments that were each set against a control were not set against each other.
  if (inSentence && !inArm && namesRival(frame) && isInactive(against)) return true;
  const arm = named[0] && treatmentIn(reading, named[0]);
  const isNamedOther = !inArm && !inSentence && !!arm && namesRival(frame) && isOneName(frame.comparator);
  if (isNamedOther || inArm || inSentence) return isNamedOther;
  if (!namesRival(frame)) return !isInactive(against);
  if (isReview(reading.study.design) && isInactive(against)) return true;
  return /placebo/i.test(against) || (topics.comparator.length > 0 && otherDrugsIn(candidate, named[0]).length > 0);
}
