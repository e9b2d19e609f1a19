import { expect, it } from 'vitest';
import { tinySetting } from '../harness/tiny-setting.ts';
import { polarity } from './polarity.ts';

/** Benefit and harm use the same words, so that only their order tells them apart. */
const SENTENCES = {
  'no-outcome': 'We randomly assigned 200 patients to aspirin or placebo.',
  positive: 'Aspirin reduced mortality and increased survival.',
  negative: 'Aspirin increased mortality and reduced survival.',
  neutral: 'There was no difference in pain between the groups.',
};

function abstract(number: number) {
  const text = Object.values(SENTENCES).join(' ');
  const sentences = Object.entries(SENTENCES).map(([polarity, sentence]) => {
    const start = text.indexOf(sentence);
    return { start, end: start + sentence.length, polarity };
  });
  return { id: `a${number}`, text, sentences };
}

it('shows that word order tells benefit from harm where unigrams cannot', async () => {
  const rows = Array.from({ length: 10 }, (_, number) => abstract(number));
  const tables = await polarity.run(tinySetting({ 'polarity/train': rows, 'polarity/dev': rows.slice(0, 2) }));
  const twoWay = (features: string) =>
    tables
      .split('\n')
      .find((line) => line.startsWith(`| ${features} |`))
      ?.split(' | ')[2];
  expect(twoWay('Unigrams')).toBe('50.0 (50.0 to 50.0)');
  expect(twoWay('+ bigrams')).toBe('100.0 (100.0 to 100.0)');
  expect(tables).toContain('| SVM, all features | 100.0 (100.0 to 100.0) |');
});

it('names a malformed row', () => {
  const setting = tinySetting({
    'polarity/train': [abstract(0), { ...abstract(1), sentences: [{ polarity: 'good' }] }],
  });
  expect(() => polarity.run(setting)).toThrow(/train\.jsonl, row 2/);
});
