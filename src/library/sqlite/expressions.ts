// FTS5's query language. Every term is quoted here, so nothing that a user types is ever read as syntax.
import type { Expression } from '../expression.ts';

/** Starts a term's twin, which only records that have the term in their title are indexed under. */
export const TITLE_MARK = '^';

const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`;

const joined = (parts: string[], operator: string): string =>
  parts.length > 1 ? `(${parts.join(` ${operator} `)})` : (parts[0] ?? '');

/** An empty part is left out, and no parts make an empty expression. */
export const allOf = (parts: string[]): string => joined(parts.filter(Boolean), 'AND');
const anyOf = (parts: string[]): string => joined([...new Set(parts)].filter(Boolean), 'OR');
export const anyTerm = (terms: string[]): string => anyOf(terms.map(quoted));

function spelt(expression: Expression, mark: string): string {
  if (typeof expression === 'string') return quoted(mark + expression);
  if ('title' in expression) return spelt(expression.title, TITLE_MARK);
  if ('all' in expression) return allOf(expression.all.map((part) => spelt(part, mark)));
  return anyOf(expression.any.map((part) => spelt(part, mark)));
}

export const toMatch = (expression: Expression | undefined): string =>
  expression === undefined ? '' : spelt(expression, '');
