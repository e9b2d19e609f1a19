import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Reading } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import { hasQualifier, type Statement } from './statement.ts';

const OPENS_SUBGROUP = wordSet('among in for');
const ENDS_SUBGROUP = wordSet(', ; ( . but than compared was were');
export const PEOPLE = wordSet(
  'patients participants those subjects women men children adults infants individuals people smokers',
);
const SEXES = wordSet('women men');
/** "Patients who received…" are an arm. */
const RECEIVES = wordSet('received underwent were took used');
const NARROWS = wordSet('with without who whose aged older younger under over');
const LONGEST_SUBGROUP = 14;

/** The stems with which a study describes all its patients, before it comes to results. */
export function populationStems({ passage, sentences }: Reading): Set<string> {
  const stems = new Set<string>();
  for (const { role, from, to } of sentences) {
    if (role === 'results' || role === 'conclusion' || role === 'background') continue;
    for (let index = from; index < to; index++) stems.add(passage.lexemes[index].stem);
  }
  return stems;
}

/** The part of the trial's population that a result is limited to, if the sentence names one. */
export function subgroupOf(
  discourse: Discourse,
  statement: Statement,
  population: ReadonlySet<string>,
): TokenRange | undefined {
  const { words } = discourse.passage;
  const { clause, extent } = statement;
  const sentence = discourse.sentences[statement.sentence];
  if (
    hasQualifier(discourse, statement, 'wholeTrial') ||
    (words[clause.from] === 'overall' && words[clause.from + 1] === ',')
  )
    return undefined;
  const phraseFrom = (from: number): TokenRange => {
    let to = from + 1;
    while (to < Math.min(sentence.to, from + LONGEST_SUBGROUP) && !ENDS_SUBGROUP.has(words[to])) to++;
    return { from, to };
  };
  const opening = phraseFrom(sentence.from);
  const named = sentence.qualifiers.find(({ tag, from }) => tag === 'subgroup' && from < extent.to);
  if (named) return contains(opening, named) ? opening : phraseFrom(named.from);
  // A conclusion restates who was studied, in words of its own.
  if (sentence.role !== 'results') return undefined;
  const starts = [sentence.from];
  for (let index = clause.from; index < clause.to; index++) if (OPENS_SUBGROUP.has(words[index])) starts.push(index);
  return starts
    .filter(
      (from) => OPENS_SUBGROUP.has(words[from]) && PEOPLE.has(words[words[from + 1] === 'the' ? from + 2 : from + 1]),
    )
    .map(phraseFrom)
    .find(
      (phrase) =>
        narrowsPatients(discourse, phrase, population) && !statement.arms.some((arm) => overlaps(arm, phrase)),
    );
}

/** "Among patients with diabetes" in a trial that was not of diabetes, and "in women" in one that was not of women. */
function narrowsPatients(
  { passage: { words, lexemes } }: Discourse,
  { from, to }: TokenRange,
  population: ReadonlySet<string>,
): boolean {
  const people = words[from + 1] === 'the' ? from + 2 : from + 1;
  if (people + 1 === to) return SEXES.has(words[people]) && !population.has(lexemes[people].stem);
  if (!NARROWS.has(words[people + 1]) || RECEIVES.has(words[people + 2])) return false;
  return lexemes
    .slice(people + 2, Math.min(to, people + 5))
    .some(({ isContent, stem }) => isContent && !population.has(stem));
}
