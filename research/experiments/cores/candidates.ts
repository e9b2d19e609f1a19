import type { Knowledge } from '../../../src/reading/knowledge.ts';
import { CUE_WORDS } from '../../../src/reading/slots/cues.ts';
import { tagSlots } from '../../../src/reading/slots/tag.ts';
import { isNoun } from '../../../src/reading/syntax/word-classes.ts';
import { contains, type TokenRange } from '../../../src/text/tokens.ts';
import { CLASS_OF_LABEL, type SlotExample } from '../../slot-examples.ts';

export const CORE_CLASSES = ['intervention', 'disease', 'outcome'] as const;
export type CoreClass = (typeof CORE_CLASSES)[number] | 'other';

export type FeatureGroup = 'relations' | 'context' | 'ordered context' | 'types';

/** A noun, or the concept that holds it (section 4.3). */
export interface Candidate {
  /** The number of its abstract. */
  abstract: number;
  /** The lemma of its last noun. */
  noun: string;
  features: Record<FeatureGroup, string[]>;
  gold: CoreClass;
  /** By the shipped tagger's spans, in the same way. */
  shipped: CoreClass;
}

const CONTEXT_WORDS = 2;

/** A candidate has the class of a span that it heads: it is in the span, and no noun of the span follows at once. */
function classIn(classes: readonly string[], { passage, syntax }: SlotExample, { to }: TokenRange): CoreClass {
  const kind = classes[to - 1];
  if (classes[to] === kind && (isNoun(syntax.tags[to]) || syntax.tags[to] === 'HYPH')) return 'other';
  if (kind === 'population') return CUE_WORDS.people.has(passage.lexemes[to - 1].lemma) ? 'other' : 'disease';
  return kind === 'intervention' || kind === 'outcome' ? kind : 'other';
}

/** The thesis takes these from a dependency parser. Here they are read off the noun phrase and the words beside it. */
function relationsOf({ passage, syntax }: SlotExample, range: TokenRange, sentence: TokenRange): string[] {
  const { tags, nounPhrases } = syntax;
  const stem = (index: number): string => passage.lexemes[index].stem;
  const phrase = nounPhrases.find((other) => contains(other, range)) ?? range;
  const relations: string[] = [];
  for (let index = phrase.from; index < range.from; index++) relations.push(`modified by ${stem(index)}`);
  if (range.to < phrase.to) return [...relations, `modifies ${stem(phrase.to - 1)}`];
  const before = phrase.from > sentence.from ? tags[phrase.from - 1] : '';
  if (before === 'IN' || before === 'TO' || before.startsWith('V'))
    relations.push(`object of ${stem(phrase.from - 1)}`);
  let verb = phrase.to;
  while (verb < sentence.to && /^(?:V|MD|RB)/.test(tags[verb])) verb++;
  if (verb > phrase.to) relations.push(`subject of ${stem(verb - 1)}`);
  else if (verb < sentence.to && tags[verb] === 'IN') relations.push(`governs ${stem(verb)}`);
  return relations;
}

function featuresOf(
  example: SlotExample,
  range: TokenRange,
  sentence: TokenRange,
): Omit<Candidate['features'], 'types'> {
  const wordsIn = (from: number, to: number): string[] =>
    example.passage.lexemes
      .slice(from, to)
      .flatMap(({ isContent, kind, word }) => (isContent && kind === 'word' ? [word] : []));
  const left = wordsIn(sentence.from, range.from).slice(-CONTEXT_WORDS);
  const right = wordsIn(range.to, sentence.to).slice(0, CONTEXT_WORDS);
  return {
    relations: relationsOf(example, range, sentence),
    context: [...left, ...right],
    'ordered context': [...left.map((word) => `${word}-LLL`), ...right.map((word) => `RRR-${word}`)],
  };
}

export function findCandidates(example: SlotExample, abstract: number, knowledge: Knowledge): Candidate[] {
  const { passage, concepts, syntax } = example;
  const tagged = new Array<string>(passage.count).fill('none');
  for (const { slot, from, to } of tagSlots(passage, concepts, syntax, knowledge).flat())
    tagged.fill(CLASS_OF_LABEL[slot], from, to);
  const candidates: Candidate[] = [];
  for (const sentence of passage.sentences) {
    for (let index = sentence.from; index < sentence.to; index++) {
      if (!isNoun(syntax.tags[index]) || passage.lexemes[index].kind !== 'word') continue;
      const named = concepts.find(({ from, to }) => from <= index && index < to);
      const range = named ?? { from: index, to: index + 1 };
      index = range.to - 1;
      candidates.push({
        abstract,
        noun: passage.lexemes[index].lemma,
        features: { ...featuresOf(example, range, sentence), types: [...(named?.concept.types ?? [])] },
        gold: classIn(example.classes, example, range),
        shipped: classIn(tagged, example, range),
      });
    }
  }
  return candidates;
}
