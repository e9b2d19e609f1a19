import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../app/knowledge.ts';
import { toAnalysis } from './analysis.ts';
import { readText } from './read.ts';

const knowledge = builtInKnowledge();
const analyze = (text) => toAnalysis(readText(text, knowledge));

const TRIAL = 'METHODS: We randomised 400 adults with angina to aspirin or placebo.';
const findingsOf = (results, methods = TRIAL) =>
  analyze(`${methods}\nRESULTS: ${results}`).sentences.flatMap(({ findings }) => findings);
const labelsOf = (results) =>
  findingsOf(results).map(({ outcome, direction, polarity }) => [outcome.text.toLowerCase(), direction, polarity]);

describe('findings', () => {
  test('a finding has its arms, their figures, the effect and the time', () => {
    const [finding] = findingsOf(
      'At 12 months, mortality was lower with aspirin than with placebo (8% vs 14%; RR 0.57, 95% CI 0.40 to 0.81; P=0.002).',
    );
    expect(finding).toMatchObject({
      intervention: { text: 'aspirin' },
      comparator: { text: 'placebo' },
      outcome: { text: 'mortality' },
      direction: 'decreased',
      polarity: 'positive',
      effect: { measure: 'RR', value: 0.57, low: 0.4, high: 0.81 },
      arms: { intervention: { text: '8%' }, comparator: { text: '14%' } },
      p: { text: 'P=0.002' },
      timepoint: { text: '12 months' },
    });
  });

  test.each([
    [
      'Mortality was significantly higher with placebo than with aspirin (P=0.01).',
      [['mortality', 'decreased', 'positive']],
    ],
    [
      'Survival was significantly lower with aspirin than with placebo (P=0.01).',
      [['survival', 'decreased', 'negative']],
    ],
    ['The reduction in pain was smaller with aspirin than with placebo (P=0.01).', [['pain', 'increased', 'negative']]],
    ['Aspirin reduced mortality (RR 0.85, 95% CI 0.70 to 1.04).', [['mortality', 'no-difference', 'neutral']]],
    [
      'Aspirin reduced stroke (P=0.01) but increased bleeding (P=0.02).',
      [
        ['stroke', 'decreased', 'positive'],
        ['bleeding', 'increased', 'negative'],
      ],
    ],
    [
      'Aspirin did not result in lower mortality, reduced pain, or improved quality of life.',
      [
        ['mortality', 'no-difference', 'neutral'],
        ['pain', 'no-difference', 'neutral'],
        ['quality of life', 'no-difference', 'neutral'],
      ],
    ],
  ])('%s', (results, expected) => {
    expect(labelsOf(results)).toEqual(expected);
  });

  test('a ratio written before its outcome belongs to it', () => {
    const findings = findingsOf(
      'HRs were 0.76 (0.69-0.85) for fractures, 0.98 (0.82-1.18) for total mortality, and 1.15 (1.03-1.28) for the global index.',
    );
    expect(findings.find(({ outcome }) => outcome.text.includes('mortality'))).toMatchObject({
      direction: 'no-difference',
      effect: { value: 0.98 },
    });
  });

  test('relief of several symptoms is a benefit for each', () => {
    const labels = labelsOf(
      'Complete freedom from symptoms (nausea, heartburn) was greater with aspirin than with placebo (74% vs 47%, P<0.001).',
    );
    expect(labels.map(([, , polarity]) => polarity)).toEqual(['positive']);
  });

  test('a lettered group is named by what it was given', () => {
    const methods = 'METHODS: Patients were randomised to placebo (group A) or ondansetron (group B).';
    const [finding] = findingsOf('Vomiting was more frequent in group A than in group B (P=0.01).', methods);
    expect([finding.intervention.text, finding.comparator.text, finding.direction]).toEqual([
      'ondansetron',
      'placebo',
      'decreased',
    ]);
  });

  test('the treatment added is the one on trial', () => {
    const methods = 'METHODS: We randomised 500 adults to compression or compression plus surgery.';
    const [finding] = findingsOf(
      'Ulcer recurrence was 56% in the compression group and 31% in the compression plus surgery group (P<0.01).',
      methods,
    );
    expect([finding.intervention.text, finding.polarity]).toEqual(['compression plus surgery', 'positive']);
  });

  test('the patients of a conclusion are not its outcomes', () => {
    const labels = labelsOf(
      'Aspirin improved quality of life in patients with severe heart failure and life-threatening arrhythmias.',
    );
    expect(labels.map(([outcome]) => outcome)).toEqual(['quality of life']);
  });

  test.each([
    ['words and ratio disagree', 'Mortality was lower with aspirin than with placebo (RR 1.50, 95% CI 1.10 to 2.00).'],
    ['bare figures', 'Mortality was 8% with aspirin and 9% with placebo.'],
    ['a change within one arm', 'Pain decreased significantly from baseline in the aspirin group (P<0.001).'],
  ])('no label is given for %s', (_, results) => {
    expect(findingsOf(results)).toMatchObject([{ polarity: 'unclear' }]);
    expect(findingsOf(results)[0].direction).toBeUndefined();
  });

  test.each([
    ['non-inferiority', 'Aspirin was non-inferior to placebo for stroke (P<0.001 for non-inferiority).'],
    ['within-arm', 'Pain decreased significantly in both groups (P<0.001).'],
    ['composite', 'The composite of death or stroke was lower with aspirin (HR 0.70, 95% CI 0.55 to 0.89).'],
    ['surrogate', 'LDL cholesterol was lower with aspirin than with placebo (P=0.01).'],
    ['inconclusive', 'Mortality did not differ between the groups (RR 0.90, 95% CI 0.40 to 2.10).'],
  ])('flags %s', (flag, results) => {
    expect(findingsOf(results)[0].flags).toContain(flag);
  });
});

describe('any text', () => {
  function expectSpansHold(value, text) {
    if (value === null || typeof value !== 'object') return;
    if ('start' in value) expect(text.slice(value.start, value.end)).toBe(value.text);
    for (const inner of Object.values(value)) expectSpansHold(inner, text);
  }

  const pieces = fc.constantFrom(
    ...`RESULTS: \n . , ; ( ) aspirin placebo group A groups B than vs with and but not no lower reduced improvement in mortality pain
    primary outcome was 12% 0.5 RR 95% CI to P = < respectively received plus the patients from baseline at 6 months 患者 -`.split(
      / +/,
    ),
  );

  test('gives offsets that lead back to it', () => {
    const prose = fc.array(pieces, { maxLength: 45, size: 'max' }).map((words) => `RESULTS: ${words.join(' ')}`);
    fc.assert(
      fc.property(
        fc.oneof({ arbitrary: fc.string({ unit: 'binary' }), weight: 1 }, { arbitrary: prose, weight: 9 }),
        (text) => expectSpansHold(analyze(text), text),
      ),
      { seed: 1, numRuns: 600 },
    );
  });

  test.each(['pain was lower with aspirin (P=0.01) than in group A and ', '( ', 'a', 'Pain fell with aspirin (AS). '])(
    '100 KB of "%s" is read',
    (piece) => {
      const text = `RESULTS: ${piece.repeat(100_000 / piece.length)}`;
      expect(analyze(text).sentences.at(-1).end).toBe(text.trimEnd().length);
    },
  );

  test('is read the same whatever came before', () => {
    const text = `${TRIAL}\nRESULTS: MI was less frequent with aspirin (P=0.01).`;
    const first = analyze(text);
    analyze('Mitral incompetence (MI) was treated with ASPIRIN.');
    expect(analyze(text)).toEqual(first);
  });
});

describe('layers', () => {
  const TEXT = `${TRIAL}\nRESULTS: Mortality was lower with aspirin than with placebo (8% vs 14%; P=0.002).`;

  test('what a text is about is told without the models of its grammar and results', () => {
    const used = new Set<string>();
    const reading = readText(TEXT, { ...knowledge, weights: (name) => used.add(name) && knowledge.weights(name) });
    expect(reading.discourse.conceptAt.some((named) => named?.concept.name === 'aspirin')).toBe(true);
    const later = ['parts-of-speech', 'slot-words', 'sentence-polarity'];
    expect(later.filter((name) => used.has(name))).toEqual([]);
    expect(reading.sentences[1].polarity).toBe('positive');
    expect(later.filter((name) => used.has(name))).toEqual(later);
  });

  test('they are the same in any order of use, with other texts read between, and in a copy of a sentence', () => {
    const whole = readText(TEXT, knowledge).sentences.map((sentence) => ({ ...sentence }));
    const layers = ['slots', 'statistics', 'relations', 'findings', 'polarity', 'isDisputed'] as const;
    fc.assert(
      fc.property(fc.shuffledSubarray([...layers], { minLength: 3 }), (order) => {
        const { sentences } = readText(TEXT, knowledge);
        for (const layer of order) {
          analyze('Pain rose with ibuprofen (3 vs 2 points).');
          expect(sentences.map((sentence) => sentence[layer])).toEqual(whole.map((sentence) => sentence[layer]));
        }
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});
