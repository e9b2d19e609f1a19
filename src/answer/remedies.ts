// Which concepts are treatments, and how established each is, going by how many records on a condition name it.

import { spanOf, type TokenRange, type Tokens } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import type { Concept, TermMatch, Vocabulary } from '../vocabulary/vocabulary.ts';
import { isInactive } from './arms.ts';

/** UMLS semantic types. */
export const TYPES = { therapy: 'T061', drug: 'T121', protein: 'T116' };
/** A concept with this many below it is a class. */
const LEAST_MEMBERS = 3;

/** The vocabulary has these among its chemicals and procedures. A name made of nothing else says no treatment. */
const NO_REMEDY = wordSet(`drug tablet salt water spray receptor combination potassium agent antioxidant capsule
  suppository channel beta therapy treatment therapeutic pharmacotherapy medication medicine management care
  intervention monotherapy prophylaxis prevention primary secondary administration oral intravenous injection dose
  hospitalization combined glucose cholesterol lipid acid uric gel cream solution formulation analgesia control pain
  remission induction maintenance adjuvant self patient protocol clinical emergency pharmacological medical blood antibody biosimilar
  association suggestion controlled immediate modified extended sustained release serotonin histamine nasal aerosol intramuscular subcutaneous ophthalmic vaginal ring anabolic effect endoscopy standard conventional usual active`);

/** The say of a treatment grows with these powers of the records that name it, and that name any of its class. */
const POWER = { own: 0.5, ofClass: 0.25 };
/** Two drugs are of one kind if they share this much of their classes. */
const SAME_KIND = 0.5;

export const saysRemedy = ({ lexemes }: Tokens, range?: TokenRange): boolean =>
  lexemes.slice(range?.from, range?.to).some(({ isContent, lemma }) => isContent && !NO_REMEDY.has(lemma));

export function isRemedy(tokens: Tokens, named: TermMatch): boolean {
  const { group, types } = named.concept;
  const isOfTheBody = types.includes(TYPES.protein) && !types.includes(TYPES.drug);
  return (
    ((group === 'chemical' && !isOfTheBody) || group === 'device' || types.includes(TYPES.therapy)) &&
    saysRemedy(tokens, named) &&
    !isInactive(spanOf(tokens, named).text)
  );
}

/** A name that the vocabulary does not know has no id. */
export const keyOf = ({ id, name }: Concept): string => id || name.toLowerCase();

export const isClass = (key: string, vocabulary: Vocabulary): boolean =>
  vocabulary.narrower(key).length >= LEAST_MEMBERS;

const classesOf = (key: string, vocabulary: Vocabulary): string[] => vocabulary.broader(key).map(({ id }) => id);

/** How established each treatment is, from the treatments that each record names. 1 if one record names it. */
export function standingAmong(records: readonly string[][], vocabulary: Vocabulary): (key: string) => number {
  const counts = new Map<string, number>();
  for (const keys of records) {
    const named = new Set([...new Set(keys)].flatMap((key) => [key, ...classesOf(key, vocabulary)]));
    for (const key of named) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const countOf = (key: string): number => counts.get(key) ?? 1;
  return (key) =>
    countOf(key) ** POWER.own * Math.max(countOf(key), ...classesOf(key, vocabulary).map(countOf)) ** POWER.ofClass;
}

/** Whether two treatments are the same, of one class, or a class and its member. */
export function areAlike(a: string, b: string, vocabulary: Vocabulary): boolean {
  const [ofA, ofB] = [classesOf(a, vocabulary), classesOf(b, vocabulary)];
  const shared = ofA.filter((id) => ofB.includes(id)).length;
  return a === b || ofA.includes(b) || ofB.includes(a) || shared > SAME_KIND * Math.min(ofA.length, ofB.length);
}

/** The best few, one at a time: `repeats` says what is left of an item's worth once another is taken. */
export function varied<Item extends { worth: number }>(
  items: readonly Item[],
  most: number,
  repeats: (item: Item, taken: Item) => number,
): Item[] {
  const left = items.map((item) => ({ item, worth: item.worth }));
  const taken: Item[] = [];
  while (taken.length < most && left.length > 0) {
    const best = left.reduce((a, b) => (b.worth > a.worth ? b : a));
    left.splice(left.indexOf(best), 1);
    taken.push(best.item);
    for (const other of left) other.worth *= repeats(other.item, best.item);
  }
  return taken;
}
