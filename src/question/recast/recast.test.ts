import { expect, test } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { understand } from '../understand.ts';

function read(text: string, overrides = {}) {
  const { asks, asWritten: frame } = understand(text, overrides, builtInKnowledge());
  const slots = Object.entries(frame).filter(([, mentions]) => mentions.length > 0);
  return {
    asks,
    ...Object.fromEntries(slots.map(([slot, mentions]) => [slot, mentions.map(({ text }) => text).join()])),
  };
}

test.each([
  ['Is D-dimer useful in suspected DVT?', { asks: 'accuracy', intervention: 'D-dimer', problem: 'DVT' }],
  [
    'Which is more accurate for appendicitis, CT or ultrasound?',
    { asks: 'accuracy', intervention: 'CT', comparator: 'ultrasound', problem: 'appendicitis' },
  ],
  ['Any interaction between warfarin and fluconazole?', { asks: 'safety', intervention: 'warfarin and fluconazole' }],
  ['Does cimetidine interact with other drugs?', { asks: 'safety', intervention: 'cimetidine', outcome: 'interact' }],
  [
    'Is bupropion safe for helping people stop smoking?',
    { asks: 'safety', intervention: 'bupropion', problem: 'stop smoking' },
  ],
  [
    'How much bleeding risk is there with warfarin, aspirin and Plavix together?',
    { asks: 'safety', intervention: 'warfarin, aspirin and Plavix', outcome: 'bleeding' },
  ],
  ['Does colonoscopy miss polyps?', { asks: 'accuracy', intervention: 'colonoscopy', problem: 'polyps' }],
  ['Does mammography reduce mortality?', { asks: 'effect', intervention: 'mammography', outcome: 'mortality' }],
  ['Do people with migraine have more strokes?', { asks: 'cause', intervention: 'migraine', outcome: 'strokes' }],
  ['Do people who drink coffee get diabetes?', { asks: 'effect', intervention: 'coffee', outcome: 'diabetes' }],
  ['Do diabetics do worse after MI?', { asks: 'cause', intervention: 'diabetics', problem: 'MI' }],
  [
    'Does having a vasectomy raise the risk of cancer?',
    { asks: 'effect', intervention: 'vasectomy', outcome: 'cancer' },
  ],
  ['What are the risk factors for delirium after surgery?', { asks: 'cause', problem: 'surgery', outcome: 'delirium' }],
  ['He has gout. Is he at increased risk of stroke?', { asks: 'cause', intervention: 'gout', outcome: 'stroke' }],
  ['How often does a TIA lead to stroke?', { asks: 'frequency', problem: 'TIA', outcome: 'stroke' }],
  [
    'What percentage of people with gout get kidney stones?',
    { asks: 'frequency', problem: 'gout', outcome: 'kidney stones' },
  ],
  [
    'What are the risk factors for bleeding on warfarin?',
    { asks: 'cause', outcome: 'bleeding', population: 'warfarin' },
  ],
  [
    'My patient on Norvasc has swollen ankles. Is it the drug?',
    { asks: 'safety', intervention: 'Norvasc', outcome: 'swollen ankles' },
  ],
  ['How much GI bleeding does aspirin cause?', { asks: 'cause', intervention: 'aspirin', outcome: 'GI bleeding' }],
  ['How safe is Prilosec long term?', { asks: 'safety', intervention: 'Prilosec' }],
  [
    'Does pelvic floor training help stress incontinence?',
    { asks: 'effect', intervention: 'pelvic floor training', problem: 'stress incontinence' },
  ],
  [
    'Is Celebrex easier on the stomach than ibuprofen?',
    { asks: 'effect', intervention: 'Celebrex', comparator: 'ibuprofen', outcome: 'stomach' },
  ],
  ['What should I watch for with carvedilol?', { asks: 'safety', intervention: 'carvedilol' }],
])('%s', (question, expected) => {
  expect(read(question)).toEqual(expected);
});

test.each([
  ['Does Prevacid work?', 'intervention', /lansoprazole/i],
  ['Is oxybutynin safe in an 85 year old?', 'population', /aged|older|elderly/i],
] as const)('%s has a concept for its %s', (question, slot, name) => {
  expect(understand(question, {}, builtInKnowledge()).frame[slot][0].concept?.name).toMatch(name);
});

test('a typed slot stays where it was typed', () => {
  expect(read('Do they have more strokes?', { problem: 'migraine' })).toMatchObject({ problem: 'migraine' });
});
