import { abbreviationUses } from '../../text/abbreviations.ts';
import type { Passage } from '../../text/passage.ts';
import type { TermMatch } from '../../vocabulary/vocabulary.ts';
import type { Knowledge } from '../knowledge.ts';
import { GUESSER_MODEL, type Guess, guessGroups } from './guess.ts';

/** What is known of a passage's words before the tagger runs. */
export interface Clues {
  passage: Passage;
  /** The vocabulary's terms, less the short forms that the text defines for itself. */
  matches: TermMatch[];
  shortForms: ReturnType<typeof abbreviationUses>;
  /** 1 for each token of a short form. */
  isShortForm: Uint8Array;
  guesses: Guess[];
}

export function gatherClues(passage: Passage, knowledge: Knowledge): Clues {
  const shortForms = abbreviationUses(passage);
  const isShortForm = new Uint8Array(passage.count);
  for (const { from, to } of shortForms) isShortForm.fill(1, from, to);
  // A short form may be part of a longer term: "ACE inhibitor" after "angiotensin-converting enzyme (ACE)".
  const matches = passage.sentences
    .flatMap((sentence) => knowledge.vocabulary.match(passage, sentence))
    .filter(({ from, to }) => !(isShortForm[from] && isShortForm[to - 1]));
  const guesses = guessGroups(passage.lexemes, knowledge.weights(GUESSER_MODEL));
  return { passage, matches, shortForms, isShortForm, guesses };
}
