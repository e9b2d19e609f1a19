// FTS5's query language. Every term is quoted here, so nothing that a user types is ever read as syntax.
import { tokenize } from '../../text/tokens.ts';
import type { TermGroup } from '../source.ts';
import { conceptTerm, isSearchable, stemsOf } from '../terms.ts';

/** Far more than any slot holds, and far less than FTS5 can parse. */
const MOST_PHRASE_WORDS = 30;
const MOST_ALTERNATIVES = 200;

const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`;

const joined = (parts: string[], operator: string): string =>
  parts.length > 1 ? `(${parts.join(` ${operator} `)})` : (parts[0] ?? '');

/** An empty part is left out, and no parts make an empty expression. */
export const allOf = (parts: string[]): string => joined(parts.filter(Boolean), 'AND');
export const anyOf = (parts: string[]): string => joined([...new Set(parts)].filter(Boolean), 'OR');
export const anyTerm = (terms: string[]): string => anyOf(terms.map(quoted));
export const withinTitle = (expression: string): string => `(title : ${expression})`;

function phraseExpression(phrase: string): string {
  const words = tokenize(phrase).lexemes.filter(isSearchable).slice(0, MOST_PHRASE_WORDS);
  return allOf(words.map((word) => anyTerm(stemsOf(word))));
}

/** An expression for each concept and phrase of a group that holds something to search for. */
export function alternativesOf({ concepts, phrases, inTitle }: TermGroup): string[] {
  const all = [...concepts.map((id) => quoted(conceptTerm(id))), ...phrases.map(phraseExpression)];
  const alternatives = all.filter(Boolean).slice(0, MOST_ALTERNATIVES);
  return inTitle ? alternatives.map(withinTitle) : alternatives;
}

export const groupExpression = (group: TermGroup): string => anyOf(alternativesOf(group));
