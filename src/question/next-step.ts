// "What next, now that A has failed?" is not answered by the usual first choice, which is likely to be A.
import type { Frame } from '../shapes/analysis.ts';
import { PhraseTable } from '../text/phrases.ts';
import { overlaps, rangeOf, spanOf, type TokenRange } from '../text/tokens.ts';
import { isVague } from './mention.ts';
import type { Tried } from './question.ts';
import type { Wording } from './wording.ts';

const CUES = new PhraseTable({
  next: `second-line, second line, third-line, third line, 2nd line, next step, what next, what's next, try next, step up,
    step-up, salvage, failed, fails, despite, not responding, not responded, no response, not controlled,
    uncontrolled, not working, isn't working, hasn't worked, didn't work, doesn't work, not helping, hasn't helped,
    didn't help, no better, not enough, isn't enough, refractory to, resistant to, I add, we add, to add, add-on`,
});

/** The drugs that have failed, if a question says that a treatment has. "Failed back surgery" only names a condition. */
export function triedIn(wording: Wording, { problem }: Frame): Tried[] | undefined {
  const isApart = (range: TokenRange): boolean => !problem.some((each) => overlaps(rangeOf(wording, each), range));
  if (!CUES.findAll(wording).some(isApart)) return undefined;
  return wording.concepts
    .filter((named) => named.concept.group === 'chemical' && isApart(named) && !isVague(wording, named))
    .map((named) => ({ text: spanOf(wording, named).text, id: named.concept.id }));
}
