import type { Design } from '../../shapes/document.ts';
import type { Passage } from '../../text/passage.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Study } from '../layers.ts';
import { type RecordFacts, studyDesign } from './design.ts';
import { findRegistrations } from './registrations.ts';
import { reviewSize, trialSize } from './sample-size.ts';

/** What kind of study a text reports, how large it was, and where it was registered. */
export function readStudy(passage: Passage, knowledge: Knowledge, record?: RecordFacts): Study {
  const design = studyDesign(passage, record);
  return { design, sampleSize: sampleSize(passage, design, knowledge), registrations: findRegistrations(passage.text) };
}

function sampleSize(passage: Passage, design: Design, knowledge: Knowledge): number | undefined {
  // The people that these count are other studies'.
  if (design === 'guideline' || design === 'review') return undefined;
  return design === 'meta-analysis' || design === 'systematic-review'
    ? reviewSize(passage)
    : trialSize(passage, knowledge);
}
