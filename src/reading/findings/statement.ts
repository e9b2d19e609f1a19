import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Estimate, PValue } from '../layers.ts';
import { isControl } from './arm-names.ts';
import { castOf } from './cast.ts';
import { type Change, changeOf } from './change.ts';
import { FREQUENCY } from './cues.ts';
import type { Discourse, SentenceDiscourse } from './discourse.ts';
import { type ArmFigures, armFigures } from './figures.ts';
import type { Qualifier } from './qualifiers.ts';
import type { Pair, SidedMention } from './sides.ts';

/** One clause, and the outcome that it speaks of, which an earlier clause may have named. */
export interface Place {
  sentence: number;
  clause: TokenRange;
  outcome: TokenRange;
}

/** What a clause states of one outcome: who is compared with whom, in which words and with which numbers. */
export interface Statement extends Place {
  /** The clause with what completes it: "…, although the difference was not significant", "… and 20% with B". */
  extent: TokenRange;
  change?: Change;
  subject?: SidedMention;
  reference?: SidedMention;
  /** The arms named in the extent. */
  arms: SidedMention[];
  /** 1 if the clause speaks of the intervention against the comparator, -1 if the other way round. */
  orientation: number;
  p?: PValue;
  estimate?: Estimate;
  figures?: ArmFigures;
}

/** How far before its outcome a number may end in "0.98 (0.82-1.18) for total mortality". */
const BEFORE_OUTCOME = 4;
const DEGREES = wordSet('more less');

/** Words by which a clause refers back to the result before it. */
const REMARKS = wordSet('difference differences significance significant significantly insignificant this trend');

export function readStatement(
  discourse: Discourse,
  place: Place,
  mentions: readonly SidedMention[],
  pair: Pair,
): Statement {
  const sentence = discourse.sentences[place.sentence];
  const { clause } = place;
  const outcome = overlaps(clause, place.outcome) ? place.outcome : { from: clause.from, to: clause.from };
  const extent = extentOf(discourse, sentence, place, mentions);
  const change = changeIn(discourse, sentence, clause, outcome, mentions);
  const { subject, reference } = castOf(discourse, mentions, clause, change?.cue ?? outcome);
  const arms = mentions.filter((arm) => overlaps(arm, extent));
  const stretch = stretchOf(discourse, sentence, extent, place.outcome, outcome);
  const { pValues, estimates, pairs } = sentence.statistics;
  const siblings = siblingsOf(discourse, sentence, clause);
  const pick = <Item extends TokenRange>(items: readonly Item[]): Item | undefined =>
    numberOfArm(
      items.filter((item) => contains(stretch, item)),
      arms,
      subject,
    ) ??
    numberFor(
      discourse,
      items.filter((item) => contains(extent, item)),
      outcome,
      siblings,
      stretch,
    );
  const statement: Statement = {
    sentence: place.sentence,
    clause,
    outcome: place.outcome,
    extent,
    change,
    subject,
    reference,
    arms,
    orientation: orientationOf(subject, reference) || pair.tested,
    p: pick(pValues.filter(({ test }) => test === undefined)),
    estimate: pick(estimates),
  };
  const site = { statement, stretch, pair: pick(pairs), mentions, tested: pair.tested };
  statement.figures = armFigures(discourse, site);
  return statement;
}

export function hasQualifier(
  discourse: Discourse,
  statement: Statement,
  tag: Qualifier,
  within: TokenRange = statement.extent,
): boolean {
  return discourse.sentences[statement.sentence].qualifiers.some(
    (qualifier) => qualifier.tag === tag && contains(within, qualifier),
  );
}

function orientationOf(subject: SidedMention | undefined, reference: SidedMention | undefined): number {
  if (reference?.side && reference.isSure && !subject?.isSure) return -reference.side;
  return subject?.side || -(reference?.side ?? 0);
}

/** A clause with no cue of its own, such as "but not stroke", denies or repeats the one before it. */
function changeIn(
  discourse: Discourse,
  sentence: SentenceDiscourse,
  clause: TokenRange,
  outcome: TokenRange,
  mentions: readonly SidedMention[],
): Change | undefined {
  const cues = sentence.cues.filter((cue) => !mentions.some((arm) => contains(arm, cue)));
  const { words } = discourse.passage;
  // The verb of "…cut deaths (HR for survival 0.8)" is not about what the bracket names.
  if (
    discourse.depth[outcome.from] > 0 &&
    words[outcome.from - 1] === 'for' &&
    sentence.statistics.estimates.length > 0
  )
    return undefined;
  const isDenial = words.slice(clause.from, clause.from + 3).includes('not');
  const own = changeOf(
    discourse,
    cues.filter((cue) => contains(clause, cue)),
    outcome,
  );
  const earlier = cues.findLast((cue) => cue.to <= clause.from && cue.sign !== 0);
  // "…declined in both arms, but less with A".
  const isDegree =
    own?.cue.kind === 'size' &&
    outcome.from === outcome.to &&
    DEGREES.has(words[own.cue.from]) &&
    !FREQUENCY.has(words[own.cue.to]);
  if (own && isDegree && earlier && earlier.kind !== 'size')
    return { ...own, cue: earlier, turn: own.cue.sign, isCompared: true };
  if (!earlier || !isDenial || (own && own.link !== 'loose')) return own;
  return { cue: earlier, turn: 1, isCompared: false, negated: true, link: 'direct' };
}

function extentOf(
  { passage }: Discourse,
  sentence: SentenceDiscourse,
  { clause, outcome }: Place,
  mentions: readonly SidedMention[],
): TokenRange {
  const isSameOutcome = (other: TokenRange): boolean =>
    passage.lexemes[other.to - 1].stem === passage.lexemes[outcome.to - 1].stem &&
    other.to - other.from <= outcome.to - outcome.from;
  const completes = (other: TokenRange): boolean => {
    const outcomes = sentence.outcomes.filter((named) => overlaps(named, other));
    const words = passage.words.slice(other.from, other.to);
    const hasCue = sentence.cues.some((cue) => contains(other, cue) && cue.kind !== 'differ');
    const namesArm = mentions.some((arm) => overlaps(arm, other));
    if (outcomes.length === 0 && words.some((word) => REMARKS.has(word)) && (!namesArm || words.includes('between')))
      return true;
    if (other.from < clause.from || hasCue || !outcomes.every(isSameOutcome)) return false;
    return (words[0] === ';' && !namesArm) || sentence.statistics.figures.some((figure) => contains(other, figure));
  };
  const extent = { from: clause.from, to: clause.to };
  for (const other of sentence.clauses) {
    if (other.from === extent.to && completes(other)) extent.to = other.to;
    else if (other.to === clause.from && other.from === sentence.from && completes(other) && other.to - other.from < 10)
      extent.from = other.from;
  }
  return extent;
}

/** The part of a clause that belongs to one of its outcomes: up to the next outcome that has numbers before it. */
function stretchOf(
  { depth, passage }: Discourse,
  sentence: SentenceDiscourse,
  extent: TokenRange,
  named: TokenRange,
  outcome: TokenRange,
): TokenRange {
  const { pValues, estimates, figures } = sentence.statistics;
  const numbers = [...pValues, ...estimates, ...figures].filter((number) => contains(extent, number));
  const textOf = ({ from, to }: TokenRange): string => passage.words.slice(from, to).join(' ');
  const others = sentence.outcomes.filter(
    (other) =>
      contains(extent, other) &&
      !overlaps(other, outcome) &&
      depth[other.from] <= depth[outcome.from] &&
      !textOf(named).includes(textOf(other)),
  );
  const next = others.find(
    (other) => other.from >= outcome.to && numbers.some(({ from }) => from >= outcome.to && from < other.from),
  );
  const follows = others.some(
    (other) => other.to <= outcome.from && numbers.some(({ from }) => from >= other.to && from < outcome.from),
  );
  return { from: follows ? outcome.from : extent.from, to: next?.from ?? extent.to };
}

/** The outcomes among which a clause's numbers are shared out. "Respectively" may reach back over the clause before. */
function siblingsOf(
  { depth }: Discourse,
  { outcomes, statistics }: SentenceDiscourse,
  clause: TokenRange,
): TokenRange[] {
  const numbersBefore = [...statistics.pValues, ...statistics.estimates].some(({ to }) => to <= clause.from);
  const all = outcomes.filter((outcome) => depth[outcome.from] === 0 && outcome.from < clause.to);
  const isListed = [statistics.pValues, statistics.estimates].some(({ length }) => length === all.length);
  return isListed && !numbersBefore ? all : all.filter((outcome) => overlaps(outcome, clause));
}

/** Of a clause's P values or estimates, the one for this outcome. */
function numberFor<Item extends TokenRange>(
  { passage }: Discourse,
  items: readonly Item[],
  outcome: TokenRange,
  siblings: readonly TokenRange[],
  stretch: TokenRange,
): Item | undefined {
  const last = siblings.at(-1);
  const areListed = last && items.length === siblings.length && items.length > 1 && items[0].from >= last.to;
  if (areListed && passage.words.slice(last.to, stretch.to + 1).includes('respectively')) {
    return items[
      Math.max(
        0,
        siblings.findIndex((sibling) => overlaps(sibling, outcome)),
      )
    ];
  }
  const own = items.filter((item) => contains(stretch, item));
  // "(P = .02 for pain, P = .03 for sleep)" puts the number first.
  const leading = items.findLast(
    ({ to }) =>
      to < outcome.from &&
      to >= outcome.from - BEFORE_OUTCOME &&
      passage.words[passage.words[to] === ')' ? to + 1 : to] === 'for',
  );
  const found = leading ?? own.find(({ from }) => from >= outcome.to) ?? own.at(-1);
  if (found || items.length !== 1 || items[0].from < outcome.to) return found;
  // A lone number that closes a list is the whole list's, unless it stands in the last item's own bracket.
  return siblings.some((other) => other.from > outcome.to && other.to === items[0].from - 1) ? undefined : items[0];
}

/** In "0.42 with A and 0.91 with B", each arm measured against a third has a number of its own. */
function numberOfArm<Item>(
  items: readonly Item[],
  arms: readonly SidedMention[],
  subject: SidedMention | undefined,
): Item | undefined {
  const speakers = arms.filter((arm) => !arm.isReference && arm.strength !== 'word' && !isControl(arm.name));
  return subject && items.length > 1 && items.length === speakers.length ? items[speakers.indexOf(subject)] : undefined;
}
