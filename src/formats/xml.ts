// Streams XML, and builds a small tree for one record at a time. No DTD or entity is ever fetched or expanded.
import { decodeHTMLStrict } from 'entities/decode';
import { SaxesParser } from 'saxes';
import { CurbsideError } from '../shapes/errors.ts';
import { type Entry, failureAt } from './entry.ts';
import { LIMITS, recordTooLarge } from './limits.ts';
import type { TextChunks } from './lines.ts';
import type { XmlElement } from './xml-tree.ts';

export interface XmlFormat {
  /** By the name of the element that holds a record. */
  readers: ReadonlyMap<string, (element: XmlElement, line: number) => Entry[]>;
  /** Large elements that nothing is read from. */
  skipped: ReadonlySet<string>;
}

/** The named characters of HTML, which JATS shares. Each stands for one or two characters, so none can be a bomb. */
const NAMED_CHARACTERS = new Proxy<Record<string, string>>(
  {},
  {
    get(_, name) {
      const reference = `&${String(name)};`;
      const character = decodeHTMLStrict(reference);
      return character === reference ? undefined : character;
    },
  },
);

/** Replies that were saved one after another into a file have several roots and declarations. */
const SEAMS = /only one root|XML declaration must be at the start|inappropriately located doctype|outside of root/;

/** From the start of one record to that of the next. More than this is no XML at all. */
const MOST_FAULTS = 1000;

function causeOf({ message }: Error): string {
  const fault = message.replace(/^(\d+):\d+: (.*?)\.?$/s, '$2, at line $1');
  if (fault.includes('undefined entity')) return `It uses an entity of its own (${fault}). These are never expanded.`;
  return fault.includes('unclosed tag')
    ? 'The file ends in the middle of its XML, or a bare & hides the rest. Download it again.'
    : `The XML is broken: ${fault}.`;
}

class XmlReader {
  readonly #parser = new SaxesParser();
  readonly #format: XmlFormat;
  #entries: Entry[] = [];
  /** The record that is being read, and the open elements in it. */
  #open: XmlElement[] = [];
  #depth = 0;
  #skipping = 0;
  #record: { line: number; position: number; fault?: string } = { line: 1, position: 0 };
  /** After a fault the parser is out of step, and complains of what follows until the next record starts. */
  #hasFailed = false;
  #faults = 0;

  constructor(format: XmlFormat) {
    this.#format = format;
    const addText = (text: string): void => {
      if (this.#skipping === 0) this.#open.at(-1)?.children.push(text);
    };
    this.#parser.ENTITIES = NAMED_CHARACTERS;
    this.#parser.on('opentag', ({ name, attributes }) => this.#enter({ name, attributes, children: [] }));
    this.#parser.on('closetag', () => this.#leave());
    this.#parser.on('text', addText);
    this.#parser.on('cdata', addText);
    this.#parser.on('error', (error) => this.#fail(error));
  }

  /** `null` ends the file. */
  read(chunk: string | null): Entry[] {
    this.#entries = [];
    this.#parser.write(chunk);
    if (this.#parser.position - this.#record.position > LIMITS.rawRecord) throw recordTooLarge(this.#record.line);
    if (chunk === null && this.#open.length > 0) this.#finish();
    return this.#entries;
  }

  #enter(element: XmlElement): void {
    if (++this.#depth > LIMITS.xmlDepth) {
      throw new CurbsideError(`Its XML is nested over ${LIMITS.xmlDepth} deep at line ${this.#parser.line}.`);
    }
    if (this.#skipping > 0 || (this.#open.length > 0 && this.#format.skipped.has(element.name))) {
      this.#skipping++;
      return;
    }
    if (element.name === this.#open[0]?.name) {
      this.#record.fault ??= `The XML is broken: its <${element.name}> is never closed.`;
      this.#finish();
    }
    if (this.#open.length > 0) this.#open[this.#open.length - 1].children.push(element);
    else if (this.#format.readers.has(element.name)) {
      this.#record = { line: this.#parser.line, position: this.#parser.position };
      this.#hasFailed = false;
      this.#faults = 0;
    } else return;
    this.#open.push(element);
  }

  #leave(): void {
    this.#depth--;
    if (this.#skipping > 0) this.#skipping--;
    else if (this.#open.length === 1) this.#finish();
    else this.#open.pop();
  }

  #finish(): void {
    const [element] = this.#open;
    const { line, fault } = this.#record;
    const entries = fault ? [failureAt(line, fault)] : (this.#format.readers.get(element.name)?.(element, line) ?? []);
    for (const entry of entries) this.#entries.push(entry);
    this.#open = [];
    this.#record = { line: this.#parser.line, position: this.#parser.position };
    this.#hasFailed = fault !== undefined;
  }

  #fail(error: Error): void {
    if (++this.#faults > MOST_FAULTS)
      throw new CurbsideError(`${causeOf(error)} There are too many such faults to go on.`);
    if (SEAMS.test(error.message)) return;
    // The parser has read on to the next semicolon, perhaps through whole records, which can no longer be counted.
    if (error.message.includes('entity name')) {
      throw new CurbsideError(`The XML is broken: an & at or after line ${this.#record.line} must be written &amp;.`);
    }
    if (this.#open.length > 0) this.#record.fault ??= causeOf(error);
    else if (!this.#hasFailed && !error.message.includes('unmatched closing tag'))
      this.#entries.push(failureAt(this.#parser.line, causeOf(error)));
    this.#hasFailed = true;
  }
}

export async function* readXml(chunks: TextChunks, format: XmlFormat): AsyncGenerator<Entry> {
  const reader = new XmlReader(format);
  for await (const chunk of chunks) yield* reader.read(chunk);
  yield* reader.read(null);
}
