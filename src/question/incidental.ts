// A patient's story holds more than a search can require. What is left out is shown, so that nobody takes it as answered.

import { type Frame, type Mention, SLOTS, type Slot, type Span } from '../shapes/analysis.ts';
import { findNegated } from '../text/negation.ts';
import { rangeOf, spanOf } from '../text/tokens.ts';
import type { SemanticGroup, Vocabulary } from '../vocabulary/vocabulary.ts';
import { isInStory } from './mend.ts';
import { isVague } from './mention.ts';
import type { Asks } from './question.ts';
import type { QuestionReading } from './read.ts';

/** No study is of "a 54 yo man", and what holds for adults holds for him. The very young and old have a concept. */
const ONE_ADULT =
  /^(?:an? )?(?:1[89]|[2-5]\d|6[0-4])[- ]?(?:yo|y\/o|years?[- ]old|[mf])\b ?(?:man|woman|male|female|[mf])?$/i;
const OLD_AGE = /\b(?:7[5-9]|[89]\d)[- ]?(?:yo|y\/o|years?[- ]old)\b/gi;
const TELLING_GROUPS: readonly SemanticGroup[] = ['disease', 'chemical', 'procedure', 'device'];
/** Words of the asking that a vocabulary also lists: "screening", "side effects". */
const OF_ASKING =
  /^(?:screening|harms?|damage|side[- ]effects?|adverse \w+|toxicity|complications?|diagnos\w+|prognosis|prevention|management|doses?)$/i;

interface Meant {
  frame: Frame;
  asks: Asks;
  /** The kind that the model gave it, which tells a question on a harm from one on a benefit. */
  guessed: Asks;
  typed: readonly Slot[];
}

/** The frame without what would narrow a search for no reason. */
export function withoutIncidentals(
  { frame, asks, guessed, typed }: Meant,
  reading: QuestionReading,
  vocabulary: Vocabulary,
): Frame {
  const isOfHarm = guessed === 'safety' && frame.intervention.length > 0 && frame.outcome.length > 0;
  const groupOf = ({ concept }: Mention): SemanticGroup | undefined => vocabulary.concept(concept?.id ?? '')?.group;
  // A slot's mentions are alternatives, so "surgery" beside "oesophageal cancer" would let in any operation.
  const isBesideDisease = (mention: Mention): boolean =>
    groupOf(mention) === 'procedure' && frame.problem.some((other) => groupOf(other) === 'disease');
  const tests: Partial<Record<Slot, (mention: Mention) => boolean>> = {
    population: ({ text }) => ONE_ADULT.test(text),
    // A drug's harm seldom depends on what it was given for.
    problem: (mention) =>
      (isOfHarm && isInStory(reading, rangeOf(reading.wording, mention))) || isBesideDisease(mention),
    // The drug in "What next after A fails?" is the one thing that is not wanted.
    intervention: (mention) =>
      asks === 'best-treatment' &&
      groupOf(mention) === 'chemical' &&
      vocabulary.narrower(mention.concept?.id ?? '').length === 0,
  };
  const kept = (slot: Slot): Mention[] =>
    frame[slot].filter((mention) => typed.includes(slot) || !tests[slot]?.(mention));
  return Object.fromEntries(SLOTS.map((slot) => [slot, kept(slot)])) as Frame;
}

/** The conditions, treatments and great ages that a question names and its frame does not hold. */
export function unusedIn(frame: Frame, { wording, glosses }: QuestionReading): string[] {
  const mentions = Object.values(frame).flat();
  const negated = findNegated(wording, wording.sentences);
  const named = wording.concepts.filter(
    (found) =>
      TELLING_GROUPS.includes(found.concept.group) &&
      !isVague(wording, found) &&
      !negated[found.to - 1] &&
      !mentions.some(({ concept }) => concept?.id === found.concept.id),
  );
  const ages = [...wording.text.matchAll(OLD_AGE)].map(
    ({ 0: text, index }): Span => ({ text, start: index, end: index + text.length }),
  );
  const unused = [...[...named, ...glosses].map((range) => spanOf(wording, range)), ...ages]
    .filter(({ text }) => !OF_ASKING.test(text))
    .filter((span) => !mentions.some(({ start, end }) => start < span.end && span.start < end))
    .sort((a, b) => a.start - b.start);
  return [...new Set(unused.map(({ text }) => text))];
}
