import { LIMITS, recordTooLarge } from './limits.ts';

/** A file's text, in pieces. */
export type TextChunks = AsyncIterable<string>;

/** The lines of a text under any line ending, a chunk's worth at a time. */
export async function* linesOf(chunks: TextChunks): AsyncGenerator<string[]> {
  let open = '';
  let count = 0;
  let endedInReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text: string = endedInReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    endedInReturn = text.endsWith('\r');
    const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
    lines[0] = open + lines[0];
    if (lines[0].length > LIMITS.rawRecord) throw recordTooLarge(count + 1);
    open = lines.pop() ?? '';
    count += lines.length;
    yield lines;
  }
  if (open) yield [open];
}
