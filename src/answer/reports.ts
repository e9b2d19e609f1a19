// A large trial is reported many times over, and most older reports carry no registration number.

import type { Reading } from '../reading/layers.ts';
import { spanOf } from '../text/tokens.ts';
import { isReview, isTrial, type ReadRecord } from './records.ts';

/** Two trials on one question seldom share a size this large that is not round. */
const TELLING_SIZE = 200;
const ROUND = 10;

/** "the MERIT-HF trial", "…Prevention Evaluation (HOPE) study", "…Intervention Trial in Heart Failure (MERIT-HF)". */
const ACRONYM = String.raw`[A-Z]{3,}(?:-[A-Z]+| ?\d| I+\b)*`;
const TRIAL_NAME = new RegExp(
  String.raw`\b(${ACRONYM})\)? (?:[Tt]rial|[Ss]tudy)\b|\b(?:Trial|Study)(?: (?:[A-Z][\w-]*|in|of|on|for|and|the)){0,8} \((${ACRONYM})\)`,
  'g',
);

/** The names that a report gives its own trial. Its background and conclusions may name others. */
function trialNames({ passage, sentences }: Reading): string[] {
  return sentences
    .filter(({ role }) => role === 'title' || role === 'aim' || role === 'methods')
    .flatMap((sentence) => [...spanOf(passage, sentence).text.matchAll(TRIAL_NAME)])
    .map(([, before, after]) => before ?? after)
    .filter((name) => !/^(?:RCT|MRI|PET|EEG|ECG|HIV)$/.test(name));
}

/** What two reports of one trial may share: a registration number, a name or an exact size. */
export function trialKeysOf({ reading }: ReadRecord): string[] {
  const { design, registrations, sampleSize = 0 } = reading.study;
  if (isReview(design)) return [];
  if (!isTrial(design)) return registrations;
  const isSizeTelling = sampleSize >= TELLING_SIZE && sampleSize % ROUND !== 0;
  return [...registrations, ...trialNames(reading), ...(isSizeTelling ? [`n=${sampleSize}`] : [])];
}
