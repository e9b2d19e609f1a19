import type { ArmMention } from './arm-mentions.ts';
import { type ArmName, isControl, sharedWeight } from './arm-names.ts';

/** The two arms whose comparison is wanted. Without a comparator, every other arm is one. */
export interface Pair {
  intervention: ArmName;
  comparator?: ArmName;
  /** Which of the two the study puts to the test, and so speaks of when it names no arm: 1 or -1. */
  tested: number;
}

export interface SidedMention extends ArmMention {
  /** 1 for the intervention, -1 for the comparator, 0 for neither. */
  side: number;
  /** The side rests on a clear name or part in the trial, and not on a stray word or a guess. */
  isSure: boolean;
}

/** A name must favour one side by this much for its side to be sure. */
const SURE_LEAD = 0.45;

export function assignSides(mentions: readonly ArmMention[], pair: Pair): SidedMention[] {
  const sided = mentions.map(({ from, to, name, described, isReference, strength }): SidedMention => {
    const { side, isSure } = sideOf(name, pair);
    return { from, to, name, described, isReference, strength, side, isSure };
  });
  if (pair.comparator) separate(sided, pair.intervention, pair.comparator);
  return sided;
}

export function sideOf(name: ArmName, pair: Pair): Pick<SidedMention, 'side' | 'isSure'> {
  const { intervention, comparator, tested } = pair;
  if (conflicts(name, intervention) && (!comparator || leadOf(name, intervention, comparator) > 0))
    return { side: 0, isSure: false };
  if (!comparator) {
    const isNamed = sharedWeight(name, intervention) > 0.5;
    return {
      side: isNamed ? 1 : name.role === 'tested' || name.role === 'combined' ? tested : -1,
      isSure: isNamed || isControl(name),
    };
  }
  const hasControl = isControl(intervention) !== isControl(comparator);
  const lead = leadOf(name, intervention, comparator);
  // "Placebo acupuncture" is the control, whatever else it is called.
  if (
    hasControl &&
    name.role === 'inert' &&
    Math.abs(lead) < 1.5 &&
    (tested > 0 ? intervention : comparator).role !== 'inert'
  )
    return { side: -tested, isSure: true };
  if (lead !== 0) return { side: Math.sign(lead), isSure: Math.abs(lead) >= SURE_LEAD };
  const base = baseSide(intervention, comparator);
  if (name.role === 'combined')
    return { side: -base || Math.sign(intervention.keys.size - comparator.keys.size) || tested, isSure: base !== 0 };
  // It names only what both arms get, so it is the arm that gets nothing more: the "B" of "A plus B versus B".
  if (base !== 0 && name.role !== 'tested' && sharedWeight(name, intervention) > 0)
    return { side: base, isSure: sharedWeight(name, name, intervention) < 1 };
  if (name.role === 'tested') return { side: tested, isSure: hasControl };
  // Placebo is a third arm where two active treatments are asked about; "the control group" may be either.
  return { side: isControl(name) && (hasControl || name.role === 'control') ? -tested : 0, isSure: hasControl };
}

/** By stem. */
const OPPOSITES = [
  ['high', 'low'],
  ['higher', 'lower'],
  ['short', 'long'],
  ['earli', 'late'],
  ['earli', 'delai'],
  ['oral', 'intraven'],
  ['onc', 'twice'],
];

/** Another arm of the same treatment: "high-dose A" where "low-dose A" is asked about. */
function conflicts(name: ArmName, wanted: ArmName): boolean {
  const differs = (own: string, other: string): boolean =>
    name.keys.has(own) && !name.keys.has(other) && wanted.keys.has(other) && !wanted.keys.has(own);
  return OPPOSITES.some(([one, other]) => differs(one, other) || differs(other, one));
}

/** How much more of a name is the intervention's own than the comparator's. A long description counts for less a word. */
function leadOf(name: ArmName, intervention: ArmName, comparator: ArmName): number {
  const share = (side: ArmName, other: ArmName): number => {
    let total = 0;
    for (const [key, weight] of name.keys) if (!other.keys.has(key)) total += Math.min(weight, side.keys.get(key) ?? 0);
    return total && total / Math.max(1, sharedWeight(side, side, other)) ** 0.25;
  };
  return share(intervention, comparator) - share(comparator, intervention);
}

/** The side whose treatments the other arm gets too, if there is one. */
export function baseSide(intervention: ArmName, comparator: ArmName): number {
  const [own, others] = [
    sharedWeight(intervention, intervention, comparator),
    sharedWeight(comparator, comparator, intervention),
  ];
  return sharedWeight(intervention, comparator) > 0 && Math.min(own, others) < 1 ? Math.sign(others - own) : 0;
}

/** Two arms that a sentence sets against each other are told apart by the words that they do not share. */
function separate(mentions: SidedMention[], intervention: ArmName, comparator: ArmName): void {
  const reference = mentions.find(({ isReference }) => isReference);
  const subject =
    mentions.findLast((arm) => !arm.isReference && reference && arm.from < reference.from) ??
    mentions.find(({ isReference }) => !isReference);
  if (!subject || !reference || subject.side !== reference.side || subject.side === 0) return;
  if (mentions.some(({ side }) => side === -subject.side)) return;
  const own = (arm: ArmMention, other: ArmMention): ArmName => ({
    keys: new Map([...arm.name.keys].filter(([key]) => !other.name.keys.has(key))),
  });
  const lead =
    leadOf(own(subject, reference), intervention, comparator) -
    leadOf(own(reference, subject), intervention, comparator);
  if (lead === 0 || sharedWeight(subject.name, reference.name) === 0) return;
  Object.assign(subject, { side: Math.sign(lead), isSure: false });
  Object.assign(reference, { side: -Math.sign(lead), isSure: false });
}
