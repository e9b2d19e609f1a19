// RIS, and the tagged text of Web of Science and EndNote, which differ from it in little but their tags.
import type { Document } from '../shapes/document.ts';
import { wordSet } from '../text/words.ts';
import { addValue, citationReader, type FieldNames, type NamedValues } from './citation.ts';
import type { TaggedFormat } from './tagged.ts';

const risCitation = citationReader({
  title: 'TI T1 TT CT BT ST',
  abstract: 'AB N2',
  authors: 'AU A1',
  year: 'PY Y1 DA',
  journal: 'JF T2 JO JA J2 J1',
  volume: 'VL',
  issue: 'IS',
  pages: 'SP',
  lastPage: 'EP',
  pmid: 'PM',
  doi: 'DO DI L3 M3',
  mesh: 'MH',
  keywords: 'KW',
  types: 'PT',
  links: 'UR L2 L1 LK',
  notes: 'N1 CM U1',
  accession: 'AN ID',
  database: 'DB DP',
});

/** The free fields in which a database puts the PMID. Other tools use the same fields for other numbers. */
const PMID_FIELDS = [
  { tag: 'C2', database: /scopus/i },
  { tag: 'C5', database: /embase/i },
  { tag: 'U2', database: /ebsco/i },
];

const RIS_LISTS = wordSet('KW AU A1 N1 UR L2 M3 PT MH AB N2 CM');

function risRecord(values: NamedValues): Document {
  const all = (...tags: string[]): string[] => tags.flatMap((tag) => values.get(tag) ?? []);
  const provenance = all('DB', 'DP', 'UR').join(' ');
  for (const { tag, database } of PMID_FIELDS) {
    if (database.test(provenance)) for (const value of all(tag)) addValue(values, 'PM', value);
  }
  // Cochrane lists a record's numbers in other databases: "PUBMED 38407106,EMBASE 643589775".
  const [, listed] = /PUBMED (\d+)/.exec(all('C3').join()) ?? [];
  if (listed) addValue(values, 'PM', listed);
  // M3 is the type of work, except where it is a DOI or, in PsycINFO, a subject code.
  for (const type of all('M3')) if (!/10\.\d{4}|\[\d{4}\]/.test(type)) addValue(values, 'PT', type);
  if (all('TY')[0] === 'ABST') addValue(values, 'PT', 'Conference Abstract');
  // ID is a reference manager's own row number, unless the record comes straight from Ovid.
  if (!/^Ovid MEDLINE/i.test(all('DB')[0] ?? '') || values.has('AN')) values.delete('ID');
  return risCitation(values);
}

export const RIS: TaggedFormat = {
  origin: 'copy',
  // A word processor may have changed the spaces and the hyphen.
  tag: /^([A-Z][A-Z\d])(?:\s{2,}[-–—]|(?<=ER)\s*-?\s*$)/,
  // A title where no record is open is one whose TY line was lost: it must not be dropped in silence.
  opens: (tag, open) => (tag === 'TY' ? !open || open.has('TY') : !open && /^(?:TI|T1|AU|A1|AB)$/.test(tag)),
  closer: 'ER',
  isList: (tag) => RIS_LISTS.has(tag),
  build: risRecord,
};

/** For files that do not keep to two spaces. In any other, a wrapped line such as "HR - 0.5" must not pass for a tag. */
export const LOOSE_RIS: TaggedFormat = { ...RIS, tag: /^\s{0,4}([A-Z][A-Z\d])(?:\s*[-–—](?:\s|$)|(?<=ER)\s*$)/ };

/** Web of Science heads the columns of its tab-delimited export with the same tags. */
export const WEB_OF_SCIENCE_FIELDS: FieldNames = {
  title: 'TI',
  abstract: 'AB',
  authors: 'AU AF CA',
  year: 'PY EA',
  journal: 'SO',
  volume: 'VL',
  issue: 'IS',
  pages: 'BP',
  lastPage: 'EP',
  pmid: 'PM',
  doi: 'DI',
  mesh: 'MH',
  keywords: 'DE',
  types: 'DT',
  accession: 'UT',
};

export const WEB_OF_SCIENCE: TaggedFormat = {
  origin: 'copy',
  tag: /^([A-Z][A-Z\d])(?: |$)/,
  opens: (tag) => tag === 'PT',
  closer: 'ER',
  isList: (tag) => tag === 'AU' || tag === 'AF' || tag === 'MH',
  build: citationReader(WEB_OF_SCIENCE_FIELDS),
};

export const ENDNOTE_TAGGED: TaggedFormat = {
  origin: 'copy',
  tag: /^%(\S)(?: |$)/,
  opens: (tag) => tag === '0',
  isList: (tag) => 'KZX'.includes(tag),
  build: citationReader({
    title: 'T',
    abstract: 'X',
    authors: 'A',
    year: 'D 8',
    journal: 'J B',
    volume: 'V',
    issue: 'N',
    pages: 'P',
    doi: 'R',
    keywords: 'K',
    types: '9',
    links: 'U',
    notes: 'Z',
    accession: 'M',
    database: 'W ~',
  }),
};
