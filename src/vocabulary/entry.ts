/** Where a term is recognised. */
export type Reach =
  /** In any text, in any case. */
  | 'anywhere'
  /** In text only with these capitals: "ALL" is a leukemia and "all" is not. */
  | 'cased'
  /** Only when looked up by itself: inverted headings, and brands that are ordinary words. */
  | 'alone';

export interface Term {
  text: string;
  /** Worked out from the spelling unless given. */
  reach?: Reach;
  /** Among the concepts that share a term, the lowest rank is the likeliest. */
  rank: number;
}

export const RANK = { supplement: 0, name: 1, synonym: 2, related: 3, general: 4 } as const;

/** A concept as a source gives it, before compiling. */
export interface Entry {
  id: string;
  name: string;
  types: string[];
  terms: Term[];
  /** The ids of tree parents and drug classes. */
  parents: string[];
  definition?: string;
  /** Not to be joined with another source's concept of the same name. */
  standsApart?: boolean;
}

/** The ending that the names of a class of drugs share. */
export interface Stem {
  ending: string;
  classId: string;
}
