import { abbreviationUses } from '../../text/abbreviations.ts';
import type { Passage } from '../../text/passage.ts';
import type { Knowledge } from '../knowledge.ts';
import type { ConceptRange } from '../layers.ts';

/** The concepts that a passage mentions, in order and not overlapping. */
export function findConcepts(passage: Passage, { vocabulary }: Knowledge): ConceptRange[] {
  const isShortForm = new Uint8Array(passage.count);
  const resolved = abbreviationUses(passage).flatMap(({ from, to, abbreviation: { long } }) => {
    isShortForm.fill(1, from, to);
    const head = vocabulary.match(passage, long).at(-1);
    return head?.to === long.to ? [{ from, to, concept: head.concept }] : [];
  });
  const matches = passage.sentences.flatMap((sentence) => vocabulary.match(passage, sentence));
  const spelt = matches.filter(({ from, to }) => !isShortForm.subarray(from, to).includes(1));
  return [...spelt, ...resolved].sort((a, b) => a.from - b.from);
}
