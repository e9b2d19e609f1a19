/** What an install left in place. */
export interface InstalledVocabulary {
  /** For people: "MeSH", "MeSH + RxNorm". */
  name: string;
  concepts: number;
  path: string;
}

/** What the vocabulary knows of one concept. */
export interface ConceptDescription {
  id: string;
  name: string;
  group: string;
  /** UMLS semantic types, such as `T047`. */
  types: string[];
  definition?: string;
  synonyms: string[];
  /** One step up: tree parents and drug classes. */
  broader: { id: string; name: string }[];
  narrower: { id: string; name: string }[];
}

export interface TermLookup {
  term: string;
  /** The name of the vocabulary that was asked. */
  vocabulary: string;
  /** Likeliest first; empty if the term is not known. */
  concepts: ConceptDescription[];
}
