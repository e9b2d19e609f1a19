import { type Abbreviation, findAbbreviations } from './abbreviations.ts';
import { type SentenceRange, splitSentences } from './sentences.ts';
import { type Tokens, tokenize } from './tokens.ts';

/** A text with the layers that need no medical knowledge. */
export interface Passage extends Tokens {
  readonly sentences: readonly SentenceRange[];
  readonly abbreviations: readonly Abbreviation[];
}

export function parsePassage(text: string): Passage {
  const tokens = tokenize(text);
  const sentences = splitSentences(tokens);
  // Spelt out, here and on other hot paths: in Node 20 each spread object gets a hidden class of its own, which slows every later use.
  const { count, starts, ends, lexemes, words } = tokens;
  return { text, count, starts, ends, lexemes, words, sentences, abbreviations: findAbbreviations(tokens, sentences) };
}

/** The text of a record as it is read. The blank line keeps the title a sentence of its own. */
export function recordText({ title, abstract }: { title: string; abstract: string }): string {
  return `${title}\n\n${abstract}`;
}
