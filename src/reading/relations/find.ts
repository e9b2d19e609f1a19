import type { Relation } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import { spanOf, type TokenRange } from '../../text/tokens.ts';
import type { ConceptRange, SlotRange, Syntax } from '../layers.ts';
import { TRIAL_SIGNS } from './cues.ts';
import { isSpecification, type Link, linkBetween, type Place, type Setting } from './links.ts';
import { findNames, type Name, VAGUE } from './names.ts';
import { chooseTreatments } from './treatments.ts';

type Pair = Link & { first: Name; second: Name };

/** How far into a bracket, and how far before it, the two halves of "a statin (atorvastatin)" may stand. */
const BRACKET_REACH = 3;

/** Treatments by the bracket that holds them, keyed by where it opens; -1 for those outside all brackets. */
function byBracket({ sentence, closeOf }: Setting, treatments: readonly Name[]): Map<number, Name[]> {
  const levels = new Map<number, Name[]>();
  let open = -1;
  let index = sentence.from;
  for (const treatment of treatments) {
    for (; index < treatment.from; index++) {
      if (open >= 0 && index === closeOf[open]) open = -1;
      else if (open < 0 && closeOf[index] > 0) open = index;
    }
    const level = levels.get(open) ?? [];
    level.push(treatment);
    levels.set(open, level);
  }
  return levels;
}

/**
 * What is listed on one side of a comparison is not itself compared. "A versus B or C" holds alternatives, and
 * "A and B versus C", or "A and B or placebo", a combination.
 */
function settleLists(pairs: Pair[]): void {
  const follow = (pair: Pair, neighbour: Pair): void => {
    if (pair.first !== neighbour.second && pair.second !== neighbour.first) return;
    // The commas of "A, B or placebo" mean what its conjunction does.
    if (pair.joint === ',' && neighbour.isListed && neighbour.kind === 'comparison') pair.kind = 'comparison';
    const isOneArm = neighbour.joint === 'or' || neighbour.isDirect;
    if (pair.isListed && pair.joint === 'and' && isOneArm && neighbour.joint !== ',') {
      Object.assign(pair, { kind: 'combination', isListed: false });
    } else if (pair.isListed && neighbour.isStated)
      Object.assign(pair, { kind: 'alternative', isListed: false, isStated: true });
  };
  for (let at = 1; at < pairs.length; at++) follow(pairs[at], pairs[at - 1]);
  for (let at = pairs.length - 2; at >= 0; at--) follow(pairs[at], pairs[at + 1]);
}

const stretched = ({ standing, isClass, isControl }: Name, from: number, to: number): Name => ({
  from,
  to,
  standing,
  isClass,
  isControl,
});

/** Pairs neighbours. A class and its member count as one treatment, under the member's name. */
function pairUp(setting: Setting, treatments: readonly Name[]): Pair[] {
  const specified: Pair[] = [];
  const units: { name: Name; extent: Name }[] = [];
  treatments.forEach((second, index) => {
    const first = treatments[index - 1];
    const unit = units.at(-1);
    if (unit && unit.name === first && isSpecification(setting, first, second)) {
      specified.push({ kind: 'specification', first, second });
      unit.extent = stretched(unit.extent, unit.extent.from, second.to);
      if (first.isClass) unit.name = second;
    } else units.push({ name: second, extent: second });
  });
  const pairs = units.flatMap(({ name, extent }, index) => {
    if (index === 0) return [];
    const link = linkBetween(
      setting,
      stretched(units[index - 1].extent, units[index - 1].name.from, units[index - 1].extent.to),
      extent,
      units[index - 2]?.extent.to ?? setting.sentence.from,
    );
    return link ? [{ first: units[index - 1].name, second: name, ...link }] : [];
  });
  settleLists(pairs);
  return [...specified, ...pairs];
}

const keyOf = ({ lexemes }: Passage, { from, to }: TokenRange): string =>
  lexemes
    .slice(from, to)
    .map(({ lemma }) => lemma)
    .filter((lemma) => !VAGUE.has(lemma))
    .join(' ');

/** "A statin (atorvastatin)", but not "insulin detemir (detemir)" or "cyclosporine (CsA)", which only rename. */
function specifiesInBracket({ passage }: Place, first: Name, second: Name, open: number): boolean {
  if (open - first.to >= BRACKET_REACH || second.from - open > BRACKET_REACH || first.isControl || second.isControl)
    return false;
  if (
    passage.words[second.to] === 'group' ||
    passage.words[second.from - 1] === 'group' ||
    passage.words[second.to - 1] === 'group'
  )
    return false;
  const isShortForm = second.to - second.from === 1 && passage.lexemes[second.from].shape.lastIndexOf('X') > 0;
  return first.isClass || !(isShortForm || keyOf(passage, first).includes(keyOf(passage, second)));
}

/** Leaves out a treatment's relation to itself, and one that the sentence has already stated. */
function distinct(passage: Passage, pairs: Pair[]): Pair[] {
  const seen = new Set<string>();
  return pairs.filter(({ kind, first, second }) => {
    const names = [keyOf(passage, first), keyOf(passage, second)].sort();
    const key = `${kind} ${names}`;
    return names[0] !== names[1] && !seen.has(key) && seen.add(key);
  });
}

/** The relations between treatments that are already known, in the order of the text. */
export function relate(place: Place, treatments: readonly Name[]): Relation[] {
  if (treatments.length < 2) return [];
  const { passage, tags, sentence, closeOf } = place;
  const setting = { passage, tags, sentence, closeOf, isTrial: TRIAL_SIGNS.findAll(passage, sentence).length > 0 };
  const previous = new Map(treatments.map((treatment, index) => [treatment, treatments[index - 1]]));
  const pairs: Pair[] = [];
  for (const [open, level] of byBracket(setting, treatments)) {
    const [second] = level;
    const first = previous.get(second);
    if (first && open >= first.to && specifiesInBracket(place, first, second, open))
      pairs.push({ kind: 'specification', first, second });
    for (const pair of pairUp(setting, level)) pairs.push(pair);
  }
  return distinct(passage, pairs)
    .sort((a, b) => a.first.from - b.first.from || a.second.from - b.second.from)
    .map(({ kind, favoured, first, second }) => ({
      kind,
      from: spanOf(passage, first),
      to: spanOf(passage, second),
      ...(favoured && { favoured }),
    }));
}

/** How the treatments of each sentence stand to each other (Niu, section 3.2): one list for each sentence. */
export function findRelations(
  passage: Passage,
  concepts: readonly ConceptRange[],
  syntax: Syntax,
  slots: readonly SlotRange[][],
): Relation[][] {
  const names = findNames({ passage, concepts, syntax }, slots.flat());
  const { closeOf } = passage;
  return passage.sentences.map((sentence, index) => {
    const place = { passage, tags: syntax.tags, sentence, closeOf };
    return relate(place, chooseTreatments(place, names[index]));
  });
}
