import type { Slot } from './analysis.ts';

/** Where a question falls in Ely's evidence taxonomy, and what the asker wants. */
export interface Triage {
  leaf: 'non-clinical' | 'specific' | 'no-evidence' | 'intervention' | 'no-intervention';
  type: 'therapy' | 'harm' | 'diagnosis' | 'prognosis' | 'cause' | 'other';
  confidence: number;
  /** General questions to ask in place of one about a single patient. */
  reformulations: string[];
}

/** Slots typed by the user, which replace what was read from the question. An empty string clears a slot. */
export type SlotOverrides = Partial<Record<Slot, string>>;

/** A misspelt word, and what it was read as. */
export interface Correction {
  typed: string;
  readAs: string;
}
