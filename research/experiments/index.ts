import type { Experiment } from './harness/experiment.ts';

export const EXPERIMENTS: Experiment[] = [
  // Yu, Sable and Zhu
  // Niu, chapter 3: outcomes
  // Niu, chapter 3: relations
  // Niu, chapter 4: cores
  // Niu, chapter 5: polarity
  // Niu, chapter 6: summaries
];
