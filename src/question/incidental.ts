// A patient's story holds more than a search can require. What is left out is shown, so that nobody takes it as answered.

import { bySlot, type Frame, type Mention, type Slot, type Span } from '../shapes/analysis.ts';
import { findNegated } from '../text/negation.ts';
import { rangeOf, spanOf, type TokenRange } from '../text/tokens.ts';
import { SYMPTOM_TYPE } from '../vocabulary/semantic-types.ts';
import type { SemanticGroup, Vocabulary } from '../vocabulary/vocabulary.ts';
import { isInStory } from './mend.ts';
import { isVague } from './mention.ts';
import type { Asks } from './question.ts';
import type { QuestionReading } from './read.ts';
import { spanAt } from './recast/draft.ts';
import type { Wording } from './wording.ts';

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

/** These befall patients, and do not say who they are. */
const EVENTS = /^(?:death|mortality|recurrence|hospitalization|disease progression)\b/i;
const ANY_OUTCOME = /^(?:clinical |patient )?outcomes?$/i;
const LISTED = /^\s*(?:,|,? ?or|,? ?and|\/)\s*(?:an? |the )?$/i;

/** A slot's mentions are alternatives, so "surgery" beside "oesophageal cancer" would let in any operation. One list stays. */
function mainProblems(problems: readonly Mention[], reading: QuestionReading, vocabulary: Vocabulary): Mention[] {
  const { wording } = reading;
  const lists: Mention[][] = [];
  for (const [at, mention] of problems.entries()) {
    const isListed = at > 0 && LISTED.test(wording.text.slice(problems[at - 1].end, mention.start));
    if (isListed) lists[lists.length - 1].push(mention);
    else lists.push([mention]);
  }
  const rankOf = ([first]: Mention[]): number => {
    const concept = vocabulary.concept(first.concept?.id ?? '');
    const isDisease = concept?.group === 'disease';
    const isAsked = !isInStory(reading, rangeOf(wording, first));
    return 3 * Number(isDisease) + Number(isDisease && !concept.types.includes(SYMPTOM_TYPE)) + 2 * Number(isAsked);
  };
  return lists.sort((a, b) => rankOf(b) - rankOf(a))[0] ?? [];
}

/** The frame without what would narrow a search for no reason. */
export function withoutIncidentals(
  { frame, asks, guessed, typed }: Meant,
  reading: QuestionReading,
  vocabulary: Vocabulary,
): Frame {
  const isOfHarm = guessed === 'safety' && frame.intervention.length > 0 && frame.outcome.length > 0;
  const problems = mainProblems(frame.problem, reading, vocabulary);
  const tests: Partial<Record<Slot, (mention: Mention) => boolean>> = {
    population: ({ text }) => ONE_ADULT.test(text),
    // A drug's harm seldom depends on what it was given for.
    problem: (mention) =>
      (isOfHarm && isInStory(reading, rangeOf(reading.wording, mention))) || !problems.includes(mention),
    // "Outcomes: lower" would read as worse where the study counted bad ones.
    outcome: ({ text }) => asks === 'effect' && ANY_OUTCOME.test(text),
    // The drug in "What next after A fails?" is the one thing that is not wanted.
    intervention: (mention) =>
      asks === 'best-treatment' &&
      vocabulary.concept(mention.concept?.id ?? '')?.group === 'chemical' &&
      vocabulary.narrower(mention.concept?.id ?? '').length === 0,
  };
  const kept = (slot: Slot): Mention[] =>
    frame[slot].filter((mention) => typed.includes(slot) || !tests[slot]?.(mention));
  return bySlot(kept);
}

/** The conditions and treatments that a question names and its frame does not hold. */
export function namedApart(frame: Frame, { wording, glosses }: QuestionReading): TokenRange[] {
  const mentions = Object.values(frame).flat();
  const negated = findNegated(wording, wording.sentences);
  const named = wording.concepts.filter(
    (found) =>
      TELLING_GROUPS.includes(found.concept.group) &&
      !isVague(wording, found) &&
      !negated[found.to - 1] &&
      !mentions.some(({ concept }) => concept?.id === found.concept.id),
  );
  return [...named, ...glosses].filter((range) => isApart(spanOf(wording, range), mentions));
}

const isApart = (span: Span, mentions: readonly Mention[]): boolean =>
  !OF_ASKING.test(span.text) && !mentions.some(({ start, end }) => start < span.end && span.start < end);

/** Those, and any great age, as the question words them. */
export function unusedIn(frame: Frame, apart: readonly TokenRange[], wording: Wording): string[] {
  const ages = [...wording.text.matchAll(OLD_AGE)]
    .map(spanAt)
    .filter((age) => isApart(age, Object.values(frame).flat()));
  const unused = [...apart.map((range) => spanOf(wording, range)), ...ages];
  return [...new Set(unused.sort((a, b) => a.start - b.start).map(({ text }) => text))];
}

/** Those that may change the answer, as Parkinson's disease does that on psychosis. A symptom only tells the story. */
export function backgroundOf(
  frame: Frame,
  apart: readonly TokenRange[],
  wording: Wording,
  vocabulary: Vocabulary,
): Mention[] {
  const asked = Object.values(frame).flatMap((mentions) => mentions.flatMap(({ concept }) => concept?.id || []));
  const isAkin = (id: string): boolean =>
    asked.some((other) => vocabulary.ancestors(other).has(id) || vocabulary.ancestors(id).has(other));
  const named = apart.flatMap((range) => {
    const concept = wording.conceptAt[range.from]?.concept;
    if (!concept?.id || concept.types.includes(SYMPTOM_TYPE) || isAkin(concept.id)) return [];
    if (EVENTS.test(concept.name)) return [];
    const span = spanOf(wording, range);
    return { ...span, core: span, concept: { id: concept.id, name: concept.name } };
  });
  return [...new Map(named.map((mention) => [mention.text, mention])).values()];
}
