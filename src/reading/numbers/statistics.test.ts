import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePassage } from '../../text/passage.ts';
import { spanOf } from '../../text/tokens.ts';
import { readNumbers } from './statistics.ts';

function read(text: string) {
  const passage = parsePassage(text);
  const statistics = readNumbers(passage, passage.sentences.at(-1) ?? { from: 0, to: 0 });
  return { ...statistics, passage, texts: statistics.figures.map((figure) => spanOf(passage, figure).text) };
}

describe('P values', () => {
  it.each([
    ['P<0.001', 0.001, true],
    ['p = .20', 0.2, false],
    ['p=0·018', 0.018, true],
    ['P less than 0.05', 0.05, true],
    ['P < or = 0.01', 0.01, true],
    ['P value 0.26', 0.26, false],
    ['p-value: 0,03', 0.03, true],
    ['P > 0.05', 0.05, false],
    ['P < 0.1', 0.1, undefined],
    ['P = 0.05', 0.05, undefined],
    ['P<. 01', 0.01, true],
    ['P = 2 × 10-4', 0.0002, true],
    ['P for the difference between groups = 0.4', 0.4, false],
    ['P = NS', undefined, false],
    ['3% vs 4%, NS', undefined, false],
  ])('reads %s', (text, value, significant) => {
    const { pValues } = read(`Pain was compared (${text}).`);
    expect(pValues.map((p) => [p.value, p.significant])).toEqual([[value, significant]]);
  });

  it.each([
    ['p<0.001 for non-inferiority', 'non-inferiority'],
    ['p for interaction 0.002', 'interaction'],
    ['P(trend) = 0.02', 'trend'],
    ['both p<0.001 versus baseline', 'baseline'],
    ['test for heterogeneity, P=0.01', 'heterogeneity'],
    ['P=0.01', undefined],
  ])('knows what %s tested', (text, test) => {
    expect(read(`Pain fell from baseline (${text}).`).pValues.map((p) => p.test)).toEqual([test]);
  });

  it.each(['They got normal saline (NS).', 'Substance P was measured.', 'Group P had 12 patients.'])(
    'finds none in: %s',
    (text) => expect(read(text).pValues).toEqual([]),
  );
});

describe('estimates', () => {
  it.each([
    ['Deaths fell (RR 0.55, 95% CI 0.42 to 0.72).', ['RR', 0.55, 0.42, 0.72, -1, true]],
    [
      'It held (hazard ratio [HR], 0.85; 95% confidence interval [CI], 0.62-1.16).',
      ['HR', 0.85, 0.62, 1.16, -1, false],
    ],
    ['It rose (aOR=3.3; CI=1.9-5.93).', ['OR', 3.3, 1.9, 5.93, 1, true]],
    ['It fell (MD −2.40, 95% CI −2.88 to −1.92).', ['MD', -2.4, -2.88, -1.92, -1, true]],
    ['It fell (SMD -0.3, 95% CI -0.5--0.1).', ['SMD', -0.3, -0.5, -0.1, -1, true]],
    ['It held (difference 0.2, 95% CI -0.5-0.9).', ['MD', 0.2, -0.5, 0.9, 1, false]],
    ['Falls fell (incidence rate ratio 0.62, 0.49-0.78).', ['rate ratio', 0.62, 0.49, 0.78, -1, true]],
    ['Deaths fell (HR 0·7, 95% CI 0·6–0·9). So did strokes (0·64, 0·50–0·81).', ['HR', 0.64, 0.5, 0.81, -1, true]],
    [
      'The odds ratio for a good outcome with cooling was 5.25 (95 percent confidence interval, 1.47 to 18.76).',
      ['OR', 5.25, 1.47, 18.76, 1, true],
    ],
    ['It improved distance by 47 m relative to usual care (95% CI 26 to 68).', ['MD', 47, 26, 68, 1, true]],
    ['They had 1.7 fewer days than controls (95% CI 0.9 to 2.5 fewer).', ['MD', 1.7, 0.9, 2.5, -1, true]],
    ['Pain did not differ (-0.1 points, 95% CI -0.6 to 0.4).', ['MD', -0.1, -0.6, 0.4, -1, false]],
    ['Strokes fell (relative risk reduction 25%, 95% CI 10% to 38%).', ['RRR', 25, 10, 38, -1, true]],
    ['It held (MD 0.4 lower, 95% CI 1.2 lower to 0.3 higher).', ['MD', -0.4, -1.2, 0.3, -1, false]],
    ['The hazard ratio for survival with zinc was 0.57 (P=0.001).', ['HR', 0.57, undefined, undefined, -1, undefined]],
    ['It gave a 43% reduction in relative risk.', ['RRR', 43, undefined, undefined, -1, undefined]],
    ['It was lower (hazard ratio 0.70).', ['HR', 0.7, undefined, undefined, -1, undefined]],
    ['It was 3% vs 5% (95% CI -6.1 to 2.2).', [undefined, undefined, undefined, undefined, -1, false]],
  ])('reads: %s', (text, expected) => {
    const found = read(text).estimates.map(({ effect, side, significant }) => [
      ...[effect?.measure, effect?.value, effect?.low, effect?.high],
      ...[side, significant],
    ]);
    expect(found).toEqual([expected]);
  });

  it('reads a list of reductions', () => {
    const { estimates } = read('It lowered deaths by 25% (95% CI 12-36) and strokes by 33% (10-50).');
    expect(estimates.map(({ effect, side }) => `${effect?.value} ${side}`)).toEqual(['25 -1', '33 -1']);
  });

  it('carries a measure over to later values', () => {
    const { estimates } = read(
      'Relative risks were 3.49 (95% CI, 1.95-6.24) for surgery and 2.38 (1.48-3.82) for stents.',
    );
    expect(estimates.map(({ effect }) => `${effect?.measure} ${effect?.value}`)).toEqual(['RR 3.49', 'RR 2.38']);
  });

  it.each([
    'Relapse was 41% (95% CI 29% to 53%) with quetiapine and 79% (68% to 90%) with placebo.',
    'The median stay was 4 days (range 2-9).',
    'Heart rate (HR) fell with the drug (HR 8.5 lower).',
    'There was no difference (12% vs 14%).',
    'The prevalence in β-thalassemia was 36.2% (95% CI 28.9-43.7).',
  ])('finds none in: %s', (text) => expect(read(text).estimates).toEqual([]));

  it('reads back any difference, whatever its signs and separator', () => {
    const tenths = fc.uniqueArray(fc.integer({ min: -900, max: 900 }), { minLength: 3, maxLength: 3 });
    const separator = fc.constantFrom(' to ', '-', '–', ', ', ' - ');
    fc.assert(
      fc.property(tenths, separator, fc.constantFrom('-', '−'), (numbers, between, minus) => {
        const [low, value, high] = numbers.toSorted((a, b) => a - b).map((n) => n / 10);
        const show = (n: number) => n.toFixed(1).replace('-', minus);
        const { estimates } = read(`It changed (MD ${show(value)}, 95% CI ${show(low)}${between}${show(high)}).`);
        expect(estimates.map(({ effect }) => effect)).toEqual([{ measure: 'MD', value, low, high, level: 95 }]);
      }),
      { seed: 1 },
    );
  });
});

describe('figures', () => {
  it.each([
    [
      'Flares occurred in 57 of 260 patients and 104 of 260 (RR 0.55, 95% CI 0.42 to 0.72).',
      ['57 of 260', '104 of 260'],
    ],
    ['At 12 months, 12 (4.5%) on 20 mg and 43% (65/152) on placebo (n = 152) had died.', ['12 (4.5%)', '43% (65/152)']],
    ['In 2004 the 5-year stay was 4.2 ± 1.1 days vs 6.0 (SD 2.0) days by day 28.', ['4.2 ± 1.1', '6.0 (SD 2.0)']],
    ['Use of morphine was lower (12 mg vs 20 mg) in group 2.', ['12 mg', '20 mg']],
    ['IL-6 rose in five of 11 patients.', ['five of 11']],
  ])('reads: %s', (text, texts) => expect(read(text).texts).toEqual(texts));

  it('turns counts into shares', () => expect(read('It was 13 of 52.').figures[0].value).toBe(25));
});

describe('test accuracy', () => {
  it.each([
    ['Sensitivity and specificity were 91% (95% CI 85% to 95%) and 84%.', ['sensitivity 91', 'specificity 84']],
    [
      'It had 93% sensitivity, 90% specificity and a negative likelihood ratio of 0.08.',
      ['sensitivity 93', 'specificity 90', 'LR- 0.08'],
    ],
    ['The positive predictive value (PPV) was 0.62 and the area under the ROC curve 0.88.', ['PPV 0.62', 'AUC 0.88']],
    ['Insulin sensitivity rose by 20% and the AUC was 0.8 mg/L.', []],
  ])('reads: %s', (text, expected) => {
    expect(read(text).accuracy.map(({ measure, value }) => `${measure} ${value}`)).toEqual(expected);
  });
});

it('keeps every range inside its sentence and in order, whatever the text', () => {
  const words = 'RR OR P p = < 95% CI ( ) , ; - to 0.5 12 1.3 vs of ± % NS difference five sensitivity range . x'.split(
    ' ',
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 30, size: 'max' }), (parts) => {
      const passage = parsePassage(parts.join(' '));
      for (const sentence of passage.sentences) {
        const { pValues, estimates, figures } = readNumbers(passage, sentence);
        for (const ranges of [pValues, estimates, figures]) {
          const edges = [sentence.from, ...ranges.flatMap(({ from, to }) => [from, to - 0.5]), sentence.to];
          expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        }
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
