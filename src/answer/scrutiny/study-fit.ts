// Whether a study is of the patients and the treatments that the question names.

import { WITHOUT } from '../../reading/findings/arm-words.ts';
import type { Frame, Slot } from '../../shapes/analysis.ts';
import { hasWord, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { namesControl, namesRival } from '../arms.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { armCloseness, patientCloseness } from '../subject.ts';
import { closenessIn, isOneName, tellingWords, titleOf } from '../topic.ts';
import { hasOppositePatients } from './patients.ts';

/** A regimen is seldom named twice in the same words, and the match has already looked for it. */
const UNTAGGED_COMPARATOR = 0.5;
const COMPARES = wordSet('versus vs v comparing comparison compared');
const OCCASIONS = wordSet('during undergoing after before following');

/** Whether a study may have left one arm untreated: it names a control, or sets no other treatment against this one. */
function hasControl(candidate: Candidate): boolean {
  const { reading } = candidate;
  const { passage, study } = reading;
  const title = titleOf(reading);
  if (namesControl(candidate) || isReview(study.design)) return true;
  const comparing = passage.words.slice(title?.from ?? 0, title?.to ?? 0);
  return !comparing.some((word) => COMPARES.has(word)) || comparing.some((word) => WITHOUT.has(word));
}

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
  if (hasOppositePatients(candidate, frame, 'outcome')) subject.problem = 0;
  if (frame.intervention.length > 0)
    subject.intervention = isOccasion(candidate) ? 0 : armCloseness(candidate, 'intervention');
  const least = isOneName(frame.comparator) ? 0 : UNTAGGED_COMPARATOR;
  if (namesRival(frame)) subject.comparator = Math.max(armCloseness(candidate, 'comparator'), least);
  else if (frame.comparator.length > 0) subject.comparator = Number(hasControl(candidate));
  return subject;
}
