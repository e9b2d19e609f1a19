import { hashText } from '../text/hash.ts';

/** A sparse vector whose dimensions are hashes. The same id may stand twice; its values then add up. */
export class Features {
  readonly ids: number[] = [];
  readonly values: number[] = [];

  /** A named feature. On a hot path, mix hashes and call `addHash`. */
  add(name: string, value: number | boolean = 1): this {
    return this.addHash(hashText(name), Number(value));
  }

  addHash(id: number, value = 1): this {
    if (value !== 0) {
      this.ids.push(id);
      this.values.push(value);
    }
    return this;
  }
}

/** The features of a sequence: `width` hashes for each position, one position after another. 0 means none. */
export interface SequenceFeatures {
  length: number;
  width: number;
  ids: Int32Array;
}

/** Gives so many zeros to write features into. */
export type Room = (length: number) => Int32Array;

export const freshRoom: Room = (length) => new Int32Array(length);

const reused = new Int32Array(1 << 16);

/** For features that are scored at once: the next call overwrites them. Fresh memory costs more than filling it does. */
export const reusedRoom: Room = (length) =>
  length > reused.length ? freshRoom(length) : reused.subarray(0, length).fill(0);
