import type { Knowledge } from '../reading/knowledge.ts';
import type { Correction } from '../shapes/question.ts';
import { singular } from '../text/fold.ts';
import { lexemeOf } from '../text/lexeme.ts';
import type { Passage } from '../text/passage.ts';
import { WordFilter } from './word-filter.ts';

export interface Spelling {
  /** With the same offsets, and the right word in place of each misspelt one. */
  passage: Passage;
  corrections: Correction[];
  notUnderstood: string[];
}

const SHORTEST_CORRECTED = 5;
const LONGEST_CORRECTED = 30;
/** Only a long word is still recognisable after two slips. */
const SHORTEST_WITH_TWO_SLIPS = 9;
/** A text with more unknown words than this is not English with a few slips. */
const MOST_CORRECTED = 12;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const VOWELS = 'aeiouy';
const SOUND_ALIKES = [
  ['f', 'ph'],
  ['c', 'k'],
  ['c', 's'],
  ['s', 'z'],
  ['x', 'ks'],
  ['t', 'th'],
  ['c', 'ch'],
  ['r', 'rh'],
];

export function mendSpelling(passage: Passage, knowledge: Knowledge): Spelling {
  const speller = new Speller(knowledge);
  const inTerm = new Uint8Array(passage.count);
  for (const { from, to } of knowledge.vocabulary.match(passage)) inTerm.fill(1, from, to);
  for (const { short } of passage.abbreviations) inTerm.fill(1, short.from, short.to);
  const readings = new Map<string, string | undefined>();
  const lexemes = passage.lexemes.map((lexeme, index) => {
    if (lexeme.kind !== 'word' || inTerm[index] || speller.knows(lexeme.word)) return lexeme;
    if (!readings.has(lexeme.text)) {
      const mayCorrect = readings.size < MOST_CORRECTED && /^[A-Za-z][a-z]+$/.test(lexeme.text);
      readings.set(lexeme.text, mayCorrect ? speller.correct(passage, index) : undefined);
    }
    const readAs = readings.get(lexeme.text);
    return readAs ? lexemeOf(readAs) : lexeme;
  });
  return {
    passage: { ...passage, lexemes, words: lexemes.map(({ word }) => word) },
    corrections: [...readings].flatMap(([typed, readAs]) => (readAs ? [{ typed, readAs }] : [])),
    notUnderstood: [...readings].flatMap(([typed, readAs]) => (readAs ? [] : [typed])),
  };
}

class Speller {
  readonly #words: WordFilter;
  readonly #knowledge: Knowledge;

  constructor(knowledge: Knowledge) {
    this.#words = new WordFilter(knowledge.weights('words'));
    this.#knowledge = knowledge;
  }

  knows(word: string): boolean {
    return (
      word.length === 1 ||
      /^\d/.test(word) ||
      this.#words.has('known', word) ||
      this.#words.has('known', singular(word))
    );
  }

  /** The one word that was surely meant, if there is one. */
  correct({ words }: Passage, index: number): string | undefined {
    const word = words[index];
    if (word.length < SHORTEST_CORRECTED || word.length > LONGEST_CORRECTED) return undefined;
    const slips = slipsOf(word);
    let candidates = [...new Set([...slips, ...editsOf(word)])].filter((other) => this.#isWord(other));
    if (candidates.length === 0 && word.length >= SHORTEST_WITH_TWO_SLIPS) {
      const twice = new Set([...soundSlipsOf(word)].flatMap((slip) => [...soundSlipsOf(slip)]));
      return this.#onlyConcept([...twice].filter((other) => this.#isWord(other)));
    }
    // Drugs are named a consonant apart, so another consonant may be another drug.
    const drugs = candidates.filter((other) => this.#isDrug(other));
    if (drugs.length > 0) {
      const meant = this.#onlyConcept(drugs);
      return meant && slips.has(meant) ? meant : undefined;
    }
    const makesTerm = (other: string): boolean =>
      [`${words[index - 1]} ${other}`, `${other} ${words[index + 1]}`].some((term) => this.#isTerm(term));
    for (const prefer of [
      makesTerm,
      (other: string): boolean => slips.has(other),
      (other: string): boolean => this.#isTerm(other),
    ]) {
      const preferred = candidates.filter(prefer);
      if (preferred.length > 0) candidates = preferred;
    }
    return new Set(candidates.map(singular)).size === 1 ? candidates[0] : undefined;
  }

  /** The first of the names, if they are all names of one thing. */
  #onlyConcept(names: readonly string[]): string | undefined {
    const concepts = names.map((name) => this.#knowledge.vocabulary.lookup(name)[0]?.id ?? singular(name));
    return new Set(concepts).size === 1 ? names[0] : undefined;
  }

  #isWord(word: string): boolean {
    return this.#words.has('common', word) || this.#words.has('drug', word);
  }

  #isTerm(term: string): boolean {
    return this.#knowledge.vocabulary.lookup(term).length > 0;
  }

  #isDrug(word: string): boolean {
    return this.#words.has('drug', word) || this.#knowledge.vocabulary.lookup(word)[0]?.group === 'chemical';
  }
}

const spliced = (word: string, at: number, length: number, text: string): string =>
  word.slice(0, at) + text + word.slice(at + length);

/** Spellings that sound the same: another vowel, a doubled letter, a silent e, f for ph. */
function soundSlipsOf(word: string): Set<string> {
  const slips = new Set([word.endsWith('e') ? word.slice(0, -1) : `${word}e`]);
  for (let at = 0; at < word.length; at++) {
    if (at > 0)
      slips.add(spliced(word, at, word[at] === word[at - 1] ? 1 : 0, word[at] === word[at - 1] ? '' : word[at]));
    if (at > 0 && VOWELS.includes(word[at])) for (const vowel of VOWELS) slips.add(spliced(word, at, 1, vowel));
    for (const pair of SOUND_ALIKES) {
      for (const [from, to] of [pair, pair.toReversed()])
        if (word.startsWith(from, at)) slips.add(spliced(word, at, from.length, to));
    }
  }
  return slips;
}

/** Slips of the ear, and of the finger: a letter lost, added or swapped with its neighbour. */
function slipsOf(word: string): Set<string> {
  const slips = soundSlipsOf(word);
  for (let at = 1; at <= word.length; at++) {
    slips.add(spliced(word, at, 1, ''));
    if (at < word.length - 1) slips.add(spliced(word, at, 2, word[at + 1] + word[at]));
    for (const letter of LETTERS) slips.add(spliced(word, at, 0, letter));
  }
  return slips;
}

/** One letter for another, after the first. */
const editsOf = (word: string): string[] =>
  [...word].flatMap((_, at) => (at === 0 ? [] : LETTERS.map((letter) => spliced(word, at, 1, letter))));
