import type { Knowledge } from '../reading/knowledge.ts';
import { bySlot, type Frame, type Mention, type Slot } from '../shapes/analysis.ts';
import { overlaps, type TokenRange } from '../text/tokens.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { isReliable, isWholeComparison } from './grammar/trust.ts';
import { isInStory, mendTagged } from './mend.ts';
import {
  apartFromExamples,
  apartFromRecipients,
  asAgeGroup,
  asDrug,
  splitList,
  tidied,
  toMention,
  withExactCore,
} from './mention.ts';
import type { Asks } from './question.ts';
import type { QuestionReading } from './read.ts';
import { type Tagging, tagPhrases } from './tagger.ts';
import type { Wording } from './wording.ts';

/** The tagger overrules the rules where it gives a word less than this chance of being where they put it. */
const LEAST_ASSENT = 0.15;

export interface FrameReading {
  frame: Frame;
  /** The clause that asks was read by the rules. */
  isRuled: boolean;
  tagging: Tagging;
}

/** The rules read what they can be relied on for, and the tagger the rest. */
export function readFrame(reading: QuestionReading, asks: Asks, knowledge: Knowledge): FrameReading {
  const { wording, parse } = reading;
  const tagging = tagPhrases(reading, asks, knowledge);
  const proposed = ruledPhrases(reading);
  const ruled =
    parse.main?.rule.isFenced || isWholeComparison(proposed) || hasAssent(reading, proposed, tagging) ? proposed : [];
  const isAllRuled = ruled.length > 0 && parse.covered.length === parse.parts.length;
  const tagged = isAllRuled ? [] : mendTagged(reading, tagging, asks);
  const phrases = [
    ...ruled,
    ...tagged.filter((phrase) => addsTo(reading, ruled, phrase)).flatMap((phrase) => tidied(wording, phrase) ?? []),
  ];
  // "Is A and B better than C?" gives the two together; "are A and B safe?" asks about each.
  const andCombines =
    phrases.some(({ slot }) => slot === 'comparator') || ['is', 'does'].includes(wording.words[parse.main?.from ?? 0]);
  const isComposite = ({ slot }: SlotPhrase): boolean => slot === 'outcome' && parse.main?.rule.isFenced === true;
  const items = phrases
    .flatMap((phrase) => apartFromRecipients(wording, phrase))
    .flatMap((phrase) => (parse.main?.rule.isFenced ? phrase : apartFromExamples(wording, phrase)))
    .flatMap((phrase) => (isComposite(phrase) ? phrase : splitList(wording, phrase, andCombines)));
  const mentionsOf = (slot: Slot): Mention[] =>
    distinct(items.filter((item) => item.slot === slot).map((item) => mentionOf(wording, item, knowledge.vocabulary)));
  const frame = bySlot(mentionsOf);
  return { frame, isRuled: ruled.length > 0, tagging };
}

function mentionOf(wording: Wording, item: SlotPhrase, vocabulary: Vocabulary): Mention {
  const mention = withExactCore(toMention(wording, item, vocabulary), vocabulary);
  if (item.slot === 'population') return asAgeGroup(mention, vocabulary);
  return item.slot === 'intervention' || item.slot === 'comparator' ? asDrug(mention, vocabulary) : mention;
}

/** All of a text as one mention. */
export const wholeMention = (wording: Wording, slot: Slot, vocabulary: Vocabulary): Mention =>
  mentionOf(wording, { from: 0, to: wording.count, slot }, vocabulary);

/** Whether the tagger finds the rules' reading possible. It has seen few bare keywords, and has no say on them. */
function hasAssent(reading: QuestionReading, ruled: readonly SlotPhrase[], tagging: Tagging): boolean {
  const { wording, parse } = reading;
  const areKeywords = wording.lexemes.every(({ isContent }) => isContent);
  const isPossible = (token: TokenRange): boolean => {
    const slot = ruled.find((phrase) => overlaps(phrase, token))?.slot;
    // A lone condition is answered alike as the problem and as the outcome.
    const asOutcome =
      slot === 'problem' && ruled.every((phrase) => phrase.slot !== 'outcome')
        ? tagging.chanceOf(token.from, 'outcome')
        : 0;
    return tagging.chanceOf(token.from, slot) + asOutcome >= LEAST_ASSENT;
  };
  return (
    areKeywords ||
    wording.lexemes
      .flatMap(({ isContent }, from) => (isContent ? { from, to: from + 1 } : []))
      .filter((token) => parse.covered.some((part) => overlaps(part, token)))
      .every(isPossible)
  );
}

function ruledPhrases({ wording, parse: { main, phrases, parts, covered } }: QuestionReading): SlotPhrase[] {
  const tidy = phrases.flatMap((phrase) => tidied(wording, phrase) ?? []);
  // Any words at all make a bare phrase, so one counts only if it compares, or is all there is.
  const isQuestion =
    !main?.rule.isFragment || tidy.some(({ slot }) => slot === 'comparator') || covered.length === parts.length;
  return isQuestion && isReliable(wording, tidy, main?.rule.asks) ? tidy : [];
}

/** Beside the rules, the tagger only fills empty slots, from the parts that no rule covers. */
function addsTo(reading: QuestionReading, ruled: readonly SlotPhrase[], phrase: SlotPhrase): boolean {
  if (ruled.length === 0) return true;
  const { covered, main } = reading.parse;
  if (covered.some((part) => overlaps(part, phrase)) || ruled.some(({ slot }) => slot === phrase.slot)) return false;
  // What was tried before is no part of "What is the best treatment?".
  return (
    phrase.slot === 'population' ||
    phrase.slot === 'problem' ||
    main?.rule.asks !== 'best-treatment' ||
    !isInStory(reading, phrase)
  );
}

/** A thing named twice counts once; "oral thiamine" and "IV thiamine" are two things. */
function distinct(mentions: Mention[]): Mention[] {
  const isBare = ({ text, core }: Mention): boolean => text === core?.text;
  const repeats = (a: Mention, b: Mention): boolean =>
    a.text.toLowerCase() === b.text.toLowerCase() ||
    (a.concept !== undefined && a.concept.id === b.concept?.id && (isBare(a) || isBare(b)));
  return mentions.filter((mention, index) => !mentions.slice(0, index).some((earlier) => repeats(earlier, mention)));
}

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
