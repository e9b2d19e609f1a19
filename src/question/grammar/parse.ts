import type { TokenRange } from '../../text/tokens.ts';
import { findToken, type Wording } from '../wording.ts';
import type { Sense } from './cues.ts';
import { fillSlots, type SlotPhrase } from './fill.ts';
import { cutAtLinks } from './links.ts';
import { type Part, splitParts } from './parts.ts';
import { cheapest, type PatternMatch } from './pattern.ts';
import { isOutcomeLike, isTreatmentLike } from './phrase.ts';
import { RULES, type Rule } from './rules.ts';
import { findArms, isComparing, toStretches } from './stretches.ts';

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
    captures.flatMap((capture) => toStretches(wording, capture, rule)),
  );
  const asks = main?.rule.asks;
  const arms = findArms(wording, stretches, asks !== 'best-treatment' && asks !== 'cause');
  const phrases = swapIfBackwards(wording, fillSlots(wording, arms), main);
  // In "Does A, to prevent clots, improve survival?" the purpose is not what is claimed.
  const namesOutcome = stretches.some(({ role }) => role === 'outcome');
  const claiming = stretches.filter((stretch) =>
    stretch.link === 'outcome' ? !namesOutcome : isComparing(wording, stretch),
  );
  return {
    parts,
    covered,
    main,
    phrases: asks === 'frequency' && parts.every(({ isAsked }) => isAsked) ? withProblem(phrases) : phrases,
    senses: main?.senses ?? [],
    linkSenses: claiming.flatMap(({ sense }) => sense ?? []),
    offersChoice: arms.offersChoice,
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
  if (sentenceOf(part) === sentenceOf(main)) return part.isAsked;
  const compares = cutAtLinks(wording, part).some(({ link }) => link === 'versus');
  const isReferredTo = findToken(main, (index) => ['it', 'they'].includes(wording.words[index])) === main.from + 1;
  return sentenceOf(part) === sentenceOf(main) - 1 && (compares || (isReferredTo && isTreatmentLike(wording, part)));
}

/** In "How common is gout?", with no story and no other disease or treatment, what is counted is the problem. */
function withProblem(phrases: SlotPhrase[]): SlotPhrase[] {
  if (phrases.some(({ slot }) => slot === 'problem' || slot === 'intervention')) return phrases;
  return phrases.map((phrase) => (phrase.slot === 'outcome' ? { ...phrase, slot: 'problem' } : phrase));
}

/** "Is O associated with A?" reads the same as "Is A associated with O?". */
function swapIfBackwards(wording: Wording, phrases: SlotPhrase[], main?: ParsedPart): SlotPhrase[] {
  const [first, second] = (['intervention', 'outcome'] as const).map((slot) =>
    phrases.find((phrase) => phrase.slot === slot),
  );
  if (!first || !second || !main?.senses.includes('associated')) return phrases;
  if (!isTreatmentLike(wording, second) || !isOutcomeLike(wording, first)) return phrases;
  return phrases.map((phrase) =>
    phrase === first ? { ...second, slot: first.slot } : phrase === second ? { ...first, slot: second.slot } : phrase,
  );
}
