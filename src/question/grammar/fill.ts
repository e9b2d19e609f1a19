import type { Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { findToken, type Wording } from '../wording.ts';
import {
  hasGroup,
  headGroup,
  headOf,
  isAnyone,
  isMeasure,
  isNumber,
  isOutcomeLike,
  isPerson,
  isSetting,
  isSufferer,
  isSymptom,
  isTime,
  isTreatmentLike,
} from './phrase.ts';
import type { Arms, Stretch } from './stretches.ts';

export interface SlotPhrase extends TokenRange {
  slot: Slot;
}

/** A stretch fills a slot, goes on the phrase before it, or is left out. */
type Place = Slot | 'joined' | 'none';

/** Where a stretch stands. */
interface Position extends Arms {
  wording: Wording;
  stretch: Stretch;
  filled: readonly SlotPhrase[];
  /** The slot of the phrase that it directly follows. */
  previous?: Slot;
  lacksOutcome: boolean;
}

/** Gives each stretch of a question its slot, from left to right. */
export function fillSlots(wording: Wording, arms: Arms): SlotPhrase[] {
  const filled: SlotPhrase[] = [];
  const namesOutcome = arms.stretches.some(({ role, link }) => role === 'outcome' && !link);
  for (const stretch of arms.stretches) {
    const last = filled.at(-1);
    const before = stretch.link && last?.to === stretch.start ? last : undefined;
    const lacksOutcome = !namesOutcome && !filled.some(({ slot }) => slot === 'outcome');
    const place = placeOf({ ...arms, wording, stretch, filled, previous: before?.slot, lacksOutcome });
    if (place === 'joined' && before) before.to = stretch.to;
    else if (place !== 'joined' && place !== 'none')
      filled.push({ from: ownStart(wording, stretch, arms), to: stretch.to, slot: place });
  }
  return filled;
}

/** In "lower after A than after B", the second "after" is no part of B. */
function ownStart({ words }: Wording, stretch: Stretch, { intervention, comparators }: Arms): number {
  const repeatsLink =
    intervention?.link && comparators.includes(stretch) && words[stretch.from] === words[intervention.start];
  return repeatsLink && stretch.to - stretch.from > 1 ? stretch.from + 1 : stretch.from;
}

function placeOf(position: Position): Place {
  const { stretch, previous, wording } = position;
  if (stretch === position.intervention) return 'intervention';
  if (position.comparators.includes(stretch)) return 'comparator';
  if (!stretch.link) return placeHead(position);
  if (!stretch.rule.isFenced || !previous) return placeLinked(position);
  if (previous === 'population') return stretch.link === 'with' || stretch.link === 'having' ? 'problem' : 'joined';
  const leadsToPatients = (stretch.link === 'in' || stretch.link === 'for') && isPerson(wording, stretch);
  return leadsToPatients && previous !== 'intervention' && !(previous === 'comparator' && mirrorsIntervention(position))
    ? 'population'
    : 'joined';
}

function placeHead(position: Position): Place {
  const { wording, stretch, intervention, lacksOutcome } = position;
  if (stretch.role === 'outcome') return 'outcome';
  if (stretch.role === 'context' && lacksOutcome && stretch.rule.asks === 'effect' && isAim(position)) return 'outcome';
  if (stretch.role === 'context' || stretch.role === 'disease' || isPerson(wording, stretch))
    return asContext(position);
  if (stretch.role !== 'topic') return stretch.role === 'subject' ? 'outcome' : 'intervention';
  // "A vs B in gout: flares?" and "flares with A vs B" both name an outcome; "gout: A vs B?" does not.
  const followsFromArm = intervention && (intervention.from < stretch.from || intervention.link === 'with');
  return lacksOutcome && (followsFromArm || isAim(position)) ? 'outcome' : 'problem';
}

function placeLinked(position: Position): Place {
  const { wording, stretch, previous, lacksOutcome } = position;
  const linkWord = wording.words[stretch.start];
  if (previous === 'comparator' && mirrorsIntervention(position) && !namesPatients(position)) return 'joined';
  if (isNumber(wording, stretch)) return 'joined';
  if (isTime(wording, stretch)) return previous === 'comparator' || previous === 'problem' ? 'none' : 'joined';
  switch (stretch.link) {
    case 'outcome':
      return previous === 'outcome' || (!lacksOutcome && previous === 'intervention') ? 'joined' : 'outcome';
    case 'also':
      return 'outcome';
    case 'problem':
      return asContext(position);
    case 'having':
      return previous === 'outcome' ? 'joined' : 'problem';
    case 'with':
      return placeWith(position);
    case 'against':
    case 'for':
      if (linkWord === 'as' || linkWord === 'over') return 'joined';
      return lacksOutcome && (isAim(position) || isOrgan(position)) ? 'outcome' : placeSetting(position);
    case 'in':
      return placeSetting(position);
    default:
      return 'joined';
  }
}

function placeWith(position: Position): Place {
  const { wording, stretch, previous } = position;
  const isOn = wording.words[stretch.start] === 'on';
  if (previous === 'population') return isOn || isTreatmentLike(wording, stretch) ? 'joined' : asContext(position);
  if (isOn && position.lacksOutcome && (isOutcomeLike(wording, stretch) || !previous)) return 'outcome';
  if (!previous) return asContext(position);
  // "The risk factors for bleeding on warfarin" are sought among those who take it.
  if (isOn && previous === 'problem' && stretch.rule.asks === 'cause' && isTreatmentLike(wording, stretch))
    return 'population';
  return previous === 'problem' && !isOn && hasGroup(wording, stretch, 'disease') ? 'problem' : 'joined';
}

function placeSetting(position: Position): Place {
  const { wording, stretch, previous, comparators, stretches } = position;
  const isSite =
    stretch.link === 'in' && wording.words[stretch.from] === 'the' && headGroup(wording, stretch) === 'anatomy';
  // In "A during surgery vs A after surgery" and "salt in the diet", the link is part of the treatment.
  const linkWord = wording.words[stretch.start];
  const isMirrored = stretches.some(
    (other) => other.start === comparators[0]?.to && wording.words[other.start] === linkWord,
  );
  const endsArm = comparators[0]?.start === stretch.to && (isMirrored || (linkWord !== 'in' && linkWord !== 'for'));
  const isMedium = stretch.role === 'intervention' && linkWord === 'in' && !hasGroup(wording, stretch, 'procedure');
  const isInsideArm = previous === 'intervention' && (endsArm || isMedium) && !namesPatients(position);
  return (previous && isSite) || isInsideArm ? 'joined' : asContext(position);
}

function asContext({ wording, stretch, stretches }: Position): Slot {
  if (stretch.link === 'in' && isSetting(wording, stretch)) return 'population';
  const isTheirDisease = isAnyone(wording, stretch) && hasGroup(wording, headOf(wording, stretch), 'disease');
  if (isPerson(wording, stretch) && !isTheirDisease && !isSufferer(wording, stretch)) return 'population';
  // Two problems would be alternatives. In "treatment for gout in renal failure", the second says who is treated.
  const isTarget = (other: Stretch): boolean =>
    (other.link ? other.link === 'problem' : other.role === 'context') &&
    other.rule.asks !== 'effect' &&
    !isPerson(wording, other) &&
    hasGroup(wording, other, 'disease');
  return !isTarget(stretch) && stretches.some(isTarget) && hasGroup(wording, stretch, 'disease')
    ? 'population'
    : 'problem';
}

/** "Safer for the stomach" and "bad for the kidneys" ask what happens to the organ. */
const isOrgan = ({ wording, stretch }: Position): boolean =>
  wording.words[stretch.from] === 'the' && headGroup(wording, stretch) === 'anatomy';

const namesPatients = ({ wording, stretch }: Position): boolean =>
  isPerson(wording, stretch) || hasGroup(wording, stretch, 'disease');

/** "for HbA1c", and the "for pain" of "A vs B for pain in sciatica", name what the treatment is meant to change. */
function isAim({ wording, stretch, stretches, intervention, comparators }: Position): boolean {
  if (isPerson(wording, stretch)) return false;
  if (isMeasure(wording, stretch) && headGroup(wording, stretch) !== 'disease')
    return intervention !== undefined || !stretch.link;
  if (
    comparators.length > 0 &&
    (stretch.link || stretch.role === 'context') &&
    (isMeasure(wording, stretch) || isSymptom(wording, stretch))
  )
    return true;
  const namesProblem = (other: Stretch): boolean => {
    if (other === stretch || other === intervention || comparators.includes(other) || isTime(wording, other))
      return false;
    const isContext = other.link
      ? other.link !== 'outcome' && other.link !== 'for'
      : other.role === 'topic' && other.from < stretch.from;
    return (
      isContext &&
      (hasGroup(wording, other, 'disease') ||
        (comparators.length > 0 && !isPerson(wording, other) && !isSetting(wording, other)))
    );
  };
  const isOfEffect = comparators.length > 0 || stretch.rule.asks === 'effect';
  return intervention !== undefined && isOfEffect && stretches.some(namesProblem);
}

/** The intervention holds the same link, so this one belongs to the comparator: "A for 5 days vs A for 10 days". */
function mirrorsIntervention({ wording: { words }, stretch, filled }: Position): boolean {
  return filled.some(
    (phrase) =>
      phrase.slot === 'intervention' && findToken(phrase, (index) => words[index] === words[stretch.start]) >= 0,
  );
}
