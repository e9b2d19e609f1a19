// A match is lenient, as suits a record that the asker chose. A search brings in many that only share words with the
// question, so those must be squarely about it.
import type { Frame, Mention, Slot } from '../shapes/analysis.ts';
import { overlaps, rangeOf, type TokenRange } from '../text/tokens.ts';
import { armsOf, isInactive, nameArms, namesRival } from './arms.ts';
import { GENERAL_WORDS } from './match/outcome-words.ts';
import type { MatchedFinding, StudyMatch } from './match/types.ts';
import { type Candidate, isReview, isTrial } from './records.ts';
import { armCloseness, patientCloseness } from './subject.ts';
import { closenessIn, tellingWords, titleOf } from './topic.ts';

/** Each word of a finding's outcome that the question lacks, as in "cardiovascular death" for "death", leaves this share. */
const EXTRA_WORD = 0.8;
const MOST_EXTRA_WORDS = 3;
const UNASKED_COMPOSITE = 0.4;
/** A finding that takes its arms from the rest of the abstract is less sure than one that names them. */
const UNNAMED_ARM = 0.8;

/** Comparators are often named only in passing, and the match has already looked for one. */
const UNTAGGED_COMPARATOR = 0.5;

/** For each slot on patients and arms that the question gives, how squarely the study is about it. */
export function subjectOf(candidate: Candidate, frame: Frame): Partial<Record<Slot, number>> {
  const subject: Partial<Record<Slot, number>> = {};
  for (const slot of ['population', 'problem'] as const) {
    if (frame[slot].some(({ text }) => tellingWords(text).length > 0))
      subject[slot] = patientCloseness(candidate, slot);
  }
  if (frame.intervention.length > 0) subject.intervention = armCloseness(candidate, 'intervention');
  if (namesRival(frame)) subject.comparator = Math.max(armCloseness(candidate, 'comparator'), UNTAGGED_COMPARATOR);
  return subject;
}

const tokensOf = ({ reading }: Candidate, mention: Mention | undefined): TokenRange | undefined =>
  mention && rangeOf(reading.passage, mention);

/** How surely a finding is a result of the question's intervention, and not of something else in the same study. */
function treatmentCloseness(candidate: Candidate, matched: MatchedFinding): number {
  const { reading, topics } = candidate;
  const { treatment } = armsOf(matched);
  const arm = tokensOf(candidate, treatment);
  const isArm = closenessIn(topics.intervention, arm) > 0;
  const isAnotherDrug =
    arm && reading.discourse.conceptAt.slice(arm.from, arm.to).some((named) => named?.concept.group === 'chemical');
  if (!isArm && isAnotherDrug) return 0;
  if (closenessIn(topics.intervention, reading.sentences[matched.sentence]) > 0) return 1;
  // Only an experiment has arms for a sentence to inherit.
  const { design } = reading.study;
  const isTitled = closenessIn(topics.intervention, titleOf(reading)) > 0;
  return (isTrial(design) && (isArm || isTitled)) || (isReview(design) && isTitled) ? UNNAMED_ARM : 0;
}

/** A result against another treatment does not answer a question about placebo, nor the other way round. */
function hasOtherComparator(candidate: Candidate, matched: MatchedFinding, frame: Frame): boolean {
  const { against } = nameArms(candidate, matched);
  if (!against || frame.comparator.length === 0) return false;
  if (closenessIn(candidate.topics.comparator, tokensOf(candidate, armsOf(matched).against)) > 0) return false;
  const isNamed = closenessIn(candidate.topics.comparator, candidate.reading.sentences[matched.sentence]) > 0;
  return namesRival(frame)
    ? isInactive(against) && !isNamed && /placebo/i.test(against)
    : !isInactive(against) && !isNamed;
}

function outcomeCloseness(candidate: Candidate, { finding, sentence }: MatchedFinding, frame: Frame): number {
  const { reading, topics } = candidate;
  const outcome = tokensOf(candidate, finding.outcome) ?? reading.sentences[sentence];
  const named = [...topics.outcome, ...topics.problem];
  const extra = reading.passage.lexemes
    .slice(outcome.from, outcome.to)
    .filter(
      ({ kind, isContent, lemma }, index) =>
        kind === 'word' &&
        isContent &&
        !GENERAL_WORDS.has(lemma) &&
        !named.some((place) => overlaps(place, { from: outcome.from + index, to: outcome.from + index + 1 })),
    );
  const isUnaskedComposite = finding.flags.includes('composite') && frame.outcome.length === 1 && extra.length > 0;
  const share = isUnaskedComposite ? UNASKED_COMPOSITE : EXTRA_WORD ** Math.min(extra.length, MOST_EXTRA_WORDS);
  return closenessIn(topics.outcome, outcome) * share;
}

/** A match held to the stricter standard. A finding's relevance then also says how close its study is to the question. */
export function scrutinise(candidate: Candidate, match: StudyMatch, frame: Frame): StudyMatch {
  const subject = Object.entries(subjectOf(candidate, frame)) as [Slot, number][];
  const closeness = subject.reduce((product, [, value]) => product * (value || 1), 1);
  const rescored = (findings: MatchedFinding[], isAsked: boolean): MatchedFinding[] =>
    findings
      .map((matched) => {
        const ofTreatment = frame.intervention.length > 0 ? treatmentCloseness(candidate, matched) : 1;
        const ofOutcome = isAsked && frame.outcome.length > 0 ? outcomeCloseness(candidate, matched, frame) : 1;
        return { ...matched, closeness: closeness * ofTreatment * ofOutcome };
      })
      .filter((matched) => matched.closeness > 0 && !hasOtherComparator(candidate, matched, frame))
      .map((matched) => ({ ...matched, relevance: matched.relevance * matched.closeness }))
      .sort((a, b) => b.relevance - a.relevance);
  const findings = rescored(match.findings, true);
  const missed = subject.flatMap(([slot, value]) => (value === 0 ? [slot] : []));
  const lacksOutcome = frame.outcome.length > 0 && findings.length === 0;
  const misses = [...new Set<Slot>([...match.misses, ...missed, ...(lacksOutcome ? ['outcome' as const] : [])])];
  return { ...match, misses, findings, others: rescored(match.others, false) };
}
