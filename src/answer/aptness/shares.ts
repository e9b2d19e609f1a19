// How much of each slot's wording the parts of a record hold.
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import { bySlot, type Frame, type Mention, SLOTS, type Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { namesRival } from '../arms.ts';
import { harmsOfOrgan } from '../harm-words.ts';
import { prepare } from '../match/asked.ts';
import { coverage, coverOf, termsIn } from '../match/terms.ts';
import { mentionOf, rewordingsOf, widerTermsOf } from '../rewordings.ts';

export interface SlotShare {
  slot: Slot;
  /** From 0 to 1, for the slot's best alternative in these stretches taken together. */
  shareIn(...ranges: readonly TokenRange[]): number;
  /** Whether a token is one of the slot's words. */
  covers(index: number): boolean;
}

const widened = new WeakMap<Frame, Frame>();

/** The frame with every rewording, wider term and harm to an organ as one more alternative. */
function withRewordings(frame: Frame): Frame {
  const alternatives = (slot: Slot): Mention[] => [
    ...frame[slot],
    ...frame[slot]
      .flatMap(({ text }) => [
        ...rewordingsOf(text),
        ...widerTermsOf(text),
        ...(slot === 'outcome' ? harmsOfOrgan(text) : []),
      ])
      .map(mentionOf),
  ];
  const wider = widened.get(frame) ?? bySlot(alternatives);
  widened.set(frame, wider);
  return wider;
}

/** One for each slot that the question gives. Trials name their controls in too many ways to count one. */
export function slotShares(frame: Frame, reading: Reading, knowledge: Knowledge): SlotShare[] {
  const { terms } = prepare(withRewordings(frame), knowledge);
  const given = SLOTS.filter((slot) => terms[slot].length > 0 && (slot !== 'comparator' || namesRival(frame)));
  return given.map((slot) => {
    const covers = terms[slot].map((each) => coverOf(each, reading.discourse, knowledge.vocabulary));
    const found = (at: number, ranges: readonly TokenRange[]): number =>
      ranges.reduce((set, range) => set | termsIn(covers[at], range), 0);
    return {
      slot,
      shareIn: (...ranges) => Math.max(...terms[slot].map((each, at) => coverage(each, found(at, ranges)))),
      covers: (index) => covers.some((cover) => cover[index] !== 0),
    };
  });
}
