// From a stream of bytes to a stream of text.
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { CurbsideError, messageOf, UsageError } from '../shapes/errors.ts';
import { LIMITS } from './limits.ts';

export type ByteChunks = AsyncIterable<Uint8Array>;

const SIGNATURE_BYTES = 16;
const GUNZIP_CHUNK = 256 * 1024;
const GZIP = '\x1f\x8b';

/** Files that people take for exports, by their first bytes, and what to do with each. */
const UNSUPPORTED: [signature: string, advice: string][] = [
  ['%PDF', "It is a PDF. Export the paper's citation and abstract as RIS, or save its text as a .txt note."],
  [
    'PK\x03\x04',
    'It is a workbook, a Word file or a zip archive. Save a workbook (xlsx) as "CSV UTF-8" and a Word file as text, export an EndNote library as RIS or XML, or unpack the archive.',
  ],
  ['\xd0\xcf\x11\xe0', 'It is an old Excel or Word file. Save a workbook as "CSV UTF-8", and a Word file as text.'],
  [
    'SQLite format 3',
    'It is a database, such as an EndNote, Zotero or Mendeley library. Export the references from that program as RIS. For a curbside library, import what `curbside export` writes.',
  ],
  ['{\\rtf', 'It is rich text (RTF). Export the references as RIS, or save a note as plain text.'],
];

/** Reads at least `length` of a stream, where it has as much, and gives the stream back whole. */
export async function peek<Chunk extends { length: number }>(
  chunks: AsyncIterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; whole: AsyncIterable<Chunk> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let seen = 0; seen < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    head.push(value);
    seen += value.length;
  }
  async function* whole(): AsyncGenerator<Chunk> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, whole: whole() };
}

async function* gunzip(packed: ByteChunks): AsyncGenerator<Uint8Array> {
  const stream = createGunzip({ chunkSize: GUNZIP_CHUNK });
  // An error of the source destroys the stream, and so reaches the loop below.
  pipeline(packed, stream, () => {});
  let unpacked = 0;
  try {
    for await (const chunk of stream) {
      unpacked += chunk.length;
      if (unpacked > LIMITS.gzipGrace && unpacked > stream.bytesWritten * LIMITS.gzipRatio) {
        throw new CurbsideError(`It unpacks to over ${LIMITS.gzipRatio} times its size, which no real export does.`);
      }
      yield chunk;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw new CurbsideError(`The gzip file is damaged or incomplete (${messageOf(error)}). Download it again.`);
  }
}

async function* unpacked(bytes: ByteChunks, mayBePacked: boolean): AsyncGenerator<Uint8Array> {
  const { head, whole } = await peek(bytes, SIGNATURE_BYTES);
  const signature = Buffer.concat(head).toString('latin1', 0, SIGNATURE_BYTES);
  const advice = UNSUPPORTED.find(([start]) => signature.startsWith(start))?.[1];
  if (advice) throw new CurbsideError(advice);
  yield* mayBePacked && signature.startsWith(GZIP) ? unpacked(gunzip(whole), false) : whole;
}

/** The text of a file, gzipped or not. Bytes that are not of the encoding stop it: they are never guessed at. */
export async function* textOf(bytes: ByteChunks, encoding = 'utf-8'): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const chunk of unpacked(bytes, true)) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_NOT_SUPPORTED') throw new UsageError(`There is no encoding called "${encoding}".`);
    if (code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new CurbsideError(
      `It is not ${encoding.toUpperCase()} text. Save it as UTF-8 (in Excel, "CSV UTF-8"), or name its encoding: ` +
        '--encoding windows-1252 for Excel\'s plain "CSV", --encoding utf-16 for "Unicode text". ' +
        "A reference manager's own library must be exported as RIS first.",
    );
  }
}
