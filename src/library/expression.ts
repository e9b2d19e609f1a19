// What to look for, as a tree of index terms. Each engine spells it in its own language.
import { tokenize } from '../text/tokens.ts';
import type { TermGroup } from './source.ts';
import { conceptTerm, isSearchable, stemsOf } from './terms.ts';

/** A string is a term. */
export type Expression = string | { all: Expression[] } | { any: Expression[] } | { title: Expression };

/** Far more than any slot holds, and far less than FTS5 can parse. */
const MOST_PHRASE_WORDS = 30;
const MOST_ALTERNATIVES = 200;

const present = (parts: (Expression | undefined)[]): Expression[] => parts.filter((part) => part !== undefined);

/** A missing part is left out, and no parts make no expression. */
function allOf(parts: (Expression | undefined)[]): Expression | undefined {
  const all = present(parts);
  return all.length > 1 ? { all } : all[0];
}

export function anyOf(parts: Expression[]): Expression | undefined {
  const any = [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
  return any.length > 1 ? { any } : any[0];
}

function phraseExpression(phrase: string): Expression | undefined {
  const words = tokenize(phrase).lexemes.filter(isSearchable).slice(0, MOST_PHRASE_WORDS);
  return allOf(words.map((word) => anyOf(stemsOf(word))));
}

/** An expression for each concept and phrase of a group that holds something to search for. */
export function alternativesOf({ concepts, phrases, inTitle }: TermGroup): Expression[] {
  const all = present([...concepts.map(conceptTerm), ...phrases.map(phraseExpression)]);
  const alternatives = all.slice(0, MOST_ALTERNATIVES);
  return inTitle ? alternatives.map((title) => ({ title })) : alternatives;
}

export const requiredExpression = (required: TermGroup[]): Expression | undefined =>
  allOf(required.map((group) => anyOf(alternativesOf(group))));
