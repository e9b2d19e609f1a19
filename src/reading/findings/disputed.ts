import type { Polarity } from '../../shapes/analysis.ts';
import type { SentenceReading } from '../layers.ts';
import { oppositePolarity } from './finding.ts';

const isSided = (polarity: string): boolean => polarity === 'positive' || polarity === 'negative';

/** Findings come from grammar and a sentence's polarity from its words. Where they clash, one has swapped benefit and harm. */
export function isDisputed({ polarity, findings }: Pick<SentenceReading, 'polarity' | 'findings'>): boolean {
  const sided = findings.filter((finding) => isSided(finding.polarity));
  return sided.length > 0 && sided.every((finding) => oppositePolarity(finding.polarity) === polarity);
}

/** A disputed sentence shows its direction only. */
export const undisputed = (polarity: Polarity, sentence: Pick<SentenceReading, 'isDisputed'>): Polarity =>
  isSided(polarity) && sentence.isDisputed ? 'unclear' : polarity;
