import { readingsOfId } from '../../formats/ids.ts';
import type { Document } from '../../shapes/document.ts';
import { UsageError } from '../../shapes/errors.ts';
import { listed } from '../../shapes/wording.ts';
import type { Retrieval, Retrieved, Source, SourceSummary, TermGroup } from '../source.ts';
import type { EutilsSettings } from './connection.ts';
import { efetch, efetchFound, esearch, FETCH_BATCH } from './eutils.ts';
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

/** Live PubMed. */
export class PubMed implements Source {
  readonly #settings: EutilsSettings;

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
      const { count, dropped, ...hits } = await esearch(this.#settings, query, { most: limit, byRelevance: true });
      if (dropped.length > 0) warnings.add(`PubMed does not know ${listed(dropped.map((term) => `"${term}"`))}.`);
      if (retrieval.required.some((group) => isLost(group, dropped))) break;
      matched = count;
      for (const pmid of hits.pmids) pmids.add(pmid);
    }
    const wanted = [...pmids].slice(0, limit);
    const fetched = await efetchFound(this.#settings, wanted);
    const documents = wanted.flatMap((pmid) => fetched.get(pmid) ?? []);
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
}
