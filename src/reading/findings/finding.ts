import type { Direction, Finding, Flag, Mention, Polarity } from '../../shapes/analysis.ts';
import type { Design } from '../../shapes/document.ts';
import { contains, overlaps, spanOf, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { isRatio } from '../numbers/measures.ts';
import { isComposite, isSurrogate } from '../polarity/outcome-kind.ts';
import type { Discourse } from './discourse.ts';
import type { Judgement } from './judge.ts';
import { findTimepoints, type Qualifier } from './qualifiers.ts';
import { meaningOf } from './sense.ts';
import type { Statement } from './statement.ts';

/** Below these probabilities a result is quoted with no label. A wrong effect does more harm than a wrong null. */
const LABEL_THRESHOLD: Record<Direction, number> = { increased: 0.55, decreased: 0.55, 'no-difference': 0.55 };

const OBSERVATIONAL: readonly Design[] = ['cohort', 'case-control', 'cross-sectional', 'case-report'];

/** A ratio's interval is wide if it holds both a quarter less and a quarter more. */
const IMPORTANT_RATIO = { low: 0.75, high: 1.25 };

export interface Label {
  direction?: Direction;
  polarity: Polarity;
  confidence: number;
}

export function labelOf(judgement: Judgement, valence: number): Label {
  const [direction, confidence] = (Object.entries(judgement) as [Direction, number][]).reduce((best, next) =>
    next[1] > best[1] ? next : best,
  );
  if (confidence < LABEL_THRESHOLD[direction]) return { polarity: 'unclear', confidence };
  if (direction === 'no-difference') return { direction, polarity: 'neutral', confidence };
  const worth = valence * (direction === 'increased' ? 1 : -1);
  return { direction, polarity: worth === 0 ? 'unclear' : worth > 0 ? 'positive' : 'negative', confidence };
}

export const opposite = (direction: Direction | undefined): Direction | undefined =>
  direction === 'increased' ? 'decreased' : direction === 'decreased' ? 'increased' : direction;

export const oppositePolarity = (polarity: Polarity): Polarity =>
  polarity === 'positive' ? 'negative' : polarity === 'negative' ? 'positive' : polarity;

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

/** A change over time in one arm, or in each, with no arm measured against another. */
export function isWithinArm(discourse: Discourse, statement: Statement): boolean {
  const { change, reference, figures, extent } = statement;
  if (reference || change?.isCompared || hasQualifier(discourse, statement, 'betweenArms')) return false;
  if (change?.cue.kind === 'same' || statement.estimate?.significant !== undefined) return false;
  if (hasQualifier(discourse, statement, 'bothArms')) return change !== undefined && change.cue.kind !== 'differ';
  if (
    figures &&
    discourse.passage.words.slice(extent.from, extent.to).some((word) => word === 'vs' || word === 'versus')
  )
    return false;
  const { words, lexemes } = discourse.passage;
  const goesFromTo = words
    .slice(extent.from, extent.to)
    .some((word, i) => word === 'from' && lexemes[extent.from + i + 1]?.kind === 'number');
  return hasQualifier(discourse, statement, 'withinArm') || (goesFromTo && change?.cue.facesForward === false);
}

const OPENS_SUBGROUP = wordSet('among in for');
const PEOPLE = wordSet(
  'patients participants those subjects women men children adults infants individuals people smokers',
);
const NARROWS = wordSet('with without who whose aged older younger under over');
const LONGEST_SUBGROUP = 14;

/** The part of the trial's population that a result is limited to, if the sentence names one. */
export function subgroupOf(
  discourse: Discourse,
  statement: Statement,
  population: ReadonlySet<string>,
): TokenRange | undefined {
  const { words, lexemes } = discourse.passage;
  const sentence = discourse.sentences[statement.sentence];
  if (
    hasQualifier(discourse, statement, 'wholeTrial') ||
    (words[statement.clause.from] === 'overall' && words[statement.clause.from + 1] === ',')
  )
    return undefined;
  const phraseFrom = (from: number): TokenRange => {
    let to = from + 1;
    while (to < Math.min(sentence.to, from + LONGEST_SUBGROUP) && !',;(.'.includes(words[to]) && words[to] !== 'but')
      to++;
    return { from, to };
  };
  const named = sentence.qualifiers.find(({ tag, from }) => tag === 'subgroup' && from < statement.extent.to);
  const opening = phraseFrom(sentence.from);
  if (named) return contains(opening, named) ? opening : phraseFrom(named.from);
  for (const phrase of [opening, phraseFrom(statement.clause.from + 1)]) {
    const people = words.slice(phrase.from, phrase.to).findIndex((word) => PEOPLE.has(word)) + phrase.from;
    if (
      !OPENS_SUBGROUP.has(words[phrase.from]) ||
      people < phrase.from ||
      !NARROWS.has(words[people + 1]) ||
      words[phrase.to] !== ','
    )
      continue;
    const isNew = lexemes
      .slice(people + 2, phrase.to)
      .some(({ isContent, stem }) => isContent && !population.has(stem));
    if (isNew && !statement.arms.some((arm) => overlaps(arm, phrase))) return phrase;
  }
  return undefined;
}

export interface FindingParts {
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
  return {
    ...spanOf(passage, discourse.sentences[statement.sentence]),
    intervention: mention(parts.intervention),
    comparator: mention(parts.comparator),
    outcome: mention(meaningOf(discourse, outcome)),
    ...parts.label,
    effect: estimate?.effect,
    p: p && spanOf(passage, p),
    arms: figures && {
      intervention: spanOf(passage, figures.intervention),
      comparator: spanOf(passage, figures.comparator),
    },
    timepoint: timepoint && spanOf(passage, timepoint),
    subgroup: parts.subgroup && spanOf(passage, parts.subgroup),
    flags: flagsOf(discourse, statement, parts),
  };
}

function mentionOf({ passage, conceptAt }: Discourse, range: TokenRange): Mention {
  const named = conceptAt
    .slice(range.from, range.to)
    .filter((concept) => concept?.concept.id && contains(range, concept));
  const core =
    named.find((concept) => concept?.concept.group === 'chemical' || concept?.concept.group === 'disease') ??
    named.at(-1);
  const span = spanOf(passage, range);
  return core
    ? { ...span, core: spanOf(passage, core), concept: { id: core.concept.id, name: core.concept.name } }
    : span;
}

function flagsOf(discourse: Discourse, statement: Statement, { label, design }: FindingParts): Flag[] {
  const outcome = meaningOf(discourse, statement.outcome);
  const isNull = label.direction === 'no-difference';
  const { measure = '', low = 1, high = 1 } = statement.estimate?.effect ?? {};
  const isWide = isRatio(measure) && low < IMPORTANT_RATIO.low && high > IMPORTANT_RATIO.high;
  const sentence = discourse.sentences[statement.sentence];
  const isNonInferior = isNull && hasQualifier(discourse, statement, 'nonInferiority', sentence);
  const flags: Record<Flag, boolean> = {
    'non-inferiority': isNonInferior,
    association:
      OBSERVATIONAL.includes(design) || (design === 'unknown' && hasQualifier(discourse, statement, 'association')),
    'within-arm': isWithinArm(discourse, statement),
    composite: isComposite(discourse.passage, outcome),
    surrogate: isSurrogate(discourse.passage, outcome),
    inconclusive: (isNull && isWide && !isNonInferior) || hasQualifier(discourse, statement, 'uncertain'),
  };
  return (Object.keys(flags) as Flag[]).filter((flag) => flags[flag]);
}
