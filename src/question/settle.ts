// The tagger labels each word by its neighbours, so it may give a question no subject, or several that are unrelated.
import { argmax } from '../learn/learner.ts';
import type { Slot } from '../shapes/analysis.ts';
import { overlaps } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import type { Asks } from './question.ts';
import type { Tagging } from './tagger.ts';
import type { Wording } from './wording.ts';

const chanceOfPhrase = ({ from, to, slot }: SlotPhrase, { chanceOf }: Tagging): number =>
  Math.max(...Array.from({ length: to - from }, (_, at) => chanceOf(from + at, slot)));

const LISTING = wordSet('or and , / vs v versus the his her');
const JOINING = wordSet('with plus to on from of +');
const SINGLE: readonly Slot[] = ['intervention', 'outcome'];

/** A slot's mentions are alternatives, so they must stand in one list. Of several lists, the likeliest stays. */
function oneGroupEach({ words }: Wording, phrases: readonly SlotPhrase[], tagging: Tagging): SlotPhrase[] {
  const kept = SINGLE.flatMap((slot) => {
    const groups: SlotPhrase[][] = [];
    for (const phrase of phrases.filter((each) => each.slot === slot)) {
      const group = groups.at(-1) ?? [];
      const last = group.at(-1);
      const gap = words.slice(last?.to, phrase.from).filter((word) => word !== 'a' && word !== 'an');
      if (last && gap.length === 1 && JOINING.has(gap[0])) group[group.length - 1] = { ...last, to: phrase.to };
      else if (last && gap.every((word) => LISTING.has(word))) group.push(phrase);
      else groups.push([phrase]);
    }
    const chanceOfGroup = (group: SlotPhrase[]): number =>
      Math.max(...group.map((each) => chanceOfPhrase(each, tagging)));
    return groups.sort((a, b) => chanceOfGroup(b) - chanceOfGroup(a))[0] ?? [];
  });
  return [...kept, ...phrases.filter(({ slot }) => !SINGLE.includes(slot))];
}

/** The least chance at which words are taken for a slot that a question must have, and for one that it may. */
const LEAST_CHANCE = { needed: 0.04, likely: 0.2 };

/** The phrases, with the words likeliest to fill an empty slot. A subject may take the words of another slot. */
function withLikeliest(slot: Slot, least: number, phrases: SlotPhrase[], chances: readonly number[]): SlotPhrase[] {
  const best = argmax(chances);
  if (phrases.some((phrase) => phrase.slot === slot) || !(chances[best] >= least)) return phrases;
  const added: SlotPhrase = { from: best, to: best + 1, slot };
  while (chances[added.from - 1] >= chances[best] / 2) added.from--;
  while (chances[added.to] >= chances[best] / 2) added.to++;
  const apart = phrases.filter((phrase) => !overlaps(phrase, added));
  const mayTake = slot === 'intervention' && least === LEAST_CHANCE.needed;
  return mayTake || apart.length === phrases.length ? [added, ...apart] : phrases;
}

/** The tagger's phrases as one question: something is asked about, for something, and each slot holds what stands together. */
export function settled(wording: Wording, tagging: Tagging, asks: Asks): SlotPhrase[] {
  const grouped = oneGroupEach(wording, tagging.phrases, tagging);
  const has = (slot: Slot): boolean => grouped.some((phrase) => phrase.slot === slot);
  const chancesOf = (slot: Slot): number[] => wording.words.map((_, index) => tagging.chanceOf(index, slot));
  const needsSubject = asks === 'effect' || asks === 'safety' || has('comparator');
  const mayHaveSubject = asks === 'accuracy' || asks === 'cause';
  const least = needsSubject ? LEAST_CHANCE.needed : mayHaveSubject ? LEAST_CHANCE.likely : Infinity;
  const phrases = withLikeliest('intervention', least, grouped, chancesOf('intervention'));
  if (asks === 'safety') return withLikeliest('outcome', LEAST_CHANCE.likely, phrases, chancesOf('outcome'));
  return has('outcome') ? phrases : withLikeliest('problem', LEAST_CHANCE.needed, phrases, chancesOf('problem'));
}
