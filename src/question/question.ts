import type { Frame, Mention, Slot } from '../shapes/analysis.ts';
import type { Correction, Triage } from '../shapes/question.ts';
import type { Lexeme } from '../text/lexeme.ts';

/** What kind of answer is wanted. It picks the strategy; the leaf of the triage only advises. */
export type Asks =
  | 'effect' // Does A change O? Does A work? A or B?
  | 'safety' // Is A safe? What are its adverse effects?
  | 'best-treatment' // What is the best treatment for D?
  | 'accuracy' // How good is test T? How is D diagnosed?
  | 'cause' // What causes D? Is X a risk factor for it?
  | 'frequency' // How common is D?
  | 'prognosis' // What is the outlook?
  | 'definition' // What is X?
  | 'other';

/** What "yes" would mean, for the intervention against the comparator. */
export type Claim =
  | 'increases' // the outcome, as the frame names it, goes up
  | 'decreases'
  | 'better' // good for patients, whichever way that takes the outcome: "improves", "is effective"
  | 'worse'
  | 'same' // "as good as", "comparable"
  | 'differs' // a change either way: "affects", "is there a difference"
  | 'safe'
  | 'associated' // "is linked to", "predicts"
  | 'accurate'
  | 'necessary'; // "is it needed": yes if doing it is better than leaving it out

/** A word that says what a question is about, with the term that it is part of. Its weight is from 0 to 1. */
export interface Keyword {
  start: number;
  lexeme: Lexeme;
  concept?: string;
  weight: number;
  /** The clause that asks names it as a condition, test or treatment, and yet it is in no slot. */
  isLeftOut: boolean;
}

/** A drug as the question names it, and its concept. */
export interface Tried {
  text: string;
  id: string;
}

/** A question as it was understood. */
export interface Question {
  text: string;
  triage: Triage;
  /**
   * Offsets point into `text`, except in a typed slot, where they point into what was typed.
   * Several mentions in one slot are alternatives ("verapamil or diltiazem"); a combination is one mention.
   * A mention keeps the asker's spelling; its concept is that of the corrected word.
   */
  asWritten: Frame;
  /** The same in the words that studies use, which is what is searched for and matched. */
  frame: Frame;
  /** The slots that the user typed. Only their text, and the names of concepts, may be sent to a remote service. */
  typed: Slot[];
  /** Words that neither the vocabulary nor ordinary English knows. They stay in the frame as typed. */
  notUnderstood: string[];
  /** Conditions and treatments that it names, and that are not searched for. */
  unused: string[];
  /** Those of them that may change the answer. Each has its concept. */
  background: Mention[];
  /** Only where the best treatment is wanted after another has failed. Empty if that is not named. */
  tried?: Tried[];
  keywords: Keyword[];
  corrections: Correction[];
  asks: Asks;
  isYesNo: boolean;
  /** Of a yes-or-no question whose wording says what it expects. */
  claim?: Claim;
}
