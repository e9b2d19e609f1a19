import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Asks, Claim } from '../../src/question/question.ts';
import type { Slot } from '../../src/shapes/analysis.ts';
import type { Framed } from './frames.ts';

export interface Marked extends Framed {
  asks: Asks;
  /** Absent where the question is not one of yes or no. */
  claim?: Claim;
}

const SLOT_MARKS: Record<string, Slot> = {
  P: 'population',
  D: 'problem',
  I: 'intervention',
  C: 'comparator',
  O: 'outcome',
};

/** Reads `effect decreases | Does {I aspirin} prevent {O stroke}?`. */
export function parseMarked(line: string): Marked {
  const [labels, text] = line.split(' | ');
  const [asks, claim] = labels.split(' ') as [Asks, Claim | 'open'];
  const spans: Framed['spans'] = [];
  let removed = 0;
  const question = text.replace(/\{([PDICO]) ([^{}]+)\}/g, (whole, mark: string, words: string, at: number) => {
    spans.push({ slot: SLOT_MARKS[mark], start: at - removed, end: at - removed + words.length });
    removed += whole.length - words.length;
    return words;
  });
  return { question, spans, asks, claim: claim === 'open' ? undefined : claim };
}

/** Model-written questions, each with its slots, the kind of answer that it wants and what a yes would mean. */
export const markedQuestions = (name: 'train' | 'held-out'): Marked[] =>
  readFileSync(join(import.meta.dirname, `marked-${name}.txt`), 'utf8')
    .trim()
    .split('\n')
    .map(parseMarked);
