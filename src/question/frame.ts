import type { Knowledge } from '../reading/knowledge.ts';
import { type Frame, type Mention, SLOTS, type Slot } from '../shapes/analysis.ts';
import { overlaps } from '../text/tokens.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import type { Parse } from './grammar/parse.ts';
import { splitList, tidied, toMention } from './mention.ts';
import type { QuestionReading } from './read.ts';
import { tagPhrases } from './tagger.ts';
import type { Wording } from './wording.ts';

/** The rules read what they cover, and the tagger the rest. */
export function readFrame(reading: QuestionReading, knowledge: Knowledge): Frame {
  const { wording, parse } = reading;
  const ruled = isTrusted(parse) ? parse.phrases : [];
  const covered = ruled.length > 0 ? parse.covered : [];
  const isOpen = (phrase: SlotPhrase): boolean =>
    !covered.some((part) => overlaps(part, phrase)) &&
    !ruled.some((other) => other.slot === phrase.slot && tidied(wording, other));
  const tagged = covered.length === parse.parts.length ? [] : tagPhrases(reading, knowledge).filter(isOpen);
  const phrases = [...ruled, ...tagged].flatMap((phrase) => tidied(wording, phrase) ?? []);
  // "Is A and B better than C?" gives the two together; "are A and B safe?" asks about each.
  const andCombines =
    phrases.some(({ slot }) => slot === 'comparator') || ['is', 'does'].includes(wording.words[parse.main?.from ?? 0]);
  const items = phrases.flatMap((phrase) => splitList(wording, phrase, andCombines));
  const mentionsOf = (slot: Slot): Mention[] =>
    distinct(items.filter((item) => item.slot === slot).map((item) => toMention(wording, item)));
  return Object.fromEntries(SLOTS.map((slot) => [slot, mentionsOf(slot)])) as Frame;
}

/** Any words at all make a bare phrase, so one counts only if it compares, or is all there is. */
function isTrusted({ main, phrases, parts, covered }: Parse): boolean {
  if (!main) return false;
  return !main.rule.isFragment || phrases.some(({ slot }) => slot === 'comparator') || covered.length === parts.length;
}

const distinct = (mentions: Mention[]): Mention[] =>
  mentions.filter(
    ({ text }, index) => mentions.findIndex((other) => other.text.toLowerCase() === text.toLowerCase()) === index,
  );

/** A slot as typed: one mention, unless it is a plain list of terms. */
export function typedMentions(wording: Wording, slot: Slot): Mention[] {
  if (!wording.lexemes.some(({ kind }) => kind !== 'sign')) return [];
  const whole = { from: 0, to: wording.count, slot };
  const items = splitList(wording, whole, true);
  const isTerm = ({ from, to }: SlotPhrase): boolean => wording.conceptAt[from]?.to === to;
  return (items.length > 1 && items.every(isTerm) ? items : [whole]).map((item) => toMention(wording, item));
}
