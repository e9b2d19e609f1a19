import { countStudies } from '../bottom-line.ts';
import { type Excerpt, evidenceOf, onePerStudy } from '../excerpts.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { summarise } from '../summary/summarise.ts';

const MOST_QUOTES = 5;
/** A sentence worth less than this share of the best is left out. */
const LEAST_SHARE = 0.3;
/** With fewer studies than this, the best may be quoted twice. */
const FEW_STUDIES = 3;
const STANDING = { usualSize: 300, fullSize: 10_000, caseReport: 0.2 };

/** How much a study's figures count where no treatment is compared: by size, whatever the design. From 0 to 1. */
export function standingOf({ reading: { study } }: Candidate): number {
  if (study.design === 'case-report') return STANDING.caseReport;
  const size = isReview(study.design) ? STANDING.fullSize : (study.sampleSize ?? STANDING.usualSize);
  return Math.min(1, Math.log1p(size) / Math.log1p(STANDING.fullSize));
}

/** The most relevant sentence of each study, the best first. */
function bestOfEachStudy(excerpts: readonly Excerpt[]): Excerpt[] {
  const studies = onePerStudy(excerpts.toSorted((a, b) => b.relevance - a.relevance));
  return studies.filter(({ relevance }) => relevance >= LEAST_SHARE * studies[0].relevance).slice(0, MOST_QUOTES);
}

/** An answer that quotes sentences under one heading, and judges nothing. */
export function overviewOf(heading: string, excerpts: readonly Excerpt[], inquiry: Inquiry): Composition {
  const studies = bestOfEachStudy(excerpts);
  const [best] = studies;
  const second = bestOfEachStudy(
    excerpts.filter(({ record, sentence }) => record === best.record && sentence !== best.sentence),
  ).filter(({ relevance }) => studies.length < FEW_STUDIES && relevance >= LEAST_SHARE * best.relevance);
  return {
    verdict: 'overview',
    bottomLine: `${heading}: quoted below from ${countStudies(studies.length)}. This is what the library holds, not a full account.`,
    summary: summarise(inquiry, { leading: [best], rest: [...studies, ...second] }, ({ relevance }) => relevance ** 2),
    groups: [{ outcome: heading, verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(studies) }],
  };
}
