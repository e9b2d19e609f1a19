import type { Passage } from '../../text/passage.ts';
import { contains, isJoined, spanOf, type TokenRange, type Tokens, tokenize } from '../../text/tokens.ts';
import { isScale, outcomeTerms } from './outcome-terms.ts';

/** No outcome's name is longer; the limit keeps the work on a hostile text linear. */
const LONGEST_NAME = 40;
const MOST_ABBREVIATIONS = 40;

/** An outcome's name as tokens of its own. An abbreviation gives way to the long form that the text gives it. */
export function outcomeName(passage: Passage, range: TokenRange): Tokens {
  const to = Math.min(endWithTurn(passage, range.to), range.from + LONGEST_NAME);
  const plain = slice(passage, { from: range.from, to });
  if (!plain.lexemes.some(({ hasCapital }) => hasCapital)) return plain;
  const abbreviations = passage.abbreviations.slice(0, MOST_ABBREVIATIONS);
  let name = '';
  for (let index = range.from; index < to; index++) {
    const { hasCapital, text } = passage.lexemes[index];
    const definition = hasCapital && abbreviations.find(({ short }) => isUseOf(passage, short, index));
    if (!definition) {
      name += isJoined(passage, index) ? text : ` ${text}`;
      continue;
    }
    const { short, long } = definition;
    if (index !== short.from || !contains(range, long)) name += ` ${spanOf(passage, long).text} `;
    // A scale is known by its initials, whichever way its name is written out.
    const initials = spanOf(passage, short).text;
    if (outcomeTerms(tokenize(initials)).some(isScale)) name += ` ${initials} `;
    index += short.to - short.from - 1;
  }
  return tokenize(name);
}

const slice = ({ text, starts, ends, lexemes, words }: Tokens, { from, to }: TokenRange): Tokens => ({
  text,
  count: to - from,
  starts: starts.slice(from, to),
  ends: ends.slice(from, to),
  lexemes: lexemes.slice(from, to),
  words: words.slice(from, to),
});

/** A name that was cut before the "-free" of "pain-free" would mean its opposite. */
function endWithTurn({ words }: Tokens, to: number): number {
  const next = words[to] === '-' ? to + 1 : to;
  return words[next] === 'free' || words[next] === 'relief' ? next + 1 : to;
}

function isUseOf({ lexemes }: Tokens, short: TokenRange, index: number): boolean {
  for (let at = short.from; at < short.to; at++) {
    if (lexemes[index + at - short.from]?.lemma !== lexemes[at].lemma) return false;
  }
  return true;
}
