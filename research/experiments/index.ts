import { cores } from './cores/cores.ts';
import type { Experiment } from './harness/experiment.ts';
import { outcomes } from './outcomes/outcomes.ts';
import { polarity } from './polarity/polarity.ts';
import { questions } from './questions.ts';
import { relations } from './relations/relations.ts';
import { summaries } from './summaries/experiment.ts';

export const EXPERIMENTS: Experiment[] = [
  // Yu, Sable and Zhu
  questions,
  // Niu, chapter 3: outcomes
  outcomes,
  // Niu, chapter 3: relations
  relations,
  // Niu, chapter 4: cores
  cores,
  // Niu, chapter 5: polarity
  polarity,
  // Niu, chapter 6: summaries
  summaries,
];
