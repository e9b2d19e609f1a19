import type { Accuracy, Effect, Finding, Relation, Role, Sentence, Slot } from '../shapes/analysis.ts';
import type { Design } from '../shapes/document.ts';
import type { Passage } from '../text/passage.ts';
import type { TokenRange } from '../text/tokens.ts';
import type { Concept } from '../vocabulary/vocabulary.ts';
import type { Discourse } from './findings/discourse.ts';
import type { StudyArms } from './findings/study-arms.ts';

/** A mention of a concept. A name that the vocabulary does not know has a concept with an empty id. */
export interface ConceptRange extends TokenRange {
  concept: Concept;
  /** Finer than `concept.group`, for a mention that is of no particular disease or chemical. */
  group?: 'drug class' | 'protein' | 'substance' | 'process';
}

export interface Syntax {
  /** A Penn Treebank tag for each token. */
  tags: string[];
  /** Base noun phrases, in order. */
  nounPhrases: TokenRange[];
}

/** What fills a slot in a sentence. */
export interface SlotRange extends TokenRange {
  slot: Slot;
  core: TokenRange;
  concept?: Concept;
}

export interface Study {
  design: Design;
  sampleSize?: number;
  registrations: string[];
}

export interface PValue extends TokenRange {
  /** Absent for a bare "NS". */
  value?: number;
  /** Absent where a bound decides nothing, as in "P < 0.1". */
  significant?: boolean;
  /** What was tested, when the text says that it was not the difference between the arms. */
  test?: 'non-inferiority' | 'interaction' | 'trend' | 'heterogeneity' | 'baseline';
}

export interface Estimate extends TokenRange {
  /** Absent for an interval that is given without its value. */
  effect?: Effect;
  /** Which side of no effect the value lies on: -1, 0 or 1. A "risk reduction of 25%" and "1.7 fewer" lie below. */
  side: number;
  /** Whether the interval leaves out no effect; absent without an interval, or if a bound was rounded to no effect. */
  significant?: boolean;
}

/** A figure that may be one arm's result: "12%", "57 of 260", "4.2 ± 1.1 days". */
export interface Figure extends TokenRange {
  /** Comparable between the arms: a share in per cent where there is one. */
  value: number;
  kind: 'share' | 'count' | 'amount';
}

/** Two arms' results for one outcome, in the order of the text. Its range runs from one to the other. */
export interface FigurePair extends TokenRange {
  first: Figure;
  second: Figure;
}

/** The numbers of one sentence, each list in the order of the text. */
export interface Statistics {
  pValues: PValue[];
  estimates: Estimate[];
  figures: Figure[];
  pairs: FigurePair[];
  accuracy: Accuracy[];
}

/** What the stages have added to one sentence. */
export interface SentenceReading extends TokenRange {
  role: Role;
  /** The probability that it reports a result of this study. */
  reportsResult: number;
  slots: SlotRange[];
  statistics: Statistics;
  relations: Relation[];
  findings: Finding[];
  polarity: Sentence['polarity'];
  /** Read as a whole it points one way, and by its findings the other. */
  isDisputed: boolean;
}

/** One text, tokenised once, with its layers. The costly ones are read when first used. Ranges count tokens of the passage. */
export interface Reading {
  passage: Passage;
  concepts: ConceptRange[];
  syntax: Syntax;
  study: Study;
  discourse: Discourse;
  arms: StudyArms;
  sentences: SentenceReading[];
}
