import { type ByteChunks, peek, textOf } from './bytes.ts';
import type { Entry } from './entry.ts';
import { readJsonLines } from './json.ts';

export interface OpenedFile {
  format: string;
  entries: AsyncIterable<Entry>;
}

export async function openFile(
  bytes: ByteChunks,
  options: { name: string; path?: string; encoding?: string },
): Promise<OpenedFile> {
  const { whole } = await peek(textOf(bytes, options.encoding), 1);
  return { format: 'JSON Lines', entries: readJsonLines(whole) };
}
