import type { Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';

export const PEOPLE = wordSet(`patients participants subjects women men adults children infants neonates newborns babies
  adolescents people persons individuals volunteers smokers students residents survivors outpatients inpatients mothers
  parents girls boys males females veterans workers nurses physicians recipients parturients couples pts respondents
  caregivers families dyads athletes users seniors elders youths controls cases`);

/** How many tokens, as in "84 previously untreated adult patients", may part a count from its noun. */
const NOUN_REACH = 7;
const ENDS_NOUN_PHRASE = wordSet(
  ', the % of in with to for were was at on . ; : ) ( = mg year years months weeks days',
);

/** The index of the word for people that a count ending here counts, or -1. */
export function peopleAfter({ words }: Tokens, from: number): number {
  for (let at = from; at < from + NOUN_REACH && !ENDS_NOUN_PHRASE.has(words[at]); at++) {
    if (PEOPLE.has(words[at])) return at;
  }
  return -1;
}
