// Which of a finding's figures are sure enough to repeat beside its quote.

import type { Reading } from '../reading/layers.ts';
import { type Finding, isRatio, type Span } from '../shapes/analysis.ts';
import { contains, rangeOf } from '../text/tokens.ts';
import type { MatchedFinding } from './match/types.ts';

/** The arms' figures may differ from the reported ratio by this factor, since that may be adjusted. */
const RATIO_TOLERANCE = 1.5;
/** With this many drugs and estimates in a sentence, an estimate is too easily another drug's. */
const SEVERAL = 3;
const LONGEST_VERSUS = 10;

/** Whether the finding's ratio and interval say what its direction does; undefined without them, or at the margin. */
export function ratioAgrees({ effect, direction }: Finding): boolean | undefined {
  if (!effect || !isRatio(effect.measure) || effect.low === undefined || effect.high === undefined) return undefined;
  if (effect.high === 1 || effect.low === 1) return undefined;
  const shown = effect.high < 1 ? 'decreased' : effect.low > 1 ? 'increased' : 'no-difference';
  return shown === direction;
}

const numberIn = (text: string): number => Number(/([\d.·]+)\s?%/.exec(text)?.[1].replace('·', '.'));

/** With three shares in a sentence, two of them may be two doses of the treatment. */
function hasThirdShare({ passage, sentences }: Reading, figure: Span): boolean {
  const place = rangeOf(passage, figure);
  const figures = sentences.find((sentence) => contains(sentence, place))?.statistics.figures ?? [];
  return figures.filter(({ kind }) => kind === 'share').length === 3;
}

/** Whether the arms' figures are two plain shares or counts, or stand on either side of a "versus". */
function arePaired({ arms }: Finding, reading: Reading): boolean {
  const { passage } = reading;
  if (!arms) return false;
  const [first, second] = [arms.intervention, arms.comparator].sort((a, b) => a.start - b.start);
  const areShares = [first, second].every(({ text }) => /^[^-−+±]*(?:%|percent|\d\s?(?:\/|of)\s?\d)[^±]*$/.test(text));
  const isOneOfThree = /\b(?:vs?\.?|versus)\s*$/.test(passage.text.slice(0, first.start).slice(-LONGEST_VERSUS));
  if (isOneOfThree || hasThirdShare(reading, first)) return false;
  return areShares || /^\s*(?:\S+\s+){0,2}(?:vs?\.?|versus)\s*$/.test(passage.text.slice(first.end, second.start));
}

/** Figures that contradict each other were tied to the wrong result, and are left to the quote. */
export function withSoundFigures({ finding, flipped, sentence }: MatchedFinding, reading: Reading): Finding {
  const { arms, effect, direction } = finding;
  const ratio = arms ? numberIn(arms.intervention.text) / numberIn(arms.comparator.text) : Number.NaN;
  const isOff =
    effect &&
    isRatio(effect.measure) &&
    effect.measure !== 'OR' &&
    Math.abs(Math.log(ratio / effect.value)) > Math.log(RATIO_TOLERANCE);
  const { arms: named, statistics } = reading.discourse.sentences[sentence];
  const isOneOfSeveral =
    statistics.estimates.length >= SEVERAL && named.filter(({ isReference }) => !isReference).length >= SEVERAL;
  const isSound =
    effect &&
    !isOneOfSeveral &&
    (isRatio(effect.measure)
      ? ratioAgrees(finding) !== false
      : /\bS?MD\b|mean (?:\w+ )?difference/.test(finding.text)) &&
    !(flipped && direction === 'no-difference');
  const isBackwards = (direction === 'increased' && ratio < 1) || (direction === 'decreased' && ratio > 1);
  return {
    ...finding,
    arms: isOff || isBackwards || !arePaired(finding, reading) ? undefined : arms,
    effect: isSound ? effect : undefined,
  };
}
