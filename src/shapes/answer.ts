import type { Accuracy, Direction, Finding, Frame, Polarity, Slot } from './analysis.ts';
import type { Design, Document } from './document.ts';
import type { SlotOverrides, Triage } from './question.ts';

/** A question as it is put to a library. */
export interface AskRequest {
  question: string;
  /** Slots that replace what is read from the question. */
  frame?: SlotOverrides;
  /** Answer from these records only. */
  docs?: string[];
}

/** What may go with a question. */
export interface AskOptions extends Omit<AskRequest, 'question'> {
  /** Only studies of these designs. */
  designs?: Design[];
  /** Only records of this year or later. A record without a year passes no filter on years. */
  fromYear?: number;
  toYear?: number;
  /** Search PubMed too. It is sent terms of the vocabulary and typed slots, never the question. */
  pubmed?: boolean;
}

/** The number needed to treat, calculated from the two arms' quoted shares. */
export interface NumberNeeded {
  value: number;
  /** Patients treated for one more to benefit, or for one more to be harmed. */
  to: 'treat' | 'harm';
}

/** One quote from one record. */
export interface Evidence {
  doc: string;
  /** One sentence or clause of the title or abstract, word for word. */
  quote: string;
  /** Where the quote stands, counting into the title, a blank line and the abstract, as `finding`'s spans do. */
  start: number;
  end: number;
  /** From the side of the question's intervention; absent when the quote carries no label. */
  direction?: Direction;
  polarity: Polarity;
  finding?: Finding;
  /** The study compared the other way round, so the labels are turned. Quoted numbers never are. */
  flipped: boolean;
  /** The arms in the study's words, in the order that the labels speak of: `treatment` did this, against `against`. */
  treatment?: string;
  against?: string;
  /** `against` is another treatment, so the label says only which of the two did better. */
  headToHead?: true;
  /** The outcome in the study's words, where that is a kind of the one asked about, or only near it. */
  ownOutcome?: string;
  design: Design;
  year?: number;
  sampleSize?: number;
  numberNeeded?: NumberNeeded;
  /** A test's figures, as quoted. */
  accuracy?: Accuracy[];
  /** Of a near miss: the slots of the question that its study does not fit. */
  misses?: Slot[];
  /** Other records that report the same trial. They count as one study. */
  alsoReportedIn?: string[];
  /** A condition in the study's title besides the one asked about, which may narrow its patients. */
  alsoAbout?: string;
  /** A special kind of patient that the study's title names and the question does not, such as children. */
  patients?: string;
  /** What the record's own abbreviations in the quote stand for. */
  abbreviations?: { short: string; long: string }[];
  /** The quote states what was already known, and is no result of this study. */
  background?: true;
  /** The quote is from a model-written digest, not from the study's authors. */
  digest?: true;
  /** As on its `Document`. */
  expressionOfConcern?: boolean;
  conferenceAbstract?: boolean;
}

/**
 * `mixed`: the studies disagree. `unclear`: the evidence is inconclusive or could not be read with confidence.
 * `overview`: no one comparison was asked. `insufficient`: nothing here matches.
 */
export type Verdict = Direction | 'mixed' | 'unclear' | 'overview' | 'insufficient';

export interface OutcomeGroup {
  outcome: string;
  verdict: Verdict;
  /** What the verdict means for patients. */
  polarity: Polarity;
  /** Strongest first. */
  evidence: Evidence[];
  /** How many further studies count toward the verdict but are not quoted. */
  more?: number;
}

/** How a question is answered. */
export type Strategy =
  | 'effect'
  | 'comparison'
  | 'safety'
  | 'best-treatment'
  | 'test-accuracy'
  | 'cause'
  | 'frequency'
  | 'prognosis'
  | 'definition'
  | 'specific'
  | 'non-clinical';

/** One row of a table of treatments, which is not a ranking. */
export interface TreatmentRow {
  treatment: string;
  /** The authors' conclusions, and any result that could be labelled. */
  outcomes: OutcomeGroup[];
}

/** What the vocabulary says of a term in the question. */
export interface Definition {
  name: string;
  synonyms: string[];
  classes: string[];
  text?: string;
  vocabulary: string;
}

/** A class named in the question, and the members that were searched for with it. */
export interface ClassMembers {
  slot: Slot;
  name: string;
  /** A few, those in the evidence first. */
  members: string[];
  total: number;
}

export interface Answer {
  question: string;
  triage: Triage;
  frame: Frame;
  strategy: Strategy;
  verdict: Verdict;
  /** The verdict in words, from fixed templates. */
  bottomLine: string;
  /** To a yes-or-no question. `no` means "not shown to". */
  reply?: 'yes' | 'no' | 'maybe';
  /** At most five, best first. */
  summary: Evidence[];
  /** What matters to patients first. */
  groups: OutcomeGroup[];
  harms: Evidence[];
  /** What to say in place of harms when there are none; absent where harms are beside the point. */
  harmsNote?: string;
  nearMisses: Evidence[];
  /** For "what is the best treatment?". */
  treatments: TreatmentRow[];
  definition?: Definition;
  classes: ClassMembers[];
  /** Spellings that were read as another word. */
  corrections: { from: string; to: string }[];
  notUnderstood: string[];
  /** Conditions and treatments that the question names, and that the answer takes no account of. */
  unused: string[];
  /** What limits this evidence. */
  caveats: string[];
  /** About the library and not the evidence, such as that it is the sample. Shown first. */
  notices: string[];
  /** Those cited, best first. A citation's number is its place here, from 1. */
  documents: Document[];
  searched: {
    source: string;
    size?: number;
    newest?: number;
    matched: number;
    read: number;
    /** The queries that left this machine, if any did. */
    sent?: string[];
  };
  excluded: { doc: string; reason: string }[];
}
