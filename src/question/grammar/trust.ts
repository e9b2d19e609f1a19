import type { Slot } from '../../shapes/analysis.ts';
import { wordSet } from '../../text/words.ts';
import type { Asks } from '../question.ts';
import { conceptsIn, findToken, type Wording } from '../wording.ts';
import { AUXILIARIES, CUES } from './cues.ts';
import type { SlotPhrase } from './fill.ts';
import { isMeasure, isOutcomeLike, isPerson, isTreatmentLike } from './phrase.ts';

/** A phrase that holds one of these is a clause, or two thoughts. */
const CLAUSAL = wordSet(
  'it there if because since that which but like while when where so not just gets someone this these',
);
const CONJUNCTIONS = wordSet('and or');
const LONGEST_PHRASE = 7;
const LONGEST_UNKNOWN = 2;

/** It does not come about by chance that a rule fills all three. */
export const isWholeComparison = (phrases: readonly SlotPhrase[]): boolean =>
  ['intervention', 'comparator', 'outcome'].every((slot) => phrases.some((phrase) => phrase.slot === slot));

/**
 * Whether the rules' reading can be relied on. A rule can fit untidy wording by chance, and then its phrases are not
 * the short noun phrases that they should be.
 */
export function isReliable(wording: Wording, phrases: readonly SlotPhrase[], asks: Asks | undefined): boolean {
  const has = (slot: Slot): boolean => phrases.some((phrase) => phrase.slot === slot);
  const arms = phrases.filter(({ slot }) => slot === 'intervention' || slot === 'comparator');
  if (isWholeComparison(phrases)) return arms.some((arm) => !isClause(wording, arm));
  if (has('comparator') && !has('intervention')) return false;
  if (asks === 'effect' && has('intervention') && has('outcome'))
    return !phrases.some((phrase) => isClause(wording, phrase));
  // A test is often named for what it measures.
  if (asks !== 'accuracy' && !has('outcome') && !has('comparator') && arms.some((arm) => isOutcomeLike(wording, arm)))
    return false;
  if (asks === 'best-treatment' && !arms.every((arm) => isTreatmentLike(wording, arm))) return false;
  return phrases.length > 0 && phrases.every((phrase) => isTidy(wording, phrase));
}

function isClause({ words, ties, lexemes }: Wording, phrase: SlotPhrase): boolean {
  const isClausal = (index: number): boolean =>
    (CLAUSAL.has(words[index]) || AUXILIARIES.has(words[index])) && lexemes[index].shape !== 'XX';
  return findToken(phrase, (index) => ties[index] === 'free' && ties[index + 1] !== 'fixed' && isClausal(index)) >= 0;
}

function isTidy(wording: Wording, phrase: SlotPhrase): boolean {
  const { words, ties } = wording;
  const units = ties.slice(phrase.from, phrase.to).filter((tie) => tie === 'free').length;
  const startsAsVerb =
    !wording.conceptAt[phrase.from] && [CUES.TREAT, CUES.DIAGNOSE].some((verbs) => verbs.at(wording, phrase.from));
  if (units > LONGEST_PHRASE || startsAsVerb || CONJUNCTIONS.has(words[phrase.from]) || isClause(wording, phrase))
    return false;
  return (
    units <= LONGEST_UNKNOWN ||
    conceptsIn(wording, phrase).length > 0 ||
    isMeasure(wording, phrase) ||
    isPerson(wording, phrase)
  );
}
