import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Statistics } from '../layers.ts';
import { findAccuracy } from './accuracy.ts';
import { findEstimates } from './estimates.ts';
import { findFigures } from './figures.ts';
import { findIntervals } from './intervals.ts';
import { findPValues } from './p-values.ts';
import { pairFigures } from './pairs.ts';

/** The numbers of one sentence. Each parser claims its tokens, so that no number is read twice. */
export function readNumbers(passage: Passage, sentence: TokenRange): Omit<Statistics, 'pairs'> {
  const taken = new Uint8Array(sentence.to - sentence.from);
  const isTaken = (index: number): boolean => taken[index - sentence.from] === 1;
  const claim = <Range extends TokenRange>(ranges: Range[]): Range[] => {
    for (const { from, to } of ranges) taken.fill(1, from - sentence.from, to - sentence.from);
    return ranges;
  };
  const pValues = claim(findPValues(passage, sentence));
  // Many sentences have no digits, and so nothing more than numbers in words.
  if (!passage.lexemes.slice(sentence.from, sentence.to).some(({ kind }) => kind === 'number'))
    return { pValues, estimates: [], figures: findFigures(passage, sentence, isTaken), accuracy: [] };
  const intervals = claim(findIntervals(passage, sentence).filter(({ from }) => !isTaken(from)));
  const accuracy = findAccuracy(passage, sentence, isTaken);
  const estimates = claim(findEstimates(passage, sentence, intervals, isTaken));
  return { pValues, estimates, figures: findFigures(passage, sentence, isTaken), accuracy };
}

/** The numbers of one sentence, with the figures that are two arms' results set in pairs. */
export function readStatistics(passage: Passage, sentence: TokenRange, knowledge: Knowledge): Statistics {
  const { pValues, estimates, figures, accuracy } = readNumbers(passage, sentence);
  return { pairs: pairFigures(passage, figures, knowledge), pValues, estimates, figures, accuracy };
}
