import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage } from '../../text/passage.ts';
import { spanOf } from '../../text/tokens.ts';
import { findConcepts } from './find.ts';

function mentionsIn(text: string) {
  const passage = parsePassage(text);
  return findConcepts(passage, builtInKnowledge()).map((range) => ({
    text: spanOf(passage, range).text,
    ...range.concept,
  }));
}
const namesOf = (mention: string, text: string) =>
  mentionsIn(text).flatMap((each) => (each.text === mention ? each.name : []));

test('finds a drug and a disease that no vocabulary has', () => {
  expect(mentionsIn('Rats treated with fluoxamidine developed glomerulomyelitis.')).toMatchObject([
    { text: 'fluoxamidine', id: '', group: 'chemical' },
    { text: 'glomerulomyelitis', id: '', group: 'disease' },
  ]);
});

test('guesses a procedure from its letters', () => {
  expect(mentionsIn('They had a fibulectomy.')).toMatchObject([{ text: 'fibulectomy', id: '', group: 'procedure' }]);
});

test('gives a short form the meaning that the text defines, before and after the definition', () => {
  const text = 'MI for smokers. We tried motivational interviewing (MI). MI did not help.';
  expect(namesOf('MI', text)).toEqual(Array(3).fill('motivational interviewing'));
});

test('does not take a short form for the last word of its long form', () => {
  expect(namesOf('FEP', 'The fractional excretion of potassium (FEP) rose. FEP then fell.')).not.toContain('potassium');
});

test.each([
  ['Calcium channel blockers were given.', ['calcium channel blocker']],
  ['An angiotensin-converting enzyme (ACE) test. ACE inhibitors were given.', ['ACE inhibitor']],
  ['It caused nausea and vomiting.', ['nausea', 'vomiting']],
  ['There were fewer breast cancer deaths.', ['breast cancer', 'mortality']],
  ['We gave aspirin-clopidogrel.', ['aspirin', 'clopidogrel']],
  ['It caused renal dysfunction.', ['kidney disease']],
])('loses no term of "%s"', (text, names) => {
  expect(mentionsIn(text).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test('does not link what a text says that something is not', () => {
  expect(mentionsIn('Non-diabetic rats had a non-statin.').filter(({ id }) => id)).toEqual([]);
});

test('does not take a derivative for its parent drug', () => {
  const mentions = mentionsIn('Cells were treated with 4-hydroxy-tamoxifen.');
  expect(mentions).toMatchObject([{ text: '4-hydroxy-tamoxifen', id: '' }]);
});

test('gives ranges in order and without overlap for any text', () => {
  const words = 'heart|failure|(HF)|HF|renal|acute|-|aspirin|(|)|.|and|ACE|inhibitor|cancer|\n\n|5|é|deficiency'.split(
    '|',
  );
  const text = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words) }, fc.string()), { size: 'medium' });
  const property = fc.property(text, (parts) => {
    const passage = parsePassage(parts.join(' '));
    let end = 0;
    for (const { from, to } of findConcepts(passage, builtInKnowledge())) {
      expect(end <= from && from < to && to <= passage.count).toBe(true);
      end = to;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
