import { readingsOfId } from '../../formats/ids.ts';
import type { Document } from '../../shapes/document.ts';
import { UsageError } from '../../shapes/errors.ts';
import { listed } from '../../shapes/wording.ts';
import type { Retrieval, Retrieved, Source, SourceSummary, TermGroup } from '../source.ts';
import { type EutilsSettings, PubMedError } from './connection.ts';
import { efetch, esearch, FETCH_BATCH, type Hits } from './eutils.ts';
import { queriesFor, sharedTerms } from './query.ts';

const NOT_SENT =
  'Part of the question was not sent to PubMed, which gets only terms that the vocabulary knows. To send other words, type them into a slot.';

/** A group that PubMed has dropped every term of no longer narrows the search, so the hits are about something else. */
function isLost(group: TermGroup, dropped: string[]): boolean {
  const terms = sharedTerms(group);
  return (
    terms.length > 0 && terms.every((term) => dropped.some((word) => ` ${term} `.includes(` ${word.toLowerCase()} `)))
  );
}

/** Live PubMed, for one question. Its queries overlap, so nothing is asked for twice. */
export class PubMed implements Source {
  readonly #settings: EutilsSettings;
  readonly #searches = new Map<string, Hits>();
  readonly #fetched = new Map<string, Document>();

  constructor(settings: EutilsSettings) {
    this.#settings = settings;
  }

  async summary(): Promise<SourceSummary> {
    return { name: 'PubMed (courtesy of the U.S. National Library of Medicine)' };
  }

  async retrieve(retrieval: Retrieval): Promise<Retrieved> {
    const limit = Math.min(retrieval.limit, FETCH_BATCH);
    const warnings = new Set(retrieval.required.some((group) => sharedTerms(group).length === 0) ? [NOT_SENT] : []);
    const pmids = new Set<string>();
    const sent: string[] = [];
    let matched = 0;
    for (const query of queriesFor(retrieval)) {
      if (pmids.size >= limit) break;
      sent.push(query);
      const { count, dropped, ...hits } = await this.#search(query, limit);
      if (dropped.length > 0) warnings.add(`PubMed does not know ${listed(dropped.map((term) => `"${term}"`))}.`);
      if (retrieval.required.some((group) => isLost(group, dropped))) break;
      matched = count;
      for (const pmid of hits.pmids) pmids.add(pmid);
    }
    const wanted = [...pmids].slice(0, limit);
    const documents = await this.#documents(wanted);
    return { documents, matched, sent: sent.join('; then ') || undefined, warnings: [...warnings] };
  }

  async search(): Promise<Document[]> {
    throw new UsageError('Free text is never sent to PubMed. Ask a question, or use `import --pubmed QUERY`.');
  }

  scan(): never {
    throw new UsageError('PubMed is too large to be read through. Fill a library with `import --pubmed QUERY` first.');
  }

  async get(id: string): Promise<Document | undefined> {
    const pmid = readingsOfId(id).flatMap((reading) => /^pmid:(\d+)$/.exec(reading)?.[1] ?? [])[0];
    return pmid ? (await efetch(this.#settings, [pmid])).get(pmid) : undefined;
  }

  close(): void {}

  async #search(query: string, most: number): Promise<Hits> {
    const key = `${most} ${query}`;
    const hits = this.#searches.get(key) ?? (await esearch(this.#settings, query, { most, byRelevance: true }));
    this.#searches.set(key, hits);
    return hits;
  }

  async #documents(pmids: string[]): Promise<Document[]> {
    const fetched = await efetch(
      this.#settings,
      pmids.filter((pmid) => !this.#fetched.has(pmid)),
    );
    for (const [pmid, document] of fetched) this.#fetched.set(pmid, document);
    const documents = pmids.flatMap((pmid) => this.#fetched.get(pmid) ?? []);
    // An empty set in reply to ids that it has just listed must not pass for "no evidence".
    if (pmids.length > 0 && documents.length === 0)
      throw new PubMedError('PubMed found records but sent none of them. Try again.');
    return documents;
  }
}
