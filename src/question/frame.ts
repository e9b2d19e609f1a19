import type { Knowledge } from '../reading/knowledge.ts';
import { type Frame, type Mention, SLOTS, type Slot } from '../shapes/analysis.ts';
import { overlaps } from '../text/tokens.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { cutAtLinks } from './grammar/links.ts';
import type { Parse } from './grammar/parse.ts';
import { isTreatmentLike } from './grammar/phrase.ts';
import { isReliable } from './grammar/trust.ts';
import { splitList, tidied, toMention } from './mention.ts';
import type { QuestionReading } from './read.ts';
import { tagPhrases } from './tagger.ts';
import type { Wording } from './wording.ts';

/** The rules read what they cover, and the tagger the rest. */
export function readFrame(reading: QuestionReading, knowledge: Knowledge): Frame {
  const { wording, parse } = reading;
  const parsed = parse.phrases.flatMap((phrase) => tidied(wording, phrase) ?? []);
  const ruled = isQuestion(parse) && isReliable(wording, parsed) ? parsed : [];
  const covered = ruled.length > 0 ? parse.covered : [];
  const isOpen = (phrase: SlotPhrase): boolean =>
    !covered.some((part) => overlaps(part, phrase)) && !ruled.some((other) => other.slot === phrase.slot);
  const tagged =
    covered.length === parse.parts.length
      ? []
      : withComparators(reading, tagPhrases(reading, knowledge)).filter(isOpen);
  const phrases = [...ruled, ...tagged.flatMap((phrase) => tidied(wording, phrase) ?? [])];
  // "Is A and B better than C?" gives the two together; "are A and B safe?" asks about each.
  const andCombines =
    phrases.some(({ slot }) => slot === 'comparator') || ['is', 'does'].includes(wording.words[parse.main?.from ?? 0]);
  const items = phrases.flatMap((phrase) =>
    phrase.slot === 'outcome' && parse.main?.rule.isFenced ? phrase : splitList(wording, phrase, andCombines),
  );
  const mentionsOf = (slot: Slot): Mention[] =>
    distinct(items.filter((item) => item.slot === slot).map((item) => toMention(wording, item, knowledge.vocabulary)));
  return Object.fromEntries(SLOTS.map((slot) => [slot, mentionsOf(slot)])) as Frame;
}

/** The tagger saw few comparisons, and to take B for A is the worst slip: what follows "than" or "vs" is the comparator. */
function withComparators({ wording, parse }: QuestionReading, tagged: SlotPhrase[]): SlotPhrase[] {
  const comparators = parse.parts
    .flatMap((part) => (part.isAsked ? cutAtLinks(wording, part) : []))
    .filter((piece) => piece.link === 'versus' && piece.sense !== 'same' && isTreatmentLike(wording, piece))
    .map(({ from, to }): SlotPhrase => ({ from, to, slot: 'comparator' }));
  const relabelled = tagged.map(
    (phrase): SlotPhrase =>
      comparators.some((other) => overlaps(other, phrase)) ? { ...phrase, slot: 'comparator' } : phrase,
  );
  return [...relabelled, ...comparators.filter((phrase) => !tagged.some((other) => overlaps(other, phrase)))];
}

/** Any words at all make a bare phrase, so one counts only if it compares, or is all there is. */
function isQuestion({ main, phrases, parts, covered }: Parse): boolean {
  if (!main) return false;
  return !main.rule.isFragment || phrases.some(({ slot }) => slot === 'comparator') || covered.length === parts.length;
}

const distinct = (mentions: Mention[]): Mention[] =>
  mentions.filter(
    ({ text }, index) => mentions.findIndex((other) => other.text.toLowerCase() === text.toLowerCase()) === index,
  );

/** A slot as typed: one mention, unless it is a plain list of terms. */
export function typedMentions(wording: Wording, slot: Slot, vocabulary: Vocabulary): Mention[] {
  if (!wording.lexemes.some(({ kind }) => kind !== 'sign')) return [];
  const whole = { from: 0, to: wording.count, slot };
  const items = splitList(wording, whole, true);
  const isTerm = ({ from, to }: SlotPhrase): boolean => wording.conceptAt[from]?.to === to;
  return (items.length > 1 && items.every(isTerm) ? items : [whole]).map((item) =>
    toMention(wording, item, vocabulary),
  );
}
