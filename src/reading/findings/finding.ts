import type { Direction, Finding, Mention, Polarity } from '../../shapes/analysis.ts';
import type { Design } from '../../shapes/document.ts';
import { contains, spanOf, type TokenRange } from '../../text/tokens.ts';
import type { Discourse } from './discourse.ts';
import { flagsOf, isWithinArm } from './flags.ts';
import type { Judgement } from './judge.ts';
import { findTimepoints, type Qualifier } from './qualifiers.ts';
import { meaningOf } from './sense.ts';
import { hasQualifier, type Statement } from './statement.ts';

/** Below these probabilities a result is quoted with no label. A wrong effect does more harm than a wrong null. */
const LABEL_THRESHOLD: Record<Direction, number> = { increased: 0.62, decreased: 0.62, 'no-difference': 0.52 };

/** "None in either group" needs no test. */
const TESTS: readonly Qualifier[] = ['significant', 'notSignificant', 'bothArms'];

export interface Label {
  direction?: Direction;
  polarity: Polarity;
  confidence: number;
}

export function labelOf(discourse: Discourse, statement: Statement, judgement: Judgement, valence: number): Label {
  const [direction, confidence] = (Object.entries(judgement) as [Direction, number][]).reduce((best, next) =>
    next[1] > best[1] ? next : best,
  );
  // A change within one arm says nothing of how the arms compare, and bare figures nothing of chance.
  const { change, p, estimate } = statement;
  const isUntested = !change && !p && !estimate && !TESTS.some((tag) => hasQualifier(discourse, statement, tag));
  if (confidence < LABEL_THRESHOLD[direction] || isWithinArm(discourse, statement) || isUntested)
    return withheld({ confidence });
  if (direction === 'no-difference') return { direction, polarity: 'neutral', confidence };
  const worth = valence * (direction === 'increased' ? 1 : -1);
  return { direction, polarity: worth === 0 ? 'unclear' : worth > 0 ? 'positive' : 'negative', confidence };
}

/** The quote stays, with no label. */
export const withheld = ({ confidence }: Pick<Label, 'confidence'>): Label => ({ polarity: 'unclear', confidence });

export const opposite = (direction: Direction | undefined): Direction | undefined =>
  direction === 'increased' ? 'decreased' : direction === 'decreased' ? 'increased' : direction;

export const oppositePolarity = (polarity: Polarity): Polarity =>
  polarity === 'positive' ? 'negative' : polarity === 'negative' ? 'positive' : polarity;

interface FindingParts {
  label: Label;
  design: Design;
  intervention?: TokenRange;
  comparator?: TokenRange;
  subgroup?: TokenRange;
}

/** The public form of a statement. It spans the whole sentence, since a clause alone may lose its arms or its outcome. */
export function toFinding(discourse: Discourse, statement: Statement, parts: FindingParts): Finding {
  const { passage } = discourse;
  const { estimate, p, figures, outcome, extent } = statement;
  const mention = (range: TokenRange | undefined): Mention | undefined => range && mentionOf(discourse, range);
  const timepoints = findTimepoints(passage, discourse.sentences[statement.sentence]);
  const timepoint = timepoints.find((time) => contains(extent, time)) ?? timepoints.find(({ to }) => to <= extent.from);
  const { start, end, text } = spanOf(passage, discourse.sentences[statement.sentence]);
  return {
    start,
    end,
    text,
    intervention: mention(parts.intervention),
    comparator: mention(parts.comparator),
    outcome: mention(meaningOf(discourse, outcome)),
    direction: parts.label.direction,
    polarity: parts.label.polarity,
    confidence: parts.label.confidence,
    effect: estimate?.effect,
    p: p && spanOf(passage, p),
    arms: figures && {
      intervention: spanOf(passage, figures.intervention),
      comparator: spanOf(passage, figures.comparator),
    },
    timepoint: timepoint && spanOf(passage, timepoint),
    subgroup: parts.subgroup && spanOf(passage, parts.subgroup),
    flags: flagsOf(discourse, statement, parts.label.direction, parts.design),
  };
}

function mentionOf({ passage, conceptAt }: Discourse, range: TokenRange): Mention {
  const named = conceptAt
    .slice(range.from, range.to)
    .filter((concept) => concept?.concept.id && contains(range, concept));
  const core =
    named.find((concept) => concept?.concept.group === 'chemical' || concept?.concept.group === 'disease') ??
    named.at(-1);
  const { start, end, text } = spanOf(passage, range);
  return core
    ? { start, end, text, core: spanOf(passage, core), concept: { id: core.concept.id, name: core.concept.name } }
    : { start, end, text };
}
