import { CurbsideError } from '../shapes/errors.ts';
import { TOKENIZER_VERSION } from '../text/tokens.ts';
import type { Stem } from './entry.ts';

/** Raise this when the layout or the meaning of a compiled vocabulary changes. */
const FORMAT_VERSION = 2;

const NUMBER_SECTIONS = [
  'terms',
  'senses',
  'ids',
  'parentStarts',
  'parents',
  'childStarts',
  'children',
  'recordStarts',
] as const;
type NumberSection = (typeof NUMBER_SECTIONS)[number];

interface Header {
  name: string;
  fingerprint: string;
  stems: Stem[];
}

/** A compiled vocabulary. `records` holds two JSON texts for each concept, parsed only when it is asked for. */
export interface Tables extends Header, Record<NumberSection, Int32Array> {
  records: Uint8Array;
}

interface StoredHeader extends Header {
  lengths: number[];
  recordsLength: number;
}

const MAGIC = 0x42525543;
const WORD = Int32Array.BYTES_PER_ELEMENT;
/** The magic number, the two versions and the length of the header. */
const PREAMBLE = 4 * WORD;

const bytesOf = (numbers: Int32Array): Uint8Array =>
  new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);

export function pack(tables: Tables): Uint8Array {
  const { name, fingerprint, stems, records } = tables;
  const sections = NUMBER_SECTIONS.map((section) => tables[section]);
  const lengths = sections.map(({ length }) => length);
  const stored: StoredHeader = { name, fingerprint, stems, lengths, recordsLength: records.length };
  const json = Buffer.from(JSON.stringify(stored));
  const header = Buffer.alloc(Math.ceil(json.length / WORD) * WORD, ' ');
  json.copy(header);
  const preamble = Int32Array.of(MAGIC, FORMAT_VERSION, TOKENIZER_VERSION, header.length);
  return Buffer.concat([bytesOf(preamble), header, ...sections.map(bytesOf), records]);
}

/** The tables are views of the bytes given, which must start on a word: nothing is copied. */
export function unpack(bytes: Uint8Array): Tables {
  const words = (offset: number, length: number): Int32Array => {
    if (offset + length * WORD > bytes.length) throw new CurbsideError('it is cut short');
    return new Int32Array(bytes.buffer, bytes.byteOffset + offset, length);
  };
  const [magic, format, tokenizer, headerLength] = words(0, PREAMBLE / WORD);
  if (magic !== MAGIC) throw new CurbsideError('it is not a compiled vocabulary');
  if (format !== FORMAT_VERSION || tokenizer !== TOKENIZER_VERSION)
    throw new CurbsideError('another version of curbside compiled it');
  const json = new TextDecoder().decode(bytesOf(words(PREAMBLE, headerLength / WORD)));
  const { lengths, recordsLength, ...header }: StoredHeader = JSON.parse(json);
  let offset = PREAMBLE + headerLength;
  const sections = {} as Record<NumberSection, Int32Array>;
  NUMBER_SECTIONS.forEach((section, index) => {
    sections[section] = words(offset, lengths[index]);
    offset += lengths[index] * WORD;
  });
  if (offset + recordsLength > bytes.length) throw new CurbsideError('it is cut short');
  return { ...header, ...sections, records: bytes.subarray(offset) };
}
