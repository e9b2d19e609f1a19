import type { SentenceReading } from '../layers.ts';

/** What a sentence's findings, taken together, mean for patients. */
export function sentencePolarity({ findings, reportsResult }: SentenceReading): SentenceReading['polarity'] {
  if (reportsResult < 0.5) return 'no-outcome';
  const found = new Set(findings.map(({ polarity }) => polarity));
  if (found.has('positive') && found.has('negative')) return 'mixed';
  return (['positive', 'negative', 'neutral'] as const).find((polarity) => found.has(polarity)) ?? 'unclear';
}
