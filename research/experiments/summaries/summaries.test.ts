import { expect, it } from 'vitest';
import { tinySetting } from '../harness/tiny-setting.ts';
import { summaries } from './experiment.ts';
import { rougeL } from './rouge.ts';

it('counts the longest common subsequence', () => {
  const words = (text: string) => text.split(' ');
  expect(rougeL(words('four cute cats are playing'), words('there are four cats'))).toEqual({
    hits: 2,
    found: 5,
    wanted: 4,
  });
  expect(rougeL(words('a b a b'), words('b a b a')).hits).toBe(3);
});

const drugs = ['aspirin', 'heparin', 'warfarin', 'metformin', 'atenolol', 'naproxen'];
const result = (drug: string) => `Pain was lower with ${drug} than with placebo (12% vs 20%, P = 0.01).`;
const documents = drugs.map((drug) => ({
  id: drug,
  title: `A trial of ${drug}`,
  abstract: `BACKGROUND: Pain is common.\nMETHODS: Adults were randomised to ${drug} or placebo.\nRESULTS: ${result(drug)}`,
}));
const prompts = drugs.map((drug) => ({
  doc: drug,
  intervention: drug,
  comparator: 'placebo',
  outcome: 'pain',
  label: 'decreased',
  evidence: [result(drug)],
  inAbstract: true,
}));
const sets = { 'evidence-inference/documents': documents, 'evidence-inference/train': prompts.slice(0, 4) };

it('finds the marked sentence of each abstract', async () => {
  const tables = await summaries.run(tinySetting({ ...sets, 'evidence-inference/dev': prompts.slice(4) }));
  expect(tables).toContain('trained on 4 abstracts, tested on 2');
  expect(tables).toContain('| (1) + outcome | 100.0 / 100.0 / 100.0 |');
  expect(tables).toContain('| Shipped, given the questions | 100.0 / 100.0 / 100.0 |');
});

it('names a malformed row', () => {
  const setting = tinySetting({ ...sets, 'evidence-inference/dev': [prompts[4], { doc: 'naproxen' }] });
  expect(() => summaries.run(setting)).toThrow(/dev\.jsonl, row 2/);
});
