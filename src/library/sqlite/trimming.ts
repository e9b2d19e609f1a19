// FTS5 reads the postings of every term that an expression names, each time that it is named. These name fewer.
import type { Expression } from '../expression.ts';
import { type Frequency, TOO_COMMON } from './counting.ts';

/** A leaf has none: it is a term, or a term in the title. */
function partsOf(expression: Expression): { parts: Expression[]; needsAll: boolean } | undefined {
  if (typeof expression === 'string') return undefined;
  if ('all' in expression) return { parts: expression.all, needsAll: true };
  if ('any' in expression) return { parts: expression.any, needsAll: false };
  const inner = partsOf(expression.title);
  return inner && { parts: inner.parts.map((title) => ({ title })), needsAll: inner.needsAll };
}

/** The postings that scoring by this expression reads. */
export function postingsOf(expression: Expression, frequency: Frequency): number {
  const parts = partsOf(expression)?.parts;
  return parts ? parts.reduce((sum: number, part) => sum + postingsOf(part, frequency), 0) : frequency(expression);
}

/** The same matches from fewer terms: "cancer, or breast and cancer" is "cancer". */
export function absorbed(expression: Expression): Expression {
  const { parts, needsAll } = partsOf(expression) ?? {};
  if (!parts) return expression;
  if (needsAll) return { all: parts.map(absorbed) };
  const needs = parts.map((part) => {
    const inner = partsOf(part);
    return new Set((inner?.needsAll ? inner.parts : [part]).map(keyOf));
  });
  const isNarrower = (own: Set<string>): boolean =>
    needs.some((other) => other.size < own.size && [...other].every((need) => own.has(need)));
  return { any: parts.filter((_, at) => !isNarrower(needs[at])).map(absorbed) };
}

const keyOf = (expression: Expression): string => JSON.stringify(expression);

/** The things that must all hold for an expression to. */
function needsOf(expression: Expression): Expression[] {
  const inner = partsOf(expression);
  return inner?.needsAll ? inner.parts.flatMap(needsOf) : [expression];
}

/** The same matches with shared terms named once: "death and rate, or died and rate" is "death or died, and rate". */
export function factored(expression: Expression): Expression {
  const { parts, needsAll } = partsOf(expression) ?? {};
  if (!parts) return expression;
  if (needsAll) return { all: parts.map(factored) };
  const options = parts.map((part) => new Map(needsOf(part).map((need) => [keyOf(need), need])));
  const holdersOf = (key: string): number => options.filter((needs) => needs.has(key)).length;
  const [[key, shared] = []] = [...new Map(options.flatMap((needs) => [...needs]))]
    .map(([key, need]) => [key, need, holdersOf(key)] as const)
    .filter(([, , holders]) => holders > 1)
    .sort((a, b) => b[2] - a[2]);
  if (key === undefined || shared === undefined) return { any: parts.map(factored) };
  const rests = options
    .filter((needs) => needs.has(key))
    .map((needs) => [...needs].flatMap(([other, need]) => (other === key ? [] : [need])));
  const together = rests.some((rest) => rest.length === 0)
    ? shared
    : { all: [shared, { any: rests.map((all) => ({ all })) }] };
  const others = parts.filter((_, at) => !options[at].has(key));
  return { any: [factored(together), ...(others.length > 0 ? [factored({ any: others })] : [])] };
}

/** Matches all that the expression does, and more: each AND keeps its cheap parts, or else its cheapest. */
export function loosened(expression: Expression, frequency: Frequency): Expression {
  const { parts, needsAll } = partsOf(expression) ?? {};
  if (!parts) return expression;
  const loose = parts.map((part) => loosened(part, frequency));
  if (!needsAll) return { any: loose };
  const costs = loose.map((part) => postingsOf(part, frequency));
  const most = Math.max(TOO_COMMON, Math.min(...costs));
  return { all: loose.filter((_, at) => costs[at] <= most) };
}

/** Its terms, each once. */
export function leavesOf(expression: Expression): Expression[] {
  const leaves = partsOf(expression)?.parts.flatMap(leavesOf) ?? [expression];
  return [...new Map(leaves.map((leaf) => [keyOf(leaf), leaf])).values()];
}
