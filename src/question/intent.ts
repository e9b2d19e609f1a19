import type { Frame } from '../shapes/analysis.ts';
import type { Triage } from '../shapes/question.ts';
import type { TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { AUXILIARIES, CUES, QUESTION_WORDS, type Sense } from './grammar/cues.ts';
import type { Parse } from './grammar/parse.ts';
import { opensQuestion } from './grammar/parts.ts';
import type { Asks, Claim, Question } from './question.ts';
import { hasWord, type Wording } from './wording.ts';

const OPPOSITES: Partial<Record<Claim, Claim>> = {
  increases: 'decreases',
  decreases: 'increases',
  better: 'worse',
  worse: 'better',
};

/** A test that is "good" is accurate, and a drug that is "safer" for one outcome is better for it. */
const CLAIM_WHEN: Partial<Record<Asks, Partial<Record<Claim, Claim>>>> = {
  accuracy: { better: 'accurate' },
  effect: { safe: 'better' },
};

/** In tokens: "gout?" proposes nothing. */
const SHORTEST_PROPOSAL = 4;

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
const CHOICE = wordSet('or vs v versus compared');
const DENIALS = wordSet('not t never fail fails');
const FREQUENCY_WORDS = wordSet(
  'common often frequent frequently frequency incidence prevalence percent percentage proportion many',
);

/** What kind of answer is wanted, and what a yes would mean. */
export function readIntent(
  wording: Wording,
  parse: Parse,
  frame: Frame,
  triage: Triage,
): Pick<Question, 'asks' | 'isYesNo' | 'claim'> {
  const asks = askedFor(wording, parse, frame, triage);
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
  const isShort = wording.count <= SHORTEST_PROPOSAL && asks !== 'effect';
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

function askedFor(wording: Wording, { main }: Parse, frame: Frame, { leaf, type }: Triage): Asks {
  const [hasIntervention, hasComparator, hasOutcome] = [frame.intervention, frame.comparator, frame.outcome].map(
    (slot) => slot.length > 0,
  );
  const ruled = main?.rule.asks;
  if (ruled === 'accuracy' || (ruled === 'safety' && !(hasComparator && hasOutcome))) return ruled;
  if (hasIntervention && (hasComparator ? hasOutcome || ruled === 'best-treatment' : hasOutcome && ruled === 'effect'))
    return 'effect';
  if (
    ruled === 'effect' &&
    !hasIntervention &&
    (hasOutcome || frame.problem.length > 0) &&
    QUESTION_WORDS.has(wording.words[main?.from ?? 0]) &&
    type === 'therapy'
  )
    return 'best-treatment';
  if (
    ruled === 'effect' &&
    hasIntervention &&
    (CUES.DETECTING.findAll(wording).length > 0 || (type === 'diagnosis' && leaf === 'no-intervention'))
  )
    return 'accuracy';
  if (ruled) return ruled;
  if (hasIntervention && hasComparator && type !== 'diagnosis' && type !== 'harm') return 'effect';
  switch (type) {
    case 'therapy':
      return hasIntervention ? 'effect' : 'best-treatment';
    case 'harm':
      return hasOutcome ? 'effect' : 'safety';
    case 'diagnosis':
      return hasIntervention && hasOutcome ? 'effect' : 'accuracy';
    case 'cause':
      return hasIntervention && hasOutcome ? 'effect' : 'cause';
    case 'prognosis':
      return hasWord(wording, { from: 0, to: wording.count }, FREQUENCY_WORDS) ? 'frequency' : 'prognosis';
    default:
      return hasIntervention && (hasOutcome || hasComparator)
        ? 'effect'
        : leaf === 'no-evidence'
          ? 'definition'
          : 'other';
  }
}
