import type { Slot } from '../shapes/analysis.ts';
import { findNegated } from '../text/negation.ts';
import { overlaps, type TokenRange } from '../text/tokens.ts';
import type { SemanticGroup } from '../vocabulary/vocabulary.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { cutAtLinks, type Piece } from './grammar/links.ts';
import { isTreatmentLike } from './grammar/phrase.ts';
import { isVague } from './mention.ts';
import type { Asks } from './question.ts';
import type { QuestionReading } from './read.ts';
import { settled } from './settle.ts';
import type { Tagging } from './tagger.ts';

/** Where a concept goes that the tagger passed over, if none of these slots is filled. */
const FALLBACKS: [SemanticGroup, Slot[]][] = [
  ['disease', ['problem', 'outcome']],
  ['chemical', ['intervention']],
];

export const isInStory = ({ parse }: QuestionReading, range: TokenRange): boolean =>
  !parse.parts.some((part) => part.isAsked && overlaps(part, range));

/** Mends the slips of the tagger that a rule can see. */
export function mendTagged(reading: QuestionReading, tagging: Tagging, asks: Asks): SlotPhrase[] {
  const { wording, parse } = reading;
  const tagged = withOrganAsOutcome(
    reading,
    asks === 'other' ? tagging.phrases : settled(wording, tagging, asks),
    asks,
  );
  const negated = findNegated(wording, wording.sentences);
  const pieces = parse.parts.flatMap((part) => (part.isAsked ? cutAtLinks(wording, part) : []));
  const phrases = withComparators(reading, pieces, withFallbacks(reading, tagged)).map((phrase): SlotPhrase => {
    const isPrevented = pieces.some((piece) => piece.link === 'outcome' && overlaps(piece, phrase));
    // In "prevent recurrences of AF", the patients have AF.
    const isOwner =
      wording.words[phrase.from - 1] === 'of' &&
      tagged.some(({ slot, to }) => slot === 'outcome' && to === phrase.from - 1);
    return phrase.slot === 'problem' && isPrevented && !isOwner ? { ...phrase, slot: 'outcome' } : phrase;
  });
  // What the patient lacks is no problem.
  return phrases.filter(({ slot, to }) => slot !== 'problem' || !negated[to - 1]);
}

/** In "Is it safe for his heart?" the heart is what may suffer, and the problem is in the story. */
function withOrganAsOutcome({ wording }: QuestionReading, tagged: SlotPhrase[], asks: Asks): SlotPhrase[] {
  if ((asks !== 'safety' && asks !== 'prognosis') || tagged.some(({ slot }) => slot === 'outcome')) return tagged;
  const isOrgan = ({ from, to }: TokenRange): boolean =>
    wording.conceptAt[from]?.to === to && wording.conceptAt[from].concept.group === 'anatomy';
  return tagged.map((phrase) =>
    phrase.slot === 'problem' && isOrgan(phrase) ? { ...phrase, slot: 'outcome' } : phrase,
  );
}

function withFallbacks(reading: QuestionReading, tagged: readonly SlotPhrase[]): SlotPhrase[] {
  const { wording } = reading;
  const added = FALLBACKS.flatMap(([group, slots]) => {
    if (tagged.some(({ slot }) => slot === slots[0])) return [];
    const isSpokenFor = tagged.some(({ slot }) => slots.includes(slot));
    const passedOver = wording.concepts.filter(
      (found) =>
        found.concept.group === group &&
        !isVague(wording, found) &&
        (!isSpokenFor || isInStory(reading, found)) &&
        !tagged.some((phrase) => overlaps(phrase, found)),
    );
    const found = passedOver.find((other) => !isInStory(reading, other)) ?? passedOver[0];
    return found && (tagged.length === 0 || group === 'disease' || !isInStory(reading, found))
      ? { from: found.from, to: found.to, slot: slots[0] }
      : [];
  });
  return [...tagged, ...added];
}

/** The tagger saw few comparisons, and to take B for A is the worst slip: what follows "than" or "vs" is the comparator. */
function withComparators({ wording }: QuestionReading, pieces: readonly Piece[], tagged: SlotPhrase[]): SlotPhrase[] {
  const armsIn = (range: TokenRange): SlotPhrase[] =>
    tagged.filter(
      (phrase) => (phrase.slot === 'intervention' || phrase.slot === 'comparator') && overlaps(phrase, range),
    );
  const comparators = pieces
    .filter(({ link, sense }) => link === 'versus' && sense !== 'same')
    .flatMap((piece): TokenRange[] =>
      armsIn(piece).length > 0 ? armsIn(piece) : isTreatmentLike(wording, piece) ? [piece] : [],
    );
  const others = tagged.filter((phrase) => !comparators.some((range) => overlaps(range, phrase)));
  return [...others, ...comparators.map(({ from, to }): SlotPhrase => ({ from, to, slot: 'comparator' }))];
}
