// What becomes of one line of a batch, on whichever thread.
import { type AskOptions, analyze, type Curbside, open, type SearchOptions, triage } from '../index.ts';
import { messageOf } from '../shapes/errors.ts';
import { parseRequest, requests } from '../shapes/requests.ts';

/** A command, and the options that its rows fall back on. */
export type Batch =
  | { verb: 'triage' | 'analyze' }
  | { verb: 'ask'; library?: string; options: AskOptions }
  | { verb: 'search'; library?: string; options: SearchOptions };

export interface Line {
  number: number;
  text: string;
}

/** A row's own values, with the command's options wherever the row gives none. */
function overDefaults<T extends object>(defaults: T, row: T): T {
  return { ...defaults, ...Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) };
}

async function handle(row: unknown, batch: Batch, opened: () => Promise<Curbside>): Promise<object> {
  switch (batch.verb) {
    case 'triage':
      return triage(parseRequest(requests.triage, row).question);
    case 'analyze':
      return analyze(parseRequest(requests.analyze, row).text);
    case 'ask': {
      const { question, ...own } = parseRequest(requests.ask, row);
      const frame = overDefaults(batch.options.frame ?? {}, own.frame ?? {});
      return (await opened()).ask(question, { ...overDefaults(batch.options, own), frame });
    }
    case 'search': {
      const { query, ...own } = parseRequest(requests.search, row);
      return { documents: await (await opened()).search(query, overDefaults(batch.options, own)) };
    }
  }
}

async function reply({ number, text }: Line, batch: Batch, opened: () => Promise<Curbside>): Promise<string> {
  let row: { id?: unknown } | null;
  try {
    row = JSON.parse(text);
  } catch {
    return JSON.stringify({ id: null, error: `Line ${number} is not JSON.` });
  }
  const id = row?.id ?? null;
  const result = await handle(row, batch, opened).catch((error: unknown) => ({ error: messageOf(error) }));
  return JSON.stringify({ id, ...result });
}

/** Gives the line of JSON that answers a line: its id, and its result or its error. It opens the library if given none. */
export function replier(batch: Batch, curbside?: Curbside): (line: Line) => Promise<string> {
  let opening = curbside && Promise.resolve(curbside);
  function opened(): Promise<Curbside> {
    opening ??= open({ library: 'library' in batch ? batch.library : undefined });
    return opening;
  }
  return (line) => reply(line, batch, opened);
}
