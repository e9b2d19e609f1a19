import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../app/knowledge.ts';
import { UsageError } from '../shapes/errors.ts';
import type { SlotOverrides } from '../shapes/question.ts';
import { LONGEST_QUESTION, understand } from './understand.ts';

const read = (text: string, overrides: SlotOverrides = {}) => understand(text, overrides, builtInKnowledge());
const texts = (mentions: { text: string }[]) => mentions.map(({ text }) => text);

describe('triage', () => {
  test.each([
    ['Which form does the nursing home need?', 'non-clinical', 'other'],
    ['What is causing her anemia?', 'specific', 'diagnosis'],
    ['What is Mexitil?', 'no-evidence', 'other'],
    ['What is the drug of choice for epididymitis?', 'intervention', 'therapy'],
    ['do CCBs cut mortality in pts after MI?', 'intervention', 'therapy'],
    ['Is sertraline safe while breastfeeding?', 'intervention', 'harm'],
    ['What are the causes of hypomagnesemia?', 'no-intervention', 'cause'],
    ['How accurate is a mammogram for breast cancer?', 'no-intervention', 'diagnosis'],
    ['How common is vitiligo?', 'no-intervention', 'prognosis'],
  ])('%s', (question, leaf, type) => {
    expect(read(question).triage).toMatchObject({ leaf, type });
  });

  test.each(['What is causing her anemia?', 'What should I do about his gout?', 'Is her cough from the lisinopril?'])(
    'each question offered for "%s" is general and has a concept to search for',
    (question) => {
      const { reformulations } = read(question).triage;
      expect(reformulations).not.toEqual([]);
      for (const { triage, frame, notUnderstood } of reformulations.map((offered) => read(offered))) {
        expect(triage.leaf).not.toBe('specific');
        expect(notUnderstood).toEqual([]);
        expect(Object.values(frame).flat()).not.toEqual([]);
        for (const mention of Object.values(frame).flat()) expect(mention.concept).toBeDefined();
      }
    },
  );

  test('anemia is offered with its kinds', () => {
    const { reformulations } = read('What is causing her anemia?').triage;
    expect(reformulations[0]).toBe('What causes anemia?');
    expect(reformulations.filter((offered) => /^What causes .+ anemia\?$/.test(offered)).length).toBeGreaterThan(1);
  });
});

describe('mentions', () => {
  test('have a core and a concept, through brands and shorthand', () => {
    const { frame } = read('Does high-dose Lipitor reduce recurrent MI?');
    expect(frame.intervention).toMatchObject([{ text: 'high-dose Lipitor', core: { text: 'Lipitor' } }]);
    expect(frame.intervention[0].concept?.name).toMatch(/atorvastatin/i);
    expect(frame.outcome[0].concept?.id).toBe('D009203');
  });

  test('"no aspirin" is not aspirin', () => {
    expect(read('Does aspirin prevent stroke vs no aspirin?').frame.comparator[0].concept).toBeUndefined();
  });

  test('a story gives the patient, and what was tried is not asked about', () => {
    const { frame, asks } = read('15-year-old boy, already tried tetracycline. What is the best treatment for acne?');
    expect([texts(frame.population), texts(frame.problem), frame.intervention, asks]).toEqual([
      ['15-year-old boy'],
      ['acne'],
      [],
      'best-treatment',
    ]);
  });

  test('what follows "than" is the comparator even where no rule fits', () => {
    const { frame } = read('Would you say he sleeps any more soundly on trazodone than on zolpidem?');
    expect([texts(frame.intervention), texts(frame.comparator)]).toEqual([['trazodone'], ['zolpidem']]);
  });
});

describe('typed slots', () => {
  test('replace what was read, and are marked', () => {
    const { frame, typed } = read('Does aspirin prevent stroke in diabetes?', {
      intervention: 'verapamil or diltiazem',
      problem: '',
    });
    expect([texts(frame.intervention), frame.problem, texts(frame.outcome)]).toEqual([
      ['verapamil', 'diltiazem'],
      [],
      ['stroke'],
    ]);
    expect(typed).toEqual(['problem', 'intervention']);
  });

  test('stay whole when they describe an arm', () => {
    const arm = `${'aspirin 100 mg daily for 12 weeks, with advice on diet and exercise or smoking, '.repeat(8)}then placebo`;
    const { frame } = read(`What is the effect of ${arm} on pain, compared with ${arm}?`, { intervention: arm });
    expect(texts(frame.intervention)).toEqual([arm]);
  });
});

describe('spelling', () => {
  test.each([
    ['amoxacilin', 'amoxicillin'],
    ['metformn', 'metformin'],
    ['hydroxazine', 'hydroxyzine'],
  ])('%s is shown to be read as %s', (typed, readAs) => {
    const { corrections, frame } = read(`Is ${typed} safe?`);
    expect(corrections).toEqual([{ typed, readAs }]);
    expect([frame.intervention[0].text, frame.intervention[0].concept?.name.toLowerCase()]).toEqual([typed, readAs]);
  });

  test('the neighbour decides between two words', () => {
    expect(read('What causes myocardial infaction?').corrections).toEqual([
      { typed: 'infaction', readAs: 'infarction' },
    ]);
  });

  test.each([
    'hydroxyzine',
    'hydralazine',
    'clonidine',
    'Klonopin',
    'quinine',
    'quinidine',
    'hydrolozine',
    'lorvatinib',
    'Similac',
  ])('%s is never taken for something else', (name) => {
    const { corrections, frame } = read(`Is ${name} safe?`);
    expect([corrections, texts(frame.intervention)]).toEqual([[], [name]]);
  });

  test('an unknown word is shown and kept', () => {
    const { notUnderstood, frame } = read('Does zorblax help nonvenereal conjunctivitis?');
    expect([notUnderstood, texts(frame.intervention)]).toEqual([['zorblax'], ['zorblax']]);
  });
});

test.each([
  ['Therapeutic anticoagulation in trauma: is it safe?', true],
  ['A short stay or a day ward: are they effective?', true],
  ['Aripiprazole: a new risk factor for gambling?', true],
  ['Ferritin as a diagnostic tool in hemochromatosis?', true],
  ['Is heat or ice better for a sprain?', false],
  ['heat vs ice for a sprain?', false],
  ['How well does heat work?', false],
  ['gout?', false],
])('%s is a yes-or-no question: %s', (question, isYesNo) => {
  expect(read(question).isYesNo).toBe(isYesNo);
});

describe('bad input', () => {
  test.each(['', ' \n', '?!'])('%j is empty', (text) => {
    expect(() => read(text)).toThrow(UsageError);
  });

  test('a long question or slot is refused with the limit', () => {
    expect(() => read('word '.repeat(10_000))).toThrow(`limit is ${LONGEST_QUESTION}`);
    expect(() => read('Does it work?', { outcome: 'x'.repeat(LONGEST_QUESTION + 1) })).toThrow(/^The outcome has/);
  });

  test('any wording gives mentions that are substrings at their offsets', () => {
    const words =
      `does is which what aspirin placebo stroke children reduce more better than vs compared with in for to of or and
      the it no , ( ) : ? . - " 's 5 weeks safe those given constructor __proto__ NEAR( * é 漢 😀 healing w/`.split(
        /\s+/,
      );
    const wordings = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 14 }).map((list) => list.join(' '));
    fc.assert(
      fc.property(fc.oneof(wordings, wordings, fc.string({ unit: 'binary' })), (text) => {
        fc.pre(/[\p{L}\p{N}]/u.test(text));
        for (const mention of [
          ...Object.values(read(text).frame).flat(),
          ...read('Why?', { outcome: text }).frame.outcome,
        ]) {
          expect(mention.text).not.toBe('');
          for (const span of [mention, mention.core ?? mention])
            expect(text.slice(span.start, span.end)).toBe(span.text);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
