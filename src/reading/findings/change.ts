import { overlaps, type TokenRange } from '../../text/tokens.ts';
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

/** The cue that governs an outcome, among the cues of its clause. */
export function changeOf(discourse: Discourse, allCues: readonly Cue[], outcome: TokenRange): Change | undefined {
  const { depth } = discourse;
  const cues = allCues.filter(
    (cue) =>
      depth[cue.from] <= depth[outcome.from] &&
      !(overlaps(cue, outcome) && cue.from > outcome.from && cue.to < outcome.to),
  );
  const telling = cues.filter((cue) => cue.kind !== 'differ' || cue.negated);
  return governing(discourse, telling, outcome) ?? governing(discourse, cues, outcome);
}

function governing(discourse: Discourse, cues: readonly Cue[], outcome: TokenRange): Change | undefined {
  const left = cues.findLast((cue) => cue.facesForward && cue.from <= outcome.from);
  const right = cues.find(
    (cue) =>
      (!cue.facesForward || (cue.isNoun && cue.from <= outcome.to && cue.kind !== 'differ')) &&
      cue.to >= outcome.to &&
      cue !== left,
  );
  if (left && right && !(left.isNoun && !right.isNoun)) {
    const isLeftNearer = distance(discourse, left, outcome) <= distance(discourse, outcome, right);
    const isAmount = left.kind !== 'size' && right.kind === 'size' && isDegree(discourse, right);
    if (!isAmount) return { ...composed(discourse, isLeftNearer ? left : right, cues), link: 'contested' };
  }
  const cue = left ?? right;
  if (cue) return { ...composed(discourse, cue, cues), link: 'direct' };
  const nearest = cues.toSorted((a, b) => Math.abs(a.from - outcome.from) - Math.abs(b.from - outcome.from))[0];
  return nearest && { ...composed(discourse, nearest, cues), link: 'loose' };
}

/** Tokens between two ranges, leaving out what is in brackets. */
export function distance({ depth }: Discourse, first: TokenRange, second: TokenRange): number {
  let count = 0;
  for (let index = first.to; index < second.from; index++) if (depth[index] === 0) count++;
  return count;
}

/** "fell more", "improved to a greater extent". */
function isDegree({ passage: { words } }: Discourse, cue: Cue): boolean {
  return (
    words[cue.from] === 'more' || words[cue.from] === 'less' || words[cue.to] === 'extent' || words[cue.to] === 'degree'
  );
}

/** A change with whatever second cue compares it or undoes it. */
function composed(discourse: Discourse, cue: Cue, cues: readonly Cue[]): Omit<Change, 'link'> {
  const plain = { cue, turn: 1, isCompared: false, negated: cue.negated };
  if (cue.kind === 'same' || cue.kind === 'speed') return plain;
  const place = cues.indexOf(cue);
  const before: Cue | undefined = cues[place - 1];
  const after: Cue | undefined = cues[place + 1];
  const between = before ? discourse.passage.words.slice(before.to, cue.from) : [];
  const isJustBefore = before && between.length <= MODIFIER_REACH && !between.includes('and') && !between.includes(',');
  const isGerund = discourse.passage.words[cue.from].endsWith('ing');
  let modifier: Cue | undefined;
  if (cue.kind === 'size') {
    // "fell significantly more" was read from its second word.
    return isJustBefore && isDegree(discourse, cue) && before.sign !== 0 && !cue.facesForward
      ? composed(discourse, before, cues)
      : plain;
  }
  if (isGerund && before && (before.kind === 'worth' || before.kind === 'same')) modifier = before;
  else if (cue.isNoun && isJustBefore) modifier = before;
  else if (
    after &&
    !after.facesForward &&
    (cue.isNoun || isGerund || (after.kind === 'size' && isDegree(discourse, after)))
  )
    modifier = after;
  else if (
    after?.kind === 'size' &&
    isDegree(discourse, after) &&
    /^(?:extent|degree)$/.test(discourse.passage.words[after.to])
  )
    modifier = after;
  if (!modifier) return plain;
  if (modifier.sign === 0 || cue.kind === 'differ') {
    return modifier.kind === 'differ' && !modifier.negated
      ? plain
      : { cue: modifier, turn: 1, isCompared: true, negated: modifier.negated || cue.negated };
  }
  return { cue, turn: modifier.sign, isCompared: true, negated: cue.negated || modifier.negated };
}
