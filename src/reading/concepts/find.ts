import type { Passage } from '../../text/passage.ts';
import { spanOf } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import type { ConceptRange } from '../layers.ts';
import { type Clues, gatherClues } from './clues.ts';
import { unknownConcept } from './link.ts';
import { reconcile } from './reconcile.ts';
import { withShortForms } from './short-forms.ts';
import { TAGGER_MODEL, tagConcepts } from './tag.ts';

const SURE_GUESS = 0.9;

/** No tagger knows procedures, so an unknown "-ectomy" or "-plasty" is found by its letters alone. */
function withGuessedProcedures({ passage, guesses }: Clues, found: ConceptRange[]): ConceptRange[] {
  const isTaken = new Uint8Array(passage.count);
  for (const { from, to } of found) isTaken.fill(1, from, to);
  const guessed: ConceptRange[] = [];
  guesses.forEach(({ group, probability }, from) => {
    if (group === 'procedure' && probability >= SURE_GUESS && !isTaken[from])
      guessed.push({ from, to: from + 1, concept: unknownConcept(passage.lexemes[from].text, group) });
  });
  return guessed.length > 0 ? [...found, ...guessed].sort((a, b) => a.from - b.from) : found;
}

const SUBSTITUENTS = wordSet('hydroxy dihydroxy methoxy desmethyl demethyl deoxy oxo keto fluoro chloro bromo nitro');

/** "4-hydroxy-tamoxifen" is no tamoxifen, even where the tagger saw only the last word. */
function withDerivatives({ passage }: Clues, found: ConceptRange[]): ConceptRange[] {
  const { words, lexemes } = passage;
  return found.map((named, index) => {
    const { from, to, concept } = named;
    if (concept.group !== 'chemical' || words[from - 1] !== '-' || !SUBSTITUENTS.has(words[from - 2])) return named;
    const hasLocant = words[from - 3] === '-' && lexemes[from - 4]?.kind === 'number';
    const whole = { from: Math.max(from - (hasLocant ? 4 : 2), found[index - 1]?.to ?? 0), to };
    return { ...whole, concept: unknownConcept(spanOf(passage, whole).text, 'chemical') };
  });
}

/** The concepts that a passage mentions, in order and not overlapping. */
export function findConcepts(passage: Passage, knowledge: Knowledge): ConceptRange[] {
  const clues = gatherClues(passage, knowledge);
  const named = reconcile(clues, tagConcepts(clues, knowledge.weights(TAGGER_MODEL)), knowledge);
  return withShortForms(clues, withGuessedProcedures(clues, withDerivatives(clues, named)));
}
