import type { Document } from '../shapes/document.ts';
import { type ImportStream, readRecords } from './library-import.ts';

/** In bytes. Anything longer can only be an export, and is read as a stream. */
const LONGEST_TEXT = 4_000_000;

async function* streamOf(chunks: Uint8Array[]): AsyncGenerator<Uint8Array> {
  yield* chunks;
}

/** The text of a short file, unless it is an export. What `import` would refuse may still be prose. */
async function proseOf(chunks: Uint8Array[], name: string, encoding?: string): Promise<string | undefined> {
  const [{ openFile }, { textOf }] = await Promise.all([import('../formats/read.ts'), import('../formats/bytes.ts')]);
  let text = '';
  for await (const part of textOf(streamOf(chunks), encoding)) {
    text += part;
    if (text.length > LONGEST_TEXT) return undefined;
  }
  const format = await openFile(streamOf(chunks), { name, encoding }).then(
    (file) => file.format,
    () => 'note',
  );
  return format === 'note' ? text : undefined;
}

/**
 * What a file holds for `analyze`: each record of an export, or else its whole text exactly as written,
 * so that offsets lead back into it.
 *
 * @example
 * for await (const input of readInputs({ name: 'stdin', bytes: process.stdin })) console.log(analyze(input).design);
 */
export async function* readInputs({ name, bytes }: ImportStream, encoding?: string): AsyncGenerator<string | Document> {
  const { peek } = await import('../formats/bytes.ts');
  const { head, whole } = await peek(bytes, LONGEST_TEXT);
  const isShort = head.reduce((total, { length }) => total + length, 0) < LONGEST_TEXT;
  const text = isShort ? await proseOf(head, name, encoding) : undefined;
  if (text === undefined) yield* readRecords({ name, bytes: whole }, encoding);
  else yield text;
}
