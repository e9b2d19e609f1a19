// Tells a file's format from its content, since extensions lie.
import { CurbsideError } from '../shapes/errors.ts';
import { type ByteChunks, peek, textOf } from './bytes.ts';
import type { Entry } from './entry.ts';
import { JATS } from './jats.ts';
import { readJsonLines, readJsonObjects } from './json.ts';
import type { TextChunks } from './lines.ts';
import { MEDLINE } from './medline.ts';
import { readNote } from './note.ts';
import { ENDNOTE_XML, EUROPE_PMC_XML } from './other-xml.ts';
import { PUBMED_XML } from './pubmed-xml.ts';
import { ENDNOTE_TAGGED, LOOSE_RIS, RIS, WEB_OF_SCIENCE } from './ris.ts';
import { findLayout, readTable } from './table.ts';
import { readTagged } from './tagged.ts';
import { readXml } from './xml.ts';

const HEAD_LENGTH = 64 * 1024;

export interface OpenedFile {
  /** For people: "RIS". */
  format: string;
  entries: AsyncIterable<Entry>;
}

interface FileOptions {
  name: string;
  /** Absolute, where the file is on disk. */
  path?: string;
  encoding?: string;
}

type Reader = (chunks: TextChunks) => AsyncIterable<Entry>;
type Known = [format: string, sign: RegExp, read: Reader];

/** Of a file that starts as XML does. */
const XML_FORMATS: Known[] = [
  [
    'PubMed XML',
    /<(?:Pubmed(?:Book)?Article(?:Set)?|MedlineCitation(?:Set)?|DeleteCitation)[\s/>]/,
    (chunks) => readXml(chunks, PUBMED_XML),
  ],
  ['JATS', /<front[\s>]|<pmc-articleset[\s>]/, (chunks) => readXml(chunks, JATS)],
  ['EndNote XML', /<xml>\s*<records[\s/>]/, (chunks) => readXml(chunks, ENDNOTE_XML)],
  ['Europe PMC XML', /<resultList[\s/>]/, (chunks) => readXml(chunks, EUROPE_PMC_XML)],
];

/** The first to match wins. Those whose sign may stand on any line come last. */
const TEXT_FORMATS: Known[] = [
  ['JSON', /^\s*(?:\[\s*[{\]]|\{[ \t]*[\r\n])/, readJsonObjects],
  ['JSON Lines', /^\s*\{\s*["}]/, readJsonLines],
  [
    'Web of Science',
    /^\s*FN .*[\r\n]+VR |^\s*PT [A-Z]\s*[\r\n][A-Z]{2} /,
    (chunks) => readTagged(chunks, WEB_OF_SCIENCE),
  ],
  ['RIS', /^TY[^\S\n]{2,}[-–—]/m, (chunks) => readTagged(chunks, RIS)],
  ['RIS', /^[^\S\n]{0,4}TY[^\S\n]*[-–—][^\S\n]+[A-Za-z]/m, (chunks) => readTagged(chunks, LOOSE_RIS)],
  ['MEDLINE', /^(?:PMID-\s*\d|PMC - PMC\d)/m, (chunks) => readTagged(chunks, MEDLINE)],
  ['EndNote tagged', /^%0 [A-Z]/m, (chunks) => readTagged(chunks, ENDNOTE_TAGGED)],
  // Its first line is broken, and is reported as such.
  ['JSON Lines', /^\{ ?"\w+" ?:.*\}$/m, readJsonLines],
];

const EXPORT_AS_RIS = 'Export the references as RIS.';

/** Lists of references that would otherwise be taken for one long note. */
const UNREADABLE: [sign: RegExp, advice: string][] = [
  [/^\s*$/, 'It is empty.'],
  [/^@\w+ ?\{/m, `It is BibTeX. ${EXPORT_AS_RIS}`],
  [/^<\d+>\s*[\r\n]/m, `It is Ovid's text for reading. ${EXPORT_AS_RIS}`],
  [/^RT [A-Z]\w+.*[\r\n]+[A-Z][A-Z\d] /m, `It is RefWorks' tagged text. ${EXPORT_AS_RIS}`],
  [
    /^Record #\d+ of \d+|^Scopus\s+EXPORT DATE|^RECORD 1\s|^_{20,}\s+^Document 1 of/m,
    `It is a database's text for reading. ${EXPORT_AS_RIS}`,
  ],
  [
    /^\s*1[.:] [\s\S]*PMID: \d+[\s\S]*\n2[.:] /,
    'It is PubMed\'s text for reading. Save the results again with "Format: PubMed".',
  ],
  [
    /^(?:\s*\d{1,10}[,;]?(?=\s|$))+\s*$/,
    'It is a list of PMIDs. Fetch their records with `curbside import --pmids FILE`.',
  ],
  [
    /^(?:[A-Z][A-Z\d] {2}- .*[\r\n]+){3}/m,
    'It looks like RIS or MEDLINE, but no record starts with a TY or PMID line. Export it again.',
  ],
];

const NO_HEADER =
  'It looks like a table, but no row names its columns. It needs a header with "Title" or "Abstract" among other columns.';

function startsAsTable(head: string): boolean {
  const rows = head.trimStart().split(/[\r\n]+/, 2);
  return rows.length > 1 && ['\t', '","', '";"'].some((sign) => rows.every((row) => row.trim().split(sign).length > 2));
}

function checkIsNote(head: string, name: string): void {
  const advice = UNREADABLE.find(([sign]) => sign.test(head))?.[1];
  if (advice) throw new CurbsideError(advice);
  if (/\.[ct]sv(?:\.gz)?$/i.test(name) || startsAsTable(head)) throw new CurbsideError(NO_HEADER);
  if (/\.(?:ris|nbib|n?xml|jsonl?|ndjson|enw|ciw|bib|enlx?)(?:\.gz)?$/i.test(name)) {
    throw new CurbsideError('It is not in the format that its name says, nor in another known one. Export it again.');
  }
}

function formatOf(head: string, file: FileOptions): [format: string, read: Reader] {
  if (head.includes('\0')) {
    throw new CurbsideError(`It is not text. ${EXPORT_AS_RIS} If it is "Unicode text", add --encoding utf-16.`);
  }
  const isXml = /^\s*<(?:\?xml|!DOCTYPE|[A-Za-z][\w:-]*[\s/>])/i.test(head.replace(/^\s*<!--.*?-->/s, ''));
  const known = (isXml ? XML_FORMATS : TEXT_FORMATS).find(([, sign]) => sign.test(head));
  if (known) return [known[0], known[2]];
  if (isXml) {
    throw new CurbsideError(
      `It is a web page, or XML that is not PubMed's, PMC's, EndNote's or Europe PMC's. ${EXPORT_AS_RIS}`,
    );
  }
  const layout = /\.(?:md|markdown)$/i.test(file.name) ? undefined : findLayout(head);
  if (layout) return [layout.delimiter === '\t' ? 'tab-separated' : 'CSV', (chunks) => readTable(chunks, layout)];
  checkIsNote(head, file.name);
  return ['note', (chunks) => readNote(chunks, file)];
}

/** Reads the start of a file to tell its format. A file that cannot be read gets advice on what to export instead. */
export async function openFile(bytes: ByteChunks, file: FileOptions): Promise<OpenedFile> {
  const text = textOf(bytes, file.encoding);
  const { head, whole } = await peek(text, HEAD_LENGTH);
  try {
    const [format, read] = formatOf(head.join('').slice(0, HEAD_LENGTH), file);
    return { format, entries: read(whole) };
  } catch (error) {
    await text.return(undefined);
    throw error;
  }
}
