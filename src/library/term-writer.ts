// An import writes some 450 terms a record. Copying their bytes from one table is faster than joining strings.

const WORD = Int32Array.BYTES_PER_ELEMENT;
/** A term's row: the text that it was last written in, how often there, and the length of the bytes that follow. */
const [TEXT, WRITTEN, LENGTH, BYTES] = [0, 1, 2, 3];
const FIRST_SIZE = 1 << 16;

/** Bytes that grow, and the same as 32-bit words. */
class Room {
  bytes = Buffer.alloc(FIRST_SIZE);
  words = new Int32Array(this.bytes.buffer);
  unaligned = new DataView(this.bytes.buffer);

  grow(least: number): void {
    const larger = Buffer.alloc(WORD * Math.ceil((2 * least) / WORD));
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new Int32Array(larger.buffer);
    this.unaligned = new DataView(larger.buffer);
  }
}

/** Writes terms, each known by a number, into texts with spaces between them. */
export class TermWriter {
  readonly #table = new Room();
  readonly #output = new Room();
  #tableEnd = 1;
  #outputEnd = 0;
  #text = 1;

  get bytesUsed(): number {
    return this.#tableEnd * WORD;
  }

  /** Gives a term its number, which is never 0. */
  add(term: string): number {
    const [table, row, spaced] = [this.#table, this.#tableEnd, `${term} `];
    const length = Buffer.byteLength(spaced);
    this.#tableEnd += BYTES + Math.ceil(length / WORD);
    if (this.bytesUsed > table.bytes.length) table.grow(this.bytesUsed);
    table.words[row + LENGTH] = table.bytes.write(spaced, (row + BYTES) * WORD);
    return row;
  }

  write(term: number): void {
    const { words } = this.#table;
    const end = this.#outputEnd + words[term + LENGTH];
    if (end + WORD > this.#output.bytes.length) this.#output.grow(end + WORD);
    const { unaligned } = this.#output;
    for (let at = this.#outputEnd, from = term + BYTES; at < end; at += WORD)
      unaligned.setInt32(at, words[from++], true);
    this.#outputEnd = end;
  }

  /** Writes each of the terms that this text has fewer than `most` of. */
  writeUpTo(most: number, terms: readonly number[]): void {
    const { words } = this.#table;
    for (const term of terms) {
      if (words[term + TEXT] !== this.#text) {
        words[term + TEXT] = this.#text;
        words[term + WRITTEN] = 0;
      }
      if (words[term + WRITTEN]++ < most) this.write(term);
    }
  }

  /** What has been written. The next term starts a new text. */
  take(): string {
    const text = this.#output.bytes.toString('utf8', 0, this.#outputEnd - 1);
    this.#outputEnd = 0;
    this.#text++;
    return text;
  }
}
