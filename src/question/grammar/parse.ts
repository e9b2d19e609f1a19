import type { TokenRange } from '../../text/tokens.ts';
import { findToken, type Wording } from '../wording.ts';
import type { Sense } from './cues.ts';
import { fillSlots, type SlotPhrase, toStretches } from './fill.ts';
import { cutAtLinks } from './links.ts';
import { type Part, splitParts } from './parts.ts';
import { cheapest, type PatternMatch } from './pattern.ts';
import { isMeasure, isOutcomeLike, isTreatmentLike } from './phrase.ts';
import { RULES, type Rule } from './rules.ts';

/** What the rules make of a question. */
export interface Parse {
  parts: Part[];
  /** The parts that a rule covers. */
  covered: TokenRange[];
  /** The clause that asks, or failing that the last bare phrase. */
  main?: ParsedPart;
  phrases: SlotPhrase[];
  /** What the main clause's cues claim, then what its links add. */
  senses: Sense[];
  linkSenses: Sense[];
  /** It sets "A or B" against each other. */
  offersChoice: boolean;
}

interface ParsedPart extends Part, PatternMatch {
  rule: Rule;
}

/** Matching takes time by the square of the length, and no rule fits a longer clause. */
const LONGEST_PART = 120;

export function parseQuestion(wording: Wording): Parse {
  const parts = splitParts(wording);
  const parsed = parts.flatMap((part) => parsePart(wording, part) ?? []);
  const main =
    parsed.find(({ rule, isAsked }) => isAsked && !rule.isFragment) ?? parsed.findLast(({ isAsked }) => isAsked);
  const covered = parsed.filter((part) => main && (part === main || belongsTo(wording, part, main)));
  const stretches = covered.flatMap(({ captures, rule }) =>
    captures.flatMap((capture) => toStretches(wording, capture, rule.isFenced === true)),
  );
  const asks = main?.rule.asks;
  const filled = fillSlots(wording, stretches, asks !== 'best-treatment' && asks !== 'cause');
  const chosen = main?.rule.isChoice || main?.rule.isOpen ? splitChoice(wording, filled) : undefined;
  const paired = main?.rule.isFragment ? splitPair(wording, chosen ?? filled) : undefined;
  return {
    parts,
    covered,
    main,
    phrases: swapIfBackwards(wording, paired ?? chosen ?? filled, main),
    senses: main?.senses ?? [],
    linkSenses: stretches.flatMap(({ sense }) => sense ?? []),
    offersChoice: chosen !== undefined,
  };
}

function parsePart(wording: Wording, part: Part): ParsedPart | undefined {
  if (part.to - part.from > LONGEST_PART) return undefined;
  return cheapest(
    RULES.filter((rule) => part.isAsked || rule.isFragment).map((rule) => {
      const match = rule.pattern.match(wording, part);
      return match && { ...part, ...match, rule };
    }),
  );
}

/** A bare phrase counts in the sentence that asks, and elsewhere if it holds the comparison or is what "it" means. */
function belongsTo(wording: Wording, part: ParsedPart, main: ParsedPart): boolean {
  if (!part.rule.isFragment) return false;
  const sentenceOf = ({ from }: TokenRange): number => wording.sentences.findIndex(({ to }) => from < to);
  if (sentenceOf(part) === sentenceOf(main)) return true;
  const compares = cutAtLinks(wording, part).some(({ link }) => link === 'versus');
  const isReferredTo = findToken(main, (index) => ['it', 'they'].includes(wording.words[index])) === main.from + 1;
  return sentenceOf(part) === sentenceOf(main) - 1 && (compares || (isReferredTo && isTreatmentLike(wording, part)));
}

/** Cuts the intervention in two at a word, and gives the second half another slot. */
function splitIntervention(
  wording: Wording,
  phrases: readonly SlotPhrase[],
  word: string,
  slot: SlotPhrase['slot'],
): [SlotPhrase, SlotPhrase, ...SlotPhrase[]] | undefined {
  const whole = phrases.find((phrase) => phrase.slot === 'intervention');
  if (!whole || phrases.some((phrase) => phrase.slot === slot)) return undefined;
  const inner = { from: whole.from + 1, to: whole.to - 1 };
  const at = findToken(inner, (index) => wording.words[index] === word && wording.ties[index] === 'free');
  if (at < 0) return undefined;
  return [{ ...whole, to: at }, { from: at + 1, to: whole.to, slot }, ...phrases.filter((phrase) => phrase !== whole)];
}

const splitChoice = (wording: Wording, phrases: readonly SlotPhrase[]): SlotPhrase[] | undefined =>
  splitIntervention(wording, phrases, 'or', 'comparator');

/** "A and O?" asks what A does to O. */
function splitPair(wording: Wording, phrases: readonly SlotPhrase[]): SlotPhrase[] | undefined {
  const topic = phrases.find(({ slot }) => slot !== 'population');
  const asIntervention = phrases.map(
    (phrase): SlotPhrase => (phrase === topic ? { ...phrase, slot: 'intervention' } : phrase),
  );
  const split = splitIntervention(wording, asIntervention, 'and', 'outcome');
  return split && !isOutcomeLike(wording, split[0]) && isOutcomeLike(wording, split[1]) ? split : undefined;
}

/** "Is O associated with A?" reads the same as "Is A associated with O?". */
function swapIfBackwards(wording: Wording, phrases: SlotPhrase[], main?: ParsedPart): SlotPhrase[] {
  const [first, second] = (['intervention', 'outcome'] as const).map((slot) =>
    phrases.find((phrase) => phrase.slot === slot),
  );
  if (!first || !second || !main?.senses.includes('associated')) return phrases;
  if (!isTreatmentLike(wording, second) || !(isOutcomeLike(wording, first) || isMeasure(wording, first)))
    return phrases;
  return phrases.map((phrase) =>
    phrase === first ? { ...second, slot: first.slot } : phrase === second ? { ...first, slot: second.slot } : phrase,
  );
}
