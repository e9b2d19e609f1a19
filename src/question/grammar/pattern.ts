import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Wording } from '../wording.ts';
import { AUXILIARIES, CUES, type Cues, cues, FILLERS, QUESTION_WORDS, RELATIVES, type Sense } from './cues.ts';
import { cutAtLinks, isLinkAt } from './links.ts';
import { headGroup, isMeasure, isPerson } from './phrase.ts';

const ROLES = {
  A: 'intervention',
  B: 'comparator',
  O: 'outcome',
  D: 'context', // the problem, or the population
  P: 'patients', // a phrase whose head is people
  X: 'disease', // a phrase whose head is one
  S: 'subject', // an intervention or an outcome: what is said of it tells which
  T: 'topic', // anything: its concept tells what
  V: 'verb', // one word that no table lists, straight after a concept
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

type Element = { optional: boolean } & ({ role: Role; cues?: Cues } | { role?: undefined; cues: Cues });

const PENALTY = {
  raggedEdge: Number.POSITIVE_INFINITY,
  splitTerm: 2.5,
  splitPerson: 1.5,
  splitRange: 1.5,
  wrongKind: 0.5,
};
/** What it costs to leave a possible verb inside a phrase. After "does", some word has to be the verb. */
const VERB_PENALTY = {
  needed: { verb: 3.5, verbOrNoun: 2.8, noun: 2.2 },
  optional: { verb: 3.5, verbOrNoun: 0.5, noun: 0.1 },
};
const VERB_OR_NOUN = wordSet('lower increase decrease cause cut raise');
const MOSTLY_NOUN =
  wordSet(`control change impact benefit help aid drop limit delay speed slow damage harm trigger boost
  double stop influence reverse ease produce result lead controls changes benefits aids drops results work fall rise decline`);
const NEEDS_VERB = wordSet('do does did can could will would may might which');
const VERBS = [CUES.VERB, CUES.MOVE, CUES.WORK];
const ARTICLES = wordSet('a an the');
/** Less than a captured token, so that a word that can be skipped is. */
const FILLER_COST = 0.5;
const SPEAKERS = wordSet('i we you he she me us him');
const CANNOT_END = wordSet(`a an the of to in on for with by at from and or than vs versus no as between
  after their its my his her up prior due according addition`);
const CANNOT_START = wordSet('of to in on for with by at from and or than vs versus as between after among compared');

/**
 * A wording of a question. `{A}` captures a phrase, `{O:FARE}` one of a class, `VERB` is a class of cues, `(to, with)` lists words,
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
    const matchFrom = (step: number, at: number): PatternMatch | undefined => {
      if (step === elements.length) return at === range.to ? { cost: 0, captures: [], senses: [] } : undefined;
      const key = at * elements.length + step;
      if (known.has(key)) return known.get(key);
      const element = elements[step];
      const search = { wording, range, at, matchRest: (next: number) => matchFrom(step + 1, next) };
      const ways = element.role ? captureWays(search, element.role, element.cues) : cueWays(search, element.cues);
      known.set(key, cheapest([...ways, element.optional ? search.matchRest(at) : undefined]));
      return known.get(key);
    };
    return matchFrom(0, range.from);
  }
}

/** One element is to be matched at a token of the range, and the rest of the pattern after it. */
interface Search {
  wording: Wording;
  range: TokenRange;
  at: number;
  matchRest(at: number): PatternMatch | undefined;
}

function compile(source: string): Element[] {
  const classes: Record<string, Cues> = CUES;
  return [...source.matchAll(/(?:\{(\w)(?::(\w+))?\}|\(([^)]+)\)|(\w+))(\?)?/g)].map(
    ([, role, among, phrases, word, mark]) => {
      const optional = mark !== undefined;
      if (role) return { optional, role: ROLES[role as keyof typeof ROLES], cues: classes[among] };
      return { optional, cues: classes[word] ?? cues(phrases ?? word) };
    },
  );
}

export function cheapest<Match extends { cost: number }>(matches: Iterable<Match | undefined>): Match | undefined {
  let best: Match | undefined;
  for (const match of matches) if (match && match.cost < (best?.cost ?? Number.POSITIVE_INFINITY) - 1e-9) best = match;
  return best;
}

function* captureWays(
  { wording, range, at: from, matchRest }: Search,
  role: Role,
  among?: Cues,
): Generator<PatternMatch> {
  if (role === 'rest' && !isLinkAt(wording, from)) return;
  const penalties = VERB_PENALTY[NEEDS_VERB.has(wording.words[range.from]) ? 'needed' : 'optional'];
  let cost = 0;
  for (let to = from + 1; to <= range.to && canCapture(wording, from, to - 1); to++) {
    cost += among ? 0 : 1 + verbPenalty(wording, to - 1, penalties);
    const fits = wording.ties[to] !== 'fixed' && (!among || among.at(wording, from, to)?.to === to);
    const rest = fits && suits(wording, { role, from, to }) ? matchRest(to) : undefined;
    const capture = { role, from, to };
    if (rest)
      yield { ...rest, cost: rest.cost + cost + edgePenalty(wording, capture), captures: [capture, ...rest.captures] };
  }
}

function suits(wording: Wording, capture: Capture): boolean {
  if (capture.role === 'verb') return isUnlistedVerb(wording, capture);
  if (capture.role === 'patients') return isPerson(wording, capture);
  return capture.role !== 'disease' || headGroup(wording, capture) === 'disease';
}

/** Only a comparison is regular enough for a verb to be told by its place. */
function isUnlistedVerb(wording: Wording, { from, to }: TokenRange): boolean {
  const { lexemes, conceptAt } = wording;
  const isPlain =
    to - from === 1 &&
    lexemes[from].isContent &&
    lexemes[from].shape === 'x' &&
    !/(?:[^s]s|ing|ed|ly|ion|al)$/.test(lexemes[from].word);
  const compares = (): boolean =>
    cutAtLinks(wording, { from, to: wording.count }).some(({ link }) => link === 'versus');
  const leadsToOutcome =
    conceptAt[to] !== undefined ||
    ARTICLES.has(wording.words[to]) ||
    (to < wording.count && isMeasure(wording, { from: to, to: to + 1 }));
  return (
    isPlain &&
    leadsToOutcome &&
    !conceptAt[from] &&
    conceptAt[from - 1]?.to === from &&
    !isMeasure(wording, { from, to }) &&
    compares()
  );
}

function* cueWays({ wording, range, at: from, matchRest }: Search, table: Cues): Generator<PatternMatch> {
  for (let at: number | undefined = from; at !== undefined && at < range.to; at = pastFiller(wording, at, range.to)) {
    if (VERBS.includes(table) && followsArticle(wording, at)) continue;
    const skipped = (at - from) * (wording.words[from] === ',' ? 1 : FILLER_COST);
    // A shorter cue may fit where the longest does not: "more" in "more severe pain".
    for (let cue = table.at(wording, at, range.to); cue; cue = table.at(wording, at, cue.to - 1)) {
      const rest = wording.ties[cue.to] === 'fixed' ? undefined : matchRest(cue.to);
      if (rest) yield { ...rest, cost: rest.cost + skipped, senses: [cue.tag, ...rest.senses] };
    }
  }
}

const followsArticle = ({ words, lexemes }: Wording, index: number): boolean =>
  ARTICLES.has(words[index - 1]) && lexemes[index - 1].text !== 'A';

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

function edgePenalty(wording: Wording, { role, from, to }: Capture): number {
  const { words, ties, lexemes } = wording;
  let cost = 0;
  const isLetter = lexemes[to - 1].text === 'A' && to - 1 > from;
  if (CANNOT_END.has(words[to - 1]) && ties[to - 1] === 'free' && !isLetter) cost += PENALTY.raggedEdge;
  const mayStartWithLink = role === 'rest' || role === 'comparator';
  if (!mayStartWithLink && CANNOT_START.has(words[from]) && ties[from + 1] === 'free') cost += PENALTY.raggedEdge;
  if (role === 'intervention' && isMeasure(wording, { from, to })) cost += PENALTY.wrongKind;
  if (ties[from] === 'term') cost += PENALTY.splitTerm;
  if (ties[to] === 'term') cost += PENALTY.splitTerm;
  if (words[to] === 'with' && isPerson(wording, { from: to - 1, to })) cost += PENALTY.splitPerson;
  if (lexemes[to - 1].kind === 'number' && lexemes[to + 1]?.kind === 'number') cost += PENALTY.splitRange;
  return cost;
}

/** Of two words that could be the verb, the one that can hardly be anything else is. */
function verbPenalty(wording: Wording, index: number, penalties: typeof VERB_PENALTY.needed): number {
  const word = wording.words[index];
  const isVerb = VERBS.some((table) => table.at(wording, index)) && !followsArticle(wording, index);
  if (
    !isVerb ||
    wording.ties[index] !== 'free' ||
    wording.ties[index + 1] === 'fixed' ||
    wording.words[index - 1] === 'to'
  )
    return 0;
  if (MOSTLY_NOUN.has(word)) return penalties.noun;
  return VERB_OR_NOUN.has(word) ? penalties.verbOrNoun : penalties.verb;
}
