import type { Reading } from '../reading/layers.ts';
import type { Slot } from '../shapes/analysis.ts';
import { contains, type TokenRange, tokenize } from '../text/tokens.ts';
import type { Inquiry } from './inquiry.ts';
import type { Overlay } from './match/arms.ts';
import { prepare } from './match/asked.ts';
import { coverage, coverOf, termsIn } from './match/terms.ts';

/** The words of a name may stand this far apart. */
const WIDEST_GAP = 3;
/** A stretch names a slot if it holds this share of the slot's terms. */
const LEAST_COVERAGE = 0.6;

/** The distinct stems of a text's content words. */
export const stemsOf = (text: string): string[] => [
  ...new Set(tokenize(text).lexemes.flatMap(({ isContent, stem }) => (isContent ? stem : []))),
];

function runsOf({ terms, cover }: Overlay, sentence: TokenRange): TokenRange[] {
  const runs: TokenRange[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    if (!cover[index]) continue;
    const last = runs.at(-1);
    if (last && index - last.to <= WIDEST_GAP) last.to = index + 1;
    else runs.push({ from: index, to: index + 1 });
  }
  return runs.filter((run) => coverage(terms, termsIn(cover, run)) >= LEAST_COVERAGE);
}

/** Where a text names what fills a slot of the question: in its words, a synonym, a narrower term or a short form. */
export function placesOf(slot: Slot, reading: Reading, { question, knowledge }: Inquiry): TokenRange[] {
  return prepare(question.frame, knowledge).terms[slot].flatMap((terms) => {
    const cover = coverOf(terms, reading.discourse, knowledge.vocabulary);
    return reading.sentences.flatMap((sentence) => runsOf({ terms, cover }, sentence));
  });
}

export const anyWithin = (places: readonly TokenRange[], range: TokenRange): boolean =>
  places.some((place) => contains(range, place));

export const anyInTitle = (places: readonly TokenRange[], { sentences: [first] }: Reading): boolean =>
  first?.role === 'title' && anyWithin(places, first);

/** The share of these stems that a stretch of a text holds. */
export function shareOfStems(stems: readonly string[], { passage }: Reading, { from, to }: TokenRange): number {
  const present = new Set(passage.lexemes.slice(from, to).map(({ stem }) => stem));
  return stems.length > 0 ? stems.filter((stem) => present.has(stem)).length / stems.length : 0;
}
