import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Cue } from './cues.ts';
import type { Discourse } from './discourse.ts';

/** What the words of a clause say of one outcome. */
export interface Change {
  cue: Cue;
  /** -1 where a second cue turns the first round: "a smaller reduction", "the rise was blunted". */
  turn: number;
  /** A second cue compares the change between arms: "a greater fall". */
  isCompared: boolean;
  negated: boolean;
  /** How the cue stands to the outcome, from surest to least sure. */
  link: 'direct' | 'contested' | 'loose';
}

const MODIFIER_REACH = 4;
const DEGREES = wordSet('extent degree');

/** The cue that governs an outcome, among the cues of its clause. */
export function changeOf(discourse: Discourse, allCues: readonly Cue[], outcome: TokenRange): Change | undefined {
  const cues = allCues.filter((cue) => !contains(outcome, cue) && reaches(discourse, cue, outcome));
  const telling = cues.filter((cue) => cue.kind !== 'differ' || cue.negated || isChangeNoun(discourse, cue));
  const change = governing(discourse, telling, outcome);
  if (change && (change.cue.kind !== 'differ' || change.isCompared || change.negated)) return change;
  const signed = cues.filter(({ kind }) => kind !== 'differ');
  return governing(discourse, signed, outcome) ?? governing(discourse, cues, outcome);
}

/** "A greater change" says nothing of which way. */
const isChangeNoun = ({ passage }: Discourse, cue: Cue): boolean => passage.lexemes[cue.from].lemma === 'change';

/** A cue in brackets speaks only of what shares them. */
function reaches({ depth }: Discourse, cue: Cue, outcome: TokenRange): boolean {
  if (depth[cue.from] === 0) return true;
  return !depth.subarray(Math.min(cue.from, outcome.from), Math.max(cue.to, outcome.to)).includes(0);
}

function governing(discourse: Discourse, cues: readonly Cue[], outcome: TokenRange): Change | undefined {
  const left = cues.findLast((cue) => cue.facesForward && cue.from < outcome.from);
  const right = cues.find(
    (cue) => cue.from >= outcome.to && (!cue.facesForward || (cue.isNoun && cue.from === outcome.to)),
  );
  if (left?.kind === 'size' && right?.isNoun && right.sign !== 0 && right.from === outcome.to) {
    return { cue: right, turn: left.sign, isCompared: true, negated: left.negated, link: 'direct' };
  }
  // "The fall in X was greater" and "reduced X more than" are one statement with two cues.
  const belongTogether =
    left && right && ((left.isNoun && !right.isNoun) || (left.kind !== 'size' && isDegree(discourse, right)));
  if (left && right && !belongTogether) {
    const isLeftNearer =
      distance(discourse, left, outcome) <= distance(discourse, outcome, right) &&
      !isSubject(discourse, left, outcome, right);
    return composed(discourse, isLeftNearer ? left : right, cues, 'contested');
  }
  const cue = left ?? right;
  if (cue) return composed(discourse, cue, cues, 'direct');
  const [nearest] = cues.toSorted((a, b) => Math.abs(a.from - outcome.from) - Math.abs(b.from - outcome.from));
  return nearest && composed(discourse, nearest, cues, 'loose');
}

/** In "X increased and Y decreased", Y belongs to the verb after it. */
function isSubject({ passage }: Discourse, left: Cue, outcome: TokenRange, right: Cue): boolean {
  return (
    left.kind === 'change' && right.kind === 'change' && passage.words.slice(left.to, outcome.from).includes('and')
  );
}

/** Tokens between two ranges, leaving out what is in brackets. */
function distance({ depth }: Discourse, first: TokenRange, second: TokenRange): number {
  let count = 0;
  for (let index = first.to; index < second.from; index++) if (depth[index] === 0) count++;
  return count;
}

/** "fell more", "improved to a greater extent". */
function isDegree({ passage: { words } }: Discourse, cue: Cue): boolean {
  return (
    cue.kind === 'size' && (words[cue.from] === 'more' || words[cue.from] === 'less' || DEGREES.has(words[cue.to]))
  );
}

/** A change with whatever second cue compares it or undoes it. */
function composed(discourse: Discourse, cue: Cue, cues: readonly Cue[], link: Change['link']): Change {
  const plain = { cue, turn: 1, isCompared: false, negated: cue.negated, link };
  const before: Cue | undefined = cues[cues.indexOf(cue) - 1];
  const after: Cue | undefined = cues[cues.indexOf(cue) + 1];
  if (cue.kind === 'size') {
    // Either half of "fell significantly more" or "a greater improvement" leads to the whole.
    if (
      before?.sign &&
      before.kind !== 'size' &&
      isDegree(discourse, cue) &&
      (!cue.facesForward || follows(discourse, before, cue)) &&
      areClose(discourse, before, cue)
    )
      return composed(discourse, before, cues, link);
    return after && after.sign !== 0 && (after.isNoun ? after.from - cue.to <= 1 : after.from === cue.to)
      ? composed(discourse, after, cues, link)
      : plain;
  }
  const modifier = cue.kind === 'same' || cue.kind === 'speed' ? undefined : modifierOf(discourse, cue, before, after);
  if (!modifier) return plain;
  const negated = cue.negated || modifier.negated;
  if (modifier.sign !== 0 && (cue.kind !== 'differ' || modifier.kind === 'size'))
    return { cue, turn: modifier.sign, isCompared: true, negated, link };
  return modifier.kind === 'differ' && !modifier.negated
    ? plain
    : { cue: modifier, turn: 1, isCompared: true, negated, link };
}

function modifierOf(discourse: Discourse, cue: Cue, before: Cue | undefined, after: Cue | undefined): Cue | undefined {
  const { words } = discourse.passage;
  const isGerund = words[cue.from].endsWith('ing');
  if (isGerund && (before?.kind === 'worth' || before?.kind === 'same')) return before;
  if (before && (cue.isNoun ? areClose(discourse, before, cue) : before.to === cue.from && before.kind === 'size'))
    return before;
  if (!after) return undefined;
  if (isDegree(discourse, after))
    return !after.facesForward || follows(discourse, cue, after) || DEGREES.has(words[after.to]) ? after : undefined;
  return !after.facesForward && (cue.isNoun || isGerund) ? after : undefined;
}

/** With at most an adverb between: "lost significantly more". */
const follows = ({ passage }: Discourse, first: Cue, second: Cue): boolean =>
  first.to === second.from || (first.to + 1 === second.from && passage.words[first.to].endsWith('ly'));

function areClose({ passage }: Discourse, first: Cue, second: Cue): boolean {
  const between = passage.words.slice(first.to, second.from);
  return between.length <= MODIFIER_REACH && !between.includes('and') && !between.includes(',');
}

/** An outcome without the cues at its edges: "pain" of "reduction in pain" and of "pain decreased". */
export function withoutCues(
  { words }: Discourse['passage'],
  cues: readonly Cue[],
  outcome: TokenRange,
  keeps: (cue: Cue) => boolean = () => false,
): TokenRange {
  let { from, to } = outcome;
  for (const cue of cues) {
    if (!contains({ from, to }, cue) || keeps(cue) || (cue.kind === 'differ' && !cue.isNoun)) continue;
    const next = words[cue.to] === 'in' || words[cue.to] === 'of' ? cue.to + 1 : cue.to;
    if (next < to && (next > cue.to || (cue.from === from && !cue.isNoun))) from = next;
    else if (cue.from > from && (cue.to === to || !cue.facesForward)) to = cue.from;
  }
  return { from, to };
}
