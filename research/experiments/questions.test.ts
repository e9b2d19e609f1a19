import { expect, test } from 'vitest';
import { tinySetting } from './harness/tiny-setting.ts';
import { questions } from './questions.ts';

const WORDINGS = {
  'non-clinical': 'Will insurance pay the bill for X?',
  specific: 'Why does she still have X?',
  'no-evidence': 'Another name for X?',
  intervention: 'Best treatment of X?',
  'no-intervention': 'How common is X?',
};

const rows = (diseases: string[]) =>
  Object.entries(WORDINGS).flatMap(([leaf, wording]) =>
    diseases.map((disease) => ({ id: leaf + disease, question: wording.replace('X', disease), leaf, type: 'other' })),
  );

test('words tell the leaves apart where diseases cannot', async () => {
  const setting = tinySetting({
    'asked/train': rows(['gout', 'asthma', 'acne', 'anemia', 'psoriasis', 'migraine', 'measles']),
    'asked/dev': rows(['eczema']),
  });
  const output = await questions.run(setting);
  const [words, , , , concepts] = (output.match(/^\| flat \| SVM \|.*/m)?.[0].match(/[\d.]+/g) ?? []).map(Number);
  expect(words).toBe(100);
  expect(concepts).toBeLessThan(30);
  expect(output.match(/^\| (?:ladder|flat) /gm)).toHaveLength(14);
  expect(output).toMatch(/\| SVM ladder on Words\+ST \| 100\.0/);
  expect(await questions.run(setting)).toBe(output);
});

test('an unknown leaf is reported with its row', () => {
  const setting = tinySetting({
    'asked/train': [...rows(['gout']), { id: 'x', question: 'Why?', leaf: 'twig', type: 'other' }],
  });
  expect(() => questions.run(setting)).toThrow(/train\.jsonl, row 6/);
});
