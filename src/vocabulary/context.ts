// Where the words around a term show that it does not name its concept.
import type { Tokens } from '../text/tokens.ts';
import type { TermMatch } from './vocabulary.ts';

/** How many words more than its letters an acronym's long form may have. */
const SPARE_WORDS = 2;
const LONGEST_ACRONYM = 6;

/** A non-statin is no statin, and a non-diabetic has no diabetes. */
export const followsNon = ({ words }: Tokens, index: number): boolean =>
  index > 0 && words[index > 1 && words[index - 1] === '-' ? index - 2 : index - 1] === 'non';

/** Whether the match is an acronym in brackets, after words that could spell it and that name something else. */
function isRedefinition({ lexemes, words }: Tokens, match: TermMatch, previous: TermMatch | undefined): boolean {
  const { from, to, concept } = match;
  if (words[from - 1] !== '(' || to - from > 1 || !');,'.includes(words[to])) return false;
  const { lemma, shape } = lexemes[from];
  if (!shape.startsWith('XX') || lemma.length > LONGEST_ACRONYM) return false;
  if (previous?.to === from - 1 && previous.concept === concept) return false;
  return words.slice(Math.max(0, from - 1 - lemma.length - SPARE_WORDS), from - 1).some((word) => word[0] === lemma[0]);
}

/**
 * Drops the acronyms that the text gives a meaning of its own: after "motivational interviewing (MI)", MI is no heart
 * attack. The long form is still matched, so an index loses nothing.
 */
export function withoutRedefined(tokens: Tokens, matches: TermMatch[]): TermMatch[] {
  const lemmaOf = ({ from }: TermMatch): string => tokens.lexemes[from].lemma;
  const redefined = matches.filter((match, i) => isRedefinition(tokens, match, matches[i - 1]));
  if (redefined.length === 0) return matches;
  const lemmas = new Set(redefined.map(lemmaOf));
  return matches.filter((match) => match.to - match.from > 1 || !lemmas.has(lemmaOf(match)));
}
