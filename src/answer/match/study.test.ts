import { expect, test } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { readDocument } from '../../reading/read.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import { matchStudy } from './study.ts';

const knowledge = builtInKnowledge();

function match(slots, arms, results) {
  const frame = Object.fromEntries(
    SLOTS.map((slot) => [slot, slots[slot] ? [{ start: 0, end: slots[slot].length, text: slots[slot] }] : []]),
  );
  const abstract = `METHODS: We randomised 900 adults with type 2 diabetes to ${arms}.\nRESULTS: ${results}`;
  return matchStudy(frame, readDocument({ id: 'trial', title: 'A randomised trial', abstract }, knowledge), knowledge);
}

const HEAD_TO_HEAD = [
  'ramipril or atenolol',
  'Mortality was lower with ramipril than with atenolol (8% vs 14%; RR 0.57, 95% CI 0.40 to 0.81).',
];

test('B versus A answers A versus B with its labels turned and its numbers as quoted', () => {
  const [found] = match(
    { intervention: 'atenolol', comparator: 'ramipril', outcome: 'mortality' },
    ...HEAD_TO_HEAD,
  ).findings;
  expect(found).toMatchObject({ direction: 'increased', polarity: 'negative', flipped: true });
  expect(found.finding).toMatchObject({
    direction: 'decreased',
    intervention: { text: 'ramipril' },
    effect: { value: 0.57 },
    arms: { intervention: { text: '8%' } },
  });
});

test('a class matches its members, and survival is mortality turned round', () => {
  const { findings, misses } = match(
    { intervention: 'ACE inhibitors', comparator: 'beta blockers', outcome: 'survival' },
    ...HEAD_TO_HEAD,
  );
  expect(misses).toEqual([]);
  expect(findings[0]).toMatchObject({ direction: 'increased', polarity: 'positive', flipped: false });
});

test.each([
  ['intervention', { intervention: 'lisinopril', outcome: 'mortality' }],
  ['comparator', { intervention: 'ramipril', comparator: 'placebo', outcome: 'mortality' }],
  ['outcome', { intervention: 'ramipril', outcome: 'cough' }],
  ['problem', { problem: 'type 1 diabetes', intervention: 'ramipril', outcome: 'mortality' }],
])('a study of another %s misses that slot', (slot, slots) => {
  expect(match(slots, ...HEAD_TO_HEAD).misses).toContain(slot);
});

test('a result for A plus B against placebo is no result for A', () => {
  const results = 'Stroke was less frequent with perindopril plus indapamide than with placebo (P=0.001).';
  const slots = { intervention: 'perindopril', comparator: 'placebo', outcome: 'stroke' };
  expect(match(slots, 'perindopril plus indapamide or placebo', results).findings).toEqual([]);
});

test('a result for A plus B against B is a result for A', () => {
  const results = 'Bleeding was more frequent with clopidogrel plus aspirin than with aspirin alone (P=0.001).';
  const { findings } = match(
    { intervention: 'clopidogrel', outcome: 'bleeding' },
    'clopidogrel plus aspirin or aspirin alone',
    results,
  );
  expect(findings[0]).toMatchObject({ direction: 'increased', polarity: 'negative' });
});
