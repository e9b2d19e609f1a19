import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { isAdjective } from '../syntax/word-classes.ts';
import type { SlotClass } from './agreement.ts';
import type { SlotInput } from './columns.ts';
import { CUE_WORDS } from './cues.ts';

const SEPARATORS = wordSet(', and or nor');
const COMPARING = wordSet('compare compared compares comparing comparison');
const COMPOSITE = wordSet('composite combined');
const DENIALS = wordSet('no not neither nor none without');
/** How far before a list a word may stand and still govern it. */
const REACH = 14;

function hasBefore(words: readonly string[], set: ReadonlySet<string>, index: number, start: number): boolean {
  for (let at = Math.max(start, index - REACH); at < index; at++) if (set.has(words[at])) return true;
  return false;
}

/** "Death or stroke" is one outcome, unless it is denied: "no difference in death or stroke" speaks of two. */
function isComposite({ passage: { words } }: SlotInput, range: TokenRange, sentence: TokenRange): boolean {
  if (hasBefore(words, COMPOSITE, range.from + 1, Math.max(sentence.from, range.from - 5))) return true;
  return words.slice(range.from, range.to).includes('or') && !hasBefore(words, DENIALS, range.from, sentence.from);
}

/** Whether what stands before the conjunction leans on what follows: "systolic and diastolic pressure". */
function sharesHead({ passage, syntax }: SlotInput, from: number, at: number): boolean {
  const { lexemes, words } = passage;
  const last = words[at - 1] === ',' ? at - 2 : at - 1;
  if (last < from) return false;
  if (words[last] === '-' || (lexemes[last].kind === 'number' && lexemes[at + 1]?.kind === 'number')) return true;
  const next = words[at + 1] === 'and' ? at + 2 : at + 1;
  if (isAdjective(syntax.tags[last])) return isAdjective(syntax.tags[next]) || syntax.tags[next + 1] === 'HYPH';
  return last === from && CUE_WORDS.quantity.has(lexemes[last].lemma) && words[next + 1] === 'of';
}

/** Cuts a list into its members. `joined` marks the tokens that a name runs through, as in "nausea and vomiting". */
export function splitList(
  input: SlotInput,
  range: TokenRange,
  kind: SlotClass,
  sentence: TokenRange,
  joined: Uint8Array,
): TokenRange[] {
  if (kind === 'population' || (kind === 'outcome' && isComposite(input, range, sentence))) return [range];
  const { words } = input.passage;
  const members: TokenRange[] = [];
  // "We compared A with B" names two arms, and "we gave A with B" one.
  const isCompared =
    kind === 'intervention' &&
    hasBefore(words, COMPARING, range.from, sentence.from) &&
    words[range.from - 1] !== 'with';
  let from = range.from;
  for (let at = range.from; at < range.to; at++) {
    const word = words[at];
    const isAsWellAs = word === 'well' && words[at - 1] === 'as' && words[at + 1] === 'as';
    const separates =
      SEPARATORS.has(word) || isAsWellAs || (isCompared && word === 'with' && !COMPOSITE.has(words[at - 1]));
    if (!separates || joined[at] || sharesHead(input, from, at)) continue;
    members.push({ from, to: at });
    from = at + 1;
  }
  return [...members, { from, to: range.to }];
}
