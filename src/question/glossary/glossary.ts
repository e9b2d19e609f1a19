// Doctors say "being admitted" and "Emend" where studies say "hospitalization" and "aprepitant". Some of these words
// mean other things in an abstract, so they are read in questions alone, and are no part of the vocabulary.
import type { ConceptRange } from '../../reading/layers.ts';
import { byLine } from '../../text/phrases.ts';
import { contains, overlaps, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { BRANDS } from './brands.ts';
import { EVERYDAY } from './everyday.ts';
import { SHORTHAND } from './shorthand.ts';

/** Words of a question, and what studies call the same thing. */
export interface Gloss extends TokenRange {
  term: string;
}

/** A line is `phrase, phrase > term`, and is the tag of its phrases. */
const GLOSSARY = byLine([EVERYDAY, SHORTHAND, BRANDS].map((lines) => lines.trim()).join('\n'));

const ILLNESS = wordSet('disease syndrome');

/** What the vocabulary knows as a term, or as part of one, needs no gloss. */
export function findGlosses(tokens: Tokens, vocabulary: Vocabulary): Gloss[] {
  const terms = vocabulary.match(tokens);
  return GLOSSARY.findAll(tokens)
    .filter((match) => !terms.some((term) => contains(term, match)))
    .map(({ from, to, tag }) => {
      const term = tag.split(' > ')[1];
      // "Sjögren's disease" has one head, and not two.
      const next = tokens.words[to];
      const isHead = term.endsWith(` ${next}`) || (tokens.words[to - 1] === "'s" && ILLNESS.has(next));
      return { from, to: isHead ? to + 1 : to, term };
    });
}

/** The concepts of a question, with that of each gloss in place of any that its words had. */
export function withGlossed(
  concepts: readonly ConceptRange[],
  glosses: readonly Gloss[],
  vocabulary: Vocabulary,
): ConceptRange[] {
  const glossed = glosses.flatMap(({ from, to, term }) =>
    vocabulary
      .lookup(term)
      .slice(0, 1)
      .map((concept) => ({ from, to, concept })),
  );
  const kept = concepts.filter((named) => !glossed.some((gloss) => overlaps(gloss, named)));
  return [...kept, ...glossed].sort((a, b) => a.from - b.from);
}
