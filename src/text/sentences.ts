import type { Lexeme } from './lexeme.ts';
import { lineBreaksBefore, type SectionRole, sectionLabelAt } from './sections.ts';
import { isJoined, type TokenRange, type Tokens } from './tokens.ts';
import { STOP_WORDS, wordSet } from './words.ts';

/** A sentence, without the heading that may stand before it. */
export interface SentenceRange extends TokenRange {
  /** From the latest heading. */
  section?: SectionRole;
}

/** A full stop after one of these never ends a sentence. */
const NEVER_FINAL = wordSet('vs v cf dr drs prof mr mrs st fig figs ref refs approx viz ca eq vol e.g. i.e.');

/** After one of these, only a word that commonly opens a sentence starts a new one. */
const SELDOM_FINAL = wordSet('al no nos inc ltd co corp jr sp spp subsp var resp exp tab dept univ incl');

const OPENERS = wordSet('patients however results overall although compared no most data there');
const REGISTRY_HOSTS = wordSet('www clinicaltrials isrctn anzctr actr trialregister');
const CLOSERS = wordSet(`) ] " '`);

/** Brackets left open by a typing slip must not swallow the rest of the text. */
const LONGEST_BRACKET = 60;

export function splitSentences(tokens: Tokens, closeOf: Int32Array): SentenceRange[] {
  const sentences: SentenceRange[] = [];
  let section: SectionRole | undefined;
  for (let from = 0; from < tokens.count; ) {
    const label = sectionLabelAt(tokens, from);
    if (label && label.to < tokens.count) {
      // "Primary outcome:" and the like, under RESULTS, is part of what is said.
      const isSubheading = section === 'results' && label.role === 'methods' && tokens.lexemes[from].shape === 'Xx';
      if (!isSubheading) {
        section = label.role;
        from = label.to;
        continue;
      }
    }
    const to = sentenceEnd(tokens, from, closeOf);
    sentences.push({ from, to, section });
    // Some exports join their sections with ".;".
    from = tokens.words[to] === ';' && isJoined(tokens, to) ? to + 1 : to;
  }
  return sentences;
}

/** For each opening bracket the index of the one that closes it, and 0 everywhere else. */
export function matchBrackets({ lexemes, count }: Tokens): Int32Array {
  const closeOf = new Int32Array(count);
  const open: number[] = [];
  for (let index = 0; index < count; index++) {
    const { kind, word } = lexemes[index];
    if (kind !== 'sign') continue;
    if (word === '(' || word === '[' || word === '{') open.push(index);
    else if (word === ')' || word === ']' || word === '}') {
      const start = open.pop();
      if (start !== undefined && index - start <= LONGEST_BRACKET * 2) closeOf[start] = index;
    }
  }
  return closeOf;
}

function sentenceEnd(tokens: Tokens, from: number, closeOf: Int32Array): number {
  const { words, lexemes, count } = tokens;
  let bracketEnd = 0;
  for (let index = from; index < count - 1; index++) {
    if (closeOf[index] - index <= LONGEST_BRACKET) bracketEnd = Math.max(bracketEnd, closeOf[index]);
    if (endsAtLineBreak(tokens, index + 1)) return index + 1;
    if (index < bracketEnd - 1 || !lexemes[index].isStop) continue;
    let next = index + 1;
    while (next < count && CLOSERS.has(words[next]) && isJoined(tokens, next)) next++;
    if (next === count || endsAtStop(tokens, from, index, next)) return next;
  }
  return count;
}

/** A line break ends a sentence unless the text was merely wrapped there. */
function endsAtLineBreak(tokens: Tokens, next: number): boolean {
  const breaks = lineBreaksBefore(tokens, next);
  if (breaks !== 1) return breaks > 1;
  const last = tokens.words[next - 1];
  if (last === '.') return !NEVER_FINAL.has(tokens.words[next - 2]);
  const { shape, word } = tokens.lexemes[next];
  if (last === ',' || (STOP_WORDS.has(last) && last.length > 1)) return false;
  return shape.startsWith('X') || word === '•' || word === '*' || word === '-' || word === '#';
}

function endsAtStop(tokens: Tokens, from: number, stop: number, next: number): boolean {
  const { words, lexemes } = tokens;
  const following = lexemes[next];
  const before = stop > from ? lexemes[stop - 1] : undefined;
  const isCapitalised = following.shape.startsWith('X');
  const opensSentence = isCapitalised && (STOP_WORDS.has(following.word) || OPENERS.has(following.word));
  if (words[stop].length > 1) return opensSentence && !NEVER_FINAL.has(words[stop]);
  if (!before) return false;
  if (following.word === ';' && isJoined(tokens, next)) return next + 1 < tokens.count && !isAbbreviated(before);
  if (isJoined(tokens, next) && opensRegistration(tokens, next)) return true;
  if (following.kind === 'sign' && !'(["'.includes(following.word)) return false;
  if (words[stop] !== '.') return isCapitalised;
  if (NEVER_FINAL.has(before.word) && before.shape !== 'XX') return before.text === 'V' && opensSentence;
  if (isJoined(tokens, next)) return following.shape === 'Xx' && isClearEnd(tokens, stop) && words[next + 1] !== '.';
  if (SELDOM_FINAL.has(before.word) && before.shape !== 'XX') return opensSentence;
  // "1. Patients were…" numbers a list.
  if (before.kind === 'number' && stop === from + 1) return false;
  const isInitial = before.shape === 'X' && words[stop - 2] === '.' && isJoined(tokens, stop - 1);
  if (isInitial) return opensSentence;
  if (isCapitalised) return !(following.shape === 'X' && words[next + 1] === '.' && before.shape === 'X');
  if (following.shape === 'x') return false;
  // Before a number, a bracket or a name such as "mRNA": "10 mg. (n = 5)" and "8 wk. 95% CI" go on.
  if (following.kind === 'sign') return !!lexemes[next + 1]?.shape.startsWith('X') && lexemes[next + 1].word.length > 1;
  return isClearEnd(tokens, stop);
}

/** The "Inc" of "Acme Inc.; Boston". */
const isAbbreviated = ({ word, shape }: Lexeme): boolean =>
  shape !== 'XX' && (NEVER_FINAL.has(word) || SELDOM_FINAL.has(word));

/** Some exports lose the heading before a trial's number: "…fewer fractures.anzctr.org.au Identifier: 12605". */
function opensRegistration({ words }: Tokens, from: number): boolean {
  return REGISTRY_HOSTS.has(words[from]) && words[from + 1] === '.' && words[from - 2] !== 'www';
}

/** Whether what stands before a full stop is too long to be an abbreviation, or is no word. */
function isClearEnd({ lexemes }: Tokens, stop: number): boolean {
  const before = lexemes[stop - 1];
  return before.kind !== 'word' || before.word.length > 3 || before.shape === 'XX';
}
