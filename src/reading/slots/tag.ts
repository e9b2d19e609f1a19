import type { Passage } from '../../text/passage.ts';
import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import type { ConceptRange, SlotRange, Syntax } from '../layers.ts';
import { isNoun } from '../syntax/word-classes.ts';
import { classProbabilities } from './classes.ts';
import type { SlotInput } from './columns.ts';
import { markComparators } from './comparators.ts';
import { withCore } from './cores.ts';
import { CUE_WORDS } from './cues.ts';
import { findFillers } from './fillers.ts';

const BEFORE_PROBLEM = wordSet('with undergoing');

/** The words after "with" or "undergoing", for a problem that the vocabulary does not know. */
function unnamedProblem({ passage, syntax }: SlotInput, filler: TokenRange): TokenRange | undefined {
  const { words, lexemes } = passage;
  let from = filler.from + 1;
  while (from < filler.to && !BEFORE_PROBLEM.has(words[from - 1])) from++;
  if (syntax.tags[from] === 'DT') from++;
  let to = from;
  while (
    to < filler.to &&
    (words[to] === '-' || (lexemes[to].isContent && syntax.tags[to][0] !== 'V' && syntax.tags[to] !== 'IN'))
  )
    to++;
  return to > from && isNoun(syntax.tags[to - 1]) && lexemes[from].kind === 'word' ? { from, to } : undefined;
}

/** "Women with asthma" is a population with a problem inside it; "asthma" alone is only a problem. */
function splitPopulation(input: SlotInput, filler: TokenRange, inside: ConceptRange[]): SlotRange[] {
  const diseases = inside.filter(
    ({ concept }, at) => concept.group === 'disease' && concept.name !== inside[at - 1]?.concept.name,
  );
  const problems = diseases.map((disease) => withCore(input, disease, 'problem', [disease]));
  const unnamed = diseases.length === 0 && unnamedProblem(input, filler);
  if (unnamed)
    problems.push(
      withCore(
        input,
        unnamed,
        'problem',
        inside.filter((range) => contains(unnamed, range)),
      ),
    );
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
    while (next < concepts.length && concepts[next].to <= filler.from) next++;
    const first = next;
    while (next < concepts.length && concepts[next].to <= filler.to) next++;
    // A concept's mention may start with a word that the filler leaves out: "increased bleeding".
    return concepts
      .slice(first, next)
      .map((range) => ({ from: Math.max(range.from, filler.from), to: range.to, concept: range.concept }));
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
