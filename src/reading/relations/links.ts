import type { Relation } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { isFiniteVerb } from '../syntax/word-classes.ts';
import { LINKS, OPENERS } from './cues.ts';
import { type Name, TREATMENT_HEADS } from './names.ts';

/** A sentence in its text. */
export interface Place {
  passage: Passage;
  tags: readonly string[];
  sentence: TokenRange;
  /** See `matchBrackets`. */
  closeOf: Int32Array;
}

export interface Setting extends Place {
  /** It speaks of arms being assigned or contrasted. */
  isTrial: boolean;
}

export interface Link extends Pick<Relation, 'kind' | 'favoured'> {
  /** The two are neighbours in a list, whose sense may hang on what stands around it. */
  isListed?: boolean;
  /** The word that joins them in the list. */
  joint?: string;
  /** A cue says so, and not just the shape of the sentence. */
  isStated?: boolean;
  /** No verb stands between the two. */
  isDirect?: boolean;
}

/** What stands between two treatments, brackets left out. */
interface Gap {
  /** Its function words and signs: doses and other nouns say nothing of the relation. */
  frame: string[];
  length: number;
  hasVerb: boolean;
  cue?: NonNullable<ReturnType<typeof LINKS.at>>['tag'];
}

const LINK_OF_CUE: Record<NonNullable<Gap['cue']>, Link> = {
  comparison: { kind: 'comparison', isStated: true },
  combination: { kind: 'combination' },
  specification: { kind: 'specification' },
  firstPreferred: { kind: 'preference', favoured: 'from' },
  firstReplaces: { kind: 'substitute', favoured: 'from' },
  secondReplaces: { kind: 'substitute', favoured: 'to' },
};
const FRAME_WORDS = wordSet(
  ', ; : and or nor with to by for over is are was of in on after as whereas while not cannot never',
);
/** Cues in two parts, by the tag of the opener and the word between the two treatments. */
const SPLIT_CUES: Record<string, Gap['cue']> = {
  'switching to': 'secondReplaces',
  'replacing with': 'secondReplaces',
  'replacing by': 'secondReplaces',
  'replacing for': 'firstReplaces',
  'preferring to': 'firstPreferred',
  'preferring over': 'firstPreferred',
  'adding to': 'combination',
  'contrast ,': 'comparison',
  'comparing with': 'comparison',
  'comparing to': 'comparison',
};
const CONJUNCTIONS = wordSet(', and or nor');
const DENIALS = wordSet('not cannot never');
const OPENER_REACH = 12;
const SHORT_GAP = 5;
const ARM_NOUNS = wordSet('group arm patient recipient subject');

const isShort = ({ length, hasVerb }: Gap): boolean => length <= SHORT_GAP && !hasVerb;

function readGap({ passage, tags, closeOf }: Setting, from: number, to: number): Gap {
  const gap: Gap = { frame: [], length: 0, hasVerb: false };
  for (let index = from; index < to; index++) {
    if (closeOf[index] > 0 && closeOf[index] < to) {
      index = closeOf[index];
      continue;
    }
    const cue = LINKS.screenedAt(passage, index, to);
    // The cue nearest the second treatment governs it, but an example must follow its cue at once.
    if (cue && (cue.tag !== 'specification' || to - cue.to <= 2)) gap.cue = cue.tag;
    if (cue) index = cue.to - 1;
    else if (FRAME_WORDS.has(passage.words[index])) gap.frame.push(passage.words[index]);
    gap.hasVerb ||= isFiniteVerb(tags[index]);
    if (passage.lexemes[index].kind === 'word') gap.length++;
  }
  return gap;
}

/** The cue nearest before a treatment, looking no further back than `start`. */
function openerOf({ passage }: Setting, { from }: Name, start: number): string | undefined {
  return OPENERS.findAll(passage, { from: Math.max(start, from - OPENER_REACH), to: from }).at(-1)?.tag;
}

/** "The statin, atorvastatin", "atenolol, a beta-blocker", "ACE inhibition with lisinopril". */
export function isSpecification(setting: Setting, first: Name, second: Name): boolean {
  if (first.isControl || second.isControl) return false;
  const { words, lexemes } = setting.passage;
  const { frame, length, cue } = readGap(setting, first.to, second.from);
  if (cue) return cue === 'specification' && length <= SHORT_GAP;
  const joint = frame.join(' ');
  const article = words.slice(first.to, second.from).some((word) => word === 'a' || word === 'an' || word === 'the');
  if (joint === ',' || joint === 'is' || joint === 'is of') {
    if (article && !first.isClass && length <= SHORT_GAP + 1)
      return second.isClass || joint !== 'is of' || words[second.from - 2] === 'form';
  }
  const opener = openerOf(setting, first, setting.sentence.from);
  const isGeneral =
    (first.isClass || TREATMENT_HEADS.has(lexemes[first.to - 1].lemma)) &&
    opener !== 'comparing' &&
    opener !== 'combining';
  if (isGeneral && joint === 'with' && length <= 2) return true;
  if (!first.isClass || second.isClass || length > 1) return false;
  return joint === '' || (joint === ',' && words[second.to] !== 'or' && words[second.to] !== 'and');
}

/** The relation of "A and B", "A or B" or "A, B". */
function listLink({ isTrial }: Setting, joint: string, opener: string | undefined, hasControl: boolean): Link {
  if (opener === 'comparing') return { kind: 'comparison', joint };
  if (joint === 'and' && !hasControl && (opener === 'combining' || opener === 'giving' || opener === 'receiving'))
    return { kind: 'combination' };
  const areArms = (isTrial || hasControl || opener === 'receiving') && opener !== 'both' && opener !== 'contrast';
  return { kind: areArms ? 'comparison' : 'alternative', isListed: true, joint };
}

/** Whether both stand as arms do: "12% with A and 20% with B", "in the A group and … in the B group". */
function areParallel({ passage: { words, lexemes } }: Setting, first: Name, second: Name): boolean {
  if (first.isControl || second.isControl) return true;
  if (ARM_NOUNS.has(lexemes[first.to]?.lemma) && ARM_NOUNS.has(lexemes[second.to]?.lemma)) return true;
  return lexemes[first.from - 1]?.kind === 'word' && words[first.from - 1] === words[second.from - 1];
}

/** A relation that one cue states, or the two parts of one: "addition of A to B". */
function statedLink({ passage }: Setting, first: Name, gap: Gap, opener: string | undefined): Link | undefined {
  const { frame, cue, hasVerb } = gap;
  if (cue && cue !== 'specification') return { ...LINK_OF_CUE[cue], isDirect: isShort(gap) };
  const joint = frame.at(-1);
  if (passage.lexemes[first.to].lemma === 'addition' && joint === 'to') return LINK_OF_CUE.combination;
  // "Compared with A, B" has two sides, and "compared with A, B and C" may not.
  if (opener === 'contrast' && (joint === 'and' || joint === 'or')) return undefined;
  if (opener === 'comparing' && hasVerb) return undefined;
  const split = frame.map((word) => SPLIT_CUES[`${opener} ${word}`]).findLast(Boolean);
  return split && LINK_OF_CUE[split];
}

/** Two treatments with no cue between them are compared if the sentence sets them side by side. */
function areContrasted(setting: Setting, first: Name, second: Name, { frame, hasVerb }: Gap): boolean {
  const followsFigure = setting.passage.lexemes[second.from - 2]?.kind !== 'word';
  if (frame.length === 0 || ((frame.includes(';') || frame.includes(':')) && !followsFigure)) return false;
  if (frame.includes('whereas') || frame.includes('while')) return hasVerb || !first.isControl;
  const isAssigned = setting.isTrial && !hasVerb && (frame.includes('or') || frame.includes('and'));
  return isAssigned || areParallel(setting, first, second);
}

/** How two neighbouring treatments are related, if they are. `start` is where to stop looking back for a cue. */
export function linkBetween(setting: Setting, first: Name, second: Name, start: number): Link | undefined {
  const gap = readGap(setting, first.to, second.from);
  const { frame } = gap;
  const opener = openerOf(setting, first, start);
  const stated = statedLink(setting, first, gap, opener);
  // "A cannot replace B" favours neither.
  if (stated) return frame.some((word) => DENIALS.has(word)) ? { ...stated, favoured: undefined } : stated;
  const isFused = gap.length === 0 && frame.length === 0 && '/-'.includes(setting.passage.words[second.from - 1]);
  if (isFused || (isShort(gap) && frame.join() === 'with')) return LINK_OF_CUE.combination;
  const conjunction = frame.findLast((word) => word === 'or' || word === 'nor') ?? frame.at(-1) ?? '';
  if (isShort(gap) && CONJUNCTIONS.has(conjunction)) {
    // "A, B, and C" lists them, where "A and B" may combine them.
    const isSerial = conjunction === 'and' && frame.includes(',');
    return listLink(setting, isSerial ? ',' : conjunction, opener, first.isControl || second.isControl);
  }
  return areContrasted(setting, first, second, gap) ? { kind: 'comparison' } : undefined;
}
