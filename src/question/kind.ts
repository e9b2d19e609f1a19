// Two small models that say what a question wants, where no rule fits its wording.
import { Features } from '../learn/features.ts';
import { argmax, softmax } from '../learn/learner.ts';
import { LinearModel } from '../learn/linear.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { type Frame, SLOTS } from '../shapes/analysis.ts';
import type { Asks, Claim } from './question.ts';
import type { QuestionReading } from './read.ts';
import { grams, triageFeatures } from './triage-features.ts';

export interface Guess<Label> {
  label: Label;
  chance: number;
}

function guess<Label extends string>(name: string, features: Features, knowledge: Knowledge): Guess<Label> {
  const model = new LinearModel<Label>(knowledge.weights(name));
  const chances = softmax(model.scores(features));
  const best = argmax(chances);
  return { label: model.labels[best], chance: chances[best] };
}

/** It needs no frame, so that the tagger can go by it. */
export const guessAsks = (reading: QuestionReading, knowledge: Knowledge): Guess<Asks> =>
  guess('question-kind', triageFeatures(reading, knowledge.vocabulary), knowledge);

/** The words that ask, with a slot's name for each mention: "does intervention keep outcome away". */
export function claimFeatures({ wording, parse }: QuestionReading, frame: Frame, asks: Asks): Features {
  const slotAt = (index: number): string | undefined =>
    SLOTS.find((slot) =>
      frame[slot].some(({ start, end }) => start <= wording.starts[index] && wording.starts[index] < end),
    );
  const asked = parse.parts.filter(({ isAsked }) => isAsked);
  const words = (asked.length > 0 ? asked : parse.parts)
    .flatMap(({ from, to }) => [
      '^',
      ...wording.lexemes.slice(from, to).map(({ stem }, at) => slotAt(from + at) ?? stem),
    ])
    .filter((word, index, all) => word !== all[index - 1]);
  const hasOutcome = frame.outcome.length > 0;
  const names = [
    ...grams(words, 1, 2, 3),
    ...words.flatMap((word) => [`${asks}: ${word}`, `${hasOutcome}: ${word}`]),
    `${asks} ${hasOutcome} ${frame.comparator.length > 0}`,
    ...parse.senses.map((sense) => `sense ${sense} ${hasOutcome}`),
  ];
  const features = new Features();
  for (const name of new Set(names)) features.add(name);
  return features;
}

/** `open` is a question that neither yes nor no would answer. */
export const guessClaim = (
  reading: QuestionReading,
  frame: Frame,
  asks: Asks,
  knowledge: Knowledge,
): Guess<Claim | 'open'> => guess('question-claim', claimFeatures(reading, frame, asks), knowledge);
