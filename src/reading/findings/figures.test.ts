import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { readText } from '../read.ts';

/** The two arms' figures of each finding in one sentence of results. */
function figures(results: string) {
  const text = `METHODS: We randomly assigned 400 patients to aspirin or placebo.\nRESULTS: ${results}`;
  const { findings } = readText(text, builtInKnowledge()).sentences[1];
  return findings.map(({ arms }) => arms && [arms.intervention.text, arms.comparator.text]);
}

it.each([
  'Mortality was lower with aspirin than with placebo (8% vs 12%; P=0.01).',
  'Mortality was higher with placebo than with aspirin (12% vs 8%; P=0.01).',
  'Mortality was 12% in the placebo group and 8% in the aspirin group (P=0.01).',
  'Mortality was 12% and 8% in the placebo and aspirin groups, respectively (P=0.01).',
  'Mortality differed (placebo, 12%; aspirin, 8%; P=0.01).',
  'Compared with placebo, aspirin reduced mortality (12% vs 8%; P=0.01).',
  'Compared with placebo, aspirin reduced mortality (8% vs 12%; P=0.01).',
  'Mortality was reduced from 12% with placebo to 8% with aspirin (P=0.01).',
])('gives each arm its figure in: %s', (results) => expect(figures(results)).toEqual([['8%', '12%']]));

it('gives each outcome its own pair', () => {
  expect(
    figures('Aspirin reduced mortality (8% vs 12%) and stroke (3 of 200 vs 9 of 200) compared with placebo.'),
  ).toEqual([
    ['8%', '12%'],
    ['3 of 200', '9 of 200'],
  ]);
});

it('does not take a change within one arm for two arms', () => {
  expect(figures('With aspirin, pain scores decreased from 52 to 38 (P=0.01).')).toEqual([undefined]);
});
