import type { Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { SemanticGroup } from '../../vocabulary/vocabulary.ts';
import type { ConceptRange, SlotRange } from '../layers.ts';
import type { SlotInput } from './columns.ts';
import { CUE_WORDS } from './cues.ts';

const TREATMENTS: readonly SemanticGroup[] = ['chemical', 'procedure', 'device', 'organism'];

/** The kinds of concept that may be a slot's core, likeliest first. */
const CORE_GROUPS: Record<Slot, readonly SemanticGroup[]> = {
  population: ['people'],
  problem: ['disease', 'procedure', 'physiology'],
  intervention: TREATMENTS,
  comparator: TREATMENTS,
  outcome: ['disease', 'physiology', 'chemical', 'procedure', 'other'],
};

/** By lemma. Words that say how something was counted or given, and not what it is. */
const LIGHT_WORDS = wordSet(`mean median average total overall cumulative risk percent episode measure measurement
  use dose dosage treatment therapy administration regimen combination course addition alone group daily plasma serum protein
  mg g kg ml mcg day week month year`);

/** By lemma. After one of these, the name before it is not the thing meant. */
const MODIFIED = wordSet('induced related associated free analog analogue agonist antagonist inhibitor receptor');

const isLight = (lemma: string): boolean => LIGHT_WORDS.has(lemma) || CUE_WORDS.quantity.has(lemma);

/** The first stretch of words that says something: the "major bleeding" of "rate of major bleeding at 30 days". */
function headPhrase({ passage, syntax }: SlotInput, filler: TokenRange, slot: Slot): TokenRange {
  const { lexemes, words } = passage;
  const isPeople = (index: number): boolean => CUE_WORDS.people.has(lexemes[index].lemma);
  const isTelling = (index: number): boolean =>
    lexemes[index].isContent &&
    (syntax.tags[index] !== 'CD' || words[index - 1] === '-' || words[index + 1] === '-') &&
    !isLight(lexemes[index].lemma) &&
    (slot === 'population' || !isPeople(index));
  let from = filler.from;
  while (from < filler.to && !isTelling(from)) from++;
  if (from === filler.to) return { from: filler.from, to: filler.to };
  let to = from + 1;
  for (let index = to; index < filler.to && !isPeople(index - 1); index++) {
    if (isTelling(index)) to = index + 1;
    else if (words[index] !== '-' && words[index - 1] !== '-' && words[index] !== "'s") break;
  }
  return { from, to };
}

/** A concept is no core where it only says how something is measured, or modifies another thing: "GLP-1 analogue". */
function isAbout({ passage: { lexemes, words } }: SlotInput, { from, to }: TokenRange): boolean {
  if (to - from === 1 && isLight(lexemes[from].lemma)) return false;
  return !MODIFIED.has(lexemes[words[to] === '-' ? to + 1 : to]?.lemma) && words[from - 2] !== 'anti';
}

/** Gives a filler its core (Niu, chapter 4): the concept that it is about, or else its head phrase. */
export function withCore(input: SlotInput, filler: TokenRange, slot: Slot, inside: readonly ConceptRange[]): SlotRange {
  const { from, to } = filler;
  const phrase = headPhrase(input, filler, slot);
  const telling = inside.filter((range) => isAbout(input, range));
  // "Insulin sensitivity" is not about insulin: an outcome's concept must reach the end of its head phrase.
  const heading =
    slot === 'outcome' ? telling.filter((range) => range.from < phrase.to && range.to >= phrase.to) : telling;
  for (const group of CORE_GROUPS[slot]) {
    const named = heading.find(({ concept }) => concept.group === group);
    if (named) return { from, to, slot, core: { from: named.from, to: named.to }, concept: named.concept };
  }
  return { from, to, slot, core: phrase };
}
