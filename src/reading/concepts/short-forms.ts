import type { Abbreviation } from '../../text/abbreviations.ts';
import { spanOf, type TokenRange } from '../../text/tokens.ts';
import type { ConceptRange } from '../layers.ts';
import type { Clues } from './clues.ts';
import { unknownConcept } from './link.ts';

type Meaning = Omit<ConceptRange, keyof TokenRange>;

/** What a short form stands for. `at` gives the concept found at each token. */
function meaningOf(
  { passage }: Clues,
  { short, long }: Abbreviation,
  at: readonly (ConceptRange | undefined)[],
): Meaning | undefined {
  const head = at[long.to - 1];
  // "Worsening renal failure" is renal failure, but "fractional excretion of sodium" is not sodium.
  const isKindOfHead =
    head && passage.lexemes.slice(long.from, head.from).every(({ isContent, kind }) => isContent || kind === 'sign');
  if (isKindOfHead && (head.from <= long.from || head.concept.group !== 'chemical')) return head;
  const tagged = at[short.from];
  if (!tagged || tagged.to > short.to) return undefined;
  const { group } = tagged.concept;
  return { concept: unknownConcept(spanOf(passage, long).text, group), group: tagged.group };
}

/** Gives every use of a short form that the text defines the concept of its long form, whatever it means elsewhere. */
export function withShortForms(clues: Clues, found: ConceptRange[]): ConceptRange[] {
  if (clues.passage.shortForms.length === 0) return found;
  const at = new Array<ConceptRange | undefined>(clues.passage.count).fill(undefined);
  for (const range of found) at.fill(range, range.from, range.to);
  const isOnlyShortForm = ({ from, to }: TokenRange): boolean => {
    for (let index = from; index < to; index++) if (!clues.isShortForm[index]) return false;
    return true;
  };
  const resolved = clues.passage.shortForms.flatMap(({ from, to, abbreviation }) => {
    const isInLongerName = at.slice(from, to).some((range) => range && !isOnlyShortForm(range));
    const meaning = isInLongerName ? undefined : meaningOf(clues, abbreviation, at);
    return meaning ? [{ from, to, concept: meaning.concept, group: meaning.group }] : [];
  });
  return [...found.filter((range) => !isOnlyShortForm(range)), ...resolved].sort((a, b) => a.from - b.from);
}
