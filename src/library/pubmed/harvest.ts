// Fills a library from PubMed, and keeps it up to date.
import { Readable } from 'node:stream';
import type { Entry } from '../../formats/entry.ts';
import type { ImportReport } from '../../shapes/library.ts';
import { formatCount, listed } from '../../shapes/wording.ts';
import { Import, type ImportSettings } from '../importing.ts';
import type { Store } from '../store.ts';
import { type EutilsSettings, PubMedError } from './connection.ts';
import { type DateRange, efetch, esearch, FETCH_BATCH, type Hits, MOST_IDS } from './eutils.ts';

/** About an hour of fetching. For more, NLM asks that its baseline files be used. */
const MOST_RECORDS = 500_000;
const DAY_MS = 86_400_000;
/** Before PubMed's first record. */
const FIRST_DAY = '1700-01-01';
/** NCBI's day is not this machine's, so date ranges reach this far beyond their ends. */
const MARGIN_DAYS = 2;
const FLAGGED = '"retracted publication"[pt] OR hasretractionin OR hasexpressionofconcernin';

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * DAY_MS);
const quotedList = (terms: string[]): string => listed(terms.map((term) => `"${term.replaceAll('"', '')}"`));

export class Harvest {
  readonly #library: Store;
  readonly #eutils: EutilsSettings;
  readonly #run: Import;
  readonly #today = dayAt(Date.now());

  constructor(library: Store, eutils: EutilsSettings, { onProgress }: ImportSettings) {
    this.#library = library;
    this.#eutils = eutils;
    this.#run = new Import(library, { onProgress, skipBad: true });
  }

  get report(): ImportReport {
    return this.#run.report;
  }

  /** Imports what a query finds, or only what has changed since a day. The query is saved once all of that is in. */
  async addQuery(query: string, since?: string): Promise<void> {
    const changed = since && (await this.#search(query, this.#range('mdat', addDays(since, -MARGIN_DAYS))));
    // NLM revises most of PubMed on one day each year, and such a flood cannot be split by that date.
    const pmids = changed && changed.count <= MOST_IDS ? changed.pmids : await this.#allPmids(query);
    await this.addPmids(pmids, `PubMed: ${query}`);
    await this.#library.saveQuery({ query, lastRun: this.#today });
  }

  /** Each batch is a transaction of its own, so an interruption keeps what has arrived. */
  async addPmids(pmids: string[], name: string): Promise<void> {
    for (let start = 0; start === 0 || start < pmids.length; start += FETCH_BATCH) {
      const batch = pmids.slice(start, start + FETCH_BATCH);
      const fetched = await efetch(this.#eutils, batch).catch((error: Error) => {
        const kept = ` The first ${formatCount(start)} of ${formatCount(pmids.length)} records are in the library; run the command again for the rest.`;
        throw start > 0 ? new PubMedError(error.message + kept) : error;
      });
      const entries = batch.map((pmid): Entry => {
        const [document, place] = [fetched.get(pmid), `PMID ${pmid}`];
        return document
          ? { kind: 'record', document, origin: 'pubmed', place }
          : { kind: 'failure', cause: 'PubMed sent no such record.', place };
      });
      await this.#run.add({
        name,
        open: async () => ({ entries: Readable.from(entries) }),
        fraction: () => (start + batch.length) / Math.max(1, pmids.length),
      });
    }
  }

  /** Gets PubMed's whole list of retractions and compares it here, so that the library's contents are not sent. */
  async recheckRetractions(): Promise<void> {
    const unflagged: string[] = [];
    for (const pmid of await this.#allPmids(FLAGGED)) {
      const document = await this.#library.get(`pmid:${pmid}`);
      if (document && !document.retracted) unflagged.push(pmid);
    }
    await this.addPmids(unflagged, 'PubMed: retractions and expressions of concern');
    for (const pmid of unflagged) {
      const document = await this.#library.get(`pmid:${pmid}`);
      if (document?.retracted) this.#warn(`Now retracted: ${document.id}, ${document.title}`);
    }
  }

  #range(type: DateRange['type'], from: string): DateRange {
    return { type, from, to: addDays(this.#today, MARGIN_DAYS) };
  }

  async #search(query: string, dates?: DateRange): Promise<Hits> {
    const hits = await esearch(this.#eutils, query, { most: MOST_IDS, dates });
    if (hits.dropped.length > 0 && hits.count > 0) {
      throw new PubMedError(
        `PubMed does not know ${quotedList(hits.dropped)} in the query ${query}, and would search without it. Correct it or take it out.`,
      );
    }
    const unused = [...hits.dropped, ...hits.ignored];
    if (unused.length > 0) this.#warn(`PubMed did not find or did not use ${quotedList(unused)}.`);
    return hits;
  }

  async #allPmids(query: string): Promise<string[]> {
    const { count, pmids } = await this.#search(query);
    if (count > MOST_RECORDS) {
      throw new PubMedError(
        `The query finds ${formatCount(count)} records, and the limit is ${formatCount(MOST_RECORDS)}. Narrow it, or import PubMed's baseline files.`,
      );
    }
    const all = new Set(count > MOST_IDS ? await this.#pmidsByDate(query, this.#range('edat', FIRST_DAY)) : pmids);
    if (all.size < count)
      this.#warn(`PubMed counts ${formatCount(count)} records for ${query}, but listed only ${formatCount(all.size)}.`);
    return [...all];
  }

  /** Halves a range of dates until each part is small enough to be listed. */
  async #pmidsByDate(query: string, dates: DateRange): Promise<string[]> {
    const middle = addDays(dates.from, Math.floor((Date.parse(dates.to) - Date.parse(dates.from)) / DAY_MS / 2));
    let found: string[] = [];
    for (const half of [
      { ...dates, to: middle },
      { ...dates, from: addDays(middle, 1) },
    ]) {
      const { count, pmids } = await this.#search(query, half);
      found = found.concat(count > MOST_IDS && half.from < half.to ? await this.#pmidsByDate(query, half) : pmids);
    }
    return found;
  }

  #warn(warning: string): void {
    if (!this.report.warnings.includes(warning)) this.report.warnings.push(warning);
  }
}
