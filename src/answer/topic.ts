import type { Knowledge } from '../reading/knowledge.ts';
import type { Reading } from '../reading/layers.ts';
import { bySlot, type Frame, type Mention, type Slot } from '../shapes/analysis.ts';
import type { Lexeme } from '../text/lexeme.ts';
import { contains, overlaps, rangeOf, type TokenRange, tokenize } from '../text/tokens.ts';
import { isWithin, type Vocabulary } from '../vocabulary/vocabulary.ts';
import { prepare } from './match/asked.ts';
import { GENERAL_WORDS } from './match/outcome-words.ts';
import { coverage, coverOf, type TermSet, type Terms, termsIn, weightOf } from './match/terms.ts';

/** Where a text names what fills a slot of the question. */
export interface Place extends TokenRange {
  /** How much of the slot's wording it bears out, from 0 to 1. */
  closeness: number;
}

export type Topics = Record<Slot, Place[]>;

/** The words of a name may have this many others between them. */
const WIDEST_GAP = 2;
/** A stretch names a slot if it holds `alone` of its terms, or a concept of it in a text that holds `inText` of them. */
const LEAST_COVERAGE = { alone: 0.6, concept: 0.3, inText: 0.75 };

/** Treatments and outcomes are seldom named twice in the same words, so less of their wording will do. */
const PARAPHRASE = { longFrom: 2, alone: 0.22, closeness: 0.5 };

/** The distinct stems of a text's content words. */
export const stemsOf = (text: string): string[] => [
  ...new Set(tokenize(text).lexemes.flatMap(({ isContent, stem }) => (isContent ? stem : []))),
];

/** Whether a word says which thing is meant. */
export const isTelling = ({ kind, isContent, lemma }: Lexeme): boolean =>
  kind === 'word' && isContent && !GENERAL_WORDS.has(lemma);

export const tellingWords = (text: string): string[] =>
  tokenize(text)
    .lexemes.filter(isTelling)
    .map((lexeme) => lexeme.text);

/** The stretches of a sentence that hold a slot's terms. */
export function runsOf(cover: Int32Array, sentence: TokenRange): TokenRange[] {
  const runs: TokenRange[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    if (!cover[index]) continue;
    const last = runs.at(-1);
    const goesOn =
      last && (index === last.to || (index - last.to <= WIDEST_GAP && cover[index] & ~termsIn(cover, last)));
    if (last && goesOn) last.to = index + 1;
    else runs.push({ from: index, to: index + 1 });
  }
  return runs;
}

/** "Portal hypertension" holds the word "hypertension", and is another disease; a "calcium antagonist" is no calcium. */
export function namesAnotherConcept(
  run: TokenRange,
  terms: Terms,
  { discourse }: Reading,
  vocabulary: Vocabulary,
): boolean {
  const named = discourse.conceptAt[run.from];
  if (!named?.concept.id || !contains(named, run)) return false;
  const { id, group } = named.concept;
  const asked = terms.concepts.filter(({ concept }) => concept.group === group).map(({ concept }) => concept.id);
  const isLongerDrug = group === 'chemical' && named.to > run.to;
  if ((group !== 'disease' && !isLongerDrug) || asked.length === 0) return false;
  return !asked.some((other) => isWithin(id, other, vocabulary) || isWithin(other, id, vocabulary));
}

/** Whether these of a slot's terms will do as a paraphrase: part of a long name, or the head of a short one. */
function isParaphrase(terms: Terms, found: TermSet, inText: number): boolean {
  const isOneName = terms.concepts.some(({ terms: set }) => (set & terms.telling) === terms.telling);
  if (isOneName || coverage(terms, found) < PARAPHRASE.alone) return false;
  const head = 1 << (31 - Math.clz32(terms.telling));
  return weightOf(terms, terms.telling) > PARAPHRASE.longFrom
    ? (coverage(terms, found) + inText) / 2 >= PARAPHRASE.closeness
    : (found & head) !== 0;
}

function placesOf(terms: Terms, slot: Slot, reading: Reading, vocabulary: Vocabulary): Place[] {
  const cover = coverOf(terms, reading.discourse, vocabulary);
  const inText = coverage(terms, termsIn(cover, { from: 0, to: cover.length }));
  // "Heart rate" holds the one telling word of "heart disease".
  const isOneDisease =
    slot === 'outcome' &&
    terms.concepts.some(({ concept, terms: set }) => concept.group === 'disease' && coverage(terms, set) === 1);
  const namesIt = (found: TermSet): boolean =>
    coverage(terms, found) >= (isOneDisease ? 1 : LEAST_COVERAGE.alone) ||
    (inText >= LEAST_COVERAGE.inText &&
      terms.concepts.some(
        ({ terms: set }) => (set & found) === set && coverage(terms, set) >= LEAST_COVERAGE.concept,
      )) ||
    (slot !== 'problem' && slot !== 'population' && isParaphrase(terms, found, inText));
  return reading.sentences
    .flatMap((sentence) => runsOf(cover, sentence))
    .filter((run) => namesIt(termsIn(cover, run)) && !namesAnotherConcept(run, terms, reading, vocabulary))
    .map((run) => ({ ...run, closeness: (coverage(terms, termsIn(cover, run)) + inText) / 2 }));
}

/** Where a text names each slot: in the question's words, a synonym, a narrower term or a short form. */
export function topicsOf(frame: Frame, reading: Reading, knowledge: Knowledge): Topics {
  const { terms } = prepare(frame, knowledge);
  const places = (slot: Slot): Place[] =>
    terms[slot].flatMap((each) => placesOf(each, slot, reading, knowledge.vocabulary));
  return bySlot(places);
}

/** The closeness of the best place that touches a stretch; 0 if none does. */
export const closenessIn = (places: readonly Place[], range: TokenRange | undefined): number =>
  places.reduce((best, place) => (range && overlaps(place, range) ? Math.max(best, place.closeness) : best), 0);

export const titleOf = ({ sentences: [first] }: Reading): TokenRange | undefined =>
  first?.role === 'title' ? first : undefined;

/** The share of these stems that a stretch of a text holds. */
export function shareOfStems(stems: readonly string[], { passage }: Reading, { from, to }: TokenRange): number {
  const present = new Set(passage.lexemes.slice(from, to).map(({ stem }) => stem));
  return stems.length > 0 ? stems.filter((stem) => present.has(stem)).length / stems.length : 0;
}

/** A slot of more words than this may be a regimen or a description, which no two authors word alike. */
const LONGEST_SINGLE_NAME = 3;

export const isOneName = (mentions: readonly Mention[]): boolean =>
  mentions.every(({ text }) => tellingWords(text).length <= LONGEST_SINGLE_NAME);

export const tokensOf = ({ reading }: { reading: Reading }, mention: Mention | undefined): TokenRange | undefined =>
  mention && rangeOf(reading.passage, mention);
