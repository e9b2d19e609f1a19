import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { z } from 'zod';
import { messageOf } from '../shapes/errors.ts';
import { parseRequest, requests } from '../shapes/requests.ts';
import { openInput } from './input.ts';
import { print } from './terminal.ts';

type Verb = keyof typeof requests;
type Row<V extends Verb> = z.output<(typeof requests)[V]>;
type Handler<T> = (row: T) => object | Promise<object>;

async function resultOf(line: string, lineNumber: number, handle: Handler<unknown>): Promise<object> {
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
export async function runBatch<V extends Verb>(verb: V, path: string, handle: Handler<Row<V>>): Promise<void> {
  const checkAndHandle: Handler<unknown> = (row) => handle(parseRequest(requests[verb], row) as Row<V>);
  const text = Readable.toWeb(await openInput(path)).pipeThrough(new TextDecoderStream());
  let lineNumber = 0;
  for await (const line of createInterface({ input: Readable.fromWeb(text), crlfDelay: Infinity })) {
    lineNumber++;
    if (line.trim()) await print(JSON.stringify(await resultOf(line, lineNumber, checkAndHandle)));
  }
}

/** A row's own values, with the command's options wherever the row gives none. */
export function overDefaults<T extends object>(defaults: T, row: T): T {
  return { ...defaults, ...Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) };
}
