import type { Statement } from '../../reading/findings/statement.ts';
import type { Direction, Finding, Polarity, Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';

/** One of a study's results, seen from the side of the question's intervention. */
export interface MatchedFinding {
  /** As the study reports it. */
  finding: Finding;
  /** The words and numbers that it was read from, with the arms on the question's sides. */
  statement: Statement;
  /** Where it names the outcome asked about, and how much of that it and the study's title bear out, from 0 to 1. */
  named?: TokenRange & { wording: number };
  /** The index of its sentence in the reading. */
  sentence: number;
  /** Of the outcome as the question names it. Absent when it could not be read with confidence. */
  direction?: Direction;
  polarity: Polarity;
  /** The study compared the other way round. */
  flipped: boolean;
  /** The probability that this is the result asked about. */
  relevance: number;
  /** For a record that a search found: how much of the question's wording its study bears out, from 0 to 1. */
  closeness?: number;
  /** For the same: its outcome is only a kind of the one asked about, or a composite that holds it. */
  isInexact?: boolean;
}

/** What is needed to quote a finding, which may be one that no question was laid over. */
export type QuotableFinding = Omit<MatchedFinding, 'statement'> & Partial<Pick<MatchedFinding, 'statement'>>;

/** How one study stands to a question. */
export interface StudyMatch {
  /** For each slot that the question gives, how well the study fits it, from 0 to 1. */
  fit: Partial<Record<Slot, number>>;
  /** The slots that the study does not fit. With none, it answers the question; with one, it is a near miss. */
  misses: Slot[];
  /** For a record that a search found: how squarely it is about the patients and arms asked about, from 0 to 1. */
  closeness?: number;
  /** For the same: how nearly it was built to answer the question, from 0 to 1. */
  focus?: number;
  /** The results for the outcome asked about, or for every outcome if none was; best first. */
  findings: MatchedFinding[];
  /** The results of the same comparison for other outcomes, among them harms. */
  others(): MatchedFinding[];
}
