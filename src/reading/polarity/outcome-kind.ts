import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { outcomeName } from './outcome-name.ts';
import { type OutcomeTerm, outcomeTerms, type TermKind } from './outcome-terms.ts';

/** What matters most to patients first. */
const RANKS: readonly (readonly TermKind[])[] = [
  ['death', 'survival'],
  ['event', 'goodEvent', 'pregnancy'],
  ['symptom', 'wellbeing', 'badScale', 'goodScale'],
  ['sideEffect', 'burden'],
  ['goodCare'],
  ['badMarker', 'goodMarker', 'plainMarker', 'bloodPressure', 'weight', 'weightLoss'],
];
const UNKNOWN_RANK = 4;
const SURROGATE_RANK = 5;

/** These say how a marker moved, and make it no clinical outcome: "improvement in HbA1c". */
const GENERIC = wordSet(`improvement improved response of controlled achieved achieving achievement target goal normal
  normalization loss efficacy endpoint point function capacity progression regression severity optimal good poor`);

const rankOf = ({ kind }: OutcomeTerm): number => RANKS.findIndex((kinds) => kinds.includes(kind));

/** The terms that name the outcome itself, and not its setting. */
function namingTerms(passage: Passage, range: TokenRange): OutcomeTerm[] {
  const terms = outcomeTerms(outcomeName(passage, range));
  const setting = terms.findIndex(({ kind, from }) => kind === 'setting' && from > 0);
  return setting < 0 ? terms : terms.slice(0, setting);
}

/** A key to sort outcomes by: 0 death, 1 major events, 2 symptoms and function, 3 side effects and burdens, 4 others, 5 surrogates. */
export function outcomeRank(passage: Passage, range: TokenRange): number {
  const known = namingTerms(passage, range).filter((term) => rankOf(term) >= 0);
  // An "adverse event" is a side effect, whatever "event" is.
  const terms = known.filter((term, index) => !(term.lemma === 'event' && known[index - 1]?.lemma === 'adverse'));
  const specific = terms.filter(
    (term) => !GENERIC.has(term.lemma) || term.to - term.from > 2 || term.kind.endsWith('Marker'),
  );
  const ranks = (specific.length > 0 ? specific : terms).map(rankOf);
  return ranks.length > 0 ? Math.min(...ranks) : UNKNOWN_RANK;
}

/** Whether an outcome is a measurement that stands in for what patients feel, such as HbA1c or bone density. */
export const isSurrogate = (passage: Passage, range: TokenRange): boolean =>
  outcomeRank(passage, range) === SURROGATE_RANK;

/** Whether an outcome is a death, a major event, a symptom or how well patients function. */
export const mattersToPatients = (passage: Passage, range: TokenRange): boolean =>
  outcomeRank(passage, range) < RANKS.findIndex((kinds) => kinds.includes('sideEffect'));

const COMPOSITE_WORDS = wordSet('composite mace macce');
const COMPOSITE_NAME =
  /\bcombined (?:primary )?(?:end|outcome|incidence|risk|rate)|\bmajor (?:adverse )?(?:cardi|vascular|coronary)\w* (?:\w+ ){0,2}event/;

/** Whether an outcome counts any of several events: "death or myocardial infarction", "MACE". */
export function isComposite(passage: Passage, range: TokenRange): boolean {
  const lemmas = outcomeName(passage, range).lexemes.map(({ lemma }) => lemma);
  if (lemmas.some((lemma) => COMPOSITE_WORDS.has(lemma)) || COMPOSITE_NAME.test(lemmas.join(' '))) return true;
  const terms = namingTerms(passage, range);
  const or = terms.findIndex(({ lemma }) => lemma === 'or');
  const isEvent = ({ kind, lemma }: OutcomeTerm): boolean =>
    (kind === 'death' && lemma !== 'fatal') || kind === 'event';
  const [before, after] = [terms.slice(0, Math.max(0, or)), terms.slice(or + 1)];
  const isDeath = ({ kind }: OutcomeTerm): boolean => kind === 'death';
  const isBad = (term: OutcomeTerm): boolean => isEvent(term) || (term.kind === 'symptom' && terms.some(isDeath));
  return before.some(isBad) && after.some(isBad);
}
