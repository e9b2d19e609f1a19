import { wordSet } from '../../text/words.ts';
import { findToken, type Wording } from '../wording.ts';
import { cutAtLinks, type Link, type Piece } from './links.ts';
import type { Capture, Role } from './pattern.ts';
import { couldBeTreatment, headGroup, isOutcomeLike, isPerson, isPronoun, isState, isTreatmentLike } from './phrase.ts';
import type { Rule } from './rules.ts';

/** A piece of a captured phrase. One that has no link is the head of its capture. */
export interface Stretch extends Piece {
  role: Role;
  rule: Rule;
}

/** The stretches of a question, with those that name its arms picked out. */
export interface Arms {
  stretches: Stretch[];
  intervention?: Stretch;
  comparators: Stretch[];
  /** The comparator came from "A or B". */
  offersChoice: boolean;
}

/** How surely a stretch names the intervention, where no rule captured one. */
const AGENT = { no: 0, lastResort: 1, possible: 2, likely: 3, certain: 4 };
const MAY_BE_ARM: readonly Role[] = ['intervention', 'subject', 'topic', 'rest'];
const CURING = wordSet('healing curing eradicating clearing');
const EQUALS = wordSet('as same');

export function toStretches(wording: Wording, capture: Capture, rule: Rule): Stretch[] {
  if (capture.role === 'verb') return [];
  const stretches = cutAtLinks(wording, capture).flatMap((piece) =>
    cutCure(wording, { ...piece, role: capture.role, rule }),
  );
  if (capture.role !== 'topic')
    return rule.asks === 'safety' ? stretches.flatMap((stretch) => cutKeywords(wording, stretch)) : stretches;
  // "A and O?" asks what A does to O.
  return stretches.flatMap((stretch) => {
    const pair = cutAtWord(wording, stretch, 'and', 'outcome');
    return pair && couldBeTreatment(wording, pair[0]) && isOutcomeLike(wording, pair[1])
      ? pair
      : cutKeywords(wording, stretch);
  });
}

/** "for healing ulcers" names both the outcome and the problem. */
function cutCure(wording: Wording, stretch: Stretch): Stretch[] {
  const at = stretch.from + 1;
  if (
    !stretch.link ||
    !CURING.has(wording.words[stretch.from]) ||
    at === stretch.to ||
    headGroup(wording, stretch) !== 'disease'
  )
    return [stretch];
  return [
    { ...stretch, to: at, link: 'outcome' },
    { ...stretch, start: at, from: at, link: 'problem' },
  ];
}

/** "metformin pregnancy" and "gout allopurinol" are keywords: a drug, and what it is asked about. */
function cutKeywords(wording: Wording, stretch: Stretch): Stretch[] {
  const [first, last] = [wording.conceptAt[stretch.from], wording.conceptAt[stretch.to - 1]];
  const isBare =
    !stretch.link &&
    findToken(stretch, (index) => !wording.lexemes[index].isContent && wording.ties[index] === 'free') < 0;
  const at =
    first?.concept.group === 'chemical' ? first.to : last?.concept.group === 'chemical' ? last.from : stretch.from;
  if (!isBare || at <= stretch.from || at >= stretch.to || wording.ties[at] !== 'free') return [stretch];
  const halves: Stretch[] = [
    { ...stretch, to: at },
    { ...stretch, start: at, from: at },
  ];
  const names = halves.findIndex((half) => headGroup(wording, half) === 'disease' || isPerson(wording, half));
  return names < 0 ? [stretch] : halves.map((half, index) => (index === names ? { ...half, role: 'context' } : half));
}

function cutAtWord(wording: Wording, stretch: Stretch, word: string, link: Link): [Stretch, Stretch] | undefined {
  const inner = { from: stretch.from + 1, to: stretch.to - 1 };
  const at = findToken(inner, (index) => wording.words[index] === word && wording.ties[index] === 'free');
  if (at < 0) return undefined;
  return [
    { ...stretch, to: at },
    { ...stretch, start: at, from: at + 1, link, sense: undefined },
  ];
}

/** Without `mayHaveAgent` or a comparator, "with A" and "on A" only describe the patient. */
export function findArms(wording: Wording, found: readonly Stretch[], mayHaveAgent: boolean): Arms {
  const named = found.filter((stretch, index) => opensComparator(wording, stretch, found[index - 1]));
  const choice = named.length === 0 ? findChoice(wording, found) : undefined;
  let stretches = found.flatMap((stretch) => (stretch === choice?.whole ? choice.halves : stretch));
  const comparators = (choice ? [choice.halves[1]] : named).map((stretch) => {
    // "than those given B" names its comparator in the next stretch.
    const next = stretches[stretches.indexOf(stretch) + 1];
    const standsIn = (isPerson(wording, stretch) || isPronoun(wording, stretch)) && next?.start === stretch.to;
    if (!standsIn || (next.link !== 'with' && next.link !== 'given')) return stretch;
    stretches = stretches.filter((other) => other !== stretch);
    return next;
  });
  stretches = stretches.filter((stretch) => !isPronoun(wording, stretch));
  const captured = stretches.find(
    (stretch) =>
      stretch.role === 'intervention' &&
      !stretch.link &&
      (stretch.rule.isFenced || !isPerson(wording, stretch) || isState(wording, stretch)),
  );
  const intervention =
    captured ?? (mayHaveAgent || comparators.length > 0 ? findAgent(wording, stretches, comparators[0]) : undefined);
  return { stretches, intervention, comparators, offersChoice: choice !== undefined };
}

/** "as well as" may only add to a list: "pain as well as swelling". */
export const isComparing = (wording: Wording, stretch: Stretch): boolean =>
  stretch.link === 'versus' &&
  (stretch.sense !== 'same' || (stretch.role !== 'intervention' && couldBeTreatment(wording, stretch)));

function opensComparator(wording: Wording, stretch: Stretch, previous: Stretch | undefined): boolean {
  if (stretch.role === 'comparator' && previous?.role !== 'comparator') return true;
  if (stretch.rule.isFenced) return false;
  if (stretch.link !== 'against') return isComparing(wording, stretch);
  const { words, lexemes } = wording;
  if (words[stretch.start] === 'as') return words.slice(0, stretch.start).some((word) => EQUALS.has(word));
  const isUnknown =
    !headGroup(wording, stretch) && lexemes[stretch.from].kind === 'word' && couldBeTreatment(wording, stretch);
  return isUnknown || isTreatmentLike(wording, stretch);
}

function findChoice(
  wording: Wording,
  stretches: readonly Stretch[],
): { whole: Stretch; halves: [Stretch, Stretch] } | undefined {
  for (const whole of stretches) {
    const mayBeArm = whole.link ? whole.link === 'with' || whole.link === 'given' : MAY_BE_ARM.includes(whole.role);
    const halves = whole.rule.isChoice && mayBeArm ? cutAtWord(wording, whole, 'or', 'versus') : undefined;
    if (halves?.some((half) => couldBeTreatment(wording, half))) return { whole, halves };
  }
  return undefined;
}

/** The likeliest stretch before the comparator, and of two the later: "lower with A than B", "patients given A". */
function findAgent(
  wording: Wording,
  stretches: readonly Stretch[],
  comparator: Stretch | undefined,
): Stretch | undefined {
  const end = comparator ? stretches.indexOf(comparator) : -1;
  const candidates = end < 0 ? stretches : stretches.slice(0, end);
  const ranks = candidates.map((stretch, index) => agentRank(wording, stretch, index === end - 1));
  const best = Math.max(...ranks);
  return best > AGENT.no ? candidates[ranks.lastIndexOf(best)] : undefined;
}

function agentRank(wording: Wording, stretch: Stretch, facesComparator: boolean): number {
  const { link, role } = stretch;
  const isTreatment = isTreatmentLike(wording, stretch);
  const isPossible = couldBeTreatment(wording, stretch);
  if (!link) {
    if (role !== 'subject' && role !== 'topic') return AGENT.no;
    if (isTreatment || (facesComparator && !isPerson(wording, stretch))) return AGENT.certain;
    return isPossible ? AGENT.possible : role === 'subject' ? AGENT.lastResort : AGENT.no;
  }
  if ((link === 'given' || link === 'with') && isPossible)
    return isTreatment || facesComparator ? AGENT.likely : AGENT.possible;
  if (facesComparator && link !== 'outcome') return isTreatment ? AGENT.possible : AGENT.lastResort;
  return link === 'in' && isTreatment && role === 'rest' ? AGENT.lastResort : AGENT.no;
}
