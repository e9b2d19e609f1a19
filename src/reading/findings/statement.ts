import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import type { Estimate, PValue } from '../layers.ts';
import { type Change, changeOf } from './change.ts';
import type { Discourse, SentenceDiscourse } from './discourse.ts';
import { type ArmFigures, armFigures } from './figures.ts';
import type { Pair, SidedMention } from './sides.ts';

/** One clause, and the outcome that it speaks of, which an earlier clause may have named. */
export interface Place {
  sentence: number;
  clause: TokenRange;
  outcome: TokenRange;
}

/** What a clause states of one outcome: who is compared with whom, in which words and with which numbers. */
export interface Statement extends Place {
  /** The clause with any remark on it that follows: "…, although the difference was not significant". */
  extent: TokenRange;
  change?: Change;
  subject?: SidedMention;
  reference?: SidedMention;
  /** The arms named in the clause. */
  arms: SidedMention[];
  /** 1 if the clause speaks of the intervention against the comparator, -1 if the other way round. */
  orientation: number;
  p?: PValue;
  estimate?: Estimate;
  figures?: ArmFigures;
}

/** Nouns by which a clause refers back to the result before it. */
const REMARKS = new Set(['difference', 'differences', 'significance', 'significant', 'significantly', 'this', 'trend']);

export function readStatement(
  discourse: Discourse,
  place: Place,
  mentions: readonly SidedMention[],
  pair: Pair,
): Statement {
  const sentence = discourse.sentences[place.sentence];
  const { clause } = place;
  const isOwn = overlaps(clause, place.outcome);
  const outcome = isOwn ? place.outcome : { from: clause.from, to: clause.from };
  const extent = withRemark(discourse, sentence, clause, mentions);
  const change = changeOf(
    discourse,
    sentence.cues.filter((cue) => contains(clause, cue) && !mentions.some((arm) => contains(arm, cue))),
    outcome,
  );
  const arms = mentions.filter((arm) => overlaps(arm, clause));
  const { subject, reference } = castOf(discourse, mentions, arms, clause, change?.cue ?? outcome);
  const stretch = stretchOf(discourse, sentence, extent, outcome);
  const { pValues, estimates, figures } = sentence.statistics;
  const siblings = sentence.outcomes.filter((other) => overlaps(other, clause) && discourse.depth[other.from] === 0);
  const pick = <Item extends TokenRange>(items: readonly Item[]): Item | undefined =>
    numberFor(
      discourse,
      items.filter((item) => contains(extent, item)),
      outcome,
      siblings,
      stretch,
    );
  return {
    ...place,
    extent,
    change,
    subject,
    reference,
    arms,
    orientation: subject?.side || -(reference?.side ?? 0) || pair.tested,
    p: pick(pValues.filter(({ test }) => test === undefined)),
    estimate: pick(estimates),
    figures: armFigures(discourse, figures, stretch, arms.length >= 2 ? arms : mentions, pair.tested),
  };
}

function withRemark(
  { passage }: Discourse,
  sentence: SentenceDiscourse,
  clause: TokenRange,
  mentions: readonly SidedMention[],
): TokenRange {
  const next = sentence.clauses.find(({ from }) => from === clause.to);
  if (!next || sentence.outcomes.some((outcome) => overlaps(outcome, next))) return clause;
  const words = passage.words.slice(next.from, next.to);
  const isBareNumbers = words[0] === ';' && !sentence.cues.some((cue) => contains(next, cue) && cue.kind !== 'differ');
  const isRemark =
    words.some((word) => REMARKS.has(word)) &&
    (!mentions.some((arm) => overlaps(arm, next)) || words.includes('between'));
  return isBareNumbers || isRemark ? { from: clause.from, to: next.to } : clause;
}

/** The arm that the clause is about, and the arm that it is measured against. */
function castOf(
  { depth, passage }: Discourse,
  mentions: readonly SidedMention[],
  arms: readonly SidedMention[],
  clause: TokenRange,
  anchor: TokenRange,
): Pick<Statement, 'subject' | 'reference'> {
  const cost = (arm: SidedMention): number =>
    (arm.to <= anchor.from ? anchor.from - arm.to : arm.from - anchor.to) +
    (depth[arm.from] > 0 ? 30 : 0) +
    (arm.side === 0 ? 12 : arm.byRole ? 4 : 0);
  const nearest = (candidates: readonly SidedMention[]): SidedMention | undefined =>
    candidates.toSorted((a, b) => cost(a) - cost(b))[0];
  const earlier = mentions.filter((arm) => arm.to <= clause.from);
  const references = arms.filter((arm) => arm.isReference);
  const subjects = arms.filter((arm) => !arm.isReference);
  const opensWithReference = earlier[0]?.isReference && passage.words[earlier[0].to] !== ';' ? earlier[0] : undefined;
  const reference = nearest(references) ?? opensWithReference;
  const subject =
    nearest(subjects.filter((arm) => arm.side === 0 || arm.side !== reference?.side)) ??
    nearest(subjects) ??
    earlier.findLast((arm) => !arm.isReference);
  return { subject, reference: references.find((arm) => subject?.side && arm.side === -subject.side) ?? reference };
}

/** The part of a clause that belongs to one of its outcomes: up to the next outcome that has numbers before it. */
function stretchOf(
  { depth }: Discourse,
  sentence: SentenceDiscourse,
  extent: TokenRange,
  outcome: TokenRange,
): TokenRange {
  const { pValues, estimates, figures } = sentence.statistics;
  const numbers = [...pValues, ...estimates, ...figures].filter((number) => contains(extent, number));
  const others = sentence.outcomes.filter(
    (other) => contains(extent, other) && !overlaps(other, outcome) && depth[other.from] <= depth[outcome.from],
  );
  const next = others.find(
    (other) => other.from >= outcome.to && numbers.some(({ from }) => from >= outcome.to && from < other.from),
  );
  const follows = others.some(
    (other) => other.to <= outcome.from && numbers.some(({ from }) => from >= other.to && from < outcome.from),
  );
  return { from: follows ? outcome.from : extent.from, to: next?.from ?? extent.to };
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
  return (
    own.find(({ from }) => from >= outcome.to) ??
    own.at(-1) ??
    (items.length === 1 &&
    items[0].from >= outcome.to &&
    !siblings.some((other) => other.from > outcome.to && other.to === items[0].from - 1)
      ? items[0]
      : undefined)
  );
}
