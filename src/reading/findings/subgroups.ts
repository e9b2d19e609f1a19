import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Reading } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import { hasQualifier, type Statement } from './statement.ts';

const OPENS_SUBGROUP = wordSet('among in for');
const ENDS_SUBGROUP = wordSet(', ; ( . but');
const PEOPLE = wordSet(
  'patients participants those subjects women men children adults infants individuals people smokers',
);
const NARROWS = wordSet('with without who whose aged older younger under over');
const LONGEST_SUBGROUP = 14;

/** The stems with which a study describes all its patients, before it comes to results. */
export function populationStems({ passage, sentences }: Reading): Set<string> {
  const stems = new Set<string>();
  for (const { role, slots } of sentences) {
    if (role === 'results' || role === 'conclusion') continue;
    for (const { slot, from, to } of slots) {
      if (slot !== 'population' && slot !== 'problem') continue;
      for (let index = from; index < to; index++) stems.add(passage.lexemes[index].stem);
    }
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
  return [opening, phraseFrom(clause.from + 1)].find(
    (phrase) => narrowsPatients(discourse, phrase, population) && !statement.arms.some((arm) => overlaps(arm, phrase)),
  );
}

/** "Among patients with diabetes," in a trial that was not of diabetes. */
function narrowsPatients(
  { passage: { words, lexemes } }: Discourse,
  { from, to }: TokenRange,
  population: ReadonlySet<string>,
): boolean {
  if (!OPENS_SUBGROUP.has(words[from]) || words[to] !== ',') return false;
  const people = from + words.slice(from, to).findIndex((word) => PEOPLE.has(word));
  if (people < from || !NARROWS.has(words[people + 1])) return false;
  return lexemes.slice(people + 2, to).some(({ isContent, stem }) => isContent && !population.has(stem));
}
