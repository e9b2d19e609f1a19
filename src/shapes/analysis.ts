import type { Design } from './document.ts';

/** A stretch of text. Offsets count UTF-16 code units, and `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
  text: string;
}

/** What fills a slot, with its head phrase and the concept that this names. */
export interface Mention extends Span {
  core?: Span;
  concept?: { id: string; name: string };
}

export const SLOTS = ['population', 'problem', 'intervention', 'comparator', 'outcome'] as const;
export type Slot = (typeof SLOTS)[number];

export const bySlot = <Value>(valueFor: (slot: Slot) => Value): Record<Slot, Value> =>
  Object.fromEntries(SLOTS.map((slot) => [slot, valueFor(slot)])) as Record<Slot, Value>;

/** The parts of a clinical question or statement. */
export type Frame = Record<Slot, Mention[]>;

/** How the outcome under the intervention stands to the outcome under the comparator. */
export type Direction = 'increased' | 'decreased' | 'no-difference';

/** What a result means for patients. */
export type Polarity = 'positive' | 'negative' | 'neutral' | 'unclear';

/** An effect size as reported, with its confidence interval. */
export interface Effect {
  measure: 'RR' | 'OR' | 'HR' | 'MD' | (string & {});
  value: number;
  low?: number;
  high?: number;
  /** Of the interval, in per cent. */
  level?: number;
}

const RATIOS = new Set(['RR', 'OR', 'HR', 'rate ratio', 'ratio']);

/** A ratio shows no difference at 1; any other measure does at 0. */
export const isRatio = (measure: string): boolean => RATIOS.has(measure);

export type Flag = 'non-inferiority' | 'association' | 'within-arm' | 'composite' | 'surrogate' | 'inconclusive';

/** One result: an intervention against a comparator, on one outcome. */
export interface Finding extends Span {
  intervention?: Mention;
  comparator?: Mention;
  outcome?: Mention;
  /** Absent when the result could not be read with confidence. */
  direction?: Direction;
  polarity: Polarity;
  confidence: number;
  effect?: Effect;
  p?: Span;
  /** Each arm's own figure. */
  arms?: { intervention: Span; comparator: Span };
  timepoint?: Span;
  subgroup?: Span;
  flags: Flag[];
}

/** How two interventions in a sentence stand to each other. */
export interface Relation {
  kind: 'comparison' | 'alternative' | 'combination' | 'specification' | 'substitute' | 'preference';
  /** The earlier in the text. */
  from: Span;
  to: Span;
  /** The one that replaces, or is preferred to, the other. */
  favoured?: 'from' | 'to';
}

export type Role = 'title' | 'background' | 'aim' | 'methods' | 'results' | 'conclusion';

/** A figure of a test's accuracy, as quoted. */
export interface Accuracy extends Span {
  measure: 'sensitivity' | 'specificity' | 'PPV' | 'NPV' | 'LR+' | 'LR-' | 'AUC';
  value: number;
}

export interface Sentence extends Span {
  role: Role;
  polarity: Polarity | 'mixed' | 'no-outcome';
  frame: Frame;
  relations: Relation[];
  findings: Finding[];
  accuracy: Accuracy[];
}

export interface ConceptMention extends Span {
  /** A MeSH descriptor such as `D014700`; empty for a name that the vocabulary does not know. */
  id: string;
  name: string;
  group: string;
  /** UMLS semantic types, such as `T047`. */
  types: string[];
  negated: boolean;
}

/** Everything read from one text. */
export interface Analysis {
  design: Design;
  sampleSize?: number;
  /** Trial registration numbers. */
  registrations: string[];
  abbreviations: { short: string; long: string }[];
  concepts: ConceptMention[];
  sentences: Sentence[];
}
