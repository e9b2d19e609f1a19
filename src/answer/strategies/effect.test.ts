// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { higher, lower, QUESTION, same, trial } from '../../../test/support/heart-failure.ts';
import { ask, quotesOf } from '../../../test/support/invented.ts';
import type { Answer } from '../../shapes/answer.ts';
import { evidenceLabel, figuresOf, notesOf } from '../../shapes/wording.ts';

const labels = (answer: Answer) => quotesOf(answer).flatMap((evidence) => evidenceLabel(evidence)?.text ?? []);
const cited = ({ documents }: Answer) => documents.map(({ id }) => id);

describe('the outcome of a finding', () => {
  const STROKE = 'Does metoprolol reduce stroke in heart failure?';
  const on = (outcome: string) => lower().replace('Mortality', outcome);

  it.each(['Stroke volume', 'The cost of stroke'])('"%s" is another outcome', async (outcome) => {
    expect((await ask([trial('a', on(outcome))], STROKE)).verdict).toBe('insufficient');
  });

  it('is the whole where a study reports the whole and a part', async () => {
    const part = 'Metoprolol had no significant effect on haemorrhagic stroke compared with placebo (P = 0.3).';
    const answer = await ask([trial('a', `${part} ${on('Stroke')}`)], STROKE);
    expect(answer).toMatchObject({ verdict: 'decreased', summary: [{ quote: on('Stroke') }] });
  });

  it('is named, and gives no yes, where it is only a part', async () => {
    const answer = await ask([trial('a', on('Haemorrhagic stroke'))], STROKE);
    expect(answer.bottomLine).toMatch(/^Haemorrhagic stroke: lower/);
    expect(answer.reply).toBe('maybe');
  });

  it('is flagged as composite where it is joined to death', async () => {
    const results =
      'Metoprolol lowered the risk of death from any cause or hospitalization compared with placebo (P = 0.01).';
    const { summary } = await ask([trial('a', results)], 'Does metoprolol reduce hospitalization in heart failure?');
    expect(notesOf(summary[0])).toContain('composite outcome');
  });

  it('may take its qualifier from the title', async () => {
    const results = 'Continuous abstinence was higher with varenicline than with placebo (44% vs 18%; P < 0.001).';
    const study = trial('a', results, { drug: 'varenicline', problem: 'smoking' });
    const answer = await ask([study], 'Does varenicline help people quit smoking?');
    expect(answer).toMatchObject({ reply: 'yes', summary: [{ polarity: 'positive' }] });
  });
});

describe('a label is withheld', () => {
  it.each([
    ['between two doses', 'Mortality was similar with 50 mg metoprolol and 200 mg metoprolol.'],
    ['in every arm', 'Mortality significantly decreased with metoprolol in all three study groups.'],
    [
      'between kinds of patient',
      'With metoprolol, mortality was higher in patients with diabetes than in patients without it (P = 0.01).',
    ],
    ['between two other arms', 'Mortality did not differ significantly between digoxin and placebo (P = 0.4).'],
    [
      'where the outcome is not in the quote',
      'Mortality was recorded for every patient. The difference between the groups was not significant (P = 0.2).',
    ],
  ])('%s', async (_, results) => {
    expect(labels(await ask([trial('a', results)], QUESTION))).toEqual([]);
  });

  it('where reaching a target is less of the outcome', async () => {
    const results =
      'More patients achieved an HbA1c below 7% with metformin than with placebo (46% vs 14%; P < 0.001).';
    const answer = await ask(
      [trial('a', results, { drug: 'metformin', problem: 'diabetes' })],
      'Does metformin lower HbA1c?',
    );
    expect(answer.verdict).toBe('unclear');
  });

  it("and the authors' conclusion is quoted in its place", async () => {
    const conclusion = 'Metoprolol may reduce mortality in heart failure.';
    const study = trial('a', 'Mortality was 10%, 12% and 15%.', { more: `\nCONCLUSIONS: ${conclusion}` });
    expect(await ask([study], QUESTION)).toMatchObject({ verdict: 'unclear', summary: [{ quote: conclusion }] });
  });
});

describe('arms and figures', () => {
  it('says which of two treatments a result favours, and calls neither a harm', async () => {
    const study = trial('a', lower('carvedilol', 'metoprolol'), { drug: 'carvedilol', against: 'metoprolol' });
    const answer = await ask([study], 'Is metoprolol better than carvedilol for mortality in heart failure?');
    expect(evidenceLabel(answer.summary[0])?.text).toBe('favours carvedilol');
    expect(answer.bottomLine).not.toMatch(/harm/);
  });

  it('takes the sizes of two reductions for no pair of arms', async () => {
    const results =
      'Compared with placebo, metoprolol reduced mortality by 40% (P = 0.001) and sudden death by 50% (P = 0.001).';
    const answer = await ask([trial('a', results)], QUESTION);
    expect([answer.verdict, figuresOf(answer.summary[0])]).toEqual(['decreased', []]);
  });
});

describe('the studies that count', () => {
  it('leaves out children where adults are asked about, and marks them where no one is', async () => {
    const study = trial('a', lower(), { title: 'Metoprolol in children with heart failure: a randomised trial' });
    const ofAdults = await ask([study], 'Does metoprolol reduce mortality in adults with heart failure?');
    expect(ofAdults.verdict).toBe('insufficient');
    expect((await ask([study], QUESTION)).bottomLine).toMatch(/in children/);
  });

  it.each([
    ['an exact size', { size: 3991 }],
    ['a name', { title: 'Metoprolol in heart failure: the BEACON trial' }],
  ])('counts two reports that share %s once', async (_, shared) => {
    const { groups } = await ask([trial('a', lower(), shared), trial('b', lower(), shared)], QUESTION);
    expect(groups[0].evidence).toMatchObject([{ alsoReportedIn: [expect.any(String)] }]);
  });

  it("does not let a trial's early gain hide its later report", async () => {
    const early = trial('early', lower().replace('Mortality', '30-day mortality'), { size: 3991 });
    const answer = await ask([early, trial('late', same(), { size: 3991 })], QUESTION);
    expect(cited(answer).sort()).toEqual(['early', 'late']);
    expect(answer.reply).toBe('maybe');
  });

  it('prefers a study that set out to measure the outcome to one that mentions it', async () => {
    const built = trial('built', lower(), { title: 'Effect of metoprolol on mortality in heart failure' });
    const passing = trial('passing', higher().replace(/RR[^;]*; /, ''), {
      title: 'Metoprolol, digoxin and sleep in heart failure',
      size: 200,
    });
    expect(await ask([built, passing], QUESTION)).toMatchObject({ verdict: 'decreased', summary: [{ doc: 'built' }] });
  });

  it('gives no "not shown" from a few patients', async () => {
    const answer = await ask([trial('a', same(), { size: 60 })], QUESTION);
    expect(answer).toMatchObject({ verdict: 'no-difference', reply: 'maybe' });
  });

  it('with no outcome asked, passes over a result that the conclusion does not bear out', async () => {
    const aside = 'Fatigue did not differ significantly between metoprolol and placebo (P = 0.6).';
    const main = 'Symptoms improved significantly more with metoprolol than with placebo (P = 0.001).';
    const study = trial('a', `${aside} ${main}`, {
      more: '\nCONCLUSIONS: Metoprolol improves symptoms in heart failure.',
    });
    const answer = await ask([study], 'Does metoprolol work for heart failure?');
    expect([answer.reply, quotesOf(answer).some(({ quote }) => quote === aside)]).toEqual(['yes', false]);
  });
});

it('does not take a calcium channel blocker for calcium', async () => {
  const study = trial('a', lower('a calcium channel blocker'), { drug: 'a calcium channel blocker' });
  expect((await ask([study], 'Does calcium reduce mortality in heart failure?')).verdict).toBe('insufficient');
});

it('finds the results of an abstract that kept only one of its headings', async () => {
  const abstract = `To assess metoprolol in heart failure.\nMAIN MEASURES: Deaths were counted in 900 patients.\n${lower()}\nMetoprolol reduces mortality.`;
  expect((await ask([trial('a', '', { abstract })], QUESTION)).verdict).toBe('decreased');
});

it('answers a question on a symptom with that symptom, and not with what else was measured', async () => {
  const results = `Quality of life did not differ significantly between exercise and usual care (P = 0.4). Fatigue was lower with exercise than with usual care (P = 0.001).`;
  const study = trial('a', results, { drug: 'exercise', against: 'usual care', problem: 'cancer' });
  const answer = await ask([study], 'Does exercise help cancer-related fatigue?');
  expect(answer.summary.map(({ polarity }) => polarity)).toEqual(['positive']);
});

it('does not take a study of safety for one of whether a treatment works', async () => {
  const study = trial('a', same(), { title: 'Safety of metoprolol in heart failure: a randomised trial' });
  expect((await ask([study], 'Does metoprolol work for heart failure?')).verdict).toBe('insufficient');
});

it('never reads praise as a harm', async () => {
  const conclusion = 'A more precise conclusion is that exercise is beneficial for individuals with fatigue.';
  const study = trial('a', 'All were followed up.', {
    drug: 'exercise',
    problem: 'fatigue',
    more: `\nCONCLUSIONS: ${conclusion}`,
  });
  const { summary } = await ask([study], 'Does exercise help fatigue?');
  expect(summary.map(({ quote, polarity }) => [quote, polarity === 'negative'])).toEqual([[conclusion, false]]);
});

it('takes "medical therapy" for a control, and not for a rival', async () => {
  const [large, small] = [
    trial('large', lower('metoprolol', 'medical therapy'), { against: 'medical therapy' }),
    trial('small', same(), { size: 80 }),
  ];
  expect(await ask([large, small], QUESTION)).toMatchObject({ verdict: 'decreased', reply: 'yes' });
});

it('gives no plain yes beside a trial that found harm', async () => {
  const answer = await ask([trial('a', lower(), { size: 9000 }), trial('b', higher(), { size: 1000 })], QUESTION);
  expect([answer.reply, answer.bottomLine]).toEqual(['maybe', expect.stringMatching(/results differ/)]);
});

it('does not label a result as null that was so only at first', async () => {
  const results =
    'Mortality with metoprolol and placebo was similar at one month, but thereafter was lower (P < 0.001) with metoprolol.';
  expect((await ask([trial('a', results)], QUESTION)).verdict).toBe('decreased');
});

it('offers the conclusion of a study on the subject as a near miss, where nothing matches in full', async () => {
  const conclusion = 'Metoprolol reduces mortality in heart failure.';
  const study = trial('a', lower(), { more: `\nCONCLUSIONS: ${conclusion}` });
  const answer = await ask([study], 'Does metoprolol reduce mortality in children with heart failure?');
  expect(answer).toMatchObject({
    verdict: 'insufficient',
    summary: [],
    nearMisses: [{ quote: conclusion, misses: ['population'] }, { quote: lower() }],
  });
});

it('does not let one drug without an effect speak for its class', async () => {
  const answer = await ask([trial('a', same())], 'Do beta blockers reduce mortality in heart failure?');
  expect(answer).toMatchObject({ verdict: 'no-difference', reply: 'maybe' });
});

describe('no label is given', () => {
  it('to the null result of a lower dose, where the drug worked', async () => {
    const low = 'With the lower dose of metoprolol, mortality did not differ from that with placebo (P = 0.3).';
    const study = trial('a', `${low}\nCONCLUSIONS: Metoprolol is an effective and beneficial treatment.`);
    expect(labels(await ask([study], QUESTION))).toEqual([]);
  });

  it('to a trial of a remedy for what the drug caused', async () => {
    const results = 'The time to resolution of angioedema did not differ between the groups (P = 0.6).';
    const title = 'Icatibant for enalapril-induced angioedema';
    const study = trial('a', results, { title, drug: 'icatibant', problem: 'enalapril-induced angioedema' });
    expect(labels(await ask([study], 'Does enalapril cause angioedema?'))).toEqual([]);
  });

  it('to an effect that was not seen', async () => {
    const study = trial('a', 'Metoprolol was well tolerated, but cognition-enhancing effects were not recorded.');
    expect(labels(await ask([study], 'Does metoprolol improve cognition in heart failure?'))).toEqual([]);
  });

  it('between two treatments that were each compared with a third', async () => {
    const results =
      'Both drugs showed a significant decrease in mortality compared with conventional therapy: digoxin (RR, 0.40; 95% CI, 0.27-0.58) and metoprolol (RR, 0.48; 95% CI, 0.30-0.76).';
    const study = trial('a', results, { title: 'Metoprolol or digoxin in heart failure' });
    expect(
      labels(await ask([study], 'Is mortality lower with metoprolol than with digoxin in heart failure?')),
    ).toEqual([]);
  });
});

it('does not claim in the bottom line a word of the question that no study bears out', async () => {
  const study = trial('a', higher().replace('Mortality', 'Kidney damage'));
  const { bottomLine } = await ask([study], 'Does metoprolol cause permanent kidney damage?');
  expect(bottomLine).not.toMatch(/permanent/i);
});

it('does not take a study of women who are not pregnant for one of pregnancy', async () => {
  const study = trial('a', lower(), { title: 'Metoprolol for heart failure in non-pregnant women' });
  const { summary } = await ask([study], QUESTION);
  expect(summary).toMatchObject([{ direction: 'decreased', patients: undefined }]);
});

it("does not show a later result's ratio for the first", async () => {
  const results =
    'Mortality was reduced with metoprolol compared with placebo (0.56; 0.49-0.64 p<0.0001), as it was in older patients (RR 0.84, 95% CI 0.71-0.99; p=0.03).';
  const { summary } = await ask([trial('a', results)], QUESTION);
  expect(summary).toHaveLength(1);
  expect(figuresOf(summary[0]).join()).not.toContain('0.84');
});

it.each([
  ['with', 'hypertension'],
  ['without', undefined],
])('says that a study of patients %s hypertension is also about: %s', async (link, alsoAbout) => {
  const study = trial('a', lower(), { title: `Metoprolol in heart failure patients ${link} hypertension` });
  expect((await ask([study], QUESTION)).summary).toMatchObject([{ alsoAbout }]);
});
