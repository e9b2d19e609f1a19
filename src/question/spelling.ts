import type { Knowledge } from '../reading/knowledge.ts';
import type { Correction } from '../shapes/question.ts';
import { singular } from '../text/fold.ts';
import { lexemeOf } from '../text/lexeme.ts';
import type { Passage } from '../text/passage.ts';
import type { TokenRange } from '../text/tokens.ts';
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
const PREFIX = /^(?:non|anti|pre|post|peri|sub|supra|intra|micro|un|re)/;
const ENDING = /(?:ic|ical|ically|al|ally|ly|ed|ing|er|ier|est|iest|ized|y)$/;
const BASE_ENDINGS = ['', 'e', 'y', 'ia', 'ism'];
const SHORTEST_BASE = 5;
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

export function mendSpelling(passage: Passage, glossed: readonly TokenRange[], knowledge: Knowledge): Spelling {
  const speller = new Speller(knowledge);
  const inTerm = new Uint8Array(passage.count);
  for (const { from, to } of [...knowledge.vocabulary.match(passage), ...glossed]) inTerm.fill(1, from, to);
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

  /** A listed word, or one with a regular prefix or ending: "nonvenereal", "hyponatremic". */
  knows(word: string): boolean {
    if (word.length === 1 || /^\d/.test(word) || [word, singular(word)].some((form) => this.#words.has('known', form)))
      return true;
    const stem = word.replace(ENDING, '');
    const bases = [word.replace(PREFIX, ''), ...(stem === word ? [] : BASE_ENDINGS.map((ending) => stem + ending))];
    return bases.some(
      (base) => base.length >= SHORTEST_BASE && this.#words.has('known', base) && !this.#words.has('drug', base),
    );
  }

  /** The one word that was surely meant, if there is one. */
  correct(passage: Passage, index: number): string | undefined {
    const word = passage.words[index];
    if (word.length < SHORTEST_CORRECTED || word.length > LONGEST_CORRECTED) return undefined;
    const slips = slipsOf(word);
    const candidates = [...new Set([...slips, ...editsOf(word)])].filter((other) => this.#isWord(other));
    if (candidates.length === 0) return word.length >= SHORTEST_WITH_TWO_SLIPS ? this.#afterTwoSlips(word) : undefined;
    const drugs = candidates.filter((other) => this.#isDrug(other));
    if (drugs.length === 0) return this.#plainWord(passage, index, candidates);
    // Drugs are named a consonant apart, so another consonant may be another drug.
    const meant = this.#onlyConcept(drugs);
    return meant && slips.has(meant) ? meant : undefined;
  }

  /** A drug is taken only if no other is as near. */
  #afterTwoSlips(word: string): string | undefined {
    const twice = (change: (from: string) => Iterable<string>): string[] => [
      ...new Set([...change(word)].flatMap((once) => [...change(once)])),
    ];
    const candidates = twice(soundSlipsOf).filter((other) => this.#isWord(other));
    const rivals = candidates.some((other) => this.#isDrug(other))
      ? twice(editsOf).filter((other) => this.#words.has('drug', other))
      : [];
    return this.#onlyConcept([...candidates, ...rivals]);
  }

  /** The word that makes a term with its neighbour, or else the one that sounds the same or lacked a letter. */
  #plainWord({ words, lexemes }: Passage, index: number, candidates: readonly string[]): string | undefined {
    const word = words[index];
    const inTerm = candidates.filter((other) =>
      [`${words[index - 1]} ${other}`, `${other} ${words[index + 1]}`].some((term) => this.#isTerm(term)),
    );
    const sounds = soundSlipsOf(word);
    const isSwapped = (other: string): boolean => [...other].sort().join() === [...word].sort().join();
    const likely = candidates.filter(
      (other) =>
        sounds.has(other) || consonants(other) === consonants(word) || other.length > word.length || isSwapped(other),
    );
    const terms = likely.filter((other) => this.#isTerm(other));
    // A capital inside a sentence marks a name, which no list holds.
    const isName = index > 0 && lexemes[index].shape === 'Xx';
    const best = [inTerm, terms, isName ? [] : likely].find((list) => list.length > 0) ?? [];
    return new Set(best.map(singular)).size === 1 ? best[0] : undefined;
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

const consonants = (word: string): string => word.replace(/[aeiouy]/g, '');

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
