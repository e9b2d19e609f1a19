import { expect, it } from 'vitest';
import { parsePassage } from '../src/text/passage.ts';
import { mirroredBenefits } from './mirrored-results.ts';

it('turns only plain benefits into harms', () => {
  const passage = parsePassage(
    'Zinc reduced cough. Zinc increased nausea. Pain was lower (3% vs 9%). Sleep was better.',
  );
  const mirrored = mirroredBenefits({ id: 'a', passage, labels: ['positive', 'negative', 'positive', 'positive'] });
  expect(mirrored?.passage.text).toBe(
    'Zinc increased cough. Zinc increased nausea. Pain was lower (3% vs 9%). Sleep was worse.',
  );
  expect(mirrored?.labels).toEqual(['negative', undefined, undefined, 'negative']);
});
