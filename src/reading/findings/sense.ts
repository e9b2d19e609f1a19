import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import { valence } from '../polarity/valence.ts';
import { endpointsIn } from './aliases.ts';
import type { Discourse } from './discourse.ts';

/** What must be known of an outcome to turn words and numbers into a direction. */
export interface OutcomeSense {
  /** 1 if more of it is good, -1 if bad, 0 if that can't be told. */
  valence: number;
  /** -1 where the outcome asked about is the opposite of the one written: mortality, for survival. */
  turn: number;
  /** Then "faster" means less of it. */
  isTime: boolean;
  isSurvival: boolean;
}

const TIMES = wordSet('time duration latency onset length day stay');
const SURVIVAL = wordSet('survival alive free freedom os pfs dfs efs rfs ttp');
const SIGNS = { good: 1, bad: -1, unknown: 0 };

export const valenceOf = (passage: Passage, range: TokenRange, knowledge: Knowledge): number =>
  SIGNS[valence(passage, range, knowledge)];

/** What "the primary outcome" was said to be; any other outcome is itself. */
export function meaningOf({ passage, aliases }: Discourse, range: TokenRange): TokenRange {
  const [endpoint] = endpointsIn(passage, range);
  return (endpoint && range.to - endpoint.to < 2 && aliases[endpoint.from]) || range;
}

export function senseOf(discourse: Discourse, outcome: TokenRange, knowledge: Knowledge): OutcomeSense {
  const { passage, aliases } = discourse;
  const range = meaningOf(discourse, outcome);
  const lemmas = [range, aliases[range.to - 1]]
    .flatMap((part) => (part ? passage.lexemes.slice(part.from, part.to) : []))
    .map(({ lemma }) => lemma);
  return {
    valence: valenceOf(passage, range, knowledge),
    turn: 1,
    isTime: lemmas.some((lemma, i) => TIMES.has(lemma) && !(lemma === 'day' && lemmas[i - 1] === '-')),
    isSurvival: lemmas.some((lemma) => SURVIVAL.has(lemma)),
  };
}
