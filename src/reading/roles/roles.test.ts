import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage } from '../../text/passage.ts';
import { readRoles } from './roles.ts';

const read = (text: string) => readRoles(parsePassage(text), builtInKnowledge());

it('finds the roles of an abstract that has no headings', () => {
  const sentences =
    read(`Zinc for colds\n\nColds are common, and little is known about their treatment. We aimed to assess
    whether zinc shortens them. Adults were randomly assigned to zinc or placebo. Colds were shorter with zinc (5 vs
    7 days; P=0.01). These findings suggest that zinc is effective.`);
  expect(sentences.map(({ role }) => role)).toEqual(['title', 'background', 'aim', 'methods', 'results', 'conclusion']);
  expect(sentences.map(({ reportsResult }) => reportsResult > 0.5)).toEqual([false, false, false, false, true, true]);
});

it('takes an effect under BACKGROUND for no result', () => {
  const [background, result] = read('BACKGROUND: Zinc reduces cough.\nRESULTS: Zinc did not reduce cough.');
  expect([background.reportsResult < 0.5, result.reportsResult > 0.5]).toEqual([true, true]);
});

it.each([
  ['Aspirin significantly reduced mortality compared with placebo.', true],
  ['Nausea was more common with morphine.', true],
  ['The primary outcome was death at 90 days.', false],
  ['A total of 412 patients were enrolled.', false],
])('reads the lone sentence: %s', (text, isResult) => expect(read(text)[0].reportsResult > 0.5).toBe(isResult));

it('does not take a first paragraph of results for a title', () => {
  expect(read('Pain was lower with zinc (P=0.01).\n\nSleep did not differ.')[0].role).toBe('results');
});

it('reads an empty text, and a very long one', () => {
  expect(read('')).toEqual([]);
  expect(read('Pain fell. '.repeat(3000)).every(({ reportsResult }) => reportsResult >= 0)).toBe(true);
});
