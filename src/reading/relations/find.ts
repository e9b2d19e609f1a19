import type { Relation } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import { matchBrackets } from '../../text/sentences.ts';
import { spanOf, type TokenRange } from '../../text/tokens.ts';
import type { ConceptRange, SlotRange, Syntax } from '../layers.ts';
import { TRIAL_SIGNS } from './cues.ts';
import { isSpecification, type Link, linkBetween, type Setting } from './links.ts';
import { findTreatments, markTreatments, type Treatment } from './treatments.ts';

type Pair = Link & { first: Treatment; second: Treatment };

/** How far into a bracket, and how far before it, the two halves of "a statin (atorvastatin)" may stand. */
const BRACKET_REACH = 3;

/** Treatments by the bracket that holds them, keyed by where it opens; -1 for those outside all brackets. */
function byBracket({ sentence, closeOf }: Setting, treatments: readonly Treatment[]): Map<number, Treatment[]> {
  const levels = new Map<number, Treatment[]>();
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

/** A list that is compared with something else holds alternatives: "A versus B or C", "A and B were better than C". */
function settleLists(pairs: Pair[]): void {
  const follow = (pair: Pair, neighbour: Pair | undefined): void => {
    if (!pair.isListed || !neighbour || neighbour.isListed) return;
    if (neighbour.kind !== 'comparison' && neighbour.kind !== 'alternative') return;
    pair.kind = 'alternative';
    pair.isListed = false;
  };
  for (let at = 1; at < pairs.length; at++) if (pairs[at - 1].second === pairs[at].first) follow(pairs[at], pairs[at - 1]);
  for (let at = pairs.length - 2; at >= 0; at--) if (pairs[at].second === pairs[at + 1].first) follow(pairs[at], pairs[at + 1]);
}

/** Pairs neighbours. A class and its member count as one treatment, under the member's name. */
function pairUp(setting: Setting, treatments: readonly Treatment[]): Pair[] {
  const specified: Pair[] = [];
  const units: { name: Treatment; extent: Treatment }[] = [];
  treatments.forEach((second, index) => {
    const first = treatments[index - 1];
    const unit = units.at(-1);
    if (unit && unit.name === first && isSpecification(setting, first, second)) {
      specified.push({ kind: 'specification', first, second });
      unit.extent = { ...unit.extent, to: second.to };
      if (first.isClass) unit.name = second;
    } else units.push({ name: second, extent: second });
  });
  const pairs = units.flatMap(({ name, extent }, index) => {
    if (index === 0) return [];
    const link = linkBetween(setting, units[index - 1].extent, extent, units[index - 2]?.extent.to ?? setting.sentence.from);
    return link ? [{ ...link, first: units[index - 1].name, second: name }] : [];
  });
  settleLists(pairs);
  return [...specified, ...pairs];
}

function sameName({ lexemes }: Passage, first: TokenRange, second: TokenRange): boolean {
  if (first.to - first.from !== second.to - second.from) return false;
  return lexemes.slice(first.from, first.to).every(({ lemma }, offset) => lemma === lexemes[second.from + offset].lemma);
}

/** The relations between treatments that are already known, in the order of the text. */
export function relate(place: Omit<Setting, 'isTrial'>, treatments: readonly Treatment[]): Relation[] {
  if (treatments.length < 2) return [];
  const { passage, sentence } = place;
  const setting = { ...place, isTrial: TRIAL_SIGNS.findAll(passage, sentence).length > 0 };
  const previous = new Map(treatments.map((treatment, index) => [treatment, treatments[index - 1]]));
  const pairs: Pair[] = [];
  for (const [open, level] of byBracket(setting, treatments)) {
    const [second] = level;
    const first = previous.get(second);
    if (first && open >= 0 && open - first.to < BRACKET_REACH && second.from - open <= BRACKET_REACH) {
      if (!first.isControl && !second.isControl) pairs.push({ kind: 'specification', first, second });
    }
    for (const pair of pairUp(setting, level)) pairs.push(pair);
  }
  return pairs
    .filter(({ first, second }) => !sameName(passage, first, second))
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
  const input = { passage, concepts, syntax };
  const marks = markTreatments(input, slots.flat());
  const closeOf = matchBrackets(passage);
  return passage.sentences.map((sentence) =>
    relate({ passage, tags: syntax.tags, sentence, closeOf }, findTreatments(input, marks, sentence)),
  );
}
