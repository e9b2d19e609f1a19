import type { Passage } from '../../text/passage.ts';
import type { TermMatch } from '../../vocabulary/vocabulary.ts';
import type { Knowledge } from '../knowledge.ts';
import { GUESSER_MODEL, type Guess, guessGroups } from './guess.ts';

/** What is known of a passage's words before the tagger runs. */
export interface Clues {
  passage: Passage;
  /** The vocabulary's terms, less the short forms that the text defines for itself. */
  matches: TermMatch[];
  /** 1 for each token of a short form. */
  isShortForm: Uint8Array;
  guesses: Guess[];
}

export function gatherClues(passage: Passage, knowledge: Knowledge): Clues {
  const isShortForm = new Uint8Array(passage.count);
  for (const { from, to } of passage.shortForms) isShortForm.fill(1, from, to);
  // A short form may be part of a longer term: "ACE inhibitor" after "angiotensin-converting enzyme (ACE)".
  const matches: TermMatch[] = [];
  for (const sentence of passage.sentences) {
    for (const match of knowledge.vocabulary.match(passage, sentence))
      if (!(isShortForm[match.from] && isShortForm[match.to - 1])) matches.push(match);
  }
  const guesses = guessGroups(passage.lexemes, knowledge.weights(GUESSER_MODEL));
  return { passage, matches, isShortForm, guesses };
}
