// The authors' own summing-up of a comparison, for a study whose results carry no label.

import type { Frame, Slot } from '../../shapes/analysis.ts';
import { wordSet } from '../../text/words.ts';
import { namesRival, otherDrugsIn } from '../arms.ts';
import { IN_FULL, tellsResult } from '../conclusions.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import type { Inquiry, MatchedRecord } from '../inquiry.ts';
import { isReview, isTrial } from '../records.ts';
import { combinesArms } from '../scrutiny/arm-fit.ts';
import { isInTitle } from '../scrutiny/focus.ts';
import { outcomePlaces } from '../scrutiny/outcome-fit.ts';
import { isBackground } from '../subject.ts';
import { closenessIn, type Place, shareOfStems, stemsOf } from '../topic.ts';
import { strongestFirst } from '../verdict.ts';

/** The say of a study that speaks only by its conclusion. */
const UNREAD = 0.5;
/** The score of a first conclusion that names nothing, in a trial whose title is the question. */
const UNNAMED = 0.5;
const ASIDE_OPENINGS = wordSet('if whether');

/** The places where a study names a slot in its part: an outcome that is not its patients, a treatment that is tested. */
const placesOf = (record: MatchedRecord, slot: Slot): Place[] =>
  slot === 'outcome'
    ? outcomePlaces(record)
    : record.topics[slot].filter((place) => !isBackground(place, record.reading));

/** The conclusion that says how the arms did, on the outcome if one is asked about. */
function conclusionOf(record: MatchedRecord, frame: Frame): Excerpt[] {
  const { reading, match } = record;
  const slots = (['intervention', 'comparator', 'outcome'] as const).filter((slot) =>
    slot === 'comparator' ? namesRival(frame) : frame[slot].length > 0,
  );
  const subjects = slots.map((slot) => placesOf(record, slot));
  // What a title states, its conclusion need not repeat.
  const hasOtherOutcome = reading.sentences[0].slots.some(
    (filler) => filler.slot === 'outcome' && closenessIn(record.topics.outcome, filler) === 0,
  );
  const isTitled =
    subjects.every((places) => isInTitle(record, places)) && !(slots.includes('outcome') && hasOtherOutcome);
  const needed = isTitled && !(slots.includes('comparator') && isReview(reading.study.design)) ? 1 : subjects.length;
  const isSoleSubject =
    isTitled &&
    isTrial(reading.study.design) &&
    otherDrugsIn(record, reading.sentences[0], subjects.flat()).length === 0;
  const outcomeStems = frame.outcome.flatMap(({ text }) => stemsOf(text));
  const scores = reading.sentences.map((sentence, index) => {
    const { cues, qualifiers } = reading.discourse.sentences[index];
    const appraises = cues.some(({ kind, negated }) => kind !== 'differ' || negated);
    if (sentence.role !== 'conclusion' || !appraises || !tellsResult(reading, sentence)) return 0;
    const named = subjects.filter((places) => closenessIn(places, sentence) >= IN_FULL).length;
    const isAside =
      qualifiers.some(({ tag }) => tag === 'subgroup') || ASIDE_OPENINGS.has(reading.passage.words[sentence.from]);
    const isOfBoth = slots.includes('comparator') && combinesArms(record, sentence, frame);
    const namesTreatment = slots[0] !== 'intervention' || closenessIn(subjects[0], sentence) > 0;
    if (isAside || isOfBoth) return 0;
    const isFirst = reading.sentences[index - 1].role !== 'conclusion';
    if (named >= needed && namesTreatment) return named + shareOfStems(outcomeStems, reading, sentence);
    return isSoleSubject && isFirst && cues.some(({ sign }) => sign !== 0) ? UNNAMED : 0;
  });
  const best = Math.max(0, ...scores);
  const { closeness = 1, focus = 1 } = match;
  return best > 0 ? [{ ...quoteSentence(record, scores.indexOf(best), closeness * focus * UNREAD), closeness }] : [];
}

export const conclusionsOf = (records: readonly MatchedRecord[], { question }: Inquiry): Excerpt[] =>
  strongestFirst(records.flatMap((record) => conclusionOf(record, question.frame)));
