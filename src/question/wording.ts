import type { ConceptRange } from '../reading/layers.ts';
import type { Passage } from '../text/passage.ts';
import { matchBrackets } from '../text/sentences.ts';
import { contains, isJoined, type TokenRange } from '../text/tokens.ts';

/** How firmly a token is tied to the one before it. */
type Tie = 'free' | 'term' | 'fixed';

/** A question's tokens, spelling mended, with their concepts. */
export interface Wording extends Passage {
  readonly concepts: readonly ConceptRange[];
  /** For each token, the concept that covers it. */
  readonly conceptAt: readonly (ConceptRange | undefined)[];
  /** One for each token and one for the end. Brackets and hyphenated words are `fixed`; a concept's words a `term`. */
  readonly ties: readonly Tie[];
}

export function toWording(passage: Passage, concepts: readonly ConceptRange[]): Wording {
  const conceptAt = new Array<ConceptRange | undefined>(passage.count).fill(undefined);
  const ties = new Array<Tie>(passage.count + 1).fill('free');
  for (const concept of concepts) {
    conceptAt.fill(concept, concept.from, concept.to);
    ties.fill('term', concept.from + 1, concept.to);
  }
  matchBrackets(passage).forEach((close, open) => {
    ties.fill('fixed', open + 1, close + 1);
    if (isInnerSign(passage, open)) ties.fill('fixed', open, open + 2);
  });
  return { ...passage, concepts, conceptAt, ties };
}

function isInnerSign(passage: Passage, index: number): boolean {
  const { words, lexemes } = passage;
  if (words[index] !== '-' && words[index] !== '/' && words[index] !== ':') return false;
  const isBetweenWords = [index - 1, index + 1].every((side) => lexemes[side] && lexemes[side].kind !== 'sign');
  return isBetweenWords && isJoined(passage, index) && isJoined(passage, index + 1);
}

export const conceptsIn = (wording: Wording, range: TokenRange): ConceptRange[] =>
  wording.concepts.filter((concept) => contains(range, concept));

/** The first token of the range that passes the test, or -1. */
export function findToken({ from, to }: TokenRange, test: (index: number) => boolean): number {
  for (let index = from; index < to; index++) if (test(index)) return index;
  return -1;
}
