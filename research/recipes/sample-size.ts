import { logisticRegression } from '../../src/learn/logistic.ts';
import { SAMPLE_SIZE_MODEL, sizeCandidates, sizeFeatures } from '../../src/reading/study/sample-size.ts';
import { parsePassage } from '../../src/text/passage.ts';
import { overlaps, rangeOf } from '../../src/text/tokens.ts';
import { spannedText } from '../data.ts';
import type { Recipe } from '../recipe.ts';

export const sampleSize: Recipe = {
  name: SAMPLE_SIZE_MODEL,
  train(data) {
    const examples = data.rows('pico-corpus/train', spannedText).flatMap(({ text, spans }) => {
      const passage = parsePassage(text);
      const candidates = sizeCandidates(passage);
      const marked = spans
        .filter(({ detail }) => detail === 'total-participants')
        .map((span) => rangeOf(passage, span));
      // The total is marked once, and counts wherever it is repeated.
      const totals = candidates
        .filter((count) => marked.some((mark) => overlaps(mark, count)))
        .map(({ value }) => value);
      return candidates.map(({ value }, index) => ({
        features: sizeFeatures(passage, candidates, index),
        label: totals.includes(value) ? 'total' : 'other',
      }));
    });
    return logisticRegression({ bits: 14, l2: 2 }).fit(
      examples.map(({ features }) => features),
      examples.map(({ label }) => label),
    ).weights;
  },
};
