import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../app/knowledge.ts';
import { understand } from './understand.ts';

const read = (text: string) => understand(text, {}, builtInKnowledge());
const texts = (mentions: { text: string }[]) => mentions.map(({ text }) => text);

describe('the glossary', () => {
  test('has a brand and an idiom searched for in the words of studies, and says so', () => {
    const { frame, asWritten, corrections, notUnderstood } = read('Does Bavencio keep patients from being admitted?');
    expect([texts(frame.intervention), texts(frame.outcome)]).toEqual([['avelumab'], ['hospitalization']]);
    expect([texts(asWritten.intervention), texts(asWritten.outcome)]).toEqual([['Bavencio'], ['being admitted']]);
    expect(corrections).toContainEqual({ typed: 'Bavencio', readAs: 'avelumab' });
    expect(notUnderstood).toEqual([]);
  });

  test('does not give a name two heads', () => {
    expect(texts(read("What is the best treatment for Dupuytren's disease?").frame.problem)[0]).toMatch(
      /^Dupuytren's (?:disease|contracture)$/,
    );
  });

  test('leaves a typed slot as it was typed', () => {
    const { frame } = understand('Does it help?', { intervention: 'Bavencio' }, builtInKnowledge());
    expect(texts(frame.intervention)).toEqual(['Bavencio']);
    expect(frame.intervention[0].concept?.name).toMatch(/avelumab/i);
  });
});

test.each([
  ['Does creatine build muscle strength in older women?', 'effect', { intervention: 'creatine' }],
  ['Is naproxen rough on the kidneys?', 'safety', { intervention: 'naproxen', outcome: 'kidneys' }],
  ['How do I get ulcerative colitis into remission?', 'best-treatment', { problem: 'ulcerative colitis' }],
  [
    'Hernia: mesh repair or watchful waiting?',
    'effect',
    { intervention: 'mesh repair', comparator: 'watchful waiting' },
  ],
  [
    'Does giving young children zinc reduce diarrhea?',
    'effect',
    { population: 'young children', intervention: 'zinc' },
  ],
])('%s', (question, asks, slots) => {
  const understood = read(question);
  expect(understood.asks).toBe(asks);
  for (const [slot, text] of Object.entries(slots)) expect(texts(understood.asWritten[slot])).toEqual([text]);
});

describe("a patient's story", () => {
  test('does not narrow a question on a harm to what the drug is for', () => {
    const { frame, unused } = read('She takes naproxen for gout. Can it cause hypertension?');
    expect([frame.problem, texts(frame.outcome), unused]).toEqual([[], ['hypertension'], ['gout']]);
  });

  test('does not ask for studies of one age', () => {
    expect(read('54 yo man with gout. Does allopurinol prevent flares?').frame.population).toEqual([]);
  });

  test('does not offer the drug that failed as the best treatment', () => {
    const question = read('What is the best treatment for gout after allopurinol fails?');
    expect(question).toMatchObject({ frame: { intervention: [] }, tried: [{ text: 'allopurinol' }], unused: [] });
  });

  test('keeps the condition apart from its recurrences', () => {
    const { frame } = read('Best drug to prevent recurrences of paroxysmal AF?');
    expect(frame).toMatchObject({ outcome: [{ text: 'recurrences' }], problem: [{ text: 'paroxysmal AF' }] });
  });
});

test('to save lives is a benefit, and not a fall in survival', () => {
  expect(read('Does TXA save lives in bleeding trauma patients?').claim).toBe('better');
});

test('an example is an alternative to its class', () => {
  const { intervention } = read('What are the adverse effects of statins such as simvastatin?').frame;
  expect(intervention.map(({ text }) => text)).toEqual(['statins', 'simvastatin']);
});

test('"outcomes" name no outcome that could be higher or lower', () => {
  expect(read('Do steroids improve outcomes in bacterial meningitis?').frame.outcome).toEqual([]);
});

test('two arms are compared, even on an incidence', () => {
  const question = 'What is the effect of TOMOX on Incidence of vomiting, compared with FOLFOX4?';
  const frame = { intervention: 'TOMOX', comparator: 'FOLFOX4', outcome: 'Incidence of vomiting' };
  expect(understand(question, frame, builtInKnowledge()).asks).toBe('effect');
});

test('words typed into one slot leave the others', () => {
  const { frame } = understand('Does aspirin help migraine?', { outcome: 'migraine' }, builtInKnowledge());
  expect(frame).toMatchObject({ problem: [], outcome: [{ text: 'migraine' }] });
});

test('a choice of two drugs for a harm is a comparison', () => {
  const { frame, isYesNo } = read(
    'Is rivaroxaban or warfarin more likely to cause intracranial bleeding in atrial fibrillation?',
  );
  expect([texts(frame.intervention), texts(frame.comparator), isYesNo]).toEqual([['rivaroxaban'], ['warfarin'], false]);
});
