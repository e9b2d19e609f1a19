// Many studies mention an outcome that few were built to measure. Those few answer the question.

import type { Frame } from '../../shapes/analysis.ts';
import { overlaps } from '../../text/tokens.ts';
import { namesRival, otherDrugsIn } from '../arms.ts';
import type { Candidate } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { outcomePlaces } from './outcome-fit.ts';

/** By where a study first names the outcome: in its title, its aims or methods, or only among its results. */
const OUTCOME = { title: 1, planned: 0.75, reported: 0.45 };
/** Less of the question's wording than this is a mention of something else. */
const NAMED = 0.75;
const UNTITLED_ARM = 0.7;
const WITH_OTHER_DRUG = 0.7;
/** "A for the prevention of D" is no study of patients who have D. */
const PROBLEM_AS_OUTCOME = 0.4;

export const isInTitle = ({ reading }: Candidate, places: readonly Place[]): boolean =>
  closenessIn(places, titleOf(reading)) >= NAMED;

function outcomeFocus(candidate: Candidate): number {
  const { reading } = candidate;
  const places = outcomePlaces(candidate);
  if (isInTitle(candidate, places)) return OUTCOME.title;
  const isPlanned = reading.sentences.some(
    (sentence) => (sentence.role === 'aim' || sentence.role === 'methods') && closenessIn(places, sentence) >= NAMED,
  );
  return isPlanned ? OUTCOME.planned : OUTCOME.reported;
}

function countsProblem({ reading, topics }: Candidate): boolean {
  const roles = reading.sentences
    .flatMap(({ slots }) => slots)
    .filter((filler) => topics.problem.some((place) => overlaps(place, filler)))
    .map(({ slot }) => slot);
  return roles.includes('outcome') && roles.every((slot) => slot === 'outcome');
}

/** How nearly a study was built to answer this very question, from 0 to 1. */
export function focusOf(candidate: Candidate, frame: Frame): number {
  const { reading, topics } = candidate;
  const title = titleOf(reading);
  const asked = [...topics.intervention, ...topics.comparator];
  const drugs = otherDrugsIn(candidate, title, asked);
  const factors = [
    frame.outcome.length > 0 ? outcomeFocus(candidate) : 1,
    frame.intervention.length > 0 && closenessIn(topics.intervention, title) === 0 ? UNTITLED_ARM : 1,
    namesRival(frame) && closenessIn(topics.comparator, title) === 0 ? UNTITLED_ARM : 1,
    drugs.length > 0 ? WITH_OTHER_DRUG : 1,
    frame.outcome.length > 0 && countsProblem(candidate) ? PROBLEM_AS_OUTCOME : 1,
  ];
  return factors.reduce((product, factor) => product * factor);
}
