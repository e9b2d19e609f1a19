import type { Relation } from '../../../src/shapes/analysis.ts';
import { PhraseTable } from '../../../src/text/phrases.ts';
import { matchBrackets } from '../../../src/text/sentences.ts';
import { spanOf, type TokenRange, type Tokens } from '../../../src/text/tokens.ts';

type Kind = Relation['kind'];

/** Niu's Table 3.3, with the inflections of its verbs. */
const STRONG_CUES = new PhraseTable<Kind>({
  comparison: 'superior to, more than, than, versus, vs, v, compare with, compared with, compared to',
  alternative: 'or',
  combination: 'plus, add to, added to',
  specification: '',
  substitute: 'substitute, substituted, substituted for',
  preference: 'rather than',
});
/** Cues in two parts, keyed by the word that stands between the interventions. */
const OPENERS = new PhraseTable({ between: 'between', addition: 'addition of', combined: 'combined use of' });
const SPLIT_CUES: Record<string, Kind> = {
  'between and': 'comparison',
  'addition to': 'combination',
  'combined and': 'combination',
};
/** In order of priority, each with its most frequent sense. */
const WEAK_CUES: [string, Kind][] = [
  ['and', 'alternative'],
  ['with', 'specification'],
];
/** These count only when nothing else stands between. */
const SYMBOLS: Record<string, Kind> = { ',': 'alternative', '(': 'specification' };
const OPENER_REACH = 4;

function kindOf(tokens: Tokens, first: TokenRange, gap: number[]): Kind | undefined {
  const words = gap.map((index) => tokens.words[index]);
  const strong = gap.map((index) => STRONG_CUES.at(tokens, index)).find(Boolean);
  const opener = OPENERS.findAll(tokens, { from: Math.max(0, first.from - OPENER_REACH), to: first.from }).at(-1);
  return (
    strong?.tag ??
    words.map((word) => SPLIT_CUES[`${opener?.tag} ${word}`]).find(Boolean) ??
    WEAK_CUES.find(([cue]) => words.includes(cue))?.[1] ??
    (words.length === 1 && Object.hasOwn(SYMBOLS, words[0]) ? SYMBOLS[words[0]] : undefined)
  );
}

/** Niu's method (section 3.2): the cue of highest priority between two neighbouring interventions decides. */
export function relationsByCues(
  tokens: Tokens,
  interventions: readonly TokenRange[],
  readsParentheses: boolean,
): Relation[] {
  const isHidden = new Uint8Array(tokens.count);
  if (!readsParentheses) {
    for (const [open, close] of matchBrackets(tokens).entries()) if (close > 0) isHidden.fill(1, open, close + 1);
  }
  const seen = interventions.filter(({ from }) => !isHidden[from]);
  return seen.slice(1).flatMap((second, at) => {
    const first = seen[at];
    const gap = Array.from({ length: second.from - first.to }, (_, offset) => first.to + offset);
    const kind = kindOf(
      tokens,
      first,
      gap.filter((index) => !isHidden[index]),
    );
    return kind ? [{ kind, from: spanOf(tokens, first), to: spanOf(tokens, second) }] : [];
  });
}
