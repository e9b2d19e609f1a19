import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Wording } from '../wording.ts';
import { AUXILIARIES, CUES, type Cues, cues, FILLERS, QUESTION_WORDS, RELATIVES, type Sense } from './cues.ts';
import { isLinkAt } from './links.ts';
import { isPerson } from './phrase.ts';

const ROLES = {
  A: 'intervention',
  B: 'comparator',
  O: 'outcome',
  D: 'context', // the problem, or the population
  S: 'subject', // an intervention or an outcome: what is said of it tells which
  T: 'topic', // anything: its concept tells what
  R: 'rest', // phrases that each begin with a link
} as const;
export type Role = (typeof ROLES)[keyof typeof ROLES];

export interface Capture extends TokenRange {
  role: Role;
}

export interface PatternMatch {
  /** The tokens that no cue explains, plus penalties for phrases that look wrongly cut. */
  cost: number;
  captures: Capture[];
  senses: Sense[];
}

type Element = { optional: boolean } & ({ role: Role } | { cues: Cues });

const PENALTY = {
  raggedEdge: 4,
  splitTerm: 2.5,
  splitPerson: 1.5,
  splitRange: 1.5,
  verb: 0.9,
  verbOrNoun: 0.5,
  noun: 0.1,
};
const VERB_OR_NOUN = wordSet('lower increase decrease cause cut raise');
const MOSTLY_NOUN =
  wordSet(`control change impact benefit help aid drop limit delay speed slow damage harm trigger boost
  double stop influence reverse ease produce result lead controls changes benefits aids drops results`);
const SPEAKERS = wordSet('i we you he she me us him');
const CANNOT_END = wordSet(`a an the of to in on for with by at from and or than vs versus no not more less as between
  after their its my his her up prior due according addition`);
const CANNOT_START = wordSet('of to in on for with by at from and or than vs versus as between after among compared');

/**
 * A wording of a question. `{A}` captures a phrase, `VERB` is a class of cues, `(to, with)` lists words,
 * and `?` makes any of them optional.
 *
 * @example
 * new Pattern('ASK? {A} VERB {O}').match(wording, sentence);
 */
export class Pattern {
  readonly #source: string;
  #elements?: Element[];

  constructor(source: string) {
    this.#source = source;
  }

  /** The cheapest way in which the pattern covers the whole range. */
  match(wording: Wording, range: TokenRange): PatternMatch | undefined {
    this.#elements ??= compile(this.#source);
    const elements = this.#elements;
    const known = new Map<number, PatternMatch | undefined>();
    const from = (step: number, at: number): PatternMatch | undefined => {
      if (step === elements.length) return at === range.to ? { cost: 0, captures: [], senses: [] } : undefined;
      const key = at * elements.length + step;
      if (!known.has(key))
        known.set(
          key,
          cheapest(ways(wording, elements[step], { from: at, to: range.to }, (next) => from(step + 1, next))),
        );
      return known.get(key);
    };
    return from(0, range.from);
  }
}

function compile(source: string): Element[] {
  return [...source.matchAll(/(?:\{(\w)\}|\(([^)]+)\)|(\w+))(\?)?/g)].map(([, role, phrases, word, mark]) => {
    const optional = mark !== undefined;
    if (role) return { optional, role: ROLES[role as keyof typeof ROLES] };
    return { optional, cues: (CUES as Record<string, Cues>)[word] ?? cues(phrases ?? word) };
  });
}

export function cheapest<Match extends { cost: number }>(matches: Iterable<Match | undefined>): Match | undefined {
  let best: Match | undefined;
  for (const match of matches) if (match && match.cost < (best?.cost ?? Number.POSITIVE_INFINITY) - 1e-9) best = match;
  return best;
}

/** Each way to match one element at the start of the range and the rest of the pattern after it. */
function* ways(
  wording: Wording,
  element: Element,
  { from, to: limit }: TokenRange,
  matchRest: (at: number) => PatternMatch | undefined,
): Generator<PatternMatch | undefined> {
  if ('role' in element) {
    if (element.role !== 'rest' || isLinkAt(wording, from)) {
      for (let to = from + 1; to <= limit && canCapture(wording, from, to - 1); to++) {
        const rest = wording.ties[to] === 'fixed' ? undefined : matchRest(to);
        const capture = { role: element.role, from, to };
        if (rest)
          yield { ...rest, cost: rest.cost + captureCost(wording, capture), captures: [capture, ...rest.captures] };
      }
    }
  } else {
    for (let at: number | undefined = from; at !== undefined && at < limit; at = pastFiller(wording, at, limit)) {
      // A shorter cue may fit where the longest does not: "more" in "more severe pain".
      for (let cue = element.cues.at(wording, at, limit); cue; cue = element.cues.at(wording, at, cue.to - 1)) {
        const rest = wording.ties[cue.to] === 'fixed' ? undefined : matchRest(cue.to);
        if (rest) yield { ...rest, senses: [cue.tag, ...rest.senses] };
      }
    }
  }
  if (element.optional) yield matchRest(from);
}

function pastFiller(wording: Wording, at: number, limit: number): number | undefined {
  if (wording.words[at] === ',') return at + 1;
  return wording.conceptAt[at] && wording.ties[at] === 'term' ? undefined : FILLERS.at(wording, at, limit)?.to;
}

/** A phrase holds no clause, but for a relative one or the "does" of "than B does". */
function canCapture({ words, ties, lexemes }: Wording, from: number, index: number): boolean {
  if (ties[index] !== 'free' || ties[index + 1] === 'fixed' || lexemes[index].shape === 'XX') return true;
  const word = words[index];
  if (SPEAKERS.has(word)) return false;
  if (QUESTION_WORDS.has(word)) return index > from && (RELATIVES.has(word) || word === 'when');
  return (
    !AUXILIARIES.has(word) ||
    words.slice(from, index).some((earlier) => RELATIVES.has(earlier)) ||
    words.lastIndexOf('than', index) >= 0
  );
}

function captureCost(wording: Wording, { role, from, to }: Capture): number {
  const { words, ties, lexemes } = wording;
  let cost = to - from;
  for (let index = from; index < to; index++) cost += verbPenalty(wording, index);
  const isLetter = lexemes[to - 1].text === 'A' && to - 1 > from;
  if (CANNOT_END.has(words[to - 1]) && ties[to - 1] === 'free' && !isLetter) cost += PENALTY.raggedEdge;
  const mayStartWithLink = role === 'rest' || role === 'comparator';
  if (!mayStartWithLink && CANNOT_START.has(words[from]) && ties[from + 1] === 'free') cost += PENALTY.raggedEdge;
  if (ties[from] === 'term') cost += PENALTY.splitTerm;
  if (ties[to] === 'term') cost += PENALTY.splitTerm;
  if (words[to] === 'with' && isPerson(wording, { from: to - 1, to })) cost += PENALTY.splitPerson;
  if (lexemes[to - 1].kind === 'number' && lexemes[to + 1]?.kind === 'number') cost += PENALTY.splitRange;
  return cost;
}

/** Of two words that could be the verb, the one that can hardly be anything else is. */
function verbPenalty(wording: Wording, index: number): number {
  const word = wording.words[index];
  if (wording.ties[index] !== 'free' || !CUES.VERB.at(wording, index)) return 0;
  if (MOSTLY_NOUN.has(word)) return PENALTY.noun;
  return VERB_OR_NOUN.has(word) ? PENALTY.verbOrNoun : PENALTY.verb;
}
