import type { Discourse } from '../../reading/findings/discourse.ts';
import { findTimepoints } from '../../reading/findings/qualifiers.ts';
import type { Mention } from '../../shapes/analysis.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { type Passage, parsePassage } from '../../text/passage.ts';
import { isJoined, rangeOf, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Concept, isWithin, type Vocabulary } from '../../vocabulary/vocabulary.ts';
import { CHANGE_WORDS, FAMILIES, GENERAL_WORDS } from './outcome-words.ts';

/** A set of the terms of one slot, one bit each. */
export type TermSet = number;

const MOST_TERMS = 30;
/** "Events" names nothing alone, yet tells "cardiovascular events" from "cardiovascular death". */
const WEIGHT = { general: 0.15, event: 0.45, number: 0.3, bracketed: 0.4, context: 0.25, word: 1 };
const LONGEST_ACRONYM = 6;
/** Two words that share this many first letters, and nearly all of the shorter, are taken as one: "diarrheal", "diarrhea". */
const SHARED_PREFIX = 5;

/** What a slot of the question says, as weighted terms and the many ways in which a study may write them. */
export interface Terms {
  passage: Passage;
  weights: number[];
  /** The terms that say which thing is meant: no general word or number. */
  telling: TermSet;
  byStem: Map<string, TermSet>;
  byFamily: Map<string, TermSet>;
  byAcronym: Map<string, TermSet>;
  concepts: { concept: Concept; terms: TermSet }[];
  /** Those found so far. Several stages lay the same terms over the same study. */
  covers: WeakMap<Discourse, Int32Array>;
}

function include(map: Map<string, TermSet>, key: string, terms: TermSet): void {
  if (terms) map.set(key, (map.get(key) ?? 0) | terms);
}

function weightOfWord({ kind, lemma }: Lexeme): number {
  if (kind === 'number') return WEIGHT.number;
  if (lemma === 'event') return WEIGHT.event;
  return GENERAL_WORDS.has(lemma) ? WEIGHT.general : WEIGHT.word;
}

export function termsOf(mention: Mention, vocabulary: Vocabulary): Terms {
  const passage = parsePassage(mention.text);
  const all = { from: 0, to: passage.count };
  const terms: Terms = {
    passage,
    weights: [],
    telling: 0,
    byStem: new Map(),
    byFamily: new Map(),
    byAcronym: new Map(),
    concepts: [],
    covers: new WeakMap(),
  };
  const bits = new Int32Array(passage.count);
  const over = ({ from, to }: TokenRange): TermSet => bits.subarray(from, to).reduce((set, bit) => set | bit, 0);
  const skipped = [...findTimepoints(passage, all), ...passage.abbreviations.map(({ short }) => short)];
  const context = contextStart(passage);
  let depth = 0;
  passage.lexemes.forEach((lexeme, index) => {
    const { word, lemma, stem, isContent, shape } = lexeme;
    depth += Number(word === '(') - Number(word === ')');
    const counts =
      (isContent || (shape === 'X' && index > 0)) &&
      !CHANGE_WORDS.has(lemma) &&
      !skipped.some(({ from, to }) => from <= index && index < to);
    if (!counts) return;
    if (!terms.byStem.has(stem) && terms.weights.length < MOST_TERMS) {
      const weight = weightOfWord(lexeme);
      if (weight === WEIGHT.word) terms.telling |= 1 << terms.weights.length;
      include(terms.byStem, stem, 1 << terms.weights.length);
      terms.weights.push(weight * (depth > 0 ? WEIGHT.bracketed : 1) * (index > context ? WEIGHT.context : 1));
    }
    bits[index] = terms.byStem.get(stem) ?? 0;
  });
  terms.telling ||= over(all);
  for (const { short, long } of passage.abbreviations)
    include(
      terms.byAcronym,
      passage.lexemes
        .slice(short.from, short.to)
        .map(({ lemma }) => lemma)
        .join(''),
      over(long),
    );
  for (const family of FAMILIES.findAll(passage)) include(terms.byFamily, family.tag, over(family));
  for (const match of vocabulary.match(passage)) terms.concepts.push({ concept: match.concept, terms: over(match) });
  // The question's own reading knows shorthand and has mended spelling.
  const named = mention.concept && vocabulary.concept(mention.concept.id);
  if (named) {
    const core = mention.core
      ? rangeOf(passage, { start: mention.core.start - mention.start, end: mention.core.end - mention.start })
      : all;
    terms.concepts.push({ concept: named, terms: over(core) });
  }
  addAcronyms(terms, bits);
  return terms;
}

const OPENS_CONTEXT = wordSet('in among for after during following');

/** Where a phrase stops naming the thing and starts on its setting: "rash | in children with asthma". */
function contextStart(passage: Passage): number {
  const { lexemes, words } = passage;
  const first = lexemes.findIndex(
    ({ isContent, lemma }) => isContent && !GENERAL_WORDS.has(lemma) && !CHANGE_WORDS.has(lemma),
  );
  const start = words.findIndex(
    (word, index) =>
      index > Math.max(first, 0) &&
      (word === '-'
        ? !isJoined(passage, index)
        : OPENS_CONTEXT.has(word) &&
          words[index - 1] !== '-' &&
          !CHANGE_WORDS.has(lexemes[index - 1].lemma) &&
          words[index - 1] !== 'need'),
  );
  return start < 0 ? passage.count : start;
}

/** A study may use an abbreviation that it never defines, and a word may be written in two parts or one. */
function addAcronyms({ passage, byAcronym, byStem }: Terms, bits: Int32Array): void {
  const content = passage.lexemes.flatMap((lexeme, index) => (lexeme.isContent ? [index] : []));
  content.forEach((first, place) => {
    let letters = '';
    let covered = 0;
    for (const index of content.slice(place, place + LONGEST_ACRONYM)) {
      letters += passage.words[index][0];
      covered |= bits[index];
      if (letters.length > 1 && !byStem.has(letters)) include(byAcronym, letters, covered);
      if (letters.length === 2) include(byStem, passage.words[first] + passage.lexemes[index].stem, covered);
    }
  });
}

export function weightOf({ weights }: Terms, set: TermSet): number {
  let total = 0;
  for (let term = 0; set >> term; term++) if (set & (1 << term)) total += weights[term];
  return total;
}

/** The share of a slot's weight that these of its terms carry. */
export const coverage = (terms: Terms, set: TermSet): number =>
  weightOf(terms, set) / (weightOf(terms, 2 ** terms.weights.length - 1) || 1);

export function termsIn(cover: Int32Array, { from, to }: TokenRange): TermSet {
  let set = 0;
  for (let index = from; index < to; index++) set |= cover[index];
  return set;
}

function isSameWord(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  return shorter >= SHARED_PREFIX && Math.abs(a.length - b.length) <= 3 && a.startsWith(b.slice(0, shorter));
}

/** For each token of a study, the terms that it expresses: by stem, synonym, narrower concept or abbreviation. */
export function coverOf(terms: Terms, discourse: Discourse, vocabulary: Vocabulary): Int32Array {
  const cover = terms.covers.get(discourse) ?? findCover(terms, discourse, vocabulary);
  terms.covers.set(discourse, cover);
  return cover;
}

function findCover(terms: Terms, { passage, aliases, conceptAt }: Discourse, vocabulary: Vocabulary): Int32Array {
  const { lexemes, words } = passage;
  const cover = new Int32Array(passage.count);
  const spread = ({ from, to }: TokenRange, set: TermSet): void => {
    for (let index = from; set && index < to; index++) cover[index] |= set;
  };
  const longStems = [...terms.byStem.keys()].filter((stem) => stem.length >= SHARED_PREFIX);
  const initials = longStems.map((stem) => stem[0]).join('');
  for (let index = 0; index < passage.count; index++) {
    const { stem, lemma, shape, isContent, hasCapital } = lexemes[index];
    if (!isContent && shape !== 'X') continue;
    const named = conceptAt[index];
    let set = terms.byStem.get(stem) ?? 0;
    // Drug names differ by a few letters, and are never matched loosely.
    if (!set && stem.length >= SHARED_PREFIX && initials.includes(stem[0]) && named?.concept.group !== 'chemical') {
      for (const other of longStems) if (isSameWord(other, stem)) set |= terms.byStem.get(other) ?? 0;
    }
    // An abbreviation that the study defines is matched by its long form, and never by a guess at its letters.
    if (hasCapital && !aliases[index] && (shape.includes('XX') || shape === 'XxX'))
      set |= terms.byAcronym.get(lemma) ?? 0;
    cover[index] |= set;
    if (words[index + 1] === '-' && index + 2 < passage.count) {
      const joined = words[index] + lexemes[index + 2].stem;
      spread(
        { from: index, to: index + 3 },
        (terms.byStem.get(joined) ?? 0) | (shape === 'XX' ? (terms.byAcronym.get(joined) ?? 0) : 0),
      );
    }
    if (named?.from !== index || !named.concept.id) continue;
    for (const { concept, terms: conceptSet } of terms.concepts) {
      if (isWithin(named.concept.id, concept.id, vocabulary)) spread(named, conceptSet);
    }
  }
  if (terms.byFamily.size > 0)
    for (const family of FAMILIES.findAll(passage)) spread(family, terms.byFamily.get(family.tag) ?? 0);
  for (const { short, long } of passage.abbreviations) spread(long, termsIn(cover, short) & ~termsIn(cover, long));
  for (let index = 0; index < passage.count; index++) {
    const meaning = aliases[index];
    if (meaning) cover[index] |= termsIn(cover, meaning);
  }
  return cover;
}
