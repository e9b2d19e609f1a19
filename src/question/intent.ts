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
const CHOICE = wordSet('or vs versus');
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
  const isParsed = parse.main !== undefined && !parse.main.rule.isFragment;
  const asked = parse.parts.filter(({ isAsked }) => isAsked);
  const clause = isParsed ? parse.main : (asked.find(({ from }) => opensQuestion(wording, from)) ?? asked.at(-1));
  if (!clause || QUESTION_WORDS.has(wording.words[clause.from]) || parse.offersChoice || parse.main?.rule.isOpen)
    return { asks, isYesNo: false };
  const worded = isParsed ? parsedClaim(parse) : looseClaim(wording, clause);
  const claim = worded === 'safe' && asks === 'effect' ? 'better' : worded;
  // "Aripiprazole: a new risk factor?" proposes something too.
  const proposes =
    !isParsed &&
    asked.length > 1 &&
    !hasWord(wording, { from: 0, to: wording.count }, CHOICE) &&
    wording.words[clause.to] === '?';
  const isYesNo =
    AUXILIARIES.has(wording.words[clause.from]) ||
    (isParsed && claim !== undefined && parse.senses[0] !== 'differs') ||
    proposes;
  // To "does it not reduce…?", yes could mean either.
  return isYesNo && claim && !(claim !== 'same' && hasWord(wording, clause, DENIALS))
    ? { asks, isYesNo, claim }
    : { asks, isYesNo };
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
