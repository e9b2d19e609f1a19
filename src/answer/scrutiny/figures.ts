// Which of a finding's figures are sure enough to repeat beside its quote.

import type { Reading } from '../../reading/layers.ts';
import { type Finding, isRatio } from '../../shapes/analysis.ts';
import { contains, rangeOf } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { QuotableFinding } from '../match/types.ts';

/** The arms' figures may differ from the reported ratio by this factor, since that may be adjusted. */
const RATIO_TOLERANCE = 1.5;
/** With this many drugs and estimates in a sentence, an estimate is too easily another drug's. */
const SEVERAL = 3;

/** Whether the finding's ratio and interval say what its direction does; undefined without them, or at the margin. */
export function ratioAgrees({ effect, direction }: Finding): boolean | undefined {
  if (!effect || !isRatio(effect.measure) || effect.low === undefined || effect.high === undefined) return undefined;
  if (effect.high === 1 || effect.low === 1) return undefined;
  const shown = effect.high < 1 ? 'decreased' : effect.low > 1 ? 'increased' : 'no-difference';
  return shown === direction;
}

const numberIn = (text: string): number => Number(/([\d.·]+)\s?%/.exec(text)?.[1].replace('·', '.'));

const BARE_RATIO = /\((\d[.·]\d+)[;,] ?\d[.·]\d+ ?[-–] ?\d/;
const VERSUS = /^\W*(?:(?!respectively)\S+\s+){0,2}(?:vs?\.?|versus)\s*$/;
/** A figure after one of these is the size of a change, or one of three. */
const NOT_OF_AN_ARM = wordSet('by vs v versus');
const count = (text: string, signs: RegExp): number => text.match(signs)?.length ?? 0;

/** Whether two figures are surely the arms': they stand on either side of a "versus", or are its only two shares. */
function arePaired({ finding: { arms }, statement }: QuotableFinding, { passage, sentences }: Reading): boolean {
  if (!arms || !statement?.figures) return false;
  const [first, second] = [arms.intervention, arms.comparator].sort((a, b) => a.start - b.start);
  const { from } = rangeOf(passage, first);
  const isCut = [first, second].some(({ text }) => count(text, /\[/g) !== count(text, /]/g));
  if (isCut || NOT_OF_AN_ARM.has(passage.words[passage.words[from - 1] === '.' ? from - 2 : from - 1])) return false;
  const { basis } = statement.figures;
  if (VERSUS.test(passage.text.slice(first.end, second.start)))
    return basis !== 'assumed' || statement.change?.cue.sign !== 0;
  const shares = sentences[statement.sentence].statistics.figures.filter(
    (figure) => figure.kind === 'share' && contains(statement.extent, figure),
  );
  const areShares = [first, second].every(({ text }) => /^[^-−+±]*(?:%|percent|\d\s?(?:\/|of)\s?\d)[^±]*$/.test(text));
  return areShares && shares.length === 2 && basis === 'named';
}

/** Figures that contradict each other were tied to the wrong result, and are left to the quote. */
export function withSoundFigures(matched: QuotableFinding, reading: Reading): Finding {
  const { finding, flipped, sentence } = matched;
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
  // A first result in a form that was not read, "(0.56; 0.49-0.64, p<0.01)", must not get the figures of the second.
  const bare = BARE_RATIO.exec(finding.text)?.[1];
  const isOfLaterResult = !!bare && Number(bare.replace('·', '.')) !== effect?.value;
  const isSound =
    effect &&
    !isOneOfSeveral &&
    !isOfLaterResult &&
    (isRatio(effect.measure)
      ? ratioAgrees(finding) !== false
      : /\bS?MD\b|mean (?:\w+ )?difference/.test(finding.text)) &&
    !(flipped && direction === 'no-difference');
  const isBackwards = (direction === 'increased' && ratio < 1) || (direction === 'decreased' && ratio > 1);
  return {
    ...finding,
    arms: isOff || isBackwards || !arePaired(matched, reading) ? undefined : arms,
    effect: isSound ? effect : undefined,
  };
}
