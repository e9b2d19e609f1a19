import { PhraseTable } from '../../text/phrases.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Discourse } from './discourse.ts';

const MARKERS = new PhraseTable({
  marker: `than, versus, vs, v, compared, comparing with, comparison with, comparison to, relative to, over, against,
    superior to, inferior to, noninferior to, similar to, comparable to, comparable with, equivalent to, differ from,
    differed from, different from, differently from, difference from, as opposed to, in contrast to, in contrast with,
    with respect to, unlike, but not, effective as, outperformed, exceeded, relation to, differ significantly from,
    differed significantly from, switch from, switched from, switching from, changing from, instead of, rather than,
    minus`,
});
const EARLIER_TIMES = wordSet('baseline before pre pretreatment preoperative pretest initial');
/** These may stand between a marker and its arm in any number: "than in those patients who received placebo". */
const FILLERS = wordSet(`
  patients those subjects participants women men children infants received receiving treated given taking assigned
  randomized allocated group groups observed seen
`);
const MOST_OTHER_WORDS = 2;
const MARKER_REACH = 12;
/** "Over" marks a reference only just before it, and otherwise a span of time. */
const OVER_REACH = 2;

/** Whether an arm is what another is measured against. `previous` is the arm named before it in the sentence. */
export function isReference(
  { passage, depth }: Discourse,
  arm: TokenRange,
  previous: (TokenRange & { isReference: boolean }) | undefined,
  sentence: TokenRange,
): boolean {
  const { words, lexemes } = passage;
  // "RR (A:B)".
  if (previous?.to === arm.from - 1 && words[previous.to] === ':' && isJoined(passage, arm.from)) return true;
  const continuesList = (comma: number): boolean =>
    words[comma + 1] === 'and' || words[comma + 1] === 'or' || words[arm.to] === ',';
  let otherWords = 0;
  for (let index = arm.from - 1, steps = 0; index >= sentence.from && steps < MARKER_REACH; index--) {
    if (depth[index] > depth[arm.from]) continue;
    steps++;
    const { kind, isContent, word } = lexemes[index];
    // "Than B and C" makes both references, and so does "than B (C)".
    if (previous && index < previous.to)
      return previous.isReference && otherWords === 0 && !words.slice(previous.to, arm.from).includes('had');
    if (word === 'with' && previous && words[previous.from - 1] === 'comparing') return true;
    if (MARKERS.at(passage, index, arm.from)) return word !== 'over' || arm.from - index <= OVER_REACH;
    // In "compared with baseline in the aspirin group" the reference is a time.
    if (word === ';' || (word === ',' && !continuesList(index)) || EARLIER_TIMES.has(word)) return false;
    if (kind === 'word' && isContent && !FILLERS.has(word) && ++otherWords > MOST_OTHER_WORDS) return false;
  }
  return false;
}
