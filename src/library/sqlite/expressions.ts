// FTS5's query language. Every term is quoted here, so nothing that a user types is ever read as syntax.
import type { Expression } from '../expression.ts';

const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`;

const joined = (parts: string[], operator: string): string =>
  parts.length > 1 ? `(${parts.join(` ${operator} `)})` : (parts[0] ?? '');

/** An empty part is left out, and no parts make an empty expression. */
export const allOf = (parts: string[]): string => joined(parts.filter(Boolean), 'AND');
export const anyOf = (parts: string[]): string => joined([...new Set(parts)].filter(Boolean), 'OR');
export const anyTerm = (terms: string[]): string => anyOf(terms.map(quoted));
export const withinTitle = (expression: string): string => `(title : ${expression})`;

export function toMatch(expression: Expression | undefined): string {
  if (expression === undefined) return '';
  if (typeof expression === 'string') return quoted(expression);
  if ('title' in expression) return withinTitle(toMatch(expression.title));
  return 'all' in expression ? allOf(expression.all.map(toMatch)) : anyOf(expression.any.map(toMatch));
}
