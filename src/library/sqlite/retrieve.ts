import { DESIGNS } from '../../shapes/document.ts';
import { alternativesOf, requiredExpression } from '../expression.ts';
import { FIELD_WEIGHTS, leadingDesigns, priorFormula } from '../priors.ts';
import type { Filters, Retrieval } from '../source.ts';
import { designTerm } from '../terms.ts';
import { estimateMatches, TOO_COMMON } from './counting.ts';
import type { Database } from './database.ts';
import { allOf, anyOf, anyTerm, toMatch } from './expressions.ts';
import { Records } from './records.ts';

/** BM25, higher being better, with the weights of title, body, tags and the title's marked terms. */
export const RELEVANCE = `-bm25(terms, ${FIELD_WEIGHTS.title}, ${FIELD_WEIGHTS.body}, ${FIELD_WEIGHTS.tags}, ${FIELD_WEIGHTS.title})`;

/** Scoring costs microseconds a record. Past this many matches, cheaper tests thin them out first. */
const MOST_RANKED = 5000;
/** Thinning out must leave this many records for each one wanted. */
const LEAST_CHOICE = 4;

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

function rankingSql(purpose: Retrieval['purpose']): string {
  const prior = priorFormula(purpose, {
    design: 'design',
    year: 'coalesce(year, 0)',
    hasAbstract: 'has_abstract',
    choose: (condition, ifSo, ifNot) => `iif(${condition}, ${ifSo}, ${ifNot})`,
  });
  return `SELECT number FROM ${MATCHING} ORDER BY ${RELEVANCE} * ${prior} DESC, number LIMIT ?5`;
}

/** Keeps of a flood of matches those of a leading design, then those that name a group in their title. */
function thinnedOut(database: Database, retrieval: Retrieval, flood: { expression: string; count: number }): string {
  const tests = [
    anyTerm(leadingDesigns(retrieval.purpose).map(designTerm)),
    ...retrieval.required.map((group) => toMatch(requiredExpression([{ ...group, inTitle: true }]))),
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
  const preferred = retrieval.preferred.flatMap(alternativesOf).map(toMatch);
  const required = toMatch(requiredExpression(retrieval.required));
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
