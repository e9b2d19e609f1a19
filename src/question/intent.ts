import type { Knowledge } from '../reading/knowledge.ts';
import { bySlot, type Frame, type Slot } from '../shapes/analysis.ts';
import type { Triage } from '../shapes/question.ts';
import type { TokenRange } from '../text/tokens.ts';
import { hasWord } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import type { FrameReading } from './frame.ts';
import { AUXILIARIES, CUES, QUESTION_WORDS, type Sense } from './grammar/cues.ts';
import type { Parse } from './grammar/parse.ts';
import { opensQuestion } from './grammar/parts.ts';
import { type Guess, guessClaim } from './kind.ts';
import type { Asks, Claim, Question } from './question.ts';
import type { QuestionReading } from './read.ts';
import { THEMES } from './themes.ts';
import type { Wording } from './wording.ts';

const OPPOSITES: Partial<Record<Claim, Claim>> = {
  increases: 'decreases',
  decreases: 'increases',
  better: 'worse',
  worse: 'better',
};

const ASKS_BY_TYPE = {
  therapy: 'best-treatment',
  diagnosis: 'accuracy',
  cause: 'cause',
  prognosis: 'prognosis',
  other: 'other',
} as const;

/** A test that is "good" is accurate, and a drug that is "safer" for one outcome is better for it. */
const CLAIM_WHEN: Partial<Record<Asks, Partial<Record<Claim, Claim>>>> = {
  accuracy: { better: 'accurate' },
  effect: { safe: 'better' },
};

/** In tokens: "gout?" proposes nothing. */
const SHORTEST_PROPOSAL = 5;

/** Tried in order on a clause that no rule covers. */
const LOOSE_CUES = [
  CUES.GOOD,
  CUES.SAFE,
  CUES.BETTER,
  CUES.ACCURATE,
  CUES.VERB,
  CUES.VERBED,
  CUES.MORE,
  CUES.LINKED,
  CUES.LINK,
];
const SAVES = /\bsav(?:e|es|ing) (?:\w+ )?li(?:fe|ves)\b/i;
const CHOICE = wordSet('or vs v versus compared');
const DENIALS = wordSet('not never fail fails isn aren don doesn won wouldn shouldn');
const FREQUENCY_WORDS = wordSet(
  'common often frequent frequently frequency incidence prevalence percent percentage proportion many',
);

type Intent = Pick<Question, 'asks' | 'isYesNo' | 'claim'>;

interface Known extends Pick<FrameReading, 'frame' | 'isRuled'> {
  kind: Guess<Asks>;
  triage: Triage;
}

/** How sure a model must be: to name the kind, to overrule a rule on it, to name safety by itself, and to say what a yes would mean. */
const SURE = { ofKind: 0.3, againstRule: 0.7, ofSafety: 0.85, ofClaim: 0.7 };
/** Each of these asks whether one thing changes another, where both are given. The answer tells them apart. */
const OF_CHANGE: readonly Asks[] = ['effect', 'safety', 'cause'];
const OF_ONE_GROUP: readonly Asks[] = ['frequency', 'prognosis'];

/** What kind of answer is wanted, and what a yes would mean. */
export function readIntent(reading: QuestionReading, known: Known, knowledge: Knowledge): Intent {
  const { wording, parse } = reading;
  const { frame, isRuled, kind, triage } = known;
  const isWorded = isRuled && !parse.main?.rule.isFragment;
  const ruled = askedFor(wording, parse, frame, triage);
  const isOfChange =
    frame.intervention.length > 0 &&
    frame.outcome.length > 0 &&
    [ruled, kind.label].every((asks) => OF_CHANGE.includes(asks));
  // The model takes many an unfamiliar question for one on safety, so the triage or a word must second it.
  const speaksOfHarm = triage.type === 'harm' || THEMES.findAll(wording).some(({ tag }) => tag === 'harm');
  const isUnseconded = kind.label === 'safety' && !speaksOfHarm && kind.chance < SURE.ofSafety;
  // Two arms are compared, even on "the incidence of" something.
  const comparesArms = ruled === 'effect' && frame.comparator.length > 0 && OF_ONE_GROUP.includes(kind.label);
  const isSettled =
    isUnseconded ||
    comparesArms ||
    kind.label === 'other' ||
    (isWorded && parse.main?.rule.asks === 'accuracy') ||
    parse.main?.rule.isFenced ||
    (isRuled && isOfChange);
  const asks = !isSettled && kind.chance >= (isWorded ? SURE.againstRule : SURE.ofKind) ? kind.label : ruled;
  const worded = wordedIntent(wording, parse, asks);
  const isDenied = parse.parts.some((part) => part.isAsked && hasWord(wording, part, DENIALS));
  if (isWorded || isSettled || isDenied) return worded;
  const { label, chance } = guessClaim(reading, frame, kind.label, knowledge);
  if (chance < SURE.ofClaim || label === 'open' || (label === 'safe' && !speaksOfHarm)) return worded;
  // To "save lives" is for the better, whichever way the model thinks that the count goes.
  if (SAVES.test(wording.text)) return { asks, isYesNo: true, claim: 'better' };
  // A reply the wrong way round is worse than none.
  const isDisputed = worded.claim !== undefined && worded.claim === OPPOSITES[label];
  return isDisputed ? { asks, isYesNo: false } : { asks, isYesNo: true, claim: label };
}

function wordedIntent(wording: Wording, parse: Parse, asks: Asks): Intent {
  const parsed = parse.main?.rule.isFragment ? undefined : parse.main;
  const asked = parse.parts.filter(({ isAsked }) => isAsked);
  const clause = parsed ?? asked.find(({ from }) => opensQuestion(wording, from)) ?? asked.at(-1);
  if (!clause || QUESTION_WORDS.has(wording.words[clause.from]) || parsed?.rule.isOpen) return { asks, isYesNo: false };
  const claim = parsed ? parsedClaim(parse) : looseClaim(wording, clause);
  const isYesNo = AUXILIARIES.has(wording.words[clause.from])
    ? !(parse.offersChoice && hasWord(wording, clause, CHOICE))
    : !parse.offersChoice &&
      (parsed ? claim !== undefined && parse.senses[0] !== 'differs' : proposes(wording, clause, asks));
  // To "does it not reduce…?", yes could mean either.
  const isDenied = claim !== 'same' && hasWord(wording, clause, DENIALS);
  return isYesNo && claim && !isDenied
    ? { asks, isYesNo, claim: CLAIM_WHEN[asks]?.[claim] ?? claim }
    : { asks, isYesNo };
}

/** A bare phrase with a question mark, such as "Aripiprazole: a new cause of gambling?", puts something forward. */
function proposes(wording: Wording, phrase: TokenRange, asks: Asks): boolean {
  const whole = { from: 0, to: wording.count };
  const isShort = wording.count < SHORTEST_PROPOSAL && asks !== 'effect';
  return wording.words[phrase.to] === '?' && !isShort && !hasWord(wording, whole, CHOICE);
}

const isClaim = (sense: Sense): sense is Claim => sense !== 'plain' && sense !== 'inverse';

function parsedClaim({ senses, linkSenses, main }: Parse): Claim | undefined {
  const all = [...senses, ...linkSenses];
  if (all.includes('same')) return 'same';
  let claim = senses.findLast(isClaim) ?? main?.rule.claim;
  // "better at lowering O" says which way O should go.
  const purpose = linkSenses.find(isClaim);
  if (purpose && claim === 'better') claim = purpose;
  else if (purpose && claim === 'worse' && main?.rule.asks === 'effect') claim = OPPOSITES[purpose] ?? claim;
  return claim && all.includes('inverse') ? OPPOSITES[claim] : claim;
}

function looseClaim(wording: Wording, clause: TokenRange): Claim | undefined {
  for (const table of LOOSE_CUES) {
    const cue = table
      .findAll(wording, clause)
      .find(({ from, to }) => wording.ties[from] === 'free' && wording.ties[to] === 'free');
    if (cue && isClaim(cue.tag)) return cue.tag;
  }
  return undefined;
}

type Filled = Record<Slot, boolean>;

function askedFor(wording: Wording, { main }: Parse, frame: Frame, triage: Triage): Asks {
  const has = bySlot((slot) => frame[slot].length > 0);
  const ruled = main?.rule.asks;
  if (ruled === 'accuracy') return ruled;
  if (has.intervention && has.comparator && (has.outcome || ruled === 'best-treatment')) return 'effect';
  if (!ruled) return askedByTriage(wording, has, triage);
  if (ruled !== 'effect' || (has.intervention && has.outcome)) return ruled;
  // The wording of an effect also serves for "Is T useful in diagnosing D?" and "What works best for D?".
  const isOfTest =
    CUES.DETECTING.findAll(wording).length > 0 || (triage.type === 'diagnosis' && triage.leaf === 'no-intervention');
  if (has.intervention) return isOfTest ? 'accuracy' : 'effect';
  return triage.type === 'therapy' && QUESTION_WORDS.has(wording.words[main.from]) ? 'best-treatment' : 'effect';
}

function askedByTriage(wording: Wording, has: Filled, { leaf, type }: Triage): Asks {
  if (type === 'harm') return has.outcome ? 'effect' : 'safety';
  if (
    has.intervention &&
    (type === 'therapy' || (has.outcome && type !== 'prognosis') || (has.comparator && type !== 'diagnosis'))
  )
    return 'effect';
  if (type === 'prognosis' && hasWord(wording, { from: 0, to: wording.count }, FREQUENCY_WORDS)) return 'frequency';
  if (type === 'other' && leaf === 'no-evidence') return 'definition';
  return ASKS_BY_TYPE[type];
}
