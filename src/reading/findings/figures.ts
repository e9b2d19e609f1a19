import type { TokenRange } from '../../text/tokens.ts';
import type { Figure } from '../layers.ts';
import type { Discourse } from './discourse.ts';
import type { SidedMention } from './sides.ts';

/** Each arm's own result for one outcome. */
export interface ArmFigures {
  intervention: Figure;
  comparator: Figure;
  /** What showed whose figure is whose: names beside them, the order of names in the sentence, or only custom. */
  basis: 'named' | 'ordered' | 'assumed';
}

const VERSUS = new Set(['vs', 'versus', 'v', 'compared', 'against']);

/**
 * Pairs the figures in an outcome's stretch of a sentence with the arms.
 * `tested` is the side whose figure comes first when the sentence names neither.
 */
export function armFigures(
  discourse: Discourse,
  all: readonly Figure[],
  stretch: TokenRange,
  mentions: readonly SidedMention[],
  tested: number,
): ArmFigures | undefined {
  const { words } = discourse.passage;
  const figures = all.filter(({ from }) => from >= stretch.from && from < stretch.to && !isStartOfChange(words, from));
  const kind = figures.find((figure, i) => figures.some((other, j) => j > i && other.kind === figure.kind))?.kind;
  const alike = figures.filter((figure) => figure.kind === kind);
  if (alike.length < 2) return undefined;
  const near = mentions.filter(({ from }) => from >= stretch.from && from < stretch.to);
  const arms = distinct(near.length >= 2 ? near : mentions);
  const versus = alike.findIndex(
    (figure, i) => i + 1 < alike.length && words.slice(figure.to, alike[i + 1].from).some((word) => VERSUS.has(word)),
  );
  const interleaved = arms.some(({ from }) => from > alike[0].from && from < alike[1].from);
  if (arms.length >= 2 && (arms.length === alike.length || (interleaved && alike.length > arms.length))) {
    const subjectFirst = !interleaved && arms.length === 2 && arms[0].isReference && !arms[1].isReference;
    return assign(
      alike,
      subjectFirst ? arms.toReversed() : arms,
      interleaved || words.slice(stretch.from, stretch.to).includes('respectively') ? 'named' : 'ordered',
    );
  }
  if (versus < 0 && alike.length > 2) return undefined;
  const [first, second] = alike.slice(Math.max(versus, 0));
  const named =
    arms.find(({ side, isReference }) => side !== 0 && !isReference)?.side ??
    -(arms.find(({ side }) => side !== 0)?.side ?? 0);
  if (versus < 0 && named === 0) return undefined;
  const basis = named === 0 ? 'assumed' : 'ordered';
  return (named || tested) > 0
    ? { intervention: first, comparator: second, basis }
    : { intervention: second, comparator: first, basis };
}

/** The "52" of "from 52 to 38" is where an arm began, not its result. */
const isStartOfChange = (words: readonly string[], index: number): boolean => words[index - 1] === 'from';

/** Without repeats of an arm, such as its abbreviation in brackets. */
function distinct(mentions: readonly SidedMention[]): SidedMention[] {
  return mentions.filter(
    (mention, i) =>
      !mentions
        .slice(0, i)
        .some(
          (earlier) =>
            earlier.side === mention.side && [...mention.name.keys.keys()].every((key) => earlier.name.keys.has(key)),
        ),
  );
}

function assign(
  figures: readonly Figure[],
  arms: readonly SidedMention[],
  basis: ArmFigures['basis'],
): ArmFigures | undefined {
  const place = (side: number): number => {
    const found = arms.findIndex((arm) => arm.side === side);
    return found < 0 && arms.length === 2 && arms.some((arm) => arm.side === -side)
      ? arms.findIndex((arm) => arm.side === 0)
      : found;
  };
  const [intervention, comparator] = [figures[place(1)], figures[place(-1)]];
  return intervention && comparator ? { intervention, comparator, basis } : undefined;
}
