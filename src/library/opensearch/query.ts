// OpenSearch's query language. Terms travel as JSON values, so nothing that a user types is ever read as syntax.
import { DESIGNS } from '../../shapes/document.ts';
import { alternativesOf, anyOf, type Expression, requiredExpression } from '../expression.ts';
import { priorFormula } from '../priors.ts';
import type { Filters, Retrieval } from '../source.ts';
import { IN_ORDER } from './documents.ts';

export const BEST_FIRST = [{ _score: 'desc' }, ...IN_ORDER];

/** Beside preferred terms, required ones count twice, as they do in FTS5. */
const REQUIRED_BOOST = 2;
/** OpenSearch takes 65,536 in one query. */
const MOST_KEYS = 50_000;

export function underKeys(keys: string[]): object {
  const parts = Array.from({ length: Math.ceil(keys.length / MOST_KEYS) }, (_, part) => ({
    terms: { keys: keys.slice(part * MOST_KEYS, (part + 1) * MOST_KEYS) },
  }));
  return { bool: { should: parts } };
}

export function toQuery(expression: Expression | undefined, field = 'text'): object {
  if (expression === undefined) return { match_none: {} };
  if (typeof expression === 'string') return { term: { [field]: expression } };
  if ('title' in expression) return toQuery(expression.title, 'title');
  const [occur, parts] = 'all' in expression ? ['must', expression.all] : ['should', expression.any];
  return { bool: { [occur]: parts.map((part) => toQuery(part, field)) } };
}

export function filtered(query: object, { designs = [], fromYear, toYear }: Filters): object {
  const filter = [
    ...(designs.length > 0 ? [{ terms: { design: designs.map((design) => DESIGNS.indexOf(design)) } }] : []),
    ...((fromYear ?? toYear) !== undefined ? [{ range: { year: { gte: fromYear, lte: toYear } } }] : []),
  ];
  return { bool: { must: query, filter } };
}

/** Every match is ranked by relevance and design before the cut. */
export function retrievalQuery(retrieval: Retrieval): object {
  const required = requiredExpression(retrieval.required);
  const preferred = toQuery(anyOf(retrieval.preferred.flatMap(alternativesOf)));
  const matching = required
    ? { bool: { must: { bool: { must: toQuery(required), boost: REQUIRED_BOOST } }, should: preferred } }
    : preferred;
  const source = priorFormula(retrieval.purpose, {
    design: "doc['design'].value",
    year: "doc['year'].value",
    hasAbstract: "doc['hasAbstract'].value",
    choose: (condition, ifSo, ifNot) => `(${condition} ? ${ifSo} : ${ifNot})`,
  });
  const script_score = { script: { lang: 'expression', source } };
  return { function_score: { query: filtered(matching, retrieval), script_score } };
}
