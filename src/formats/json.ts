import type { Document } from '../shapes/document.ts';
import { messageOf } from '../shapes/errors.ts';
import { BadRecord, type Entry, entryAt, failureAt } from './entry.ts';
import { doiIn, pmidIn } from './ids.ts';
import { LIMITS, recordTooLarge } from './limits.ts';
import { linesOf, type TextChunks } from './lines.ts';
import { FIELD_NAMES, FIELDS, finishRecord, yearIn } from './record.ts';

function text(value: unknown, name: string): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new BadRecord(`"${name}" must be text.`);
}

/** Reads a value of each kind of field, also in the forms that a detour through a spreadsheet gives it. */
const READERS = {
  text,
  number: (value: unknown, name: string): number => yearIn(text(value, name)) ?? refuse(name, value, 'a year'),
  list: (value: unknown, name: string): string[] =>
    Array.isArray(value)
      ? value.filter((item) => item !== null).map((item) => text(item, `${name}[]`))
      : text(value, name).split(/; ?/),
  flag(value: unknown, name: string): boolean {
    if (/^(?:true|yes|1)$/i.test(String(value))) return true;
    return /^(?:false|no|0)$/i.test(String(value)) ? false : refuse(name, value, 'true or false');
  },
};

function refuse(name: string, value: unknown, wanted: string): never {
  throw new BadRecord(`"${name}" must be ${wanted}, not ${JSON.stringify(value).slice(0, 40)}.`);
}

const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

/** Checks a value against the shape of a `Document`. Title and abstract are kept exactly as they are. */
function documentFrom(value: unknown): Document {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new BadRecord('It is not a JSON object.');
  const row = value as Record<string, unknown>;
  const fields: Record<string, unknown> = {
    title: text(row.title ?? '', 'title'),
    abstract: text(row.abstract ?? '', 'abstract'),
  };
  for (const name of FIELD_NAMES) if (!isAbsent(row[name])) fields[name] = READERS[FIELDS[name]](row[name], name);
  const draft = fields as Omit<Document, 'id'>;
  const id = isAbsent(row.id) ? undefined : text(row.id, 'id');
  if (id && /\p{Cc}/u.test(id)) refuse('id', id, 'free of control characters');
  draft.pmid = draft.pmid
    ? (pmidIn(draft.pmid) ?? refuse('pmid', draft.pmid, 'a PMID'))
    : /^pmid:(\d+)$/.exec(id ?? '')?.[1];
  draft.doi &&= doiIn(draft.doi) ?? draft.doi.toLowerCase();
  return finishRecord(draft, id);
}

function jsonEntry(json: string, line: number): Entry {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    return failureAt(line, `It is not valid JSON: ${messageOf(error)}.`);
  }
  return entryAt(line, 'given', () => documentFrom(value));
}

export async function* readJsonLines(chunks: TextChunks): AsyncGenerator<Entry> {
  let number = 0;
  for await (const lines of linesOf(chunks)) {
    for (const line of lines) {
      number++;
      if (/\S/.test(line)) yield jsonEntry(line, number);
    }
  }
}

/** Cuts the objects out of an array of them, or out of a run of indented ones, without holding more than one. */
export async function* readJsonObjects(chunks: TextChunks): AsyncGenerator<Entry> {
  let [line, startLine, depth] = [1, 1, 0];
  let [inString, escaped] = [false, false];
  let held = '';
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (character === '\n') line++;
      if (inString) {
        inString = escaped || character !== '"';
        escaped = !escaped && character === '\\';
      } else if (character === '{') {
        if (depth++ === 0) [start, startLine, held] = [at, line, ''];
      } else if (depth === 0) {
        if (/[\s,[\]]/.test(character)) continue;
        yield failureAt(line, 'It is not a JSON object, and nothing after it could be read.');
        return;
      } else if (character === '"') inString = true;
      else if (character === '}' && --depth === 0) yield jsonEntry(held + chunk.slice(start, at + 1), startLine);
    }
    if (depth > 0) held += chunk.slice(start);
    if (held.length > LIMITS.rawRecord) throw recordTooLarge(startLine);
  }
  if (depth > 0) yield failureAt(startLine, 'The file ends in the middle of this record.');
}
