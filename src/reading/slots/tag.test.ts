import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage } from '../../text/passage.ts';
import { contains, spanOf } from '../../text/tokens.ts';
import { findConcepts } from '../concepts/find.ts';
import { tagSyntax } from '../syntax/tag.ts';
import { tagSlots } from './tag.ts';

const knowledge = builtInKnowledge();

function read(text: string) {
  const passage = parsePassage(text);
  return {
    passage,
    slots: tagSlots(passage, findConcepts(passage, knowledge), tagSyntax(passage, knowledge), knowledge),
  };
}

const TRIAL = `Apixaban versus warfarin in patients with atrial fibrillation.

METHODS: We randomly assigned 900 patients with atrial fibrillation to apixaban or warfarin.
RESULTS: `;

/** The fillers of one slot in a result sentence of the trial. */
function fillers(result: string, slot: string) {
  const { passage, slots } = read(TRIAL + result);
  return (slots.at(-1) ?? [])
    .filter((filler) => filler.slot === slot)
    .map((filler) => ({
      text: spanOf(passage, filler).text,
      core: spanOf(passage, filler.core).text,
      concept: filler.concept?.name,
    }));
}

describe('outcomes', () => {
  it.each([
    ['The rate of major bleeding was 2.1% with apixaban and 3.1% with warfarin (P<0.001).', ['rate of major bleeding']],
    ['Apixaban significantly reduced 30-day mortality.', ['30-day mortality']],
    ['Nausea, headache and dizziness were more common with warfarin.', ['Nausea', 'headache', 'dizziness']],
    ['Apixaban led to a greater reduction in pain scores than warfarin.', ['pain scores']],
    ['Systolic and diastolic blood pressure were lower with apixaban.', ['Systolic and diastolic blood pressure']],
    ['The risk of death or stroke was lower with apixaban.', ['risk of death or stroke']],
    ['There was no difference in mortality or length of stay.', ['mortality', 'length of stay']],
    ['The incidence of lower limb pain was higher with warfarin.', ['incidence of lower limb pain']],
    ['Mortality (4% vs 9%) and pain scores (2.1 vs 3.4) were lower with apixaban.', ['Mortality', 'pain scores']],
  ])('%s', (result, expected) => expect(fillers(result, 'outcome').map(({ text }) => text)).toEqual(expected));

  it('have a core without the words that count them', () => {
    expect(fillers('The incidence of pneumonia was lower with apixaban.', 'outcome')).toEqual([
      { text: 'incidence of pneumonia', core: 'pneumonia', concept: expect.stringMatching(/pneumonia/i) },
    ]);
  });
});

describe('arms', () => {
  it('keep their side all through the text', () => {
    const result = 'Bleeding was more frequent in the warfarin group and less frequent in the apixaban group.';
    expect(fillers(result, 'intervention').map(({ text }) => text)).toEqual(['apixaban']);
    expect(fillers(result, 'comparator').map(({ text }) => text)).toEqual(['warfarin']);
  });

  it('include a drug that is the subject of a change with an object', () => {
    const { passage, slots } = read('Aspirin increased bleeding.');
    expect(slots[0].map((filler) => [filler.slot, spanOf(passage, filler).text])).toEqual([
      ['intervention', 'Aspirin'],
      ['outcome', 'bleeding'],
    ]);
  });

  it('are comparators when they are controls, wherever they stand', () => {
    const { passage, slots } = read('Patients were randomly assigned to placebo or metformin.');
    const arms = slots[0]
      .filter(({ slot }) => slot !== 'population')
      .map((arm) => [arm.slot, spanOf(passage, arm).text]);
    expect(arms).toEqual([
      ['comparator', 'placebo'],
      ['intervention', 'metformin'],
    ]);
  });
});

it('reads stroke as the problem in one sentence and the outcome in the next', () => {
  const { passage, slots } = read(
    'We enrolled 200 patients with stroke. Aspirin reduced the risk of recurrent stroke.',
  );
  const ofStroke = slots.map((list) =>
    list.filter(({ core }) => spanOf(passage, core).text.includes('stroke')).map(({ slot }) => slot),
  );
  expect(ofStroke).toEqual([['problem'], ['outcome']]);
});

it('keeps every filler inside its sentence, with its core inside it, and only problems inside others', () => {
  const pieces = `${TRIAL} ( ) [ ] , - / and or of 12 % 0.5 mg no 's lower pain (VAS) rate . placebo 痛`.split(/\s+/);
  const texts = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', ' ', '', '\n')), {
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const { passage, slots } = read(parts.flat().join(''));
      expect(slots).toHaveLength(passage.sentences.length);
      slots.forEach((list, number) => {
        expect(
          list.every((filler) => contains(passage.sentences[number], filler) && contains(filler, filler.core)),
        ).toBe(true);
        expect(list.every(({ core }) => core.from < core.to)).toBe(true);
        const outer = list.filter(({ slot }) => slot !== 'problem');
        expect(outer.every(({ from }, at) => at === 0 || outer[at - 1].to <= from)).toBe(true);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});
