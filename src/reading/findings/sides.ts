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
  /** The side follows from its part in the trial ("the control group") and not from its name. */
  byRole: boolean;
}

export function assignSides(mentions: readonly ArmMention[], pair: Pair): SidedMention[] {
  return mentions.map((mention) => {
    const named = sideByName(mention.name, pair);
    return { ...mention, side: named || sideByRole(mention.name, pair), byRole: named === 0 };
  });
}

export function sideByName(name: ArmName, { intervention, comparator }: Pair): number {
  if (!comparator) return sharedWeight(name, intervention) > 0.5 ? 1 : 0;
  const lead = sharedWeight(name, intervention, comparator) - sharedWeight(name, comparator, intervention);
  if (lead !== 0) return Math.sign(lead);
  if (
    sharedWeight(name, intervention) === 0 ||
    sharedWeight(name, intervention, comparator) > 0 ||
    name.role === 'combined'
  )
    return 0;
  // It names only what both arms get, so it is the arm that gets nothing more: the "B" of "A plus B versus B".
  return (
    Math.sign(extraWeight(comparator, intervention) - extraWeight(intervention, comparator)) *
    Number(Math.min(extraWeight(comparator, intervention), extraWeight(intervention, comparator)) < 1)
  );
}

const extraWeight = (name: ArmName, other: ArmName): number => sharedWeight(name, name, other);

function sideByRole(name: ArmName, { intervention, comparator, tested }: Pair): number {
  if (!comparator) return name.role === 'tested' || name.role === 'combined' ? tested : -1;
  if (name.role === 'combined') return Math.sign(intervention.keys.size - comparator.keys.size) || tested;
  if (name.role === 'tested') return tested;
  if (!isControl(name)) return 0;
  // Placebo is a third arm where two active treatments are asked about; "the control group" may be either.
  return isControl(intervention) || isControl(comparator) || name.role === 'control' ? -tested : 0;
}
