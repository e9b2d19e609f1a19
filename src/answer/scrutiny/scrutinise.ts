// A match is lenient, as suits a record that the asker chose. A search brings in many that only share words with the
// question, so those must be squarely about it.

import { findTimepoints } from '../../reading/findings/qualifiers.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Flag, Frame, Slot } from '../../shapes/analysis.ts';
import { once } from '../../text/memo.ts';
import type { Passage } from '../../text/passage.ts';
import { tellsResult } from '../conclusions.ts';
import { prepare } from '../match/asked.ts';
import type { Terms } from '../match/terms.ts';
import type { MatchedFinding, StudyMatch } from '../match/types.ts';
import type { Candidate } from '../records.ts';
import { closenessIn, isOneName, tokensOf } from '../topic.ts';
import { hasOtherComparator, treatmentShare } from './arm-fit.ts';
import { isMisleadingClause } from './clause-traps.ts';
import { isTested, withoutDoubtfulLabel, withoutLabel } from './doubt.ts';
import { focusOf } from './focus.ts';
import { outcomeFitOf } from './outcome-fit.ts';
import { comparesPlainly } from './plainness.ts';
import { subjectOf } from './study-fit.ts';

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
/** Half of a short name is another treatment: "early mobilisation" for "early PCI". */
const LEAST_OF_NAME = 0.55;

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
