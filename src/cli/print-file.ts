import { once } from 'node:events';
import { neutralise } from './terminal.ts';

/** Writes the text of a file to stdout as it comes: exactly, unless that is a terminal, which a record could drive. */
export async function printFile(pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) {
    const text = process.stdout.isTTY ? piece.split('\n').map(neutralise).join('\n') : piece;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}
