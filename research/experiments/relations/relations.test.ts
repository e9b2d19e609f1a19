import { expect, it } from 'vitest';
import { tinySetting } from '../harness/tiny-setting.ts';
import { relations } from './relations.ts';

const row = (text: string, kind: string, from: string, to: string) => ({ text, relations: [{ kind, from, to }] });

it('counts right, wrong and missing relations for each method', async () => {
  const rows = [
    row('Aspirin versus placebo.', 'comparison', 'Aspirin', 'placebo'),
    row('They took a statin (simvastatin).', 'specification', 'statin', 'simvastatin'),
    row('Patients were randomized to heparin or warfarin.', 'comparison', 'heparin', 'warfarin'),
  ];
  const tables = await relations.run(tinySetting({ 'relations/dev': rows }));
  expect(tables).toContain('| Cue words, with parentheses | 2 | 1 | 0 | 0 |');
  expect(tables).toContain('| Cue words, without parentheses | 1 | 1 | 1 | 0 |');
  expect(tables).toContain('| Shipped | 3 | 0 | 0 | 0 |');
});

it('names a malformed row', () => {
  const setting = tinySetting({ 'relations/dev': [row('A or B.', 'alternative', 'A', 'B'), { text: 7 }] });
  expect(() => relations.run(setting)).toThrow(/dev\.jsonl, row 2/);
});
