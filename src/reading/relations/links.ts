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
const FRAME_WORDS = wordSet(', ; : and or nor with to by for over is are was of in on after as whereas while');
const OPENER_REACH = 12;
const SHORT_GAP = 5;
const ARM_NOUNS = wordSet('group arm patient recipient subject');

function readGap({ passage, tags, closeOf }: Setting, from: number, to: number): Gap {
  const gap: Gap = { frame: [], length: 0, hasVerb: false };
  for (let index = from; index < to; index++) {
    if (closeOf[index] > 0 && closeOf[index] < to) {
      index = closeOf[index];
      continue;
    }
    const cue = LINKS.at(passage, index, to);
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

/** How two neighbouring treatments are related, if they are. `start` is where to stop looking back for a cue. */
export function linkBetween(setting: Setting, first: Name, second: Name, start: number): Link | undefined {
  const { passage } = setting;
  const { frame, length, hasVerb, cue } = readGap(setting, first.to, second.from);
  const opener = openerOf(setting, first, start);
  const joint = frame.at(-1) ?? '';
  const isShort = length <= SHORT_GAP && !hasVerb;
  if (cue && cue !== 'specification') return { ...LINK_OF_CUE[cue], isDirect: isShort };
  if (passage.lexemes[first.to].lemma === 'addition' && joint === 'to') return LINK_OF_CUE.combination;
  if (opener === 'switching' && frame.includes('to')) return LINK_OF_CUE.secondReplaces;
  if (opener === 'replacing' && (joint === 'with' || joint === 'by')) return LINK_OF_CUE.secondReplaces;
  if (opener === 'replacing' && joint === 'for') return LINK_OF_CUE.firstReplaces;
  if (opener === 'preferring' && (joint === 'to' || joint === 'over')) return LINK_OF_CUE.firstPreferred;
  if (opener === 'adding' && frame.includes('to')) return LINK_OF_CUE.combination;
  if (length === 0 && frame.length === 0 && '/-'.includes(passage.words[second.from - 1]))
    return LINK_OF_CUE.combination;
  if (opener === 'contrast' && frame.includes(',') && joint !== 'and' && joint !== 'or') return LINK_OF_CUE.comparison;
  if (opener === 'comparing' && !hasVerb && (frame.includes('with') || frame.includes('to')))
    return LINK_OF_CUE.comparison;
  const conjunction = frame.findLast((word) => word === 'or' || word === 'nor') ?? joint;
  if (isShort && ['and', 'or', 'nor', ','].includes(conjunction)) {
    // "A, B, and C" lists them, where "A and B" may combine them.
    const isSerial = conjunction === 'and' && frame.includes(',');
    return listLink(setting, isSerial ? ',' : conjunction, opener, first.isControl || second.isControl);
  }
  if (isShort && frame.length === 1 && joint === 'with') return LINK_OF_CUE.combination;
  const isFigures = passage.lexemes[second.from - 2]?.kind !== 'word';
  if (frame.length === 0 || ((frame.includes(';') || frame.includes(':')) && !isFigures)) return undefined;
  if (frame.includes('whereas') || frame.includes('while'))
    return first.isControl && !hasVerb ? undefined : { kind: 'comparison' };
  const isAssigned = setting.isTrial && !hasVerb && (frame.includes('or') || frame.includes('and'));
  return isAssigned || areParallel(setting, first, second) ? { kind: 'comparison' } : undefined;
}
