import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DOSE_UNITS, GROUP_NOUNS, JOINERS, WITHOUT } from './arm-words.ts';

const SEPARATES = wordSet('and or minus with , ; ( ) [ ] versus vs than compared');
const COMBINES = new Set([
  '',
  'with',
  'combined with',
  'in combination with',
  'added to',
  'together with',
  'followed by',
  'in addition to',
  ...JOINERS,
]);
const LONGEST_JOINT = 3;
/** How far before a joint may stand the word that gives it its sense: "adding A to B", "comparing A with B". */
const GOVERNOR_REACH = 5;

/** Marked tokens, joined across doses and "plus" into one range for each arm. */
export function armRuns(passage: Passage, sentence: TokenRange, marks: Uint8Array): TokenRange[] {
  const { words, lexemes } = passage;
  const runs: TokenRange[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    if (!marks[index - sentence.from] || (SEPARATES.has(words[index]) && lexemes[index].shape !== 'XX')) continue;
    const last = runs.at(-1);
    let from = index;
    while (from > (last?.to ?? sentence.from) && leadsName(passage, from - 1)) from--;
    let to = index + 1;
    while (to < sentence.to && trailsName(passage, to)) to++;
    if (last && areOneArm(passage, last.to, from)) last.to = to;
    else runs.push({ from, to });
    index = to - 1;
  }
  return runs;
}

/** A percentage beside a name is far more often a result than a strength. */
function isDose({ words, lexemes }: Passage, index: number): boolean {
  const isUnit = (at: number): boolean => DOSE_UNITS.has(words[at]) && words[at] !== '%';
  return (
    isUnit(index) || (lexemes[index].kind === 'number' && isUnit(words[index + 1] === '-' ? index + 2 : index + 1))
  );
}

function leadsName(passage: Passage, index: number): boolean {
  const { words } = passage;
  return (
    isDose(passage, index) || (words[index] !== 'not' && WITHOUT.has(words[words[index] === '-' ? index - 1 : index]))
  );
}

function trailsName(passage: Passage, index: number): boolean {
  const { words } = passage;
  const isPer = words[index] === '/' && isDose(passage, index - 1) && DOSE_UNITS.has(words[index + 1]);
  return isPer || words[index] === 'alone' || isDose(passage, index);
}

/** Whether the tokens between two names make one arm of them. */
function areOneArm({ words }: Passage, from: number, to: number): boolean {
  if (to - from > LONGEST_JOINT || (from < to && GROUP_NOUNS.has(words[from - 1]))) return false;
  const between = words.slice(from, to).join(' ');
  const before = words.slice(Math.max(0, from - GOVERNOR_REACH), from);
  if (between === 'to') return before.includes('addition') || before.includes('adding');
  if (between === 'with' && (before.at(-1) === 'placebo' || before.includes('comparing'))) return false;
  return COMBINES.has(between);
}
