// A question in everyday words may match no study in full, while one study's title is plainly on it.

import type { Slot } from '../shapes/analysis.ts';
import type { TokenRange } from '../text/tokens.ts';
import { tellsResult } from './conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from './excerpts.ts';
import type { Composition, Inquiry } from './inquiry.ts';
import { prepare } from './match/asked.ts';
import { coverOf, termsIn, weightOf } from './match/terms.ts';
import type { Candidate } from './records.ts';
import { hasOppositePatients } from './scrutiny/patients.ts';
import { standingOf } from './strategies/overview.ts';
import { titleOf } from './topic.ts';

/** The first that the question gives is its subject. The population is left to the reader. */
const COMPARED: readonly Slot[] = ['intervention', 'problem', 'comparator', 'outcome'];
/** The share of a slot's telling words that a study must have. */
const LEAST_SHARE = 0.5;
const MOST_QUOTED = 2;
/** A study that scores less than this share of the best is left out. */
const LEAST_OF_BEST = 0.85;

const CLOSEST =
  'No study here matches every word of the question. The conclusions of the closest are quoted: check that their titles fit.';

/** A study's conclusion, if its title has the question's subject and its aims or conclusions have the rest. */
function closeConclusion(record: Candidate, { question: { frame }, knowledge }: Inquiry): Excerpt[] {
  const { reading } = record;
  const title = titleOf(reading);
  const { terms } = prepare(frame, knowledge);
  const slots = COMPARED.filter((slot) => terms[slot].length > 0);
  if (!title || slots.length < 2 || hasOppositePatients(record, frame, 'population')) return [];
  const sharesIn = slots.map((slot) => {
    const covers = terms[slot].map((each) => ({ each, cover: coverOf(each, reading.discourse, knowledge.vocabulary) }));
    return (...ranges: TokenRange[]): number =>
      Math.max(
        ...covers.map(({ each, cover }) => {
          const found = ranges.reduce((set, range) => set | termsIn(cover, range), 0);
          const lacksName = each.concepts.length > 0 && !each.concepts.some(({ terms: set }) => (set & found) === set);
          return lacksName ? 0 : weightOf(each, found & each.telling) / weightOf(each, each.telling);
        }),
      );
  });
  const conclusions = reading.sentences.filter((each) => each.role === 'conclusion' && tellsResult(reading, each));
  const aims = reading.sentences.filter(({ role }) => role === 'aim');
  const isOnIt = sharesIn.every(
    (shareIn, at) => shareIn(title, ...(at === 0 ? [] : [...aims, ...conclusions])) >= LEAST_SHARE,
  );
  const totalIn = (range: TokenRange): number => sharesIn.reduce((sum, shareIn) => sum + shareIn(range), 0);
  const [best] = conclusions.filter((each) => totalIn(each) >= 1).sort((a, b) => totalIn(b) - totalIn(a));
  if (!isOnIt || !best) return [];
  const score = (2 * totalIn(title) + totalIn(best) + standingOf(record)) / (3 * slots.length + 1);
  return [quoteSentence(record, reading.sentences.indexOf(best), score)];
}

/** Where nothing matched in full, the closest studies are offered as near misses. The verdict stays `insufficient`. */
export function withClosest(composition: Composition, inquiry: Inquiry): Composition {
  if (composition.verdict !== 'insufficient') return composition;
  const close = inquiry.records.flatMap((record) => closeConclusion(record, inquiry));
  const studies = onePerStudy(close.sort((a, b) => b.relevance - a.relevance));
  const best = studies.filter(({ relevance }) => relevance >= LEAST_OF_BEST * studies[0].relevance);
  if (best.length === 0 || composition.nearMisses?.some(({ doc }) => doc === best[0].evidence.doc && best.length === 1))
    return composition;
  return { ...composition, bottomLine: CLOSEST, nearMisses: evidenceOf(best.slice(0, MOST_QUOTED)) };
}
