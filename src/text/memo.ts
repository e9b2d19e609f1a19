import type { Lexeme } from './lexeme.ts';

const SLOTS = 1 << 16;

/**
 * A 32-bit integer that follows from a lexeme, worked out on first use. Common words have low serial numbers, so
 * theirs lie together in the processor's cache, where a `Map` or a large table would miss it on every token.
 */
export class LexemeMemo {
  /** Each slot holds a serial number, then the value. */
  readonly #slots = new Int32Array(2 * SLOTS);
  readonly #valueOf: (lexeme: Lexeme) => number;

  constructor(compute: (lexeme: Lexeme) => number) {
    this.#valueOf = compute;
  }

  of(lexeme: Lexeme): number {
    const slots = this.#slots;
    const slot = 2 * (lexeme.serial & (SLOTS - 1));
    if (slots[slot] !== lexeme.serial) {
      slots[slot + 1] = this.#valueOf(lexeme);
      slots[slot] = lexeme.serial;
    }
    return slots[slot + 1];
  }

  /** Quicker than `of` among other work: in a loop of its own, the processor can wait for several rare words at once. */
  ofEach(lexemes: readonly Lexeme[], from: number, to: number): number[] {
    const values = new Array<number>(Math.max(0, to - from));
    for (let index = from; index < to; index++) values[index - from] = this.of(lexemes[index]);
    return values;
  }
}

/** A function that computes its value at the first call, and keeps it. */
export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
