import { stemmer } from 'stemmer';
import { codesOf } from './codes.ts';
import { fold, singular } from './fold.ts';
import { hashText } from './hash.ts';
import { STOP_WORDS } from './words.ts';

/** All that follows from a token's spelling alone, worked out once for each spelling. */
export interface Lexeme {
  /** Counts up from 1 in order of first sight. A key for `LexemeMemo`, and never a feature. */
  readonly serial: number;
  readonly text: string;
  /** Folded: see `fold`. */
  readonly word: string;
  /** The folded word in the singular: what a vocabulary matches on. */
  readonly lemma: string;
  /** Porter's stem of the lemma: what loose matching and search use. */
  readonly stem: string;
  readonly kind: 'word' | 'number' | 'sign';
  /** NaN unless it is a number in digits. */
  readonly value: number;
  /** Runs of capitals, small letters and digits: `Xx`, `XX`, `Xxd`, `d.d`. */
  readonly shape: string;
  /** A word or number that is no function word. */
  readonly isContent: boolean;
  /** It may end a sentence: "?", "!", a full stop, or a word that ends in one. */
  readonly isStop: boolean;
  readonly hasCapital: boolean;
  /** Of `word`. */
  readonly foldedHash: number;
  /** Numbers hash by shape, so that models learn "a decimal" and not 0.64. */
  readonly wordHash: number;
  readonly lemmaHash: number;
  readonly stemHash: number;
  readonly shapeHash: number;
  readonly prefixHash: number;
  readonly suffix2Hash: number;
  readonly suffix3Hash: number;
  readonly suffix4Hash: number;
}

const LONGEST_STEMMED = 40;

// An open-addressed cache keyed on the characters themselves, so that a token seen before is never cut out of its text.
const CACHE_SLOTS = 1 << 18;
/** Each slot holds a hash, then a place in `cached`. Place 0 marks an empty slot. */
const slots = new Int32Array(2 * CACHE_SLOTS);
/** In order of first sight, so that common words lie close together. */
let cached: (Lexeme | undefined)[] = [undefined];
/** Their characters end to end, and where each one's end. */
let spellings = new Uint16Array(CACHE_SLOTS);
const spellingEnds = new Int32Array(CACHE_SLOTS);
let lastSerial = 0;

export const lexemeOf = (text: string): Lexeme => lexemeAt(text, codesOf(text), 0, text.length, hashText(text));

/** The lexeme of a stretch of text whose character codes and hash are known. */
export function lexemeAt(text: string, codes: Uint16Array, start: number, end: number, hash: number): Lexeme {
  let slot = (hash ^ (hash >>> 16)) & (CACHE_SLOTS - 1);
  for (; slots[2 * slot + 1] !== 0; slot = (slot + 1) & (CACHE_SLOTS - 1)) {
    const place = slots[2 * slot + 1];
    if (slots[2 * slot] === hash && isSpelt(place, codes, start, end)) return cached[place] as Lexeme;
  }
  if (cached.length > CACHE_SLOTS / 2) {
    cached = [undefined];
    slots.fill(0);
    return lexemeAt(text, codes, start, end, hash);
  }
  slots[2 * slot] = hash;
  slots[2 * slot + 1] = cached.length;
  keepSpelling(cached.length, codes, start, end);
  const lexeme = describe(interned(text.slice(start, end)));
  cached.push(lexeme);
  return lexeme;
}

function keepSpelling(place: number, codes: Uint16Array, start: number, end: number): void {
  const from = spellingEnds[place - 1];
  spellingEnds[place] = from + end - start;
  if (spellingEnds[place] > spellings.length) {
    const larger = new Uint16Array(2 * spellingEnds[place]);
    larger.set(spellings);
    spellings = larger;
  }
  for (let at = start; at < end; at++) spellings[from + at - start] = codes[at];
}

function isSpelt(place: number, codes: Uint16Array, start: number, end: number): boolean {
  const shift = spellingEnds[place - 1] - start;
  if (spellingEnds[place] !== end + shift) return false;
  for (let at = start; at < end; at++) if (spellings[at + shift] !== codes[at]) return false;
  return true;
}

/**
 * V8 keeps one copy of each string that has been a property's name, as it does of the strings in the code, and compares
 * such strings by address. The copy also lets go of the text that a slice would keep alive.
 */
function interned(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}

/** A form of a word, which is mostly the word itself. */
const formOf = (word: string, form: string): string => (form === word ? word : interned(form));

function describe(text: string): Lexeme {
  const word = formOf(text, fold(text));
  const kind = /^[\d.,]*\d$/.test(word) ? 'number' : /^[\p{L}\p{N}]/u.test(word) ? 'word' : 'sign';
  const isAcronymPlural = /^[A-Z]{2,}s$/.test(text);
  const inflects = kind === 'word' && word.length <= LONGEST_STEMMED && !/^[A-Z]{1,5}$/.test(text);
  const lemma = formOf(word, isAcronymPlural ? word.slice(0, -1) : inflects ? singular(word) : word);
  const stem = inflects && !isAcronymPlural ? stemmer(lemma) : lemma;
  const shape = shapeOf(kind === 'word' ? text : word);
  const learnt = kind === 'number' ? `#${shape}` : word;
  const foldedHash = hashText(word);
  return {
    serial: ++lastSerial,
    text,
    word,
    lemma,
    stem,
    kind,
    value: kind === 'number' ? numberValue(word) : Number.NaN,
    shape,
    isContent: kind !== 'sign' && (!STOP_WORDS.has(word) || /^[A-Z]{2,}$/.test(text)),
    isStop: word.endsWith('.') || word === '?' || word === '!',
    hasCapital: shape.includes('X'),
    foldedHash,
    wordHash: kind === 'number' ? hashText(learnt) : foldedHash,
    lemmaHash: hashText(lemma),
    stemHash: hashText(kind === 'number' ? learnt : stem),
    shapeHash: hashText(shape),
    prefixHash: hashText(learnt.slice(0, 3)),
    suffix2Hash: hashText(learnt.slice(-2)),
    suffix3Hash: hashText(learnt.slice(-3)),
    suffix4Hash: hashText(learnt.slice(-4)),
  };
}

function shapeOf(text: string): string {
  if (/^[a-z]+$/.test(text)) return 'x';
  const shape = text
    .replace(/\p{Ll}+/gu, 'x')
    .replace(/\p{Lu}+/gu, (run) => (run.length > 1 ? 'XX' : 'X'))
    .replace(/\d+/g, 'd');
  return interned(shape);
}

/** The tokenizer lets a comma into a number only as a thousands separator, or as a decimal mark after a lone 0. */
function numberValue(word: string): number {
  return Number(word.startsWith('0,') ? word.replace(',', '.') : word.replaceAll(',', ''));
}
