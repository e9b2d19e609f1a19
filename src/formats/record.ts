import type { Document } from '../shapes/document.ts';
import { formatCount } from '../shapes/wording.ts';
import { BadRecord } from './entry.ts';
import { derivedId } from './ids.ts';
import { LIMITS } from './limits.ts';
import { withNotices } from './notices.ts';

/** The optional fields of a record and the kind of each, in the order in which they are stored. */
export const FIELDS = {
  pmid: 'text',
  doi: 'text',
  year: 'number',
  journal: 'text',
  volume: 'text',
  issue: 'text',
  pages: 'text',
  authors: 'list',
  mesh: 'list',
  keywords: 'list',
  publicationTypes: 'list',
  retracted: 'flag',
  expressionOfConcern: 'flag',
  conferenceAbstract: 'flag',
  retracts: 'list',
  concerns: 'list',
  otherIds: 'list',
  revision: 'text',
  digestOf: 'text',
} as const satisfies Record<Exclude<keyof Document, 'id' | 'title' | 'abstract'>, string>;

export const FIELD_NAMES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

/** Fields in one order and empty ones left out, so that equal records are equal as JSON. */
export function canonical(record: Document): Document {
  const fields: Record<string, unknown> = { id: record.id, title: record.title, abstract: record.abstract };
  for (const name of FIELD_NAMES) {
    const value = record[name];
    if (Array.isArray(value) ? value.length > 0 : value) fields[name] = value;
  }
  return fields as unknown as Document;
}

/** The characters in all the fields of a record. */
export function textLength(record: Omit<Document, 'id'>): number {
  let length = 0;
  for (const value of Object.values(record)) {
    if (typeof value === 'string') length += value.length;
    else if (Array.isArray(value)) for (const item of value) length += item.length + 1;
  }
  return length;
}

/** The last step of every reader: checks a record, and gives it its flags and its id. */
export function finishRecord(draft: Omit<Document, 'id'>, id?: string): Document {
  const { title, abstract, pmid, doi } = draft;
  if (!title && !abstract && !pmid && !doi) throw new BadRecord('It has no title, abstract, PMID or DOI.');
  if (textLength(draft) + (id?.length ?? 0) > LIMITS.text) {
    throw new BadRecord(`Its text is over the limit of ${formatCount(LIMITS.text)} characters.`);
  }
  return canonical({ ...withNotices(draft), id: id ?? derivedId(draft) });
}

/** The first year in a date, however that is written: "2014 Dec-2015 Jan", "2019//", "20190325", "2,019". */
export function yearIn(date: string): number | undefined {
  const year = /(?<!\d)(?:1[5-9]|2[01])\d\d(?=\d{4}|\d\d|\b|\D)(?!\d(?!\d))/.exec(
    date.normalize('NFKC').replace(/^([12])[,.'\s](\d{3})$/, '$1$2'),
  );
  return year ? Number(year[0]) : undefined;
}
