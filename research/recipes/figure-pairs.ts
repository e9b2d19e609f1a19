import type { z } from 'zod';
import { logisticRegression } from '../../src/learn/logistic.ts';
import type { Figure } from '../../src/reading/layers.ts';
import { candidatePairs, figureRow, PAIR_MODEL, pairFeatures } from '../../src/reading/numbers/pairs.ts';
import { readNumbers } from '../../src/reading/numbers/statistics.ts';
import { type Passage, parsePassage } from '../../src/text/passage.ts';
import { overlaps, rangeOf } from '../../src/text/tokens.ts';
import { spannedText } from '../data.ts';
import type { Recipe } from '../recipe.ts';

const ARM_RESULT = /^(iv|cv)-(?:bin-abs|bin-percent|cont-mean|cont-median)$/;

/** The corpus marks whose each figure is, but not its partner: a sentence's nth figures of the two arms are a pair. */
function markedPairs(
  passage: Passage,
  figures: readonly Figure[],
  spans: z.infer<typeof spannedText>['spans'],
): string[] | undefined {
  const placesOf = (arm: string): number[] => {
    const marks = spans
      .filter(({ detail }) => detail?.match(ARM_RESULT)?.[1] === arm)
      .map((span) => rangeOf(passage, span));
    return figures.flatMap((figure, place) => (marks.some((mark) => overlaps(mark, figure)) ? place : []));
  };
  const [tested, control] = [placesOf('iv'), placesOf('cv')];
  if (tested.length === 0 || control.length === 0) return [];
  // With three arms it cannot be told which two go together.
  if (tested.length !== control.length) return undefined;
  return tested.map((place, nth) => [place, control[nth]].sort((a, b) => a - b).join());
}

export const figurePairs: Recipe = {
  name: PAIR_MODEL,
  train(data) {
    const marked = data
      .rows('pico-corpus/train', spannedText)
      .filter(({ spans }) => spans.some(({ detail }) => detail?.match(ARM_RESULT)));
    const examples = marked.flatMap(({ text, spans }) => {
      const passage = parsePassage(text);
      return passage.sentences.flatMap((sentence) => {
        const { figures } = readNumbers(passage, sentence);
        const pairs = markedPairs(passage, figures, spans);
        return (pairs ? candidatePairs(figures) : []).map((places) => ({
          features: pairFeatures(figureRow(passage, figures), places),
          label: pairs?.includes(places.join()) ? 'pair' : 'other',
        }));
      });
    });
    return logisticRegression({ bits: 15, l2: 4 }).fit(
      examples.map(({ features }) => features),
      examples.map(({ label }) => label),
    ).weights;
  },
};
