import type { Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { findToken, type Wording } from '../wording.ts';
import { cutAtLinks, type Piece } from './links.ts';
import type { Capture, Role } from './pattern.ts';
import {
  hasGroup,
  headGroup,
  headOf,
  isAnyone,
  isMeasure,
  isOutcomeLike,
  isPerson,
  isTime,
  isTreatmentLike,
} from './phrase.ts';

export interface SlotPhrase extends TokenRange {
  slot: Slot;
}

/** A piece of a captured phrase. One that has no link is the head of its capture. */
export interface Stretch extends Piece {
  role: Role;
  isFenced: boolean;
}

/** A piece fills a slot, goes on the one before it, or is left out. */
type Place = Slot | 'joined' | 'none';

const PRONOUNS = wordSet('it they them this that these either one both former which');

export const toStretches = (wording: Wording, capture: Capture, isFenced: boolean): Stretch[] =>
  cutAtLinks(wording, capture).map((piece) => ({ ...piece, role: capture.role, isFenced }));

/** Gives each stretch of a question its slot. Without `mayHaveAgent`, "with A" and "on A" only describe the patient. */
export function fillSlots(wording: Wording, stretches: readonly Stretch[], mayHaveAgent: boolean): SlotPhrase[] {
  const filler = new SlotFiller(wording, stretches, mayHaveAgent);
  const phrases: SlotPhrase[] = [];
  let previous: Slot | undefined;
  for (const [index, stretch] of stretches.entries()) {
    const continues = stretch.link !== undefined && phrases.at(-1)?.to === stretch.start;
    const place = filler.place(index, continues ? previous : undefined, phrases);
    if (place === 'joined' && continues) phrases[phrases.length - 1].to = stretch.to;
    else if (place !== 'joined' && place !== 'none') {
      phrases.push({ from: stretch.from, to: stretch.to, slot: place });
      previous = place;
    }
  }
  return phrases;
}

class SlotFiller {
  readonly #wording: Wording;
  readonly #stretches: readonly Stretch[];
  /** The index of the first stretch that names a comparator, or -1. */
  readonly #comparator: number;
  /** The stretch that names the intervention, where no rule captured one. */
  readonly #agent: Stretch | undefined;

  constructor(wording: Wording, stretches: readonly Stretch[], mayHaveAgent: boolean) {
    this.#wording = wording;
    this.#stretches = stretches;
    this.#comparator = stretches.findIndex((stretch) => this.#compares(stretch));
    this.#agent = mayHaveAgent && !this.#captures('intervention') ? this.#findAgent() : undefined;
  }

  place(index: number, previous: Slot | undefined, before: readonly SlotPhrase[]): Place {
    const stretch = this.#stretches[index];
    if (stretch === this.#agent) return 'intervention';
    if (this.#isPronoun(stretch)) return 'none';
    if (stretch.link === undefined) return this.#placeHead(index, before);
    if (stretch.role === 'comparator' && this.#stretches[index - 1]?.role !== 'comparator')
      return this.#placeComparator(index);
    if (stretch.isFenced && previous)
      return previous !== 'intervention' && this.#leadsToPatients(index)
        ? 'population'
        : this.#placeInFence(stretch, previous);
    if (this.#compares(stretch)) return this.#placeComparator(index);
    if (this.#standsForComparator(index - 1)) return 'comparator';
    return this.#placeLinked(index, previous, before);
  }

  #placeHead(index: number, before: readonly SlotPhrase[]): Place {
    const stretch = this.#stretches[index];
    const { role } = stretch;
    if (role === 'comparator') return this.#placeComparator(index);
    if (role === 'outcome') return 'outcome';
    if (role === 'context' || (isPerson(this.#wording, stretch) && !stretch.isFenced)) return this.#asContext(stretch);
    if (role === 'intervention') return 'intervention';
    if (role === 'subject') return this.#agent ? 'outcome' : 'intervention';
    const hasIntervention = before.some(({ slot }) => slot === 'intervention');
    const lacksOutcome = !this.#captures('outcome') && !before.some(({ slot }) => slot === 'outcome');
    if (lacksOutcome && (hasIntervention || this.#followsHead(this.#agent, index) || isMeasure(this.#wording, stretch)))
      return 'outcome';
    return 'problem';
  }

  /** "than those given B" names its comparator in the next stretch. */
  #placeComparator(index: number): Place {
    return this.#standsForComparator(index) ? 'none' : 'comparator';
  }

  #standsForComparator(index: number): boolean {
    const [stretch, next] = [this.#stretches[index], this.#stretches[index + 1]];
    if (!stretch || !this.#compares(stretch) || !(next?.link === 'with' || next?.link === 'given')) return false;
    return isPerson(this.#wording, stretch) || this.#isPronoun(stretch);
  }

  #placeInFence(stretch: Stretch, previous: Slot): Place {
    return previous === 'population' && (stretch.link === 'with' || stretch.link === 'having') ? 'problem' : 'joined';
  }

  #leadsToPatients(index: number): boolean {
    const stretch = this.#stretches[index];
    return stretch.link === 'in' && isPerson(this.#wording, stretch);
  }

  #placeLinked(index: number, previous: Slot | undefined, before: readonly SlotPhrase[]): Place {
    const wording = this.#wording;
    const stretch = this.#stretches[index];
    const lacksOutcome = !this.#captures('outcome') && !before.some(({ slot }) => slot === 'outcome');
    if (isTime(wording, stretch) && !isPerson(wording, stretch))
      return previous === 'comparator' && !this.#mirrors(stretch, before) ? 'none' : 'joined';
    if (previous === 'comparator' && this.#mirrors(stretch, before)) return 'joined';
    switch (stretch.link) {
      case 'outcome':
        return previous === 'outcome' || (!lacksOutcome && previous === 'intervention') ? 'joined' : 'outcome';
      case 'problem':
        return this.#asContext(stretch);
      case 'having':
        return previous === 'outcome' ? 'joined' : 'problem';
      case 'with':
        if (previous === 'population' || !previous)
          return isTreatmentLike(wording, stretch) && previous ? 'joined' : this.#asContext(stretch);
        if (previous === 'problem') return hasGroup(wording, stretch, 'disease') ? 'problem' : 'joined';
        return wording.words[stretch.start] === 'on' && lacksOutcome && isOutcomeLike(wording, stretch)
          ? 'outcome'
          : 'joined';
      case 'against':
      case 'for':
        if (lacksOutcome && this.#isAim(index)) return 'outcome';
        return wording.words[stretch.start] === 'as' || wording.words[stretch.start] === 'over'
          ? 'joined'
          : this.#asSetting(index, previous);
      case 'in':
        return this.#asSetting(index, previous);
      default:
        return previous ? 'joined' : 'none';
    }
  }

  #asSetting(index: number, previous: Slot | undefined): Place {
    const stretch = this.#stretches[index];
    if (previous && headGroup(this.#wording, stretch) === 'anatomy') return 'joined';
    // "A before surgery vs A after surgery": the link is what the arms differ in.
    const isInsideArm =
      previous === 'intervention' &&
      index + 1 === this.#comparator &&
      !isPerson(this.#wording, stretch) &&
      !hasGroup(this.#wording, stretch, 'disease');
    return isInsideArm ? 'joined' : this.#asContext(stretch);
  }

  #asContext(stretch: TokenRange): Slot {
    const head = headOf(this.#wording, stretch);
    const namesDisease = hasGroup(this.#wording, head, 'disease');
    return isPerson(this.#wording, stretch) && !(namesDisease && isAnyone(this.#wording, stretch))
      ? 'population'
      : 'problem';
  }

  /** "for HbA1c", and the "for pain" of "for pain in sciatica", name what the treatment is meant to change. */
  #isAim(index: number): boolean {
    const [stretch, wording] = [this.#stretches[index], this.#wording];
    if (isPerson(wording, stretch) || !(this.#captures('intervention') || this.#agent || this.#captures('subject')))
      return false;
    if (isMeasure(wording, stretch) && headGroup(wording, stretch) !== 'disease') return true;
    const namesProblem = (other: Stretch): boolean =>
      other !== stretch &&
      (other.link !== undefined || other.role === 'topic') &&
      other.link !== 'versus' &&
      hasGroup(wording, other, 'disease');
    return (
      this.#comparator >= 0 &&
      this.#stretches.some(namesProblem) &&
      !this.#stretches.slice(index + 1).some((other) => other.link === 'for')
    );
  }

  /** The intervention holds the same link, so this one belongs to the comparator: "A for 5 days vs A for 10 days". */
  #mirrors(stretch: Stretch, before: readonly SlotPhrase[]): boolean {
    const { words } = this.#wording;
    const sameLink = (index: number): boolean => words[index] === words[stretch.start];
    const isArm = ({ slot, from, to }: SlotPhrase): boolean =>
      slot === 'intervention' && findToken({ from, to }, sameLink) >= 0;
    return !isPerson(this.#wording, stretch) && !hasGroup(this.#wording, stretch, 'disease') && before.some(isArm);
  }

  #compares(stretch: Stretch): boolean {
    const first = this.#stretches.find(({ role }) => role === 'comparator');
    if (first) return stretch === first || stretch.link === 'versus';
    if (stretch.link !== 'against') return stretch.link === 'versus';
    const { words } = this.#wording;
    if (words[stretch.start] === 'as') return words.indexOf('as') < stretch.start || words.includes('same');
    const isUnknown =
      !isOutcomeLike(this.#wording, stretch) &&
      !headGroup(this.#wording, stretch) &&
      this.#wording.lexemes[stretch.from].kind === 'word';
    return (
      !isTime(this.#wording, stretch) &&
      (isTreatmentLike(this.#wording, stretch) || (isUnknown && !isPerson(this.#wording, stretch)))
    );
  }

  #captures(role: Role): boolean {
    return this.#stretches.some(
      (stretch) =>
        stretch.role === role &&
        !stretch.link &&
        !this.#isPronoun(stretch) &&
        (role !== 'intervention' || stretch.isFenced || !isPerson(this.#wording, stretch)),
    );
  }

  #isPronoun({ from, to }: TokenRange): boolean {
    const { words } = this.#wording;
    return PRONOUNS.has(words[to - 1]) && (to - from === 1 || (to - from === 2 && words[from] === 'the'));
  }

  #followsHead(stretch: Stretch | undefined, head: number): boolean {
    return stretch?.link !== undefined && this.#stretches.indexOf(stretch) > head && stretch.link !== 'in';
  }

  /** The likeliest stretch before the comparator: "lower with A than B", "patients given A", "A vs B". */
  #findAgent(): Stretch | undefined {
    const candidates = this.#stretches.slice(0, this.#comparator < 0 ? undefined : this.#comparator);
    let best: { stretch: Stretch; rank: number } | undefined;
    for (const stretch of candidates) {
      const rank = this.#agentRank(stretch);
      if (rank > 0 && rank >= (best?.rank ?? 0)) best = { stretch, rank };
    }
    return best?.stretch.role === 'subject' && !best.stretch.link ? undefined : best?.stretch;
  }

  #agentRank(stretch: Stretch): number {
    const wording = this.#wording;
    const isTreatment = isTreatmentLike(wording, stretch);
    const couldBeTreatment =
      isTreatment || !(isOutcomeLike(wording, stretch) || isPerson(wording, stretch) || isTime(wording, stretch));
    if (this.#isPronoun(stretch)) return AGENT.no;
    if (!stretch.link) {
      if (stretch.role !== 'subject' && stretch.role !== 'topic') return AGENT.no;
      if (this.#stretches[this.#comparator - 1] === stretch && !isPerson(wording, stretch)) return AGENT.certain;
      return isTreatment ? AGENT.certain : couldBeTreatment ? AGENT.possible : AGENT.no;
    }
    if (stretch.link === 'given') return isTreatment ? AGENT.likely : couldBeTreatment ? AGENT.possible : AGENT.no;
    if (stretch.link === 'with' && couldBeTreatment) return isTreatment ? AGENT.likely : AGENT.possible;
    const endsArm = this.#stretches[this.#comparator - 1] === stretch && stretch.link !== 'outcome';
    const followsOutcome = stretch.link === 'in' && isTreatment && this.#captures('outcome');
    return endsArm || followsOutcome ? AGENT.lastResort : AGENT.no;
  }
}

const AGENT = { no: 0, lastResort: 1, possible: 2, likely: 3, certain: 4 };
