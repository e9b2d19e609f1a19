import { stemmer } from 'stemmer';
import { codesOf } from './codes.ts';
import { fold, singular } from './fold.ts';
import { hashStretch, hashText } from './hash.ts';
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
const SLOT_COUNTS = { first: 1 << 14, most: 1 << 18 };
/** Each slot holds a hash, then a place in `cached`. Place 0 marks an empty slot. It is never more than half full. */
let slots = new Int32Array(2 * SLOT_COUNTS.first);
/** In order of first sight, so that common words lie close together. */
let cached: (Lexeme | undefined)[] = [undefined];
/** Their characters end to end, and where each one's end. */
let spellings = new Uint16Array(SLOT_COUNTS.most);
const spellingEnds = new Int32Array(SLOT_COUNTS.most);
let lastSerial = 0;

export const lexemeOf = (text: string): Lexeme => lexemeAt(text, codesOf(text), 0, text.length, hashText(text));

/** The lexeme of a stretch of text whose character codes and hash are known. */
export function lexemeAt(text: string, codes: Uint16Array, start: number, end: number, hash: number): Lexeme {
  const mask = slots.length - 1;
  for (let slot = firstSlot(hash); slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
    const place = slots[slot + 1];
    if (slots[slot] === hash && isSpelt(place, codes, start, end)) return cached[place] as Lexeme;
  }
  if (4 * cached.length > slots.length) makeRoom();
  fillSlot(hash, cached.length);
  keepSpelling(cached.length, codes, start, end);
  const lexeme = describe(interned(text.slice(start, end)));
  cached.push(lexeme);
  return lexeme;
}

const firstSlot = (hash: number): number => ((hash ^ (hash >>> 16)) << 1) & (slots.length - 1);

function fillSlot(hash: number, place: number): void {
  let slot = firstSlot(hash);
  while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
  slots[slot] = hash;
  slots[slot + 1] = place;
}

/** The table starts small, to fit the processor's cache. At its largest it is emptied. */
function makeRoom(): void {
  const full = slots;
  if (full.length === 2 * SLOT_COUNTS.most) {
    cached = [undefined];
    slots.fill(0);
    return;
  }
  slots = new Int32Array(2 * full.length);
  for (let slot = 0; slot < full.length; slot += 2) if (full[slot + 1] !== 0) fillSlot(full[slot], full[slot + 1]);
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

/** Most new spellings are of these forms, which need none of the slower tests. */
const PLAIN_WORD = /^[A-Z]?[a-z]+$/;

function describe(text: string): Lexeme {
  const word = formOf(text, fold(text));
  const isPlain = PLAIN_WORD.test(text);
  const kind = isPlain ? 'word' : kindOf(word);
  const isAcronymPlural = !isPlain && /^[A-Z]{2,}s$/.test(text);
  const inflects = kind === 'word' && word.length <= LONGEST_STEMMED && (isPlain || !/^[A-Z]{1,5}$/.test(text));
  const lemma = formOf(word, isAcronymPlural ? word.slice(0, -1) : inflects ? singular(word) : word);
  const stem = inflects && !isAcronymPlural ? stemmer(lemma) : lemma;
  const shape = isPlain ? (text[0] <= 'Z' ? 'Xx' : 'x') : shapeOf(kind === 'word' ? text : word);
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
    prefixHash: hashStretch(learnt, 0, Math.min(3, learnt.length)),
    suffix2Hash: endingHash(learnt, 2),
    suffix3Hash: endingHash(learnt, 3),
    suffix4Hash: endingHash(learnt, 4),
  };
}

const endingHash = (word: string, letters: number): number =>
  hashStretch(word, Math.max(0, word.length - letters), word.length);

function kindOf(word: string): Lexeme['kind'] {
  if (/^[\d.,]*\d$/.test(word)) return 'number';
  return /^[\p{L}\p{N}]/u.test(word) ? 'word' : 'sign';
}

function shapeOf(text: string): string {
  if (/^\d+(?:\.\d+)?$/.test(text)) return text.includes('.') ? 'd.d' : 'd';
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
