// Formats in which each field starts a line with a tag.
import type { Document } from '../shapes/document.ts';
import { addValue, type NamedValues } from './citation.ts';
import { type Entry, entryAt, failureAt, type Origin } from './entry.ts';
import { LIMITS, recordTooLarge } from './limits.ts';
import { linesOf, type TextChunks } from './lines.ts';
import { withoutColours } from './markup.ts';

export interface TaggedFormat {
  origin: Origin;
  /** Captures a line's tag. The value is the rest of the line, and a line without a tag continues the last value. */
  tag: RegExp;
  /** Whether this tag opens a record, given the fields of the one that is open. */
  opens(tag: string, open: NamedValues | undefined): boolean;
  /** The tag that closes a record, where the format has one. What follows it is ignored until a record opens. */
  closer?: string;
  /** Whether the lines of this tag are items of a list, and not one wrapped value. */
  isList(tag: string): boolean;
  build(values: NamedValues): Document;
}

class TaggedReader {
  readonly #format: TaggedFormat;
  #entries: Entry[] = [];
  #lineNumber = 0;
  #record?: { values: NamedValues; line: number; length: number; tag: string };

  constructor(format: TaggedFormat) {
    this.#format = format;
  }

  read(lines: string[]): Entry[] {
    this.#entries = [];
    for (const line of lines) this.#readLine(line);
    return this.#entries;
  }

  end(): Entry[] {
    this.#entries = [];
    const { closer } = this.#format;
    if (!closer) this.#close();
    else if (this.#record) {
      const cause = `The file ends in the middle of this record, before its ${closer} line. Export it again.`;
      this.#entries.push(failureAt(this.#record.line, cause));
    }
    return this.#entries;
  }

  #readLine(raw: string): void {
    this.#lineNumber++;
    // Files that were joined end to end have a byte order mark at each seam.
    const line = withoutColours(raw.replaceAll('\ufeff', ''));
    const [start, tag] = this.#format.tag.exec(line) ?? [];
    if (tag && tag === this.#format.closer) {
      this.#close();
      return;
    }
    if (tag && this.#format.opens(tag, this.#record?.values)) {
      this.#close();
      this.#record = { values: new Map(), line: this.#lineNumber, length: 0, tag };
    }
    const record = this.#record;
    if (!record) return;
    record.length += line.length + 1;
    if (record.length > LIMITS.rawRecord) throw recordTooLarge(record.line);
    const text = line.slice(start?.length ?? 0).trim();
    if (tag) {
      record.tag = tag;
      addValue(record.values, tag, text);
    } else if (text) {
      const values = record.values.get(record.tag) ?? [];
      values[values.length - 1] += (this.#format.isList(record.tag) ? '\n' : ' ') + text;
    }
  }

  #close(): void {
    const record = this.#record;
    if (record) this.#entries.push(entryAt(record.line, this.#format.origin, () => this.#format.build(record.values)));
    this.#record = undefined;
  }
}

export async function* readTagged(chunks: TextChunks, format: TaggedFormat): AsyncGenerator<Entry> {
  const reader = new TaggedReader(format);
  for await (const lines of linesOf(chunks)) yield* reader.read(lines);
  yield* reader.end();
}
