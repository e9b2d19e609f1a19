// A match is lenient, as suits a record that the asker chose. A search brings in many that only share words with the
// question, so those must be squarely about it.

import { WITHOUT } from '../reading/findings/arm-words.ts';
import { findTimepoints } from '../reading/findings/qualifiers.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Reading } from '../reading/layers.ts';
import type { Frame, Mention, Slot } from '../shapes/analysis.ts';
import type { Passage } from '../text/passage.ts';
import { contains, rangeOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { armsOf, drugsOfArm, isInactive, nameArms, namesControl, namesRival, otherDrugsIn } from './arms.ts';
import { tellsResult } from './conclusions.ts';
import { withoutDoubtfulLabel } from './doubt.ts';
import { prepare } from './match/asked.ts';
import type { Terms } from './match/terms.ts';
import type { MatchedFinding, StudyMatch } from './match/types.ts';
import { type Candidate, isReview, isTrial } from './records.ts';
import { armCloseness, PEOPLE, patientCloseness } from './subject.ts';
import { closenessIn, isTelling, tellingWords, titleOf } from './topic.ts';

/** Each word of a finding's outcome that the question lacks, as in "cardiovascular death" for "death", leaves this share. */
const EXTRA_WORD = 0.8;
const MOST_EXTRA_WORDS = 3;
/** Two times are alike if one is at most this multiple of the other. */
const NEAR_TIME = 1.5;
const UNASKED_COMPOSITE = 0.4;
/** An outcome that the title does not name is seldom what the study was built to measure. */
const SIDE_ISSUE = 0.7;
/** An intervention of more words than this may itself be a regimen of several drugs. */
const LONGEST_SINGLE_NAME = 3;
/** A finding that takes its arms from the rest of the abstract is less sure than one that names them. */
const UNNAMED_ARM = 0.8;

/** Comparators are often named only in passing, and the match has already looked for one. */
const UNTAGGED_COMPARATOR = 0.5;
const COMPARES = wordSet('versus vs v comparing comparison compared');

/** Whether a study may have left one arm untreated: it names a control, or sets no other treatment against this one. */
function hasControl(candidate: Candidate): boolean {
  const { reading } = candidate;
  const { passage, study } = reading;
  const title = titleOf(reading);
  if (namesControl(candidate) || isReview(study.design)) return true;
  const comparing = passage.words.slice(title?.from ?? 0, title?.to ?? 0);
  return !comparing.some((word) => COMPARES.has(word)) || comparing.some((word) => WITHOUT.has(word));
}

/** For each slot on patients and arms that the question gives, how squarely the study is about it. */
export function subjectOf(candidate: Candidate, frame: Frame): Partial<Record<Slot, number>> {
  const subject: Partial<Record<Slot, number>> = {};
  for (const slot of ['population', 'problem'] as const) {
    if (frame[slot].some(({ text }) => tellingWords(text).length > 0))
      subject[slot] = patientCloseness(candidate, slot);
  }
  if (frame.intervention.length > 0) subject.intervention = armCloseness(candidate, 'intervention');
  if (namesRival(frame)) subject.comparator = Math.max(armCloseness(candidate, 'comparator'), UNTAGGED_COMPARATOR);
  else if (frame.comparator.length > 0) subject.comparator = Number(hasControl(candidate));
  return subject;
}

const tokensOf = ({ reading }: Candidate, mention: Mention | undefined): TokenRange | undefined =>
  mention && rangeOf(reading.passage, mention);

/** Whether the intervention is what sets the arms apart. A result for A plus B against placebo is not a result for A. */
function isTheDifference(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
  const { treatment, against } = armsOf(matched);
  const shared = drugsOfArm(candidate, against);
  const isAskedAlone = frame.intervention.every(({ text }) => tellingWords(text).length <= LONGEST_SINGLE_NAME);
  const namesIt = (arm: Mention | undefined): boolean =>
    closenessIn(candidate.topics.intervention, tokensOf(candidate, arm)) > 0;
  const hasOther = drugsOfArm(candidate, treatment).some((drug) => !shared.includes(drug));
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
  return (isTrial(design) && (isArm || isTitled)) || (isReview(design) && isTitled) ? UNNAMED_ARM : 0;
}

/** A result against another treatment does not answer a question about placebo, nor the other way round. */
function hasOtherComparator(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
  const { against } = nameArms(candidate, matched);
  const { topics, reading } = candidate;
  if (!against || frame.comparator.length === 0) return false;
  const named = [tokensOf(candidate, armsOf(matched).against), reading.sentences[matched.sentence]];
  const [inArm, inSentence] = named.map((range) => closenessIn(topics.comparator, range) > 0);
  // Two treatments that were each set against a control were not set against each other.
  if (inSentence && !inArm && namesRival(frame) && isInactive(against)) return true;
  if (inArm || inSentence) return false;
  if (!namesRival(frame)) return !isInactive(against);
  return /placebo/i.test(against) || (topics.comparator.length > 0 && otherDrugsIn(candidate, named[0]).length > 0);
}

/** What is left of a finding's relevance where its outcome is narrower than the one asked about, or a side issue. */
function outcomeShare(candidate: Candidate, { finding, sentence }: MatchedFinding, frame: Frame): number {
  const { reading, topics } = candidate;
  const { from, to } = tokensOf(candidate, finding.outcome) ?? { from: 0, to: 0 };
  if (PEOPLE.has(reading.passage.lexemes[to]?.lemma) && closenessIn(topics.outcome, { from: to - 1, to }) > 0) return 0;
  if (reading.passage.words[from - 1] === 'with' && PEOPLE.has(reading.passage.lexemes[from - 2]?.lemma)) return 0;
  const named = [...topics.outcome, ...topics.problem];
  const extra = reading.passage.lexemes
    .slice(from, to)
    .filter(
      (lexeme, index) => isTelling(lexeme) && closenessIn(named, { from: from + index, to: from + index + 1 }) === 0,
    );
  const asksComposite =
    frame.outcome.length > 1 || frame.outcome.some(({ text }) => /\b(?:events|composite|or)\b/i.test(text));
  // "The primary outcome occurred in…" does not even show the reader that the outcome asked about is only a part.
  const isUnseen = !contains(reading.sentences[sentence], { from, to });
  if (!asksComposite && isUnseen && finding.flags.includes('composite')) return 0;
  const ofComposite = asksComposite || extra.length === 0 ? 1 : UNASKED_COMPOSITE;
  const share = finding.flags.includes('composite')
    ? ofComposite
    : EXTRA_WORD ** Math.min(extra.length, MOST_EXTRA_WORDS);
  return share * (closenessIn(topics.outcome, titleOf(reading)) > 0 ? 1 : SIDE_ISSUE);
}

/** Whether the question asks about a time, as in "at 90 days", that the study nowhere speaks of. */
function lacksTimepoint({ passage }: Reading, outcomes: readonly Terms[]): boolean {
  const daysIn = (text: Passage): number[] => findTimepoints(text, { from: 0, to: text.count }).map(({ days }) => days);
  const asked = outcomes.flatMap((outcome) => daysIn(outcome.passage));
  return (
    asked.length > 0 &&
    !daysIn(passage).some((days) => asked.some((wanted) => Math.max(days / wanted, wanted / days) <= NEAR_TIME))
  );
}

/** A match held to the stricter standard. A finding's relevance then also says how close its study is to the question. */
export function scrutinise(candidate: Candidate, match: StudyMatch, frame: Frame, knowledge: Knowledge): StudyMatch {
  const { reading, topics } = candidate;
  const subject = Object.entries(subjectOf(candidate, frame)) as [Slot, number][];
  const ofSubject = subject.reduce((product, [, value]) => product * (value || 1), 1);
  const {
    terms,
    valences: [valence = 0],
  } = prepare(frame, knowledge);
  const rescore = (matched: MatchedFinding, isAsked: boolean): MatchedFinding[] => {
    if (!tellsResult(reading, reading.sentences[matched.sentence]) || hasOtherComparator(candidate, matched, frame))
      return [];
    const closeness =
      ofSubject * (isAsked ? closenessIn(topics.outcome, tokensOf(candidate, matched.finding.outcome)) : 1);
    const share =
      closeness * treatmentShare(candidate, matched, frame) * (isAsked ? outcomeShare(candidate, matched, frame) : 1);
    const rescored = { ...matched, closeness, relevance: matched.relevance * share };
    return share > 0 ? [withoutDoubtfulLabel(rescored, candidate, isAsked ? valence : 0)] : [];
  };
  const ranked = (list: MatchedFinding[], isAsked: boolean): MatchedFinding[] =>
    list.flatMap((matched) => rescore(matched, isAsked)).sort((a, b) => b.relevance - a.relevance);
  const asksOutcome = frame.outcome.length > 0;
  const findings = ranked(match.findings, asksOutcome);
  const misses = new Set([...match.misses, ...subject.flatMap(([slot, value]) => (value === 0 ? [slot] : []))]);
  if (asksOutcome && (findings.length === 0 || lacksTimepoint(reading, terms.outcome))) misses.add('outcome');
  return { ...match, misses: [...misses], findings, others: ranked(match.others, false) };
}
