import type { FieldNames } from './citation.ts';
import { WEB_OF_SCIENCE_FIELDS } from './ris.ts';

/** Column names in lower case, with all but letters and digits taken out, as the databases and screening tools have them. */
const NAMED_IN_WORDS: Required<FieldNames> = {
  title: 'title articletitle documenttitle primarytitle itemtitle papertitle studytitle titles originaltitle t1',
  abstract: 'abstract abstractnote abstracttext abstracts notesabstract originalabstract n2 briefsummary',
  authors: 'authors author authornames authorstring firstauthors authorfullnames contributors creators firstauthor a1',
  year: `year publicationyear pubyear publishedyear yearpublished yearofpublication yr publicationdate pubdate
    dateofpublication datepublished coverdate date`,
  journal: `journal sourcetitle publicationtitle journaltitle journalbook journalname pubtitle secondarytitle
    sourcetitleanthologytitle publication venue jn source`,
  volume: 'volume journalvolume',
  issue: 'issue',
  pages: 'pages pagination pageinfo pagestart startpage firstpage',
  lastPage: 'pageend endpage lastpage',
  pmid: 'pmid pubmedid medlinepmid pubmed',
  doi: 'doi dois digitalobjectidentifier itemdoi doilink do',
  mesh: 'mesh meshterms meshheadings',
  keywords: 'keywords authorkeywords manualtags subjects subjectterms',
  types: 'publicationtype publicationtypes documenttype doctype doctypes pubtype typeofwork',
  links: 'url link links articleurl documenturl fulltextlink',
  notes: 'notes extra comments',
  accession: 'accessionnumber externalid utuniquewosid ui an',
  database: 'database databasename nameofdatabase databaseprovider longdbname librarycatalog db source',
};

export const COLUMNS: FieldNames = Object.fromEntries(
  Object.entries(NAMED_IN_WORDS).map(([field, names]) => {
    const tags = WEB_OF_SCIENCE_FIELDS[field as keyof FieldNames] ?? '';
    return [field, `${names} ${tags.toLowerCase()}`];
  }),
);

export const columnName = (heading: string): string => heading.toLowerCase().replace(/[^a-z\d]/g, '');

const FIELD_OF_COLUMN = new Map(
  Object.entries(COLUMNS).flatMap(([field, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, field]),
  ),
);

/** How many fields a row names, if it is a header: it must name a title or an abstract, and something more. */
export function headerStrength(cells: string[]): number {
  const fields = new Set(cells.flatMap((cell) => FIELD_OF_COLUMN.get(columnName(cell)) ?? []));
  // In an export that has a field to a row, "TITLE" stands beside its value.
  const isFieldAndValue = fields.size === 1 && cells.length <= 2;
  return (fields.has('title') || fields.has('abstract')) && !isFieldAndValue ? fields.size : 0;
}
