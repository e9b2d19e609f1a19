import { type Abbreviation, type AbbreviationUse, abbreviationUses, findAbbreviations } from './abbreviations.ts';
import { matchBrackets, type SentenceRange, splitSentences } from './sentences.ts';
import { type Tokens, tokenize } from './tokens.ts';

/** A text with the layers that need no medical knowledge. */
export interface Passage extends Tokens {
  readonly sentences: readonly SentenceRange[];
  readonly abbreviations: readonly Abbreviation[];
  /** Every use of one of `abbreviations`. */
  readonly shortForms: readonly AbbreviationUse[];
  /** See `matchBrackets`. */
  readonly closeOf: Int32Array;
}

export function parsePassage(text: string): Passage {
  const tokens = tokenize(text);
  const closeOf = matchBrackets(tokens);
  const sentences = splitSentences(tokens, closeOf);
  const abbreviations = findAbbreviations(tokens, sentences);
  // Spelt out, here and on other hot paths: in Node 20 each spread object gets a hidden class of its own, which slows every later use.
  const { count, starts, ends, lexemes, words } = tokens;
  const shortForms = abbreviationUses({ lexemes, count, abbreviations });
  return { text, count, starts, ends, lexemes, words, sentences, abbreviations, shortForms, closeOf };
}

/** The text of a record as it is read. The blank line keeps the title a sentence of its own. */
export function recordText({ title, abstract }: { title: string; abstract: string }): string {
  return `${title}\n\n${abstract}`;
}
