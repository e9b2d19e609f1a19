// An answer that rests on studies of something else is the commonest way to mislead, so it is not given as an answer.
import type { Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { evidenceOf, quoteSentence } from '../excerpts.ts';
import type { Composition } from '../inquiry.ts';
import { withdrawnNotes } from '../withdrawn.ts';
import type { Judged } from './aptness.ts';

/** The least aptness of the leading study, and of the first few on average. */
const LEAST_APT = { quoted: 0.4, labelled: 0.25 };
/** How much less apt than the best study all that an answer quotes must be for it to give way. */
const OUTCLASSED = { by: 0.3, least: 0.65 };

export const MAY_BE_ASTRAY =
  'No study here was found to answer this. The nearest are quoted, but may be about something else: check their titles.';

const aptnessIn = (judged: readonly Judged[], { doc }: Evidence): number =>
  judged.find(({ record }) => record.document.id === doc)?.aptness ?? 0;

/** Whether the first quotes are likely to be off the question. What a study states as known need not be what it is about. */
export function isAstray({ summary = [] }: Composition, judged: readonly Judged[]): boolean {
  if (summary.length === 0 || summary[0].background) return false;
  const first = summary.slice(0, FIRST_QUOTES).flatMap((quote) => (quote.background ? [] : aptnessIn(judged, quote)));
  // A label has passed checks of its own.
  const least = LEAST_APT[summary[0].direction ? 'labelled' : 'quoted'];
  return Math.min(first[0], first.reduce((sum, aptness) => sum + aptness) / first.length) < least;
}

/** Whether an answer with no verdict quotes only studies that are far less on the question than another that was read. */
export function isOutclassed({ summary = [] }: Composition, judged: readonly Judged[]): boolean {
  const best = Math.max(0, ...judged.map(({ aptness }) => aptness));
  const quoted = Math.max(0, ...summary.map((quote) => aptnessIn(judged, quote)));
  const isUnlabelled = summary.every(({ direction, background }) => !direction && !background);
  return isUnlabelled && best >= Math.max(OUTCLASSED.least, quoted + OUTCLASSED.by);
}

/** The same quotes, the most apt first, with no label and no verdict. */
export function asNearMisses({ summary = [] }: Composition, judged: readonly Judged[]): Composition {
  const nearMisses = summary
    .slice(0, FIRST_QUOTES)
    .map(({ doc, start }) => {
      const { record, aptness } = judged.find((each) => each.record.document.id === doc) as Judged;
      const { passage, sentences } = record.reading;
      return quoteSentence(
        record,
        sentences.findLastIndex(({ from }) => passage.starts[from] <= start),
        aptness,
      );
    })
    .sort((a, b) => b.relevance - a.relevance);
  const caveats = withdrawnNotes(nearMisses.map(({ evidence }) => evidence.quote));
  return { verdict: 'insufficient', bottomLine: MAY_BE_ASTRAY, nearMisses: evidenceOf(nearMisses), caveats };
}
