import { valenceOf } from '../../reading/findings/sense.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import { bySlot, type Frame, type Slot } from '../../shapes/analysis.ts';
import { type Terms, termsOf } from './terms.ts';

/** A question's frame, made ready to be laid over many studies. */
export interface Asked {
  /** The alternatives that each slot gives. */
  terms: Record<Slot, Terms[]>;
  /** For each outcome, whether more of it is good: 1, -1, or 0 if that can't be told. */
  valences: number[];
}

const prepared = new WeakMap<Frame, Asked>();

export function prepare(frame: Frame, knowledge: Knowledge): Asked {
  let asked = prepared.get(frame);
  if (!asked) {
    const termsIn = (slot: Slot): Terms[] =>
      frame[slot].map((mention) => termsOf(mention, knowledge.vocabulary)).filter(({ weights }) => weights.length > 0);
    const terms = bySlot(termsIn);
    asked = {
      terms,
      valences: terms.outcome.map(({ passage }) => valenceOf(passage, { from: 0, to: passage.count }, knowledge)),
    };
    prepared.set(frame, asked);
  }
  return asked;
}
