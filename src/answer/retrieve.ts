import type { Retrieval, Source } from '../library/source.ts';
import type { Question } from '../question/question.ts';
import type { Strategy } from '../shapes/answer.ts';
import type { Design, Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { backgroundQuery, harmQuery, queriesFor } from './queries.ts';
import type { Skim } from './skim.ts';

export type Searchable = Pick<Source, 'summary' | 'retrieve' | 'get'>;

/** The records to read, best first. */
export interface Found {
  documents: Document[];
  matched: number;
  sent: string[];
  warnings: string[];
}

const MOST_READ = 50;
/** Of those read, the places kept for the second query, on harms. */
const KEPT_FOR_HARMS = 8;
const KEPT_FOR_BACKGROUND = 10;
const KEPT_FOR_REVIEWS = 12;
const KEPT_FOR_REVIEWS_OF_TREATMENTS = 20;
/** Reviews are sought by the strictest queries only. */
const REVIEW_QUERIES = 2;
const REVIEWS: Design[] = ['guideline', 'meta-analysis', 'systematic-review'];

/** The best records for a question: an AND of its slots, loosened step by step, and a second query for harms. */
export async function retrieve(question: Question, strategy: Strategy, source: Searchable): Promise<Found> {
  const documents = new Map<string, Document>();
  const sent = new Set<string>();
  const warnings = new Set<string>();
  const run = async (retrieval: Retrieval, upTo: number, skim?: Skim): Promise<number> => {
    const retrieved = await source.retrieve(retrieval);
    if (retrieved.sent) sent.add(retrieved.sent);
    for (const warning of retrieved.warnings ?? []) warnings.add(warning);
    for (const document of skim?.(retrieved.documents) ?? retrieved.documents)
      if (documents.size < upTo) documents.set(document.id, document);
    return retrieved.matched;
  };
  const forHarms = harmQuery(question, strategy);
  const limit = MOST_READ - (forHarms ? KEPT_FOR_HARMS : 0);
  let matched = 0;
  const queries = queriesFor(question, strategy);
  const forReviews = strategy === 'best-treatment' ? KEPT_FOR_REVIEWS_OF_TREATMENTS : KEPT_FOR_REVIEWS;
  const inBackground = backgroundQuery(question, strategy);
  // Reviews lead a verdict, so many trials with a better score must not crowd them out.
  for (const query of queries.slice(0, REVIEW_QUERIES)) {
    if (query.purpose === 'therapy' && documents.size < forReviews)
      await run({ ...query, designs: REVIEWS, limit: forReviews, uncounted: true }, forReviews);
  }
  if (inBackground) await run({ ...inBackground, limit: KEPT_FOR_BACKGROUND }, documents.size + KEPT_FOR_BACKGROUND);
  for (const { share = limit, pool = limit, skim, ...query } of queries) {
    const upTo = Math.min(limit, documents.size + share);
    if (documents.size < limit) matched = Math.max(matched, await run({ ...query, limit: pool }, upTo, skim));
  }
  if (forHarms && documents.size >= limit) await run({ ...forHarms, limit: KEPT_FOR_HARMS }, MOST_READ);
  return {
    documents: [...documents.values()],
    matched: Math.max(matched, documents.size),
    sent: [...sent],
    warnings: [...warnings],
  };
}

/** The records that the asker named. */
export async function fetchNamed(ids: readonly string[], source: Searchable): Promise<Found> {
  const documents = new Map<string, Document>();
  for (const id of ids) {
    const document = await source.get(id);
    if (!document) throw new CurbsideError(`No record has the id "${id}".`);
    documents.set(document.id, document);
  }
  return { documents: [...documents.values()], matched: documents.size, sent: [], warnings: [] };
}
