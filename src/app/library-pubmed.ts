import { pmidIn } from '../formats/ids.ts';
import type { EutilsSettings } from '../library/pubmed/connection.ts';
import type { Source } from '../library/source.ts';
import { CurbsideError, UsageError } from '../shapes/errors.ts';
import type { ImportReport } from '../shapes/library.ts';
import { type LibraryOptions, withLibrary } from './library.ts';

const NCBI_URL = 'https://eutils.ncbi.nlm.nih.gov/entrez/eutils';
/** Someone waits for an answer; an import fetches four times as much a request, and can be left alone. */
const TIMEOUT_MS = { question: 15_000, import: 90_000 };
const BACK_OFF_MS = 1000;

function eutilsSettings(timeoutMs: number): EutilsSettings {
  const { CURBSIDE_EUTILS_URL, NCBI_API_KEY, NCBI_EMAIL } = process.env;
  const baseUrl = (CURBSIDE_EUTILS_URL || NCBI_URL).replace(/\/$/, '');
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new CurbsideError('CURBSIDE_EUTILS_URL must be an http or https address.');
  }
  return { baseUrl, apiKey: NCBI_API_KEY?.trim(), email: NCBI_EMAIL, timeoutMs, backOffMs: BACK_OFF_MS };
}

/** Live PubMed as a source of records. Nothing is sent until it is searched. */
export async function openPubMed(): Promise<Source> {
  // It brings an XML parser with it, which a question to a library does not need.
  const { PubMed } = await import('../library/pubmed/source.ts');
  return new PubMed(eutilsSettings(TIMEOUT_MS.question));
}

function pmidsIn(list: string[]): string[] {
  const pmids = list.map((item) => {
    const pmid = pmidIn(item);
    if (!pmid) throw new UsageError(`"${item.slice(0, 40)}" is not a PMID.`);
    return pmid;
  });
  if (pmids.length === 0) throw new UsageError('The list of PMIDs is empty.');
  return [...new Set(pmids)];
}

/**
 * Adds to a library what a PubMed query finds, or the records of a list of PMIDs. A query is sent as it is, and is
 * saved for `updateLibrary`.
 *
 * @example
 * await importFromPubMed('verapamil AND randomized controlled trial[pt]');
 * await importFromPubMed(['2220572', '2899840']);
 */
export async function importFromPubMed(wanted: string | string[], options: LibraryOptions = {}): Promise<ImportReport> {
  if (typeof wanted === 'string' && !wanted.trim()) throw new UsageError('The PubMed query is empty.');
  const request = typeof wanted === 'string' ? wanted.trim() : pmidsIn(wanted);
  const settings = eutilsSettings(TIMEOUT_MS.import);
  const { Harvest } = await import('../library/pubmed/harvest.ts');
  return withLibrary({ ...options, create: true }, async (library) => {
    const harvest = new Harvest(library, settings, options);
    await (typeof request === 'string'
      ? harvest.addQuery(request)
      : harvest.addPmids(request, 'PubMed: the listed PMIDs'));
    return harvest.report;
  });
}

/**
 * Checks every record with a PMID for retractions, and fetches what is new or revised for the saved PubMed queries.
 *
 * @example
 * const { new: added, warnings } = await updateLibrary();
 */
export async function updateLibrary(options: LibraryOptions = {}): Promise<ImportReport> {
  const settings = eutilsSettings(TIMEOUT_MS.import);
  const { Harvest } = await import('../library/pubmed/harvest.ts');
  return withLibrary(options, async (library) => {
    const harvest = new Harvest(library, settings, options);
    // First, so that a saved query that has stopped working cannot keep a retraction from being found.
    await harvest.recheckRetractions();
    for (const { query, lastRun } of await library.queries()) await harvest.addQuery(query, lastRun);
    return harvest.report;
  });
}
