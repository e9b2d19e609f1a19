import type { Design, Document } from '../shapes/document.ts';

/** One slot of a question, as alternatives: a record needs any one of them. */
export interface TermGroup {
  /** Concept ids. Each stands for its narrower concepts too. */
  concepts: string[];
  /** Plain text, never query syntax. A phrase matches when all its content words occur. */
  phrases: string[];
  /** What of this may be sent to an outside service: terms of the vocabulary, or text typed into a slot. */
  shareable: string[];
  /** The title must hold it. A source that cannot tell may look anywhere. */
  inTitle?: boolean;
}

/** Applied before the cut. A record without a year passes no filter on years. */
export interface Filters {
  designs?: Design[];
  fromYear?: number;
  toYear?: number;
}

export interface Retrieval extends Filters {
  /** Every group must match. */
  required: TermGroup[];
  /** These only raise a record's rank. */
  preferred: TermGroup[];
  /** Picks the designs that rank first. */
  purpose: 'therapy' | 'harm' | 'diagnosis' | 'prognosis' | 'cause' | 'other';
  limit: number;
  /** Nobody will read `matched`, so the source may stop counting early. */
  uncounted?: boolean;
}

export interface Retrieved {
  /** Best first, by relevance and design. Retracted records are among them, marked. */
  documents: Document[];
  /** How many matched before the cut. */
  matched: number;
  /** The query as it left the machine, if it did. */
  sent?: string;
  /** What the asker should know about the search, such as a term that the service ignored. */
  warnings?: string[];
}

export interface SearchOptions extends Filters {
  limit?: number;
}

export interface SourceSummary {
  /** For people: "your library", "PubMed". */
  name: string;
  size?: number;
  newest?: number;
}

/** Where records come from. */
export interface Source {
  summary(): Promise<SourceSummary>;
  retrieve(retrieval: Retrieval): Promise<Retrieved>;
  /** Records ranked against free text. */
  search(query: string, options?: SearchOptions): Promise<Document[]>;
  /** Every record that matches all the groups, in the order of import. With no groups, that is every record. */
  scan(required: TermGroup[]): AsyncIterable<Document>;
  /** The record with this id, under any of its ids. */
  get(id: string): Promise<Document | undefined>;
  close(): void;
}
