import type { Lexeme } from '../text/lexeme.ts';
import { STOP_WORDS, wordSet } from '../text/words.ts';
import { RANK, type Reach, type Term } from './entry.ts';

/** An acronym this short means too many things to be trusted in small letters. */
const LONGEST_CASED_ACRONYM = 3;
const ACRONYM = /^(?=.*\p{Lu}.*\p{Lu})\S{2,7}$/u;

/** Terms that in a study nearly always mean something else: "may lead to", "both arms", "group A". Without spaces. */
const MISLEADING = wordSet(`
  affect aftertreatment arm back consumption coronary culture depressive dose drive form goal groupa groupb history
  index intake lead medicine minor new painintensity receptor regression review role sex solution suspension these
  thinking time white will work
`);

/**
 * Where a term can be trusted, from its spelling.
 * `ordinary` holds the English words whose usual sense is not medical.
 */
export function reachOf(term: Term, lexemes: readonly Lexeme[], ordinary: ReadonlySet<string>): Reach {
  if (term.reach) return term.reach;
  // "Pain, Abdominal" would match across a list: "pain, abdominal distension".
  if (term.text.includes(', ') || !lexemes.some(({ kind }) => kind === 'word')) return 'alone';
  const spelling = lexemes.map(({ word }) => word).join('');
  if (spelling.length === 1 || MISLEADING.has(lexemes.map(({ lemma }) => lemma).join(''))) return 'alone';
  const isOrdinary = lexemes.every(({ word, lemma }) => STOP_WORDS.has(word) || ordinary.has(lemma));
  // An acronym keeps its last S, so AIDS must be tried as a plural too.
  const isAmbiguous =
    isOrdinary || ordinary.has(spelling.replace(/s$/, '')) || spelling.length <= LONGEST_CASED_ACRONYM;
  if (ACRONYM.test(term.text)) return isAmbiguous ? 'cased' : 'anywhere';
  if (lexemes.length > 1) return 'anywhere';
  // In the supplement a capital marks a brand.
  if (term.rank === RANK.supplement) return isOrdinary && /^\p{Lu}/u.test(term.text) ? 'alone' : 'anywhere';
  if (STOP_WORDS.has(spelling) || spelling.length < LONGEST_CASED_ACRONYM) return 'alone';
  return isOrdinary && term.rank > RANK.name ? 'alone' : 'anywhere';
}
