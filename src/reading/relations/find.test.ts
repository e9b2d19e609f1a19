import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage } from '../../text/passage.ts';
import { findConcepts } from '../concepts/find.ts';
import { tagSlots } from '../slots/tag.ts';
import { tagSyntax } from '../syntax/tag.ts';
import { findRelations } from './find.ts';

const knowledge = builtInKnowledge();

function relationsIn(text: string) {
  const passage = parsePassage(text);
  const concepts = findConcepts(passage, knowledge);
  const syntax = tagSyntax(passage, knowledge);
  return findRelations(passage, concepts, syntax, tagSlots(passage, concepts, syntax, knowledge)).flat();
}

it.each([
  ['Aspirin was more effective than placebo.', ['comparison: Aspirin, placebo']],
  ['Patients were randomly assigned to heparin (n = 40) or warfarin (n = 42).', ['comparison: heparin, warfarin']],
  ['Compared with atenolol, losartan reduced the risk of stroke.', ['comparison: atenolol, losartan']],
  ['Mortality was 12% with digoxin and 20% with verapamil.', ['comparison: digoxin, verapamil']],
  ['Both ibuprofen and naproxen relieved pain.', ['alternative: ibuprofen, naproxen']],
  ['The addition of clopidogrel to aspirin increased bleeding.', ['combination: clopidogrel, aspirin']],
  [
    'Aspirin plus heparin was compared with placebo.',
    ['combination: Aspirin, heparin', 'comparison: heparin, placebo'],
  ],
  [
    'We tested morphine versus codeine or tramadol.',
    ['comparison: morphine, codeine', 'alternative: codeine, tramadol'],
  ],
  ['All took a statin (simvastatin).', ['specification: statin, simvastatin']],
  [
    'The beta-blocker atenolol was better than placebo.',
    ['specification: beta-blocker, atenolol', 'comparison: atenolol, placebo'],
  ],
  ['Metformin outperformed XQ-17.', ['comparison: Metformin, XQ-17']],
  ['Methotrexate (MTX) was well tolerated.', []],
  ['Metformin lowered glucose levels and insulin levels.', []],
  ['This was a placebo-controlled trial of aspirin.', []],
])('%s', (text, expected) => {
  expect(relationsIn(text).map(({ kind, from, to }) => `${kind}: ${from.text}, ${to.text}`)).toEqual(expected);
});

it.each([
  ['Patients were switched from warfarin to dabigatran.', 'substitute', 'to'],
  ['Morphine was replaced by codeine.', 'substitute', 'to'],
  ['Codeine was substituted for morphine.', 'substitute', 'from'],
  ['We recommend heparin rather than warfarin.', 'preference', 'from'],
])('says which is favoured: %s', (text, kind, favoured) =>
  expect(relationsIn(text)).toMatchObject([{ kind, favoured }]),
);

it('quotes the text exactly and in order, whatever the text', () => {
  const pieces =
    'aspirin heparin placebo no beta blocker ( ) ACE , - / + and or with than versus group A L 5 mg . ; 痛'.split(' ');
  const texts = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', '')), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.flat().join('');
      for (const { from, to } of relationsIn(text)) {
        expect([from.text, to.text]).toEqual([text.slice(from.start, from.end), text.slice(to.start, to.end)]);
        expect(from.start < from.end && from.end <= to.start && to.start < to.end).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('favours neither where the replacement is denied', () => {
  const relations = relationsIn('Codeine should not be substituted for morphine.');
  expect(relations.map(({ kind, favoured }) => [kind, favoured])).toEqual([['substitute', undefined]]);
});
