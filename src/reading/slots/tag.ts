import type { Passage } from '../../text/passage.ts';
import { contains, type TokenRange } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { ConceptRange, SlotRange, Syntax } from '../layers.ts';
import { classProbabilities } from './classes.ts';
import type { SlotInput } from './columns.ts';
import { markComparators } from './comparators.ts';
import { withCore } from './cores.ts';
import { CUE_WORDS } from './cues.ts';
import { findFillers } from './fillers.ts';

/** "Women with asthma" is a population with a problem inside it; "asthma" alone is only a problem. */
function splitPopulation(input: SlotInput, filler: TokenRange, inside: ConceptRange[]): SlotRange[] {
  const diseases = inside.filter(
    ({ concept }, at) => concept.group === 'disease' && concept.name !== inside[at - 1]?.concept.name,
  );
  const problems = diseases.map((disease) => withCore(input, disease, 'problem', [disease]));
  const namesPeople =
    inside.some(({ concept }) => concept.group === 'people') ||
    input.passage.lexemes.slice(filler.from, filler.to).some(({ lemma }) => CUE_WORDS.people.has(lemma));
  if (namesPeople || diseases.length === 0) return [withCore(input, filler, 'population', inside), ...problems];
  return [withCore(input, filler, 'problem', inside), ...problems.slice(1)];
}

/**
 * What fills each slot, one list for each sentence, in the order of the text.
 * Only a problem may lie inside another filler.
 */
export function tagSlots(
  passage: Passage,
  concepts: readonly ConceptRange[],
  syntax: Syntax,
  knowledge: Pick<Knowledge, 'weights'>,
): SlotRange[][] {
  const input = { passage, concepts, syntax };
  let next = 0;
  const conceptsIn = (filler: TokenRange): ConceptRange[] => {
    while (next < concepts.length && concepts[next].from < filler.from) next++;
    const first = next;
    while (next < concepts.length && contains(filler, concepts[next])) next++;
    return concepts.slice(first, next);
  };
  const slots = findFillers(input, classProbabilities(input, knowledge)).map((fillers) =>
    fillers.flatMap((filler) =>
      filler.kind === 'population'
        ? splitPopulation(input, filler, conceptsIn(filler))
        : [withCore(input, filler, filler.kind === 'outcome' ? 'outcome' : 'intervention', conceptsIn(filler))],
    ),
  );
  markComparators(passage, slots);
  return slots;
}
