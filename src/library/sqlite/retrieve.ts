import { DESIGNS } from '../../shapes/document.ts';
import { alternativesOf, anyOf, type Expression, requiredExpression } from '../expression.ts';
import { FIELD_WEIGHTS, leadingDesigns, priorFormula } from '../priors.ts';
import type { Filters, Retrieval } from '../source.ts';
import { designTerm } from '../terms.ts';
import { frequencyIn, TOO_COMMON } from './counting.ts';
import type { Database } from './database.ts';
import { toMatch } from './expressions.ts';
import { Records } from './records.ts';
import { absorbed, factored, leavesOf, loosened, postingsOf } from './trimming.ts';

/** BM25, higher being better, with the weights of title, body, tags and the title's marked terms. */
export const RELEVANCE = `-bm25(terms, ${FIELD_WEIGHTS.title}, ${FIELD_WEIGHTS.body}, ${FIELD_WEIGHTS.tags}, ${FIELD_WEIGHTS.title})`;

/** Scoring costs microseconds a record. Past this many matches for each one wanted, cheaper tests thin them out first. */
const RANKED = { each: 60, least: 1000, most: 5000 };
/** FTS5 reads this many postings in some milliseconds. */
const MOST_POSTINGS = 300_000;
/** Thinning out must leave this many records for each one wanted. */
const LEAST_CHOICE = 4;
const NO_LIMIT = -1;

/** Takes an expression, and then what `filterValues` gives. */
export const MATCHING = `terms CROSS JOIN facets ON number = terms.rowid
  WHERE terms MATCH ?1 AND (?2 IS NULL OR (?2 >> design) & 1) AND (?3 IS NULL OR year >= ?3) AND (?4 IS NULL OR year <= ?4)`;

export function filterValues({ designs, fromYear, toYear }: Filters): (number | null)[] {
  const designBits = designs?.reduce((bits, design) => bits | (1 << DESIGNS.indexOf(design)), 0);
  return [designBits || null, fromYear ?? null, toYear ?? null];
}

interface Matches {
  expression: Expression;
  count: number;
  /** As a JSON array. */
  numbers: string;
}

const mostRanked = ({ limit }: Retrieval): number => Math.min(RANKED.most, Math.max(RANKED.least, RANKED.each * limit));

function matchesOf(database: Database, expression: Expression, filters: Filters, most: number): Matches {
  const values = filterValues(filters);
  const isFiltered = values.some((value) => value !== null);
  const matching = isFiltered ? MATCHING : 'terms WHERE terms MATCH ?';
  const [count, numbers] = database.row<[number, string]>(
    `SELECT count(*), json_group_array(found) FROM (SELECT terms.rowid AS found FROM ${matching} LIMIT ?)`,
    toMatch(factored(absorbed(expression))),
    ...(isFiltered ? values : []),
    most,
  ) as [number, string];
  return { expression, count, numbers };
}

/** Takes an expression to score by, the numbers to choose from, and how many to choose. */
function rankingSql(purpose: Retrieval['purpose']): string {
  const prior = priorFormula(purpose, {
    design: 'design',
    year: 'coalesce(year, 0)',
    hasAbstract: 'has_abstract',
    choose: (condition, ifSo, ifNot) => `iif(${condition}, ${ifSo}, ${ifNot})`,
  });
  // The plus keeps the numbers from FTS5, which would start its scoring afresh for each.
  return `
    SELECT number FROM terms CROSS JOIN facets ON number = terms.rowid
    WHERE terms MATCH ? AND +terms.rowid IN (SELECT value FROM json_each(?))
    ORDER BY ${RELEVANCE} * ${prior} DESC, number LIMIT ?`;
}

/** Keeps of a flood of matches those that name a group in their title, then those of a leading design. */
function thinnedOut(database: Database, retrieval: Retrieval, flood: Matches): Matches {
  const most = mostRanked(retrieval);
  let { required } = retrieval;
  let matches = flood;
  const narrowTo = (expression: Expression | undefined): boolean => {
    const fewer = expression && matches.count > most ? matchesOf(database, expression, retrieval, most + 1) : undefined;
    const isEnough = !!fewer && fewer.count >= retrieval.limit * LEAST_CHOICE;
    if (isEnough) matches = fewer;
    return isEnough;
  };
  for (const [at, group] of retrieval.required.entries()) {
    const titled = required.with(at, { ...group, inTitle: true });
    if (!group.inTitle && narrowTo(requiredExpression(titled))) required = titled;
  }
  narrowTo({ all: [{ any: leadingDesigns(retrieval.purpose).map(designTerm) }, matches.expression] });
  return matches.count === most + 1 ? matchesOf(database, matches.expression, retrieval, NO_LIMIT) : matches;
}

/** FTS5 scores every term that an expression names, and has no optional ones: this second part is always true. */
const lifted = (needed: Expression, lifting: Expression[]): Expression =>
  lifting.length > 0 ? { all: [needed, { any: [needed, ...lifting] }] } : needed;

/** Holds for every match. Where scoring by all of the question's terms would take long, the common ones are left out. */
function scoring(database: Database, needed: Expression, preferred: Expression[]): Expression {
  const whole = lifted(needed, preferred);
  if (new Records(database).size <= TOO_COMMON) return whole;
  const frequency = frequencyIn(database);
  if (postingsOf(whole, frequency) <= MOST_POSTINGS) return whole;
  const telling = [...leavesOf(needed), ...leavesOf({ any: preferred })].filter(
    (term) => frequency(term) <= TOO_COMMON,
  );
  return lifted(loosened(factored(absorbed(needed)), frequency), telling);
}

/** The numbers of the best records, by relevance and design, and how many matched. */
export function retrieveNumbers(database: Database, retrieval: Retrieval): { numbers: number[]; matched: number } {
  const preferred = retrieval.preferred.flatMap(alternativesOf);
  const required = requiredExpression(retrieval.required);
  const expression = required ?? anyOf(preferred);
  // Uncounted matches stop as soon as they prove a flood.
  const most = retrieval.uncounted ? mostRanked(retrieval) + 1 : NO_LIMIT;
  const matches = expression && matchesOf(database, expression, retrieval, most);
  if (!matches || matches.count === 0) return { numbers: [], matched: 0 };
  const candidates = thinnedOut(database, retrieval, matches);
  const scored = toMatch(scoring(database, candidates.expression, required ? preferred : []));
  const rows = database.rows<[number]>(rankingSql(retrieval.purpose), scored, candidates.numbers, retrieval.limit);
  return { numbers: rows.map(([number]) => number), matched: matches.count };
}
