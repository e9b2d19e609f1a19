import type { TokenRange, Tokens } from '../text/tokens.ts';

export type SemanticGroup =
  'disease' | 'chemical' | 'procedure' | 'device' | 'anatomy' | 'physiology' | 'people' | 'organism' | 'other';

export interface Concept {
  id: string;
  name: string;
  group: SemanticGroup;
  /** UMLS semantic types, such as `T047`. */
  types: readonly string[];
}

/** Tokens that spell a term of the vocabulary. */
export interface TermMatch extends TokenRange {
  concept: Concept;
}

/** Terms to concepts, and what is known of each concept. */
export interface Vocabulary {
  /** For people: "built-in", "MeSH". */
  readonly name: string;
  /** Changes whenever the content does, so that an index knows when it is stale. */
  readonly fingerprint: string;
  /** Its compiled form, from which another thread opens the same vocabulary. */
  readonly bytes: Uint8Array;
  /** The concepts that a whole term may name, likeliest first. */
  lookup(term: string): Concept[];
  /** The longest terms in the tokens, left to right and not overlapping. Fast enough to run on every import. */
  match(tokens: Tokens, range?: TokenRange): TermMatch[];
  concept(id: string): Concept | undefined;
  /** The terms that name a concept, brands included, preferred first. */
  synonyms(id: string): string[];
  /** One step up: tree parents and drug classes. */
  broader(id: string): Concept[];
  narrower(id: string): Concept[];
  /** Everything above a concept, itself left out, nearest first. */
  allBroader(id: string): Concept[];
  /** The ids of `allBroader`, kept for the next call. */
  ancestors(id: string): ReadonlySet<string>;
  definition(id: string): string | undefined;
}

/** Whether a concept is the other, or a kind of it. */
export const isWithin = (id: string, other: string, vocabulary: Vocabulary): boolean =>
  id === other || vocabulary.ancestors(id).has(other);
