import type { Question } from '../question/question.ts';
import type { Evidence } from '../shapes/answer.ts';
import { isReview, isTrial } from './records.ts';

export const SMALL_STUDY = 100;

interface Caveat {
  applies(evidence: readonly Evidence[], question: Question): boolean;
  text: string;
}

const CAVEATS: Caveat[] = [
  {
    applies: (evidence, { frame }) => evidence.length > 1 && frame.problem.length + frame.population.length === 0,
    text: 'These studies may be of different kinds of patient: see their titles.',
  },
  {
    applies: (evidence) =>
      evidence.every(({ design }) => !isTrial(design) && !isReview(design) && design !== 'unknown'),
    text: 'None of this comes from a trial or a systematic review.',
  },
  {
    applies: (evidence) => evidence.every(({ sampleSize }) => sampleSize && sampleSize < SMALL_STUDY),
    text: `No study behind this verdict had ${SMALL_STUDY} participants.`,
  },
  {
    applies: (evidence) =>
      evidence.every(({ finding, polarity }) => finding?.flags.includes('surrogate') && polarity !== 'negative'),
    text: 'These are measurements (surrogate outcomes), not symptoms or events.',
  },
  {
    applies: ([lead]) => lead.direction === 'no-difference',
    text: 'No significant difference does not show that there is none: a study may be too small to find it.',
  },
];

/** What limits the evidence behind a verdict. The leading study comes first. */
export const caveatsOf = (evidence: readonly Evidence[], question: Question): string[] =>
  evidence.length === 0 ? [] : CAVEATS.filter(({ applies }) => applies(evidence, question)).map(({ text }) => text);

/** When some studies were published, and what follows from that. */
export function datesOf(evidence: readonly Evidence[], consequence: string): string[] {
  const years = evidence.flatMap(({ year }) => year ?? []);
  if (years.length === 0) return [];
  const span = [...new Set([Math.min(...years), Math.max(...years)])].join(' to ');
  return [`The studies with a date are from ${span}. ${consequence}`];
}

/** In years, behind the library's newest record. */
const OLD = 10;
const UNDATED = "These records have no date, and may be old: check today's guidance.";

/** A warning, where the quotes that an answer rests on are all old, or have no date. */
export function ageOf(summary: readonly Evidence[], newest: number | undefined): string | undefined {
  const latest = Math.max(...summary.flatMap(({ year }) => year ?? []));
  if (summary.length > 0 && newest !== undefined && !Number.isFinite(latest)) return UNDATED;
  const isOld = Number.isFinite(latest) && newest !== undefined && newest - latest >= OLD;
  return isOld
    ? `Old evidence: the leading quotes that have a date are from ${latest} or before, so check today's guidance.`
    : undefined;
}
