import { type ArmMention, drugsIn } from '../../reading/findings/arm-mentions.ts';
import { type ArmName, addConcept, addWords, isControl } from '../../reading/findings/arm-names.ts';
import { ARM_FILLER, WITHOUT } from '../../reading/findings/arm-words.ts';
import { baseSide, type Pair, sideOf } from '../../reading/findings/sides.ts';
import type { Statement } from '../../reading/findings/statement.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Terms } from './terms.ts';

/** A slot of the question, laid over one study. */
export interface Overlay {
  terms: Terms;
  cover: Int32Array;
}

const HEAD_WORDS = 5;
const TAIL_WEIGHT = 0.6;
const INITIAL_WEIGHT = 0.1;

/** An arm as the question names it, with the study's own words for the same thing: "sertraline" for "SSRIs". */
function armName(overlays: readonly Overlay[], { discourse }: Reading): ArmName {
  const name: ArmName = { keys: new Map() };
  // "Group K" may get ketamine, but "group A" is only the first.
  const usesLetters = discourse.passage.lexemes.some(
    ({ text }, index) => text === 'A' && discourse.passage.words[index - 1] === 'group',
  );
  for (const { terms, cover } of overlays) {
    const own: ArmName = { keys: new Map() };
    addWords(own, terms.passage, { from: 0, to: terms.passage.count });
    name.role ??= own.role;
    // A long description names its treatment first, and goes on to who got it and how.
    [...own.keys].forEach(([key, weight], place) => {
      name.keys.set(key, place < HEAD_WORDS ? weight : weight * TAIL_WEIGHT);
    });
    for (const { word, kind, isContent } of terms.passage.lexemes.slice(0, HEAD_WORDS)) {
      if (kind === 'word' && isContent && !ARM_FILLER.has(word) && !name.keys.has(word[0]) && !usesLetters)
        name.keys.set(word[0], INITIAL_WEIGHT);
    }
    const isDenied = WITHOUT.has(terms.passage.words[0]);
    if ([...own.keys.keys()].some((key) => key.startsWith('!')) && !isDenied) continue;
    cover.forEach((set, index) => {
      const { stem, shape } = discourse.passage.lexemes[index];
      if (!(set & terms.telling) || terms.byStem.has(stem) || (discourse.aliases[index] && shape !== 'XX')) return;
      const concept = discourse.conceptAt[index];
      if (concept && !isDenied) addConcept(name, concept.concept.id);
      else if (!discourse.aliases[index]) name.keys.set(isDenied ? `!${stem}` : stem, 1);
    });
  }
  return name;
}

export function pairOf(interventions: readonly Overlay[], comparators: readonly Overlay[], reading: Reading): Pair {
  const intervention = armName(interventions, reading);
  const comparator = comparators.length > 0 ? armName(comparators, reading) : undefined;
  const pair = { intervention, comparator, tested: 1 };
  return { ...pair, tested: testedSide(pair, reading) };
}

function testedSide(pair: Pair, reading: Reading): number {
  const { intervention, comparator } = pair;
  if (comparator && isControl(intervention) !== isControl(comparator)) return isControl(intervention) ? -1 : 1;
  const { tested } = reading.arms;
  if (!comparator) return !tested || sideOf(tested.name, pair).side > 0 ? 1 : -1;
  return -baseSide(intervention, comparator) || (tested && sideOf(tested.name, pair).side) || 1;
}

/** Whether a token names either arm, in a word that says which thing is meant. */
export function namesAnArm(overlays: readonly Overlay[]): (index: number) => boolean {
  return (index) => overlays.some(({ terms, cover }) => (cover[index] & terms.telling) !== 0);
}

/** A result for A plus B against placebo is not a result for A. It is, if the other arm gets B too. */
function addsAnotherDrug(reading: Reading, pair: Pair, arm: ArmMention, rival: ArmMention | undefined): boolean {
  const { words, lexemes } = reading.passage;
  const joiner =
    words.slice(arm.described.from, arm.described.to).findIndex((word) => word === 'plus' || word === '+') +
    arm.described.from;
  if (joiner < arm.described.from || !rival) return false;
  const parts = [
    { from: arm.described.from, to: joiner },
    { from: joiner + 1, to: arm.described.to },
  ];
  return parts.some((part) => {
    const keys = [
      ...lexemes.slice(part.from, part.to).map(({ stem }) => stem),
      ...drugsIn(reading.discourse, part).map((id) => `#${id}`),
    ];
    const isExpected = keys.some((key) =>
      [pair.intervention, pair.comparator, rival.name].some((name) => name?.keys.has(key)),
    );
    return !isExpected && drugsIn(reading.discourse, part).length > 0;
  });
}

/** A result of another drug, or of two arms that the question puts on one side, is not a result of the pair asked about. */
export function isAboutPair(reading: Reading, pair: Pair, { subject, reference, arms }: Statement): boolean {
  const named = arms.filter(({ side }) => side > 0);
  if (named.length > 0) {
    const rival = arms.find(({ side }) => side < 0) ?? reading.arms.comparator;
    if (named.every((arm) => addsAnotherDrug(reading, pair, arm, rival))) return false;
    return pair.comparator !== undefined || !subject || subject.side !== reference?.side;
  }
  if (pair.comparator) return !(subject?.side === 0 && drugsIn(reading.discourse, subject.described).length > 0);
  if (!subject) return pair.tested > 0;
  return subject.side > 0 || (subject.name.role !== undefined && !reference && pair.tested > 0);
}
