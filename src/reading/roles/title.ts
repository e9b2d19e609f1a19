import { lineBreaksBefore, sectionLabelAt } from '../../text/sections.ts';
import type { Tokens } from '../../text/tokens.ts';

const LONGEST_TITLE = 90;

/** Where the title ends, or 0 if there is none. A title is a short first line with a blank line and more text after it. */
export function titleEnd(tokens: Tokens): number {
  const { count, starts, ends, words } = tokens;
  // A record with no title starts with the blank line.
  if (count === 0 || tokens.text.startsWith('\n\n')) return 0;
  for (let index = 1; index < Math.min(count, LONGEST_TITLE); index++) {
    // A first paragraph with a P value is no title.
    if (words[index - 1] === 'p' && '<=>'.includes(words[index])) return 0;
    if (starts[index] - ends[index - 1] < 2 || lineBreaksBefore(tokens, index) < 2) continue;
    return sectionLabelAt(tokens, 0)?.role ? 0 : index;
  }
  return 0;
}
