// XML in which each field is an element: EndNote's, which Mendeley and Zotero write too, and Europe PMC's.
import { addValue, citationReader, type FieldNames, type NamedValues } from './citation.ts';
import { type Entry, entryAt } from './entry.ts';
import type { XmlFormat } from './xml.ts';
import { findAll, rawText, type XmlElement } from './xml-tree.ts';

/** The names of the fields are paths from the record's element. */
function flatXml(recordName: string, fields: FieldNames): XmlFormat {
  const paths = Object.values(fields).flatMap((names) => names.split(' '));
  const citation = citationReader(fields);
  function read(record: XmlElement, line: number): Entry[] {
    const values: NamedValues = new Map();
    for (const path of paths) for (const element of findAll(record, path)) addValue(values, path, rawText(element));
    return [entryAt(line, 'copy', () => citation(values))];
  }
  return { readers: new Map([[recordName, read]]), skipped: new Set() };
}

export const ENDNOTE_XML = flatXml('record', {
  title: 'titles/title titles/translated-title',
  abstract: 'abstract',
  authors: 'contributors/authors/author',
  year: 'dates/year dates/pub-dates/date',
  journal: 'titles/secondary-title periodical/full-title',
  volume: 'volume',
  issue: 'number issue',
  pages: 'pages',
  doi: 'electronic-resource-num',
  keywords: 'keywords/keyword',
  types: 'work-type',
  links: 'urls/related-urls/url urls/web-urls/url',
  notes: 'notes',
  accession: 'accession-num',
  database: 'remote-database-provider remote-database-name',
});

export const EUROPE_PMC_XML = flatXml('result', {
  title: 'title',
  abstract: 'abstractText',
  authors: 'authorString',
  year: 'pubYear journalInfo/yearOfPublication',
  journal: 'journalTitle journalInfo/journal/title',
  volume: 'journalVolume journalInfo/volume',
  issue: 'issue journalInfo/issue',
  pages: 'pageInfo',
  pmid: 'pmid',
  doi: 'doi DOI',
  mesh: 'meshHeadingList/meshHeading/descriptorName',
  keywords: 'keywordList/keyword',
  types: 'pubType pubTypeList/pubType',
});
