// Records as JSON Lines, RIS and CSV. Pure, so that the web page can use it too.
import { type Cell, CSV_START, csvLine } from './csv.ts';
import type { Document } from './document.ts';
import type { ExportFormat } from './library.ts';
import { DIGEST_MARK, linkOf } from './wording.ts';

/** Other programs know nothing of digests, so the mark goes where they all show it. */
const titleOf = ({ title, digestOf }: Document): string => (digestOf ? `${title} (${DIGEST_MARK})` : title);

/** The flags travel as the types that other databases use for them. */
function typesOf({ publicationTypes = [], retracted, conferenceAbstract }: Document): string[] {
  const flags = [
    ...(retracted ? ['Retracted Publication'] : []),
    ...(conferenceAbstract ? ['Conference Abstract'] : []),
  ];
  return [...new Set([...publicationTypes, ...flags])];
}

const noteOf = ({ expressionOfConcern }: Document): string | undefined =>
  expressionOfConcern ? 'Expression of concern in: see the journal' : undefined;

function risRecord(document: Document): string {
  const { authors = [], mesh = [], keywords = [], pmid, conferenceAbstract } = document;
  const fields: [tag: string, values: Cell[]][] = [
    ['TY', [conferenceAbstract ? 'ABST' : 'JOUR']],
    ['TI', [titleOf(document)]],
    ['AU', authors],
    ['PY', [document.year]],
    ['T2', [document.journal]],
    ['VL', [document.volume]],
    ['IS', [document.issue]],
    ['SP', [document.pages]],
    ['AB', [document.abstract]],
    ['KW', [...mesh, ...keywords]],
    ['M3', typesOf(document)],
    ['DO', [document.doi]],
    ['AN', [pmid]],
    ['DB', [pmid && 'PubMed']],
    ['UR', [linkOf(document)]],
    ['N1', [noteOf(document)]],
  ];
  // A line break would let a value start a tag, or a record, of its own.
  const lines = fields.flatMap(([tag, values]) =>
    values.filter(Boolean).map((value) => `${tag}  - ${String(value).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}`),
  );
  return [...lines, 'ER  - ', '', ''].join('\r\n');
}

const CSV_COLUMNS: Record<string, (document: Document) => Cell> = {
  Id: ({ id }) => id,
  Title: titleOf,
  Authors: ({ authors }) => authors?.join('; '),
  Year: ({ year }) => year,
  Journal: ({ journal }) => journal,
  Volume: ({ volume }) => volume,
  Issue: ({ issue }) => issue,
  Pages: ({ pages }) => pages,
  PMID: ({ pmid }) => pmid,
  DOI: ({ doi }) => doi,
  URL: linkOf,
  'Publication types': (document) => typesOf(document).join('; '),
  'MeSH terms': ({ mesh }) => mesh?.join('; '),
  Keywords: ({ keywords }) => keywords?.join('; '),
  Notes: noteOf,
  Abstract: ({ abstract }) => abstract,
};

/** What a file of each format starts with, and the text of each record in it. */
export const WRITERS: Record<ExportFormat, { start: string; record(document: Document): string }> = {
  jsonl: { start: '', record: (document) => `${JSON.stringify(document)}\n` },
  ris: { start: '', record: risRecord },
  csv: {
    start: CSV_START + csvLine(Object.keys(CSV_COLUMNS)),
    record: (document) => csvLine(Object.values(CSV_COLUMNS).map((cellOf) => cellOf(document))),
  },
};

/**
 * Records as the text of a file.
 *
 * @example
 * const ris = writeDocuments(answer.documents, 'ris');
 */
export function writeDocuments(documents: readonly Document[], format: ExportFormat): string {
  return WRITERS[format].start + documents.map(WRITERS[format].record).join('');
}
