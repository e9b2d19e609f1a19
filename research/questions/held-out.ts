// How well the question models read the model-written questions that they were not trained on.
import type { Features } from '../../src/learn/features.ts';
import { readFrame } from '../../src/question/frame.ts';
import { claimFeatures, guessAsks } from '../../src/question/kind.ts';
import { readQuestion } from '../../src/question/read.ts';
import type { Knowledge } from '../../src/reading/knowledge.ts';
import { SLOTS } from '../../src/shapes/analysis.ts';
import { type Counts, f1, mean, totalCounts } from '../experiments/harness/metrics.ts';
import { type Marked, markedQuestions } from './marked.ts';

export interface Read {
  marked: Marked;
  asks: Marked['asks'];
  slots: Counts;
  claimInput: Features;
}

/** A mention is right if it has a marked span's slot and its last word, which is the head of an English phrase. */
export function readMarked(marked: Marked, knowledge: Knowledge): Read {
  const reading = readQuestion(marked.question, knowledge);
  const asks = guessAsks(reading, knowledge).label;
  const { frame } = readFrame(reading, asks, knowledge);
  const hits = marked.spans.filter(({ slot, end }) => frame[slot].some((mention) => mention.end === end)).length;
  const slots = { hits, found: SLOTS.flatMap((slot) => frame[slot]).length, wanted: marked.spans.length };
  return { marked, asks, slots, claimInput: claimFeatures(reading, frame, asks) };
}

export function heldOutScores(knowledge: Knowledge, claimOf: (input: Features) => string): Record<string, string> {
  const reads = markedQuestions('held-out').map((marked) => readMarked(marked, knowledge));
  const shareOf = (isRight: (read: Read) => boolean): string => mean(reads.map(isRight).map(Number)).toFixed(2);
  return {
    'slots, F1': f1(totalCounts(reads.map(({ slots }) => slots))).toFixed(2),
    'whole frame': shareOf(({ slots: { hits, found, wanted } }) => hits === found && hits === wanted),
    kind: shareOf(({ marked, asks }) => asks === marked.asks),
    claim: shareOf(({ marked, claimInput }) => claimOf(claimInput) === (marked.claim ?? 'open')),
  };
}
