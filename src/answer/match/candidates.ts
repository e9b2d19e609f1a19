import { findArmMentions } from '../../reading/findings/arm-mentions.ts';
import { placesOf, statesResults } from '../../reading/findings/places.ts';
import { type OutcomeSense, senseOf } from '../../reading/findings/sense.ts';
import { assignSides, type Pair } from '../../reading/findings/sides.ts';
import { type Place, readStatement, type Statement } from '../../reading/findings/statement.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import { bySlot, type Frame, type Slot } from '../../shapes/analysis.ts';
import { overlaps } from '../../text/tokens.ts';
import { namesAnArm, type Overlay, pairOf } from './arms.ts';
import { type Asked, prepare } from './asked.ts';
import { askedSense, type Located, locateOutcome } from './outcome.ts';
import { coverOf } from './terms.ts';

/** A question laid over one study. */
export interface Alignment {
  asked: Asked;
  reading: Reading;
  overlays: Record<Slot, Overlay[]>;
  pair: Pair;
}

/** A statement of the study, read for the question's two arms. */
export interface Candidate {
  statement: Statement;
  sense: OutcomeSense;
  /** Present where its outcome is, or may be, the one asked about. */
  located?: Located & { overlay: Overlay };
}

export function align(frame: Frame, reading: Reading, knowledge: Knowledge): Alignment {
  const asked = prepare(frame, knowledge);
  const overlay = (slot: Slot): Overlay[] =>
    asked.terms[slot].map((terms) => ({ terms, cover: coverOf(terms, reading.discourse, knowledge.vocabulary) }));
  const overlays = bySlot(overlay);
  return { asked, reading, overlays, pair: pairOf(overlays.intervention, overlays.comparator, reading) };
}

export function candidatesOf({ asked, reading, overlays, pair }: Alignment, knowledge: Knowledge): Candidate[] {
  const { discourse } = reading;
  const isNamed = namesAnArm([...overlays.intervention, ...overlays.comparator]);
  const found: (Located & { overlay: Overlay; valence: number })[] = [];
  let places: Place[] = [];
  return discourse.sentences.flatMap(({ clauses, outcomes }, index) => {
    if (!statesResults(reading, index)) return [];
    const own = overlays.outcome.flatMap((overlay, which) =>
      clauses.flatMap((clause) => {
        const located = locateOutcome(discourse, index, clause, overlay);
        return located ? [{ overlay, valence: asked.valences[which], ...located }] : [];
      }),
    );
    found.push(...own);
    const unasked = outcomes.filter((outcome) => !own.some(({ range }) => overlaps(range, outcome)));
    const ranges = [...own.map(({ range }) => range), ...unasked].sort((a, b) => a.from - b.from);
    const mentions = assignSides(findArmMentions(discourse, index, isNamed, ranges), pair);
    places = placesOf(discourse, index, ranges, mentions, places);
    return places.map((place): Candidate => {
      const located = found.findLast(({ range }) => range === place.outcome);
      const sense = located
        ? askedSense(discourse, place.outcome, located.overlay, located.valence, knowledge)
        : senseOf(discourse, place.outcome, knowledge);
      return { statement: readStatement(discourse, place, mentions, pair), sense, located };
    });
  });
}
