// The two utilities that curbside uses: esearch for PMIDs, efetch for their records.
import { Readable } from 'node:stream';
import { PUBMED_XML } from '../../formats/pubmed-xml.ts';
import { readXml } from '../../formats/xml.ts';
import type { Document } from '../../shapes/document.ts';
import { call, type EutilsSettings, Passing } from './connection.ts';

/** esearch reaches no further into a result, whatever its count says. */
export const MOST_IDS = 9999;
export const FETCH_BATCH = 200;
const LONGEST_QUOTED_ERROR = 200;

/** Days as `2025-03-04`, both included: of entering PubMed (`edat`), or of the last change (`mdat`). */
export interface DateRange {
  type: 'edat' | 'mdat';
  from: string;
  to: string;
}

export interface Hits {
  count: number;
  pmids: string[];
  /** Terms and fields that PubMed does not know. It searches without them, and so finds too much. */
  dropped: string[];
  /** Stop words, and quoted phrases that are not in its index. */
  ignored: string[];
}

interface SearchReply {
  error?: string;
  esearchresult?: {
    ERROR?: string;
    count?: string;
    idlist?: string[];
    errorlist?: { phrasesnotfound?: string[]; fieldsnotfound?: string[] };
    warninglist?: { phrasesignored?: string[]; quotedphrasesnotfound?: string[] };
  };
}

function parseReply(body: string): SearchReply {
  try {
    // NCBI has been seen to leave raw line breaks in its error messages.
    return JSON.parse(body.replace(/\p{Cc}/gu, ' ')) ?? {};
  } catch {
    return {};
  }
}

function hitsIn(body: string): Hits {
  const { error, esearchresult: result } = parseReply(body);
  const reported = result?.ERROR ?? error;
  if (reported) throw new Passing(`it reported "${String(reported).slice(0, LONGEST_QUOTED_ERROR).trim()}"`);
  if (!/^\d+$/.test(result?.count ?? '') || !Array.isArray(result?.idlist))
    throw new Passing('its reply was no search result');
  const { errorlist = {}, warninglist = {} } = result;
  return {
    count: Number(result.count),
    pmids: result.idlist.map(String),
    dropped: [...(errorlist.phrasesnotfound ?? []), ...(errorlist.fieldsnotfound ?? [])],
    ignored: [...(warninglist.phrasesignored ?? []), ...(warninglist.quotedphrasesnotfound ?? [])],
  };
}

export function esearch(
  settings: EutilsSettings,
  term: string,
  { most, byRelevance, dates }: { most: number; byRelevance?: boolean; dates?: DateRange },
): Promise<Hits> {
  const slashed = (day: string): string => day.replaceAll('-', '/');
  const parameters = {
    term,
    retmode: 'json',
    retmax: String(most),
    ...(byRelevance && { sort: 'relevance' }),
    ...(dates && { datetype: dates.type, mindate: slashed(dates.from), maxdate: slashed(dates.to) }),
  };
  return call(settings, { utility: 'esearch', parameters, read: hitsIn });
}

async function documentsIn(body: string): Promise<Document[]> {
  if (!/<PubmedArticleSet[\s/>]/.test(body) || body.includes('<ERROR>'))
    throw new Passing('it sent an error in place of records');
  const documents: Document[] = [];
  for await (const entry of readXml(Readable.from([body]), PUBMED_XML)) {
    if (entry.kind === 'failure') throw new Passing('its reply was cut short or broken');
    if (entry.kind === 'record') documents.push(entry.document);
  }
  return documents;
}

/** The records of up to `FETCH_BATCH` PMIDs, by PMID. One that PubMed does not have is simply absent. */
export async function efetch(settings: EutilsSettings, pmids: string[]): Promise<Map<string, Document>> {
  if (pmids.length === 0) return new Map();
  const parameters = { id: pmids.join(','), retmode: 'xml' };
  const documents = await call(settings, { utility: 'efetch', parameters, read: documentsIn });
  return new Map(documents.map((document) => [document.pmid ?? '', document]));
}
