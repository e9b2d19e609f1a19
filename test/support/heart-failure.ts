// Invented studies of metoprolol in heart failure, to be varied one thing at a time.

import type { Document } from '../../src/shapes/document.ts';

export const lower = (drug = 'metoprolol', against = 'placebo') =>
  `Mortality was lower with ${drug} than with ${against} (10% vs 15%; RR 0.67, 95% CI 0.52 to 0.85; P = 0.001).`;
export const higher = (drug = 'metoprolol') =>
  `Mortality was higher with ${drug} than with placebo (15% vs 10%; RR 1.50, 95% CI 1.18 to 1.91; P = 0.001).`;
export const same = (against = 'placebo', interval = '0.90 to 1.09') =>
  `Mortality did not differ significantly between metoprolol and ${against} (RR 0.99, 95% CI ${interval}; P = 0.8).`;

export function trial(
  id: string,
  results: string,
  options: Partial<Document> & Record<string, unknown> = {},
): Document {
  const {
    drug = 'metoprolol',
    against = 'placebo',
    problem = 'heart failure',
    size = 1000,
    more = '',
    ...rest
  } = options;
  return {
    id,
    year: 2010,
    title: `A randomised trial of ${drug} in ${problem}`,
    abstract: `METHODS: We randomly assigned ${size} patients with ${problem} to ${drug} or ${against}.\nRESULTS: ${results}${more}`,
    publicationTypes: ['Randomized Controlled Trial'],
    ...rest,
  };
}

export const review = (id: string, results: string, year: number): Document => ({
  id,
  year,
  title: 'Metoprolol for heart failure: a meta-analysis',
  abstract: `METHODS: We pooled 12 randomised trials (4000 patients) of metoprolol in heart failure.\nRESULTS: ${results}\nCONCLUSIONS: Metoprolol was effective in heart failure.`,
  publicationTypes: ['Meta-Analysis'],
});

export const cohort = (id: string, title: string, results: string): Document => ({
  id,
  title,
  abstract: `METHODS: We followed a cohort of 5000 patients with heart failure.\nRESULTS: ${results}`,
  publicationTypes: ['Observational Study'],
});

export const QUESTION = 'Does metoprolol reduce mortality in heart failure?';
