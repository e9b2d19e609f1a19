import type { Evidence } from '../../shapes/answer.ts';
import type { Excerpt } from '../excerpts.ts';
import type { Inquiry } from '../inquiry.ts';
import { stemsOf } from '../topic.ts';
import { weightOf } from '../verdict.ts';
import { importanceOf } from './importance.ts';
import { byMarginalRelevance, cosine, termVectors } from './mmr.ts';

export const SUMMARY_LENGTH = 5;
const LAMBDA = 0.7;
/** Two quotes from one record count as at least this alike. */
const SAME_RECORD = 0.6;

/**
 * At most five quotes: the `leading` ones as they stand, then the most important of the rest that say something new.
 * `strengthOf` is how much a quote's study counts.
 */
export function summarise(
  { question, knowledge }: Inquiry,
  { leading = [], rest }: { leading?: readonly Excerpt[]; rest: readonly Excerpt[] },
  strengthOf: (excerpt: Excerpt) => number = weightOf,
): Evidence[] {
  const excerpts = [...leading, ...rest].filter(
    ({ evidence }, index, all) =>
      index ===
      all.findIndex((other) => other.evidence.doc === evidence.doc && other.evidence.start === evidence.start),
  );
  const asked = stemsOf(question.text);
  const worth = excerpts.map((excerpt) => {
    const importance = importanceOf({ reading: excerpt.record.reading, index: excerpt.sentence, asked }, knowledge);
    return Math.sqrt(importance * strengthOf(excerpt));
  });
  const highest = Math.max(...worth) || 1;
  const vectors = termVectors(excerpts.map(({ evidence }) => stemsOf(evidence.quote)));
  const chosen = byMarginalRelevance({
    // Others score at most 1, and the order of the leading ones is kept.
    relevance: excerpts.map((excerpt, index) =>
      leading.includes(excerpt) ? 1 + leading.length - index : worth[index] / highest,
    ),
    similarity: (a, b) =>
      Math.max(cosine(vectors[a], vectors[b]), excerpts[a].evidence.doc === excerpts[b].evidence.doc ? SAME_RECORD : 0),
    lambda: LAMBDA,
    limit: SUMMARY_LENGTH,
  });
  return chosen.map(({ index }) => excerpts[index].evidence);
}
