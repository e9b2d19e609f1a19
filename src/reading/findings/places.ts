import type { Role } from '../../shapes/analysis.ts';
import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import type { SentenceReading } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import { hasQualifier, type Place, type Statement } from './statement.ts';

/** How likely to report a result a sentence must be, by its role, for findings to be read from it. */
const LEAST_REPORTING: Record<Role, number> = {
  title: 2,
  background: 0.6,
  aim: 0.6,
  methods: 0.3,
  results: 0,
  conclusion: 0.02,
};
/** No real sentence is longer; past this the work would grow with the square of its length. */
const LONGEST_SENTENCE = 400;

/** Titles, background, aims and methods hold no findings, whatever effect they speak of. */
export function statesResults({ role, reportsResult, from, to }: SentenceReading): boolean {
  return to - from <= LONGEST_SENTENCE && reportsResult >= LEAST_REPORTING[role];
}

/** Each outcome in its clause, and again in later clauses that say something of other arms without naming it anew. */
export function placesOf(
  discourse: Discourse,
  sentence: number,
  outcomes: readonly TokenRange[],
  arms: readonly TokenRange[],
): Place[] {
  const { clauses, cues } = discourse.sentences[sentence];
  const places: Place[] = [];
  let carried: readonly TokenRange[] = [];
  for (const clause of clauses) {
    const own = outcomes.filter((outcome) => contains(clause, { from: outcome.from, to: outcome.from + 1 }));
    const speaksOfArms =
      arms.some((arm) => overlaps(arm, clause)) ||
      discourse.sentences[sentence].qualifiers.some(
        (qualifier) => qualifier.tag === 'betweenArms' && contains(clause, qualifier),
      );
    if (own.length > 0) carried = own;
    else if (
      !speaksOfArms ||
      !(cues.some((cue) => contains(clause, cue)) || discourse.passage.words[clause.from + 1] === 'not')
    )
      continue;
    for (const outcome of carried) places.push({ sentence, clause, outcome });
  }
  return places;
}

/** Whether anything is said of how the outcome compares, beyond how the arms stood at the start. */
export function statesComparison(discourse: Discourse, statement: Statement): boolean {
  const { change, p, estimate, figures } = statement;
  if (hasQualifier(discourse, statement, 'atBaseline')) return false;
  return (
    (change !== undefined && change.link !== 'loose') ||
    p !== undefined ||
    estimate !== undefined ||
    figures !== undefined
  );
}
