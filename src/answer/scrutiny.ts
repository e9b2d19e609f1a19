// A match is lenient, as suits a record that the asker chose. A search brings in many that only share words with the
// question, so those must be squarely about it.

import { WITHOUT } from '../reading/findings/arm-words.ts';
import { findTimepoints } from '../reading/findings/qualifiers.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Reading } from '../reading/layers.ts';
import type { Flag, Frame, Mention, Slot } from '../shapes/analysis.ts';
import { once } from '../text/memo.ts';
import type { Passage } from '../text/passage.ts';
import { hasWord, rangeOf, type TokenRange, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import {
  armsOf,
  drugsOfArm,
  isInactive,
  nameArms,
  namesControl,
  namesRival,
  otherDrugsIn,
  treatmentIn,
} from './arms.ts';
import { isMisleadingClause } from './clause-traps.ts';
import { tellsResult } from './conclusions.ts';
import { isTested, withoutDoubtfulLabel, withoutLabel } from './doubt.ts';
import { focusOf } from './focus.ts';
import { prepare } from './match/asked.ts';
import type { Terms } from './match/terms.ts';
import type { MatchedFinding, StudyMatch } from './match/types.ts';
import { outcomeFitOf } from './outcome-fit.ts';
import { hasOppositePatients } from './patients.ts';
import { comparesPlainly } from './plainness.ts';
import { type Candidate, isReview, isTrial } from './records.ts';
import { armCloseness, patientCloseness } from './subject.ts';
import { closenessIn, stemsOf, tellingWords, titleOf } from './topic.ts';

/** What is left of a finding's relevance, by how its outcome fits. */
const OUTCOME_SHARES = { same: 1, narrower: 0.6, composite: 0.4 };
/** With less of the question's wording than this, the reader is shown the study's own. */
const FULL_WORDING = 0.8;
/** The wording of an outcome that the title completes. */
const WITH_TITLE = 0.9;
const LEAST_WORDING_OF_KIND = 0.76;
/** The ranker's score picks a study's sentence well, and says less of how one study compares with another. */
const RANKER_SAY = 0.35;
/** Two times are alike if one is at most this multiple of the other. */
const NEAR_TIME = 1.5;
const OTHER_TIME = 0.4;
/** In days. A "six-minute walk" is the name of a test. */
const SHORTEST_TIME = 1 / 24;
/** An intervention of more words than this may itself be a regimen of several drugs. */
const LONGEST_SINGLE_NAME = 3;
/** Half of a short name is another treatment: "early mobilisation" for "early PCI". */
const LEAST_OF_NAME = 0.55;
/** A finding that takes its arms from the rest of the abstract is less sure than one that names them. */
const UNNAMED_ARM = 0.8;

/** A regimen is seldom named twice in the same words, and the match has already looked for it. */
const UNTAGGED_COMPARATOR = 0.5;
const COMPARES = wordSet('versus vs v comparing comparison compared');

const isOneName = (mentions: readonly Mention[]): boolean =>
  mentions.every(({ text }) => tellingWords(text).length <= LONGEST_SINGLE_NAME);

/** Whether a study may have left one arm untreated: it names a control, or sets no other treatment against this one. */
function hasControl(candidate: Candidate): boolean {
  const { reading } = candidate;
  const { passage, study } = reading;
  const title = titleOf(reading);
  if (namesControl(candidate) || isReview(study.design)) return true;
  const comparing = passage.words.slice(title?.from ?? 0, title?.to ?? 0);
  return !comparing.some((word) => COMPARES.has(word)) || comparing.some((word) => WITHOUT.has(word));
}

const OCCASIONS = wordSet('during undergoing after before following');

/** A trial of "A during angioplasty" did not test angioplasty. */
function isOccasion({ reading, topics }: Candidate): boolean {
  const inTitle = topics.intervention.filter((place) => closenessIn([place], titleOf(reading)) > 0);
  const follows = ({ from }: TokenRange): boolean =>
    hasWord(reading.passage, { from: Math.max(0, from - 2), to: from }, OCCASIONS);
  const testsAnother = reading.sentences[0].slots.some(
    (filler) => filler.slot === 'intervention' && filler.to < inTitle[0]?.from,
  );
  return isTrial(reading.study.design) && inTitle.length > 0 && inTitle.every(follows) && testsAnother;
}

/** For each slot on patients and arms that the question gives, how squarely the study is about it. */
export function subjectOf(candidate: Candidate, frame: Frame): Partial<Record<Slot, number>> {
  const subject: Partial<Record<Slot, number>> = {};
  for (const slot of ['population', 'problem'] as const) {
    if (hasOppositePatients(candidate, frame, slot)) subject[slot] = 0;
    else if (frame[slot].some(({ text }) => tellingWords(text).length > 0))
      subject[slot] = patientCloseness(candidate, slot);
  }
  if (frame.intervention.length > 0)
    subject.intervention = isOccasion(candidate) ? 0 : armCloseness(candidate, 'intervention');
  const least = isOneName(frame.comparator) ? 0 : UNTAGGED_COMPARATOR;
  if (namesRival(frame)) subject.comparator = Math.max(armCloseness(candidate, 'comparator'), least);
  else if (frame.comparator.length > 0) subject.comparator = Number(hasControl(candidate));
  return subject;
}

const tokensOf = ({ reading }: Candidate, mention: Mention | undefined): TokenRange | undefined =>
  mention && rangeOf(reading.passage, mention);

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
function treatmentShare(candidate: Candidate, matched: MatchedFinding, frame: Frame): number {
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

const TOGETHER = wordSet('combination combined plus adding addition added add');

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
function hasOtherComparator(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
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

/** Whether the question asks about a time, as in "at 90 days", that the study nowhere speaks of. */
function lacksTimepoint({ passage }: Reading, outcomes: readonly Terms[]): boolean {
  const daysIn = (text: Passage): number[] => findTimepoints(text, { from: 0, to: text.count }).map(({ days }) => days);
  const asked = outcomes.flatMap((outcome) => daysIn(outcome.passage)).filter((days) => days >= SHORTEST_TIME);
  return (
    asked.length > 0 &&
    !daysIn(passage).some((days) => asked.some((wanted) => Math.max(days / wanted, wanted / days) <= NEAR_TIME))
  );
}

/** The finding with its outcome's fit taken into account; nothing if it is of another outcome. */
function onOutcome(candidate: Candidate, matched: MatchedFinding, frame: Frame): MatchedFinding[] {
  const fit = outcomeFitOf(candidate, matched, frame);
  const { finding, named, relevance, closeness = 1 } = matched;
  const inPlace = closenessIn(candidate.topics.outcome, tokensOf(candidate, finding.outcome));
  const wording = named?.wording === 1 ? Math.max(inPlace, WITH_TITLE) : inPlace;
  // To lack one of the question's words and have another is to be a sibling: "genital lesions" for "cervical lesions".
  if (fit === 'other' || (fit === 'narrower' && isOneName(frame.outcome) && wording < LEAST_WORDING_OF_KIND)) return [];
  const flags: Flag[] = fit === 'composite' ? [...new Set([...finding.flags, fit])] : finding.flags;
  const share = wording * OUTCOME_SHARES[fit];
  return [
    {
      ...matched,
      finding: { ...finding, flags },
      isInexact: fit !== 'same' || wording < FULL_WORDING,
      closeness: closeness * wording,
      relevance: relevance * share,
    },
  ];
}

/** Whether the authors' conclusion on this outcome says something else, and never the same. */
function isGainsaid(
  { direction, sentence }: MatchedFinding,
  { findings }: StudyMatch,
  { sentences }: Reading,
): boolean {
  const concluded = findings.filter(
    (other) => other.direction && other.named?.wording === 1 && sentences[other.sentence].role === 'conclusion',
  );
  return (
    sentences[sentence].role !== 'conclusion' &&
    concluded.length > 0 &&
    concluded.every((other) => other.direction !== direction)
  );
}

/** A study that reports the very outcome does not speak by a part of it, even where only the part could be read. */
const exactFirst = (a: MatchedFinding, b: MatchedFinding): number =>
  Number(!!a.finding.subgroup) - Number(!!b.finding.subgroup) ||
  Number(!!a.isInexact) - Number(!!b.isInexact) ||
  b.relevance - a.relevance;

/** A match held to the stricter standard. A finding's relevance then also says how close its study is to the question. */
export function scrutinise(candidate: Candidate, match: StudyMatch, frame: Frame, knowledge: Knowledge): StudyMatch {
  const { reading } = candidate;
  const subject = Object.entries(subjectOf(candidate, frame)) as [Slot, number][];
  const closeness = subject.reduce((product, [, value]) => product * (value || 1), 1);
  const { terms, valences } = prepare(frame, knowledge);
  const isOffTime = lacksTimepoint(reading, terms.outcome);
  const focus = focusOf(candidate, frame) * (isOffTime ? OTHER_TIME : 1);
  const onTreatment = (matched: MatchedFinding): MatchedFinding[] => {
    const isResult = tellsResult(reading, reading.sentences[matched.sentence]) && comparesPlainly(candidate, matched);
    const share =
      isResult && !hasOtherComparator(candidate, matched, frame) ? treatmentShare(candidate, matched, frame) : 0;
    return share > 0
      ? [{ ...matched, closeness, relevance: matched.relevance ** RANKER_SAY * closeness * focus * share }]
      : [];
  };
  const ranked = (list: MatchedFinding[], isAsked: boolean): MatchedFinding[] =>
    list
      .flatMap(onTreatment)
      .flatMap((matched) => (isAsked ? onOutcome(candidate, matched, frame) : [matched]))
      .map((matched) =>
        isMisleadingClause(candidate, matched)
          ? withoutLabel(matched)
          : withoutDoubtfulLabel(matched, candidate, isAsked ? (valences[0] ?? 0) : 0),
      )
      .sort(exactFirst);
  const asksOutcome = frame.outcome.length > 0;
  const findings = ranked(match.findings, asksOutcome).map((matched) =>
    asksOutcome && !isTested(matched.finding) && isGainsaid(matched, match, reading) ? withoutLabel(matched) : matched,
  );
  const isMissed = (slot: Slot, value: number): boolean =>
    value === 0 ||
    (slot === 'intervention' && isOneName(frame[slot]) && frame.comparator.length === 0 && value < LEAST_OF_NAME);
  const misses = new Set([
    ...match.misses,
    ...subject.flatMap(([slot, value]) => (isMissed(slot, value) ? [slot] : [])),
  ]);
  if (asksOutcome && (findings.length === 0 || isOffTime)) misses.add('outcome');
  return {
    ...match,
    misses: [...misses],
    closeness,
    focus,
    findings,
    others: once(() => ranked(match.others(), false)),
  };
}
