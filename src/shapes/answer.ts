import type { Direction, Finding, Frame, Polarity } from './analysis.ts';
import type { Design, Document } from './document.ts';
import type { Triage } from './question.ts';

/** One quote from one record. */
export interface Evidence {
  doc: string;
  /** One sentence or clause of the title or abstract, word for word. */
  quote: string;
  /** From the side of the question's intervention; absent when the quote carries no label. */
  direction?: Direction;
  polarity: Polarity;
  finding?: Finding;
  /** The study compared the other way round, so the labels are turned. Quoted numbers never are. */
  flipped: boolean;
  design: Design;
  sampleSize?: number;
}

/**
 * `mixed`: the studies disagree. `unclear`: the evidence is inconclusive or could not be read with confidence.
 * `overview`: no one comparison was asked. `insufficient`: nothing here matches.
 */
export type Verdict = Direction | 'mixed' | 'unclear' | 'overview' | 'insufficient';

export interface OutcomeGroup {
  outcome: string;
  verdict: Verdict;
  evidence: Evidence[];
}

export interface Answer {
  question: string;
  triage: Triage;
  frame: Frame;
  verdict: Verdict;
  /** The verdict in words, from fixed templates. */
  bottomLine: string;
  /** To a yes-or-no question. `no` means "not shown to". */
  reply?: 'yes' | 'no' | 'maybe';
  /** At most five, best first. */
  summary: Evidence[];
  groups: OutcomeGroup[];
  harms: Evidence[];
  nearMisses: Evidence[];
  notUnderstood: string[];
  /** Those cited, best first. */
  documents: Document[];
  searched: { source: string; size?: number; newest?: number; matched: number; read: number };
  excluded: { doc: string; reason: string }[];
}
