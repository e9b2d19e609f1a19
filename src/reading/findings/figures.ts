import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Figure, FigurePair } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import type { SidedMention } from './sides.ts';
import type { Statement } from './statement.ts';

/** Each arm's own result for one outcome. */
export interface ArmFigures {
  intervention: Figure;
  comparator: Figure;
  /** What showed whose figure is whose: names beside them, the order of names, the words of change, or only custom. */
  basis: 'named' | 'ordered' | 'worded' | 'assumed';
}

/** Where an outcome's figures are, and whose they may be. */
interface FigureSite {
  statement: Omit<Statement, 'figures'>;
  /** The part of the sentence that belongs to the outcome. */
  stretch: TokenRange;
  pair?: FigurePair;
  /** All the arms that the sentence names. */
  mentions: readonly SidedMention[];
  /** The side whose figure comes first when nothing tells. */
  tested: number;
}

/** 1 if the first figure of a pair is the intervention's, -1 if the comparator's, and 0 if it is some other arm's. */
type Order = { side: number; basis: ArmFigures['basis'] };

const JOINTS = wordSet('vs versus v compared against and than , ; whereas while but to');
/** How many tokens after its figure an arm may be named, as in "12% of the 240 women who were given placebo". */
const NAME_REACH = 14;

/** Gives each arm its figure for one outcome. */
export function armFigures(discourse: Discourse, site: FigureSite): ArmFigures | undefined {
  const listed = figuresOfManyArms(discourse, site);
  if (listed || !site.pair) return listed;
  const { first, second } = site.pair;
  // With no names beside them, "from 52 to 38" is where one arm began and ended.
  const isChange = discourse.passage.words[first.from - 1] === 'from';
  const order = byNames(discourse, site, site.pair) ?? (isChange ? undefined : byOrder(site, site.pair));
  if (!order?.side) return undefined;
  const { side, basis } = order;
  return side > 0
    ? { intervention: first, comparator: second, basis }
    : { intervention: second, comparator: first, basis };
}

/** Without repeats of an arm, such as its abbreviation in brackets. */
function distinct(mentions: readonly SidedMention[]): SidedMention[] {
  const repeats = (mention: SidedMention, earlier: SidedMention): boolean =>
    earlier.side === mention.side && [...mention.name.keys.keys()].every((key) => earlier.name.keys.has(key));
  return mentions.filter((mention, i) => !mentions.slice(0, i).some((earlier) => repeats(mention, earlier)));
}

/** Three or more arms with as many figures of one kind take them in order. */
function figuresOfManyArms(
  { sentences }: Discourse,
  { statement, stretch, mentions }: FigureSite,
): ArmFigures | undefined {
  const near = mentions.filter((arm) => contains(stretch, arm));
  const arms = distinct(near.length > 1 ? near : mentions);
  if (arms.length < 3) return undefined;
  const figures = sentences[statement.sentence].statistics.figures.filter((figure) => contains(stretch, figure));
  const alike = figures.filter(({ kind }) => kind === figures.at(-1)?.kind);
  if (alike.length !== arms.length) return undefined;
  const [intervention, comparator] = [1, -1].map((side) => alike[arms.findIndex((arm) => arm.side === side)]);
  return intervention && comparator ? { intervention, comparator, basis: 'named' } : undefined;
}

/** "12% with A and 20% with B", "A, 12%; B, 20%", "12% versus 20% with B". */
function byNames({ passage: { words } }: Discourse, { mentions }: FigureSite, pair: FigurePair): Order | undefined {
  const { first, second } = pair;
  const hasJoint = (from: number, to: number): boolean => words.slice(from, to).some((word) => JOINTS.has(word));
  const between = mentions.filter(({ from, to }) => from >= first.to && to <= second.from);
  const later = mentions.filter(({ from }) => from >= second.to && from < second.to + NAME_REACH);
  const afterFirst = between.find(({ from }) => !hasJoint(first.to, from));
  const afterSecond = later.find(({ from }) => !hasJoint(second.to, from) && words[second.to] !== ')');
  if (between.length === 0) {
    const isOnlyName =
      afterSecond &&
      distinct(later).length === 1 &&
      words.slice(first.to, second.from).some((word) => word !== 'and' && JOINTS.has(word));
    return isOnlyName && afterSecond.side !== 0 && mentions.some(({ to }) => to <= first.from)
      ? { side: -afterSecond.side, basis: 'named' }
      : undefined;
  }
  const beforeSecond = between.findLast((arm) => arm !== afterFirst);
  const ofFirst = afterFirst ?? mentions.findLast(({ to }) => to <= first.from) ?? (afterSecond && between[0]);
  const ofSecond = afterFirst ? (afterSecond ?? beforeSecond) : ofFirst === beforeSecond ? afterSecond : beforeSecond;
  return { side: sideOfOwners(ofFirst?.side ?? 0, ofSecond?.side ?? 0, mentions), basis: 'named' };
}

/** An unrecognised name is taken as the other arm, unless the sentence names that arm elsewhere. */
function sideOfOwners(first: number, second: number, mentions: readonly SidedMention[]): number {
  if (first !== 0 && second !== 0) return first === second ? 0 : first;
  const side = first || -second;
  const unclaimed = first === 0 ? side : -side;
  return distinct(mentions).length > 2 && mentions.some((arm) => arm.side === unclaimed) ? 0 : side;
}

/** Figures with no names between them follow the order in which the arms are named. */
function byOrder({ statement, stretch, mentions, tested }: FigureSite, pair: FigurePair): Order {
  const following = distinct(mentions.filter(({ from }) => from >= pair.to && from < stretch.to));
  const own = distinct(statement.arms);
  const arms = following.length === 2 ? following : own.length > 1 ? own : distinct(mentions);
  const leading = arms.find(({ side }) => side !== 0);
  const worded = byWords(statement, pair);
  if (!leading) return worded ?? { side: tested, basis: 'assumed' };
  // "Compared with B, A gave less pain (x vs y)" is written both ways.
  if (leading.isReference && arms !== following) return worded ?? { side: -leading.side, basis: 'ordered' };
  if (arms.length === 1)
    return (
      worded ?? { side: leading === statement.subject && statement.change ? leading.side : tested, basis: 'assumed' }
    );
  const isSecond = arms.length === 2 && arms[1] === leading;
  return { side: isSecond ? -leading.side : leading.side, basis: 'ordered' };
}

/** Where a clause says that an outcome was lower in one arm, the lower figure is that arm's. */
function byWords(
  { change, orientation, subject, reference }: FigureSite['statement'],
  { first, second }: FigurePair,
): Order | undefined {
  const isPlain = change?.link === 'direct' && !change.isCompared && !change.negated && (subject || reference);
  if (!isPlain || (change.cue.kind !== 'size' && change.cue.kind !== 'change')) return undefined;
  if (first.value === second.value || first.value < 0 || second.value < 0) return undefined;
  return { side: Math.sign(first.value - second.value) * change.cue.sign * change.turn * orientation, basis: 'worded' };
}
