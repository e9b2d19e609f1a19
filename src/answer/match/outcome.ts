import { ARM_MARK } from '../../reading/findings/arm-tokens.ts';
import { withoutCues } from '../../reading/findings/change.ts';
import type { Discourse } from '../../reading/findings/discourse.ts';
import { meaningOf, type OutcomeSense, senseOf } from '../../reading/findings/sense.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { contains, overlaps, type TokenRange, type Tokens } from '../../text/tokens.ts';
import type { Overlay } from './arms.ts';
import { CHANGE_WORDS, GENERAL_WORDS, INVERTERS } from './outcome-words.ts';
import { coverage, type TermSet, type Terms, termsIn, weightOf } from './terms.ts';

/** Where a clause names the outcome asked about. */
export interface Located {
  range: TokenRange;
  /** The share of the question's outcome that it names. */
  coverage: number;
  /** How many telling words that comes to. */
  weight: number;
  /** Its words that the question's outcome lacks: the "cardiovascular" of "cardiovascular death". */
  extra: number;
}

const WIDEST_GAP = 3;

/** The run of tokens in a clause that names the most of the outcome, widened to the whole phrase. */
export function locateOutcome(
  discourse: Discourse,
  sentence: number,
  clause: TokenRange,
  { terms, cover }: Overlay,
): Located | undefined {
  if (!(termsIn(cover, clause) & terms.telling)) return undefined;
  const { outcomes, cues, armTokens, from: offset } = discourse.sentences[sentence];
  let best: { range: TokenRange; score: number } | undefined;
  for (let from = clause.from; from < clause.to; from++) {
    if (!cover[from] || armTokens[from - offset] === ARM_MARK.group) continue;
    let to = from + 1;
    let set: TermSet = cover[from];
    for (let next = to; next < clause.to && next - to <= WIDEST_GAP; next++) {
      if (cues.some((cue) => cue.from === next && cue.kind !== 'differ' && !(cover[next] & terms.telling))) break;
      if (!(cover[next] & ~set) && !(cover[next] && next === to)) continue;
      set |= cover[next];
      to = next + 1;
    }
    const range = { from, to };
    const isTagged = outcomes.some((outcome) => overlaps(outcome, range));
    const score =
      weightOf(terms, set) +
      (isTagged ? 0.2 : 0) -
      (armTokens[from - offset] ? 0.3 : 0) -
      0.1 * discourse.depth[from] -
      0.02 * extraWords(discourse, widened(discourse, outcomes, range, clause), cover);
    if (set & terms.telling && score > (best?.score ?? Number.NEGATIVE_INFINITY)) best = { range, score };
  }
  if (!best) return undefined;
  const isAsked = (cue: TokenRange): boolean => (termsIn(cover, cue) & terms.telling) !== 0;
  const trimmed = withoutCues(discourse.passage, cues, widened(discourse, outcomes, best.range, clause), isAsked);
  const range = termsIn(cover, trimmed) & terms.telling ? trimmed : best.range;
  const near = termsIn(cover, range);
  // A term elsewhere in the sentence counts for half: "bleeding was rarer, whether major or minor".
  const share = (coverage(terms, near) + coverage(terms, near | termsIn(cover, discourse.sentences[sentence]))) / 2;
  return { range, coverage: share, weight: weightOf(terms, near), extra: extraWords(discourse, range, cover) };
}

function widened(
  { passage }: Discourse,
  outcomes: readonly TokenRange[],
  range: TokenRange,
  clause: TokenRange,
): TokenRange {
  const touched = outcomes.filter((outcome) => overlaps(outcome, range) && contains(clause, outcome));
  let to = Math.max(range.to, ...touched.map((outcome) => outcome.to));
  const next = passage.words[to] === '-' ? to + 1 : to;
  if (next < clause.to && INVERTERS.has(passage.words[next]) && passage.words[next] !== 'control') to = next + 1;
  return { from: Math.min(range.from, ...touched.map((outcome) => outcome.from)), to };
}

function extraWords(discourse: Discourse, range: TokenRange, cover: Int32Array): number {
  const { from, to } = meaningOf(discourse, range);
  let extra = 0;
  for (let index = from; index < to; index++) {
    const { kind, isContent, lemma } = discourse.passage.lexemes[index];
    if (kind === 'word' && isContent && !cover[index] && !GENERAL_WORDS.has(lemma) && !CHANGE_WORDS.has(lemma)) extra++;
  }
  return extra;
}

/** The term that a phrase is about: the "ulcers" of "NSAID ulcers", and the "quit" of "quit smoking". */
function headOf({ passage, byStem, weights, telling }: Terms): TermSet {
  const termOf = ({ stem }: Lexeme): TermSet => (byStem.get(stem) ?? 0) & telling;
  const inverter = passage.lexemes.find((lexeme) => INVERTERS.has(lexeme.word) && termOf(lexeme));
  const heaviest = Math.max(...weights);
  return inverter ? termOf(inverter) : 1 << weights.lastIndexOf(heaviest);
}

/** A trial of NSAIDs says only "ulcers" for NSAID ulcers, so its title may supply all but the head of an outcome. */
export function namedWithTitle(
  { sentences: [first] }: Reading,
  range: TokenRange,
  { terms, cover }: Overlay,
): (TokenRange & { wording: number }) | undefined {
  const head = headOf(terms);
  const at = cover.subarray(range.from, range.to).findLastIndex((set) => set & head);
  if (at < 0) return undefined;
  const inTitle = first.role === 'title' ? termsIn(cover, first) : 0;
  const found = termsIn(cover, range) | inTitle;
  return {
    from: range.from + at,
    to: range.from + at + 1,
    wording: weightOf(terms, found & terms.telling) / weightOf(terms, terms.telling),
  };
}

const invertersIn = ({ words }: Tokens, { from, to }: TokenRange): number =>
  words.slice(from, to).filter((word) => INVERTERS.has(word)).length;

/** The outcome as the question names it, and whether the study's words for it point the other way. */
export function askedSense(
  discourse: Discourse,
  range: TokenRange,
  { terms }: Overlay,
  askedValence: number,
  knowledge: Knowledge,
): OutcomeSense {
  const written = senseOf(discourse, range, knowledge);
  const { passage } = terms;
  const meaning = meaningOf(discourse, range);
  const isTime = written.isTime || passage.words.includes('time') || passage.words.includes('duration');
  const changeAt = passage.lexemes.findIndex(({ lemma }) => CHANGE_WORDS.has(lemma));
  const change = CHANGE_WORDS.get(passage.lexemes[changeAt]?.lemma);
  // "A 50% reduction in pain" counts responders, and is an outcome in its own right.
  const countsResponders = ({ words }: Tokens, { from, to }: TokenRange): boolean =>
    words.slice(Math.max(0, from), to).includes('%');
  if (
    change !== undefined &&
    countsResponders(passage, { from: 0, to: changeAt }) &&
    countsResponders(discourse.passage, { from: range.from - 6, to: range.from + 2 })
  )
    return { ...written, isTime, valence: 1 };
  if (
    change !== undefined &&
    passage.count > 1 &&
    !discourse.passage.lexemes.slice(range.from, range.to).some(({ lemma }) => CHANGE_WORDS.has(lemma))
  ) {
    const turn = change || written.valence || 1;
    return { ...written, isTime, turn, valence: change === 0 ? 1 : written.valence * turn };
  }
  const differsInForm =
    invertersIn(passage, { from: 0, to: passage.count }) !== invertersIn(discourse.passage, meaning) ||
    isTime !== written.isTime;
  const isOpposite = askedValence * written.valence < 0;
  const turn = differsInForm && isOpposite ? -1 : 1;
  // Where the two wordings should agree and do not, neither says whether more is good.
  const valence = isOpposite && turn > 0 ? 0 : askedValence || written.valence;
  return { ...written, isTime: turn < 0 ? written.isTime : isTime, turn, valence };
}
