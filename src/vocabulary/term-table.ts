import { hashText, mix } from '../text/hash.ts';
import type { Lexeme } from '../text/lexeme.ts';

// A trie of terms, flattened into an open-addressed hash table. A node is a run of lemmas, known by two hashes:
// `place` picks the slot and `check` is stored there, so that one name is not taken for another by collision.

/** Each slot holds a check (0 if empty), then a node. */
export const SLOT_WIDTH = 2;
/** A node's lowest bit says that longer terms start with it. The rest says where its senses start, or is 0. */
export const CONTINUES = 1;

/** A sense is a concept's index above these flags, then the hash of the spelling that a cased term needs. */
export const SENSE_WIDTH = 2;
export const SENSE = { last: 1, cased: 2, alone: 4, plural: 8, flagBits: 4 } as const;

export const nextPlace = (place: number, lexeme: Lexeme): number => mix(place, lexeme.lemmaHash);

export const nextCheck = (check: number, lexeme: Lexeme): number =>
  mix(mix(check, lexeme.lemmaSample), lexeme.lemmaHash) | 1;

/** The slot that holds this node, or the empty one where it would go. */
export function slotOf(table: Int32Array, place: number, check: number): number {
  const mask = table.length - 1;
  let slot = (place << 1) & mask;
  while (table[slot] !== check && table[slot] !== 0) slot = (slot + SLOT_WIDTH) & mask;
  return slot;
}

/** The screen has 2^21 bits, in words of 2^5. */
const SCREEN_WORDS = 1 << 16;
/** Making the screen reads the whole table, which only a long job repays. */
const PROBES_BEFORE_SCREEN = 50_000;

const screenWord = (check: number): number => check >>> 16;
/** A check's lowest bit is always set. */
const screenBit = (check: number): number => 1 << (check >> 1);

/** Finds nodes. Most runs of words are none, and a screen far smaller than the table says so of nearly all. */
export class NodeFinder {
  readonly #table: Int32Array;
  #screen?: Int32Array;
  #probes = 0;

  constructor(table: Int32Array) {
    this.#table = table;
  }

  /** 0 if there is none. */
  find(place: number, check: number): number {
    if (this.#screen) {
      if (!(this.#screen[screenWord(check)] & screenBit(check))) return 0;
    } else if (++this.#probes === PROBES_BEFORE_SCREEN) this.#screen = screenOf(this.#table);
    return this.#table[slotOf(this.#table, place, check) + 1];
  }
}

function screenOf(table: Int32Array): Int32Array {
  const screen = new Int32Array(SCREEN_WORDS);
  for (let slot = 0; slot < table.length; slot += SLOT_WIDTH) screen[screenWord(table[slot])] |= screenBit(table[slot]);
  return screen;
}

/** Hyphens and possessives do not tell terms apart: "beta-blocker", "Crohn's disease". */
export const isSilent = ({ word }: Lexeme): boolean => word === '-' || word === "'s" || word === "'";

export const isPlural = ({ word, lemma }: Lexeme): boolean => word !== lemma;

/** The capitals of a run of tokens, less a plural ending. */
export function spellingHash(lexemes: readonly Lexeme[], from: number, to: number): number {
  let hash = 0;
  for (let index = from; index < to; index++) {
    const { text, word, lemma } = lexemes[index];
    if (!isSilent(lexemes[index])) hash = mix(hash, hashText(word === lemma ? text : text.slice(0, lemma.length)));
  }
  return hash;
}
