// An import writes some 450 terms a record. Copying their bytes from one table is faster than joining strings.

const WORD = Int32Array.BYTES_PER_ELEMENT;
/** A term's row: the last call of `writeUpTo` that met it, how often, and the length of the bytes that follow. */
const [MET_IN, TIMES_MET, LENGTH, BYTES] = [0, 1, 2, 3];
/** The words that are copied at a time, and so the bytes to spare at the end of the table and of the output. */
const ROUND = 3;
const SLACK = ROUND * WORD;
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
  /** Row 0 is empty. */
  #tableEnd = BYTES;
  #outputEnd = 0;
  #calls = 0;

  get bytesUsed(): number {
    return this.#tableEnd * WORD;
  }

  /** Gives a term its number, which is never 0. */
  add(term: string): number {
    const [table, spaced] = [this.#table, `${term} `];
    const row = this.#reserve(BYTES + Math.ceil(Buffer.byteLength(spaced) / WORD));
    table.words[row + LENGTH] = table.bytes.write(spaced, (row + BYTES) * WORD);
    return row;
  }

  /** Gives a list of terms its number. The empty list is 0. */
  addList(terms: readonly number[]): number {
    const list = this.#reserve(1 + terms.length);
    const { words } = this.#table;
    words[list] = terms.length;
    for (let index = 0; index < terms.length; index++) words[list + 1 + index] = terms[index];
    return list;
  }

  /** A 0 among the terms writes nothing. */
  write(terms: readonly number[]): void {
    const { words } = this.#table;
    let at = this.#outputEnd;
    let end = at;
    for (let index = 0; index < terms.length; index++) end += words[terms[index] + LENGTH];
    if (end + SLACK > this.#output.bytes.length) this.#output.grow(end + SLACK);
    const { unaligned } = this.#output;
    for (let index = 0; index < terms.length; index++) {
      const termEnd = at + words[terms[index] + LENGTH];
      let from = terms[index] + BYTES;
      // Nearly every term fits in one round, so the processor need not guess its length. The next covers the excess.
      do {
        unaligned.setInt32(at, words[from], true);
        unaligned.setInt32(at + WORD, words[from + 1], true);
        unaligned.setInt32(at + 2 * WORD, words[from + 2], true);
        from += ROUND;
        at += SLACK;
      } while (at < termEnd);
      at = termEnd;
    }
    this.#outputEnd = end;
  }

  /** Writes the terms of the lists, each at most so many times. */
  writeUpTo(most: number, lists: readonly number[]): void {
    const { words } = this.#table;
    const call = ++this.#calls;
    const terms: number[] = [];
    for (const list of lists) {
      for (let at = list + 1; at <= list + words[list]; at++) {
        const term = words[at];
        if (words[term + MET_IN] !== call) {
          words[term + MET_IN] = call;
          words[term + TIMES_MET] = 0;
        }
        if (words[term + TIMES_MET]++ < most) terms.push(term);
      }
    }
    this.write(terms);
  }

  /** What has been written. The next term starts a new text. */
  take(): string {
    const text = this.#output.bytes.toString('utf8', 0, this.#outputEnd - 1);
    this.#outputEnd = 0;
    return text;
  }

  #reserve(wordCount: number): number {
    this.#tableEnd += wordCount;
    if (this.bytesUsed + SLACK > this.#table.bytes.length) this.#table.grow(this.bytesUsed + SLACK);
    return this.#tableEnd - wordCount;
  }
}
