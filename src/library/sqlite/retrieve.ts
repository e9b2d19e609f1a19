import { DESIGNS } from '../../shapes/document.ts';
import { designPrior, leadingDesigns } from '../priors.ts';
import type { Filters, Retrieval, TermGroup } from '../source.ts';
import { designTerm } from '../terms.ts';
import { estimateMatches, TOO_COMMON } from './counting.ts';
import type { Database } from './database.ts';
import { allOf, alternativesOf, anyOf, anyTerm, groupExpression } from './expressions.ts';
import { Records } from './records.ts';

/** BM25, higher being better, with the weights of title, body and tags. */
export const RELEVANCE = '-bm25(terms, 3.0, 1.0, 0.7)';

/** Scoring costs microseconds a record. Past this many matches, cheaper tests thin them out first. */
const MOST_RANKED = 5000;
/** Thinning out must leave this many records for each one wanted. */
const LEAST_CHOICE = 4;
const WITHOUT_ABSTRACT = 0.3;
/** A record gains this share for each year after `since`; one without a year counts as of `assumed`. */
const RECENCY = { gain: 0.004, since: 1980, assumed: 2000, until: 2040 };

/** Takes an expression, and then what `filterValues` gives. */
export const MATCHING = `terms CROSS JOIN facets ON number = terms.rowid
  WHERE terms MATCH ?1 AND (?2 IS NULL OR (?2 >> design) & 1) AND (?3 IS NULL OR year >= ?3) AND (?4 IS NULL OR year <= ?4)`;

export function filterValues({ designs, fromYear, toYear }: Filters): (number | null)[] {
  const designBits = designs?.reduce((bits, design) => bits | (1 << DESIGNS.indexOf(design)), 0);
  return [designBits || null, fromYear ?? null, toYear ?? null];
}

function countMatches(database: Database, expression: string, filters: Filters): number {
  const values = filterValues(filters);
  return Number(
    values.every((value) => value === null)
      ? database.value('SELECT count(*) FROM terms WHERE terms MATCH ?', expression)
      : database.value(`SELECT count(*) FROM ${MATCHING}`, expression, ...values),
  );
}

export const requiredExpression = (required: TermGroup[]): string => allOf(required.map(groupExpression));

function rankingSql(purpose: Retrieval['purpose']): string {
  const priors = DESIGNS.map((design, index) => `WHEN ${index} THEN ${designPrior(design, purpose)}`);
  const years = `max(0, min(${RECENCY.until}, coalesce(year, ${RECENCY.assumed})) - ${RECENCY.since})`;
  return `
    SELECT number FROM ${MATCHING}
    ORDER BY ${RELEVANCE} * (CASE design ${priors.join(' ')} END) * (1 + ${RECENCY.gain} * ${years})
      * iif(has_abstract, 1, ${WITHOUT_ABSTRACT}) DESC, number
    LIMIT ?5`;
}

/** Keeps of a flood of matches those of a leading design, then those that name a group in their title. */
function thinnedOut(database: Database, retrieval: Retrieval, flood: { expression: string; count: number }): string {
  const tests = [
    anyTerm(leadingDesigns(retrieval.purpose).map(designTerm)),
    ...retrieval.required.map((group) => groupExpression({ ...group, inTitle: true })),
  ];
  let { expression, count } = flood;
  for (const test of tests) {
    if (count <= MOST_RANKED) break;
    const narrower = allOf([expression, test]);
    const left = countMatches(database, narrower, retrieval);
    if (left >= retrieval.limit * LEAST_CHOICE) [expression, count] = [narrower, left];
  }
  return expression;
}

/** The numbers of the best records, by relevance and design, and how many matched. */
export function retrieveNumbers(database: Database, retrieval: Retrieval): { numbers: number[]; matched: number } {
  const preferred = retrieval.preferred.flatMap(alternativesOf);
  const required = requiredExpression(retrieval.required);
  const expression = required || anyOf(preferred);
  const matched = expression ? countMatches(database, expression, retrieval) : 0;
  if (matched === 0) return { numbers: [], matched };
  const candidates = thinnedOut(database, retrieval, { expression, count: matched });
  const isSmall = new Records(database).size <= TOO_COMMON;
  const lifting = preferred.filter((one) => isSmall || estimateMatches(database, one) <= TOO_COMMON);
  // FTS5 scores every term that an expression names, and has no optional ones: this second part is always true.
  const scored = required && lifting.length > 0 ? allOf([candidates, anyOf([required, ...lifting])]) : candidates;
  const rows = database.rows<[number]>(
    rankingSql(retrieval.purpose),
    scored,
    ...filterValues(retrieval),
    retrieval.limit,
  );
  return { numbers: rows.map(([number]) => number), matched };
}
