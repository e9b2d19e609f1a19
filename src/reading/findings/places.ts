import type { Role } from '../../shapes/analysis.ts';
import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Reading } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import type { Qualifier } from './qualifiers.ts';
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
const REVIEWS = wordSet('guideline meta-analysis systematic-review review');
const REFERS_BACK = wordSet('it difference differences reduction increase improvement effect differ');
const COMPARES_ARMS: readonly Qualifier[] = ['betweenArms', 'notSignificant'];

/** Titles, background, aims, methods and the results of other studies hold no findings, whatever effect they speak of. */
export function statesResults({ sentences, discourse, study }: Reading, index: number): boolean {
  const { role, reportsResult, from, to } = sentences[index];
  if (to - from > LONGEST_SENTENCE || reportsResult < LEAST_REPORTING[role]) return false;
  if (REVIEWS.has(study.design)) return true;
  const { qualifiers, cues } = discourse.sentences[index];
  const citesOthers = qualifiers.some(
    ({ tag, from: at }) => tag === 'otherStudies' && at < (cues.find(({ sign }) => sign !== 0)?.from ?? to),
  );
  return !citesOthers && (index >= discourse.allocation || discourse.passage.sentences[index].section === 'results');
}

/**
 * Each outcome in its clause, and again in later clauses that say something of it without naming it anew.
 * `before` are the places of the sentence before, whose last outcomes "The difference was not significant" is about.
 */
export function placesOf(
  discourse: Discourse,
  sentence: number,
  outcomes: readonly TokenRange[],
  arms: readonly TokenRange[],
  before: readonly Place[],
): Place[] {
  const places: Place[] = [];
  const last = before.at(-1);
  const { role, statistics } = discourse.sentences[sentence];
  const takesUp =
    outcomes.length === 0 &&
    (role !== 'conclusion' || statistics.pValues.length > 0) &&
    last?.sentence === sentence - 1 &&
    last.outcome.from >= discourse.sentences[last.sentence].from;
  let carried: readonly TokenRange[] = takesUp
    ? before.filter(({ clause }) => clause === last.clause).map(({ outcome }) => outcome)
    : [];
  for (const clause of discourse.sentences[sentence].clauses) {
    const own = outcomes.filter(({ from }) => clause.from <= from && from < clause.to);
    if (own.length > 0) carried = own;
    else if (!goesOn(discourse, sentence, clause, arms, takesUp)) continue;
    for (const outcome of carried) places.push({ sentence, clause, outcome });
  }
  return places;
}

/** Whether a clause with no outcome of its own compares arms on the one named before. */
function goesOn(
  { sentences, passage }: Discourse,
  sentence: number,
  clause: TokenRange,
  arms: readonly TokenRange[],
  isNewSentence: boolean,
): boolean {
  const { cues, qualifiers } = sentences[sentence];
  const words = passage.words.slice(clause.from, clause.to);
  const own = cues.filter((cue) => contains(clause, cue));
  const marks = qualifiers.filter((qualifier) => contains(clause, qualifier) && COMPARES_ARMS.includes(qualifier.tag));
  const namesArm = arms.some((arm) => overlaps(arm, clause));
  if (isNewSentence)
    return own.some(({ kind }) => kind === 'same')
      ? namesArm || marks.length > 0
      : words.some((word) => REFERS_BACK.has(word)) && (namesArm || marks.length > 0);
  return (
    (namesArm || marks.some(({ tag }) => tag === 'betweenArms') || words.includes('it')) &&
    (own.length > 0 || words[1] === 'not')
  );
}

/** How the arms stood before treatment is no result. "From 26 at baseline to 27" is one. */
export function isAtBaseline(discourse: Discourse, statement: Statement): boolean {
  const { from, to } = statement.extent;
  const goesOnInTime = discourse.passage.words
    .slice(from, to)
    .some((word) => word === 'from' || word === 'after' || word === 'follow');
  return hasQualifier(discourse, statement, 'atBaseline') && !goesOnInTime;
}

/** Whether anything is said of how the outcome compares. */
export function statesComparison(discourse: Discourse, statement: Statement): boolean {
  const { change, reference, p, estimate, figures } = statement;
  return (
    !isAtBaseline(discourse, statement) &&
    Boolean((change && (change.link !== 'loose' || reference)) || p || estimate || figures)
  );
}
