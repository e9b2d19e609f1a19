/** One record of a library: a study, a review or a note. */
export interface Document {
  /** As given in JSON Lines; else `pmid:123`, else `doi:` and the DOI, else a hash of the content. */
  id: string;
  title: string;
  /** Plain text. Sections stand one to a line, as `RESULTS: …`. */
  abstract: string;
  pmid?: string;
  /** Bare and in lower case. */
  doi?: string;
  year?: number;
  journal?: string;
  authors?: string[];
  mesh?: string[];
  publicationTypes?: string[];
  retracted?: boolean;
  /** The journal has published an expression of concern about it. */
  expressionOfConcern?: boolean;
  conferenceAbstract?: boolean;
  /** On a retraction notice: the ids of the papers that it retracts. */
  retracts?: string[];
  /** On an expression of concern: the ids of the papers that it is about. */
  concerns?: string[];
  /** Further ids that the record is found under, besides `id`, its PMID and its DOI. */
  otherIds?: string[];
  volume?: string;
  issue?: string;
  pages?: string;
  keywords?: string[];
  /** Of PubMed's own copy: the PMID's version and the day of revision, as `001-20250304`. Later ones sort higher. */
  revision?: string;
  /** Set on the bundled sample: the text is a model-written digest of the study at this address, not its authors' words. */
  digestOf?: string;
}

/** Study designs, strongest evidence first. */
export const DESIGNS = [
  'guideline',
  'meta-analysis',
  'systematic-review',
  'randomised-trial',
  'trial',
  'cohort',
  'case-control',
  'cross-sectional',
  'review',
  'unknown',
  'case-report',
  'protocol',
  'animal',
] as const;

/** `review` is a narrative review; `animal` covers in-vitro work too. */
export type Design = (typeof DESIGNS)[number];
