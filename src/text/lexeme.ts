import { stemmer } from 'stemmer';
import { fold, singular } from './fold.ts';
import { checkStretch, hashStretch, hashText } from './hash.ts';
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
  /** Its length and two of its letters: what a vocabulary checks a hash against. */
  readonly lemmaSample: number;
  readonly stemHash: number;
  readonly shapeHash: number;
  readonly prefixHash: number;
  readonly suffix2Hash: number;
  readonly suffix3Hash: number;
  readonly suffix4Hash: number;
}

const LONGEST_STEMMED = 40;

// An open-addressed cache keyed on two hashes of the characters, so that a token seen before is never cut out of its text.
const SLOT_COUNTS = { first: 1 << 14, most: 1 << 18 };
const [HASH, CHECK, PLACE, SLOT_WIDTH] = [0, 1, 2, 4];
/** Each slot holds the two hashes, then a place in `cached`. Place 0 marks an empty slot. It is never more than half full. */
let slots = new Int32Array(SLOT_WIDTH * SLOT_COUNTS.first);
/** In order of first sight, so that common words lie close together. */
let cached: (Lexeme | undefined)[] = [undefined];
let lastSerial = 0;

export const lexemeOf = (text: string): Lexeme =>
  lexemeAt(text, 0, text.length, hashText(text), checkStretch(text, 0, text.length));

/** The lexeme of a stretch of text whose hashes are known. */
export function lexemeAt(text: string, start: number, end: number, hash: number, check: number): Lexeme {
  const slot = slotOf(hash, check);
  return cached[slots[slot + PLACE]] ?? remember(text.slice(start, end), hash, check);
}

/** The slot that has these hashes, or the empty one where they would go. */
function slotOf(hash: number, check: number): number {
  const mask = slots.length - 1;
  let slot = Math.imul(hash ^ (hash >>> 16), SLOT_WIDTH) & mask;
  while ((slots[slot + HASH] !== hash || slots[slot + CHECK] !== check) && slots[slot + PLACE] !== 0)
    slot = (slot + SLOT_WIDTH) & mask;
  return slot;
}

function remember(text: string, hash: number, check: number): Lexeme {
  if (2 * SLOT_WIDTH * cached.length > slots.length) makeRoom();
  const lexeme = describe(interned(text));
  fillSlot(hash, check, cached.push(lexeme) - 1);
  return lexeme;
}

function fillSlot(hash: number, check: number, place: number): void {
  const slot = slotOf(hash, check);
  slots[slot + HASH] = hash;
  slots[slot + CHECK] = check;
  slots[slot + PLACE] = place;
}

/** The table starts small, to fit the processor's cache. At its largest it is emptied. */
function makeRoom(): void {
  const full = slots;
  if (full.length === SLOT_WIDTH * SLOT_COUNTS.most) {
    cached = [undefined];
    slots.fill(0);
    return;
  }
  slots = new Int32Array(2 * full.length);
  for (let slot = 0; slot < full.length; slot += SLOT_WIDTH) {
    if (full[slot + PLACE] !== 0) fillSlot(full[slot + HASH], full[slot + CHECK], full[slot + PLACE]);
  }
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
    // Every pass over a text reads these six, so they lie together in the processor's cache.
    serial: ++lastSerial,
    word,
    kind,
    foldedHash,
    lemmaHash: hashText(lemma),
    lemmaSample: lemma.length ^ (lemma.charCodeAt(0) << 8) ^ (lemma.charCodeAt(lemma.length >> 1) << 16),
    text,
    lemma,
    stem,
    value: kind === 'number' ? numberValue(word) : Number.NaN,
    shape,
    isContent: kind !== 'sign' && (!STOP_WORDS.has(word) || /^[A-Z]{2,}$/.test(text)),
    isStop: word.endsWith('.') || word === '?' || word === '!',
    hasCapital: shape.includes('X'),
    wordHash: kind === 'number' ? hashText(learnt) : foldedHash,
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
