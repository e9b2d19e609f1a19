// The part that RIS, CSV and their kin have in common: from loosely named fields to a record.
import type { Document } from '../shapes/document.ts';
import { BadRecord } from './entry.ts';
import { doiIn, pmidIn } from './ids.ts';
import { isPlaceholder, oneLine, plainAbstract, plainText } from './markup.ts';
import { finishRecord, yearIn } from './record.ts';

type CitationField =
  | 'title'
  | 'abstract'
  | 'authors'
  | 'year'
  | 'journal'
  | 'volume'
  | 'issue'
  | 'pages'
  | 'lastPage'
  | 'pmid'
  | 'doi'
  | 'mesh'
  | 'keywords'
  | 'types'
  | 'links'
  | 'notes'
  /** The record's number in the database that `database` names. */
  | 'accession'
  | 'database';

/** For each field, the names that it goes by, best first and separated by spaces. */
export type FieldNames = Partial<Record<CitationField, string>>;

/** A record's values under the names that its file uses. */
export type NamedValues = Map<string, string[]>;

export function addValue(values: NamedValues, name: string, value: string): void {
  const known = values.get(name);
  if (known) known.push(value);
  else values.set(name, [value]);
}

const PMID_IN_LINK =
  /(?:pubmed\.ncbi\.nlm\.nih\.gov\/|ncbi\.nlm\.nih\.gov\/pubmed\/|europepmc\.org\/(?:abstract|article)\/MED\/|[?&]D=(?:me[dsz]|prem|pmnm)\w*&(?:NEWS=N&)?AN=)(\d+)/i;
/** A PMID in the middle of a note is that of a comment or an erratum. EBSCO marks the record's own with "NLM". */
const PMID_IN_NOTE = /^(?:PMID|PubMed(?: ID)?):? ?(\d+)|\bPMID: NLM(\d+)/im;
const IS_MEDLINE = /pubmed|medline|^(?:nlm|med|mdc|cmedm|mnh)$/i;

const NOTE_MARKS = {
  retracted: /\bretract(?:ion|ed) in\b ?[:(]|^retracted publication$/im,
  concern: /\bexpression of concern in\b ?[:(]/i,
  retracts: /\bretraction of\b ?[:(].{0,300}?PMID: ?(\d+)/gi,
};

const isInitials = (text: string): boolean =>
  /^(?:\p{Lu}\.?[ -]?){1,4}$/u.test(text) || /^(?:Jr|Sr|2nd|3rd)\.?$/.test(text);

/** The names in one cell: "Li, Z.; Xu, J.", "Li, Z. and Xu, J.", "Li Z, Xu J.", "Li, Z., Xu, J." or just "Li, Zhen". */
function splitAuthors(cell: string): string[] {
  if (/[;\n|]/.test(cell)) return cell.split(/[;\n|]/);
  if (/,.* and .*,/.test(cell.slice(0, 500))) return cell.split(' and ');
  const parts = cell.split(',').map((part) => part.trim());
  if (parts.length === 2 && !parts.every((part) => part.includes(' ') && !isInitials(part))) return [cell];
  const names: string[] = [];
  for (const part of parts) {
    if (names.length > 0 && isInitials(part)) names[names.length - 1] += `, ${part}`;
    else names.push(part.replace(/(?<= \p{Lu}{1,3})\.$/u, ''));
  }
  return names;
}

/** "*Aspirin/therapeutic use" is the heading "Aspirin". */
export const meshHeading = (text: string): string => text.split('/')[0].replace('*', '').trim();

const tidyList = (items: string[]): string[] => [...new Set(items.map(plainText))].filter(Boolean);
const listIn = (values: string[]): string[] => tidyList(values.flatMap((value) => value.split(/[;\n]/)));

function firstOf<Found>(values: string[], find: (value: string) => Found | undefined): Found | undefined {
  for (const value of values) {
    const found = find(value);
    if (found) return found;
  }
  return undefined;
}

function pmidOf(all: (field: CitationField) => string[]): string | undefined {
  const rounded = all('pmid').find((value) => /^\d[.,]\d+E\+\d+$/i.test(value.trim()) && !pmidIn(value));
  if (rounded) throw new BadRecord(`A spreadsheet has rounded its PMID to ${rounded}. Format that column as text.`);
  const isMedline = all('database').some((name) => IS_MEDLINE.test(name.trim()));
  return (
    firstOf(all('pmid'), pmidIn) ??
    firstOf(all('accession'), (value) =>
      isMedline || /^\s*(?:medline|pmid|pubmed|nlm)/i.test(value) ? pmidIn(value) : undefined,
    ) ??
    firstOf(all('links'), (link) => PMID_IN_LINK.exec(link)?.[1]) ??
    firstOf(all('notes'), (note) => PMID_IN_NOTE.exec(note)?.slice(1).join(''))
  );
}

/** Makes the reader of one format from the names of its fields. */
export function citationReader(fieldNames: FieldNames): (values: NamedValues) => Document {
  const names = new Map(Object.entries(fieldNames).map(([field, list]) => [field, list.trim().split(/\s+/)]));
  return (values) => {
    const under = (field: CitationField): string[][] => (names.get(field) ?? []).map((name) => values.get(name) ?? []);
    const all = (field: CitationField): string[] => under(field).flat();
    const best = (field: CitationField): string[] =>
      under(field).find((list) => list.some((value) => !isPlaceholder(value))) ?? [];
    const line = (field: CitationField): string => plainText(best(field)[0] ?? '');
    const authors = best('authors');
    const notes = all('notes').join('\n');
    return finishRecord({
      title: line('title'),
      abstract: plainAbstract([...new Set(best('abstract'))].join('\n')),
      pmid: pmidOf(all),
      doi: firstOf([...all('doi'), ...all('links').filter((link) => /^\S*doi\.org\//.test(link))], doiIn),
      year: firstOf(all('year'), (date) => yearIn(oneLine(date))),
      journal: line('journal'),
      volume: line('volume'),
      issue: line('issue'),
      pages: [...new Set([line('pages'), line('lastPage')])].filter(Boolean).join('-'),
      authors: (authors.length === 1 ? splitAuthors(authors[0]) : authors.flatMap((name) => name.split('\n')))
        .map(plainText)
        .filter((name) => name && !/^\[?no author/i.test(name)),
      mesh: tidyList(listIn(all('mesh')).map(meshHeading)),
      keywords: listIn(all('keywords')),
      publicationTypes: listIn(all('types')),
      retracted: NOTE_MARKS.retracted.test(notes),
      expressionOfConcern: NOTE_MARKS.concern.test(notes),
      retracts: [...notes.matchAll(NOTE_MARKS.retracts)].map(([, pmid]) => `pmid:${pmid}`),
    });
  };
}
