import { expect, it } from 'vitest';
import { shippedWeights } from '../../app/models.ts';
import { parsePassage } from '../../text/passage.ts';
import { spanOf } from '../../text/tokens.ts';
import { tagSyntax } from './tag.ts';

function read(text: string) {
  const passage = parsePassage(text);
  return { passage, ...tagSyntax(passage, { weights: shippedWeights }) };
}

it.each([
  ['Aspirin reduced the risk of stroke.', 'reduced', 'VBD'],
  ['The risk of stroke was reduced by aspirin.', 'reduced', 'VBN'],
  ['Patients treated with aspirin bled more often.', 'treated', 'VBN'],
  ['Mortality was lower with aspirin.', 'lower', 'JJR'],
  ['Statins can lower cholesterol.', 'lower', 'VB'],
  ['Nausea was more frequent with morphine.', 'more', 'RBR'],
  ['Zorbafenib prolongs survival.', 'zorbafenib', 'NN'],
  ['Patients were assigned to aspirin or placebo.', 'aspirin', 'NN'],
  ['Mortality was 12.5% in all.', '12.5', 'CD'],
])('in "%s", %s is %s', (text, word, tag) => {
  const { passage, tags } = read(text);
  expect(tags[passage.words.indexOf(word)]).toBe(tag);
});

it.each([
  ['The rate of major bleeding was higher.', ['The rate', 'major bleeding']],
  ['Low-dose aspirin reduced all-cause mortality.', ['Low-dose aspirin', 'all-cause mortality']],
  ['We gave the patients a placebo.', ['the patients', 'a placebo']],
])('finds the base noun phrases of "%s"', (text, phrases) => {
  const { passage, nounPhrases } = read(text);
  expect(nounPhrases.map((phrase) => spanOf(passage, phrase).text)).toEqual(phrases);
});
