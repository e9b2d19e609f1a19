import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { readText } from '../read.ts';
import { decidePolarity, withTone } from './sentence.ts';

const polarityOf = (results: string) =>
  readText(`METHODS: We randomly assigned 400 patients to aspirin or placebo.\nRESULTS: ${results}`, builtInKnowledge())
    .sentences[1].polarity;

it.each([
  ['positive', 'Aspirin significantly reduced mortality compared with placebo (P=0.01).'],
  ['positive', 'Survival was significantly longer with aspirin than with placebo.'],
  ['positive', 'Aspirin was safe and well tolerated.'],
  ['negative', 'Aspirin significantly increased major bleeding compared with placebo (P=0.01).'],
  ['negative', 'The most common adverse events were nausea and headache.'],
  ['neutral', 'There was no significant difference in mortality between the groups.'],
  ['neutral', 'Aspirin did not reduce strokes (RR 0.98, 95% CI 0.80 to 1.20).'],
  ['no-outcome', 'A total of 400 patients were enrolled between 2010 and 2012.'],
])('is %s for: %s', (polarity, results) => expect(polarityOf(results)).toBe(polarity));

it.each([
  'Survival was significantly lower with aspirin than with placebo (P=0.01).',
  'Aspirin reduced the cure rate compared with placebo (P=0.01).',
  'Bleeding was significantly less frequent with placebo than with aspirin.',
])('never calls this harm a benefit: %s', (results) => expect(polarityOf(results)).toMatch(/negative|unclear/));

it('abstains when the opposite of the likeliest label is likely too', () => {
  const others = { neutral: 0.05, mixed: 0, unclear: 0.05 };
  expect(decidePolarity({ ...others, positive: 0.6, negative: 0.3 })).toBe('unclear');
  expect(decidePolarity({ ...others, positive: 0.42, negative: 0.48 })).toBe('unclear');
  expect(decidePolarity({ ...others, positive: 0.88, negative: 0.02 })).toBe('positive');
});

it('leans a doubtful sentence toward the rest of its abstract', () => {
  const others = { neutral: 0.05, mixed: 0.01, unclear: 0.04 };
  const doubtful = { ...others, positive: 0.45, negative: 0.45 };
  const harm = { ...others, positive: 0.02, negative: 0.88 };
  expect(decidePolarity(withTone([doubtful])[0])).toBe('unclear');
  expect(decidePolarity(withTone([doubtful, harm, harm])[0])).toBe('negative');
});
