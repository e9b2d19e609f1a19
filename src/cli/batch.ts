import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { messageOf } from '../shapes/errors.ts';
import { openInput } from './input.ts';
import { print } from './terminal.ts';

type RowHandler = (row: unknown) => object | Promise<object>;

async function resultOf(line: string, lineNumber: number, handle: RowHandler): Promise<object> {
  let row: { id?: unknown } | null;
  try {
    row = JSON.parse(line);
  } catch {
    return { id: null, error: `Line ${lineNumber} is not JSON.` };
  }
  const id = row?.id ?? null;
  try {
    return { id, ...(await handle(row)) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

/** JSON Lines in, one JSON line out for each, in order and with its id. A row that fails does not stop the rest. */
export async function runBatch(path: string, handle: RowHandler): Promise<void> {
  const text = Readable.toWeb(await openInput(path)).pipeThrough(new TextDecoderStream());
  let lineNumber = 0;
  for await (const line of createInterface({ input: Readable.fromWeb(text), crlfDelay: Infinity })) {
    lineNumber++;
    if (line.trim()) await print(JSON.stringify(await resultOf(line, lineNumber, handle)));
  }
}
