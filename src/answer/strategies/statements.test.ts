// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { Library } from '../../library/sqlite/library.ts';
import { figuresOf } from '../../shapes/wording.ts';
import { answerQuestion } from '../ask.ts';

const knowledge = builtInKnowledge();

type Study = [title: string, results: string, conclusions?: string];

async function ask(question: string, ...studies: Study[]) {
  const documents = studies.map(([title, results, conclusions], index) => ({
    id: `study:${index}`,
    title,
    abstract: `METHODS: We followed 900 patients in a prospective cohort study. RESULTS: ${results}${conclusions ? ` CONCLUSIONS: ${conclusions}` : ''}`,
  }));
  const library = await Library.inMemory(documents, knowledge, 'a test library');
  try {
    const answer = await answerQuestion({ question }, library, knowledge);
    return { ...answer, quotes: answer.summary.map(({ quote }) => quote) };
  } finally {
    library.close();
  }
}

describe('causes and predictors', () => {
  const RISK = 'Smoking was associated with an increased risk of stroke (HR 1.9, 95% CI 1.4 to 2.6).';

  it.each([
    'What are the risk factors for stroke?',
    'What increases the risk of stroke?',
    'Who is at risk for stroke?',
  ])('quotes only what raises the risk of the condition itself: %s', async (question) => {
    const { quotes } = await ask(
      question,
      ['Smoking and the risk of stroke', RISK],
      ['Stroke and dementia', 'Stroke was the strongest risk factor for dementia.'],
      ['Risk after stroke', 'Fever was associated with an increased risk of death from stroke.'],
      ['Tea and the risk of stroke', 'Tea was not associated with the risk of stroke (HR 1.0, 95% CI 0.8 to 1.3).'],
      ['Risk of stroke', 'Factors associated with stroke were identified, and odds ratios were calculated.'],
    );
    expect(quotes).toEqual([RISK]);
  });

  it('does not take passive smoking for smoking', async () => {
    const study: Study = ['Passive smoking and the risk of stroke', `Passive s${RISK.slice(1)}`];
    expect((await ask('Does smoking cause stroke?', study)).quotes).toEqual([]);
    expect((await ask('Does passive smoking cause stroke?', study)).quotes).toHaveLength(1);
  });

  it('does not take part of a condition for the whole', async () => {
    const study: Study = ['Peptic ulcer bleeding', 'Peptic ulcer is the most common cause of bleeding.'];
    expect((await ask('What causes peptic ulcer bleeding?', study)).verdict).toBe('insufficient');
  });

  it('answers what predicts an outcome with predictors, not treatments', async () => {
    const predictor = 'Anemia was an independent predictor of death (HR 1.6, 95% CI 1.2 to 2.1).';
    const answer = await ask('What predicts death in patients with heart failure?', [
      'Anemia and outcome in heart failure',
      predictor,
    ]);
    expect(answer).toMatchObject({ quotes: [predictor], treatments: [] });
    expect(answer.bottomLine).toMatch(/^Predictors/);
  });

  it('does not take a study of patients with a disease for one of its causes', async () => {
    const { verdict } = await ask('Is depression associated with heart failure?', [
      'Depression in patients with heart failure',
      'Follow-up was complete.',
      'In heart failure, depression is associated with a poor quality of life.',
    ]);
    expect(verdict).toBe('insufficient');
  });
});

describe('lists of risk factors', () => {
  it('puts chief and everyday factors before genes', async () => {
    const chief = 'Hypertension is the most important risk factor for stroke.';
    const gene = 'The T allele was associated with an increased risk of stroke (OR 1.2, 95% CI 1.1 to 1.3).';
    const { quotes } = await ask(
      'What are the risk factors for stroke?',
      ['A polymorphism and the risk of stroke', gene],
      ['Blood pressure control in general practice', 'Follow-up was complete.', chief],
    );
    expect(quotes[0]).toBe(chief);
  });

  it('takes "O in D" for one thing in the other, and not for either', async () => {
    const attempts = 'Earlier attempts were the strongest predictor of suicide (HR 4.1, 95% CI 2.2 to 7.6).';
    const { quotes } = await ask(
      'What are the risk factors for suicide in schizophrenia?',
      ['Paternal age and the risk of schizophrenia', 'Paternal age is a major risk factor for schizophrenia.'],
      ['Suicide in patients with schizophrenia', attempts],
    );
    expect(quotes).toEqual([attempts]);
  });
});

describe('one named exposure', () => {
  const RESULT = 'Body mass index was associated with an increased risk of gout (HR 1.8, 95% CI 1.3 to 2.5).';

  it.each(['Does obesity cause gout?', 'Is being overweight linked to gout?', 'Is obesity a risk factor for gout?'])(
    'is found in the words of studies: %s',
    async (question) => {
      const answer = await ask(question, ['Body mass index and the risk of gout', RESULT]);
      expect(answer).toMatchObject({ strategy: 'cause', quotes: [RESULT] });
    },
  );

  it.each<Study>([
    [
      'Gout and the risk of obesity',
      'Gout was associated with an increased risk of obesity (HR 1.8, 95% CI 1.3 to 2.5).',
    ],
    [
      'Coffee and the risk of gout',
      'After adjustment for age and obesity, coffee was associated with gout (HR 0.6, 95% CI 0.4 to 0.9).',
    ],
    [
      'Allopurinol, obesity and the risk of gout',
      'Allopurinol reduced the risk of gout in obesity (HR 0.6, 95% CI 0.4 to 0.9).',
    ],
  ])('is not answered from "%s"', async (...study) => {
    expect((await ask('Does obesity cause gout?', study)).verdict).toBe('insufficient');
  });
});

describe('a study of the very link', () => {
  it('is the only answer to a yes-or-no question: other factors are none', async () => {
    const study: Study = ['Obesity and the risk of gout', 'Obesity is a major risk factor for gout.'];
    expect((await ask('Does gout run in families?', study)).quotes).toEqual([]);
  });

  it('gives a result that follows a list of adjustments', async () => {
    const results =
      'After controlling for age, sex, and weight, smoking was associated with gout (HR 1.8, 95% CI 1.3 to 2.5).';
    expect((await ask('Is smoking linked to gout?', ['Smoking and gout', results])).quotes).toEqual([results]);
  });

  it('may spell out in its title what the question gives by its letters', async () => {
    const conclusion = 'High FGF-23 levels are associated with increased mortality.';
    const results = 'We measured fibroblast growth factor 23 (FGF-23) in every patient.';
    const study: Study = ['Fibroblast growth factor 23 and mortality', results, conclusion];
    expect((await ask('Does FGF-23 predict death?', study)).quotes).toEqual([conclusion]);
  });

  it('may name its outcome as a risk', async () => {
    const results = 'Anemia was associated with an increase in the risk of death (HR 2.0, 95% CI 1.3 to 3.1).';
    const study: Study = ['Prognostic importance of anemia in heart failure', results];
    expect((await ask('Does anemia predict death in heart failure?', study)).quotes).toEqual([results]);
  });

  it('may call the risk of death mortality', async () => {
    const results = 'Anemia was associated with increased mortality (HR 2.0, 95% CI 1.3 to 3.1).';
    const study: Study = ['Anemia and mortality in heart failure', results];
    expect((await ask('Does anemia raise the risk of death in heart failure?', study)).quotes).toEqual([results]);
  });

  it.each([
    'Our results support a role of smoking in the etiology of gout.',
    'Smoking was not associated with gout, but further studies are needed.',
  ])('answers by its conclusion: %s', async (conclusion) => {
    const study: Study = ['Smoking and the risk of gout', 'Follow-up was complete.', conclusion];
    expect((await ask('Is smoking linked to gout?', study)).quotes).toEqual([conclusion]);
  });

  it('is no study of a word that is spelt the same', async () => {
    const results = 'ST depression was associated with an increased risk of death (HR 1.8, 95% CI 1.3 to 2.5).';
    const study: Study = ['ST depression and the risk of death', results];
    expect((await ask('Is depression a risk factor for death?', study)).quotes).toEqual([]);
  });

  it('says so where it matches only part of a long name', async () => {
    const results = 'Snoring was associated with an increased risk of stroke (HR 1.8, 95% CI 1.3 to 2.5).';
    const study: Study = ['Loud snoring and the risk of stroke', `Loud ${results}`];
    const { bottomLine } = await ask('Is loud snoring on holiday linked to stroke?', study);
    expect(bottomLine).toMatch(/match only part of the question/);
  });
});

describe('frequency and outlook', () => {
  it('counts an outcome among the patients, and not what befalls those who have it', async () => {
    const counted = 'Within 90 days, 180 patients (10.5%) returned with a stroke.';
    const { quotes } = await ask('What is the risk of stroke after a TIA?', [
      'Stroke after a TIA',
      `${counted} Of those who developed stroke, 83% were admitted.`,
    ]);
    expect(quotes).toEqual([counted]);
  });

  it('falls back on a wider term, and says so', async () => {
    const recurrence = 'At 5 years, the rate of recurrence was 21%.';
    const answer = await ask('How often does DVT recur?', ['Recurrence of venous thromboembolism', recurrence]);
    expect(answer.quotes).toEqual([recurrence]);
    expect(answer.bottomLine).toMatch(/about venous thromboembolism: none read here is about DVT/);
  });

  it('gives what a study of the natural history concludes, in whatever words', async () => {
    const conclusion = 'Untreated adults with scoliosis are productive at 50 years.';
    const study: Study = ['The natural history of scoliosis', 'Follow-up was complete.', conclusion];
    expect((await ask('What is the prognosis of scoliosis?', study)).quotes).toEqual([conclusion]);
  });

  it('gives the outlook of people named by no disease', async () => {
    const survival = 'Of all infants, 47% survived to discharge.';
    const study: Study = ['Survival of extremely premature babies', survival];
    expect((await ask('What is the outlook for extremely preterm infants?', study)).quotes).toEqual([survival]);
  });

  it.each([
    'Atrial fibrillation occurred in 900 subjects (51 percent of whom were women).',
    'Smokers were 9% more likely to have it, and the prevalence of atrial fibrillation rose with age.',
  ])('takes no other per cent for a share: %s', async (results) => {
    expect((await ask('How common is atrial fibrillation?', ['Atrial fibrillation', results])).quotes).toEqual([]);
  });

  it('keeps to the qualifier of a condition', async () => {
    const outside = 'Survival to discharge was 8%.';
    const { quotes } = await ask(
      'What is the prognosis after out-of-hospital cardiac arrest?',
      ['Survival from in-hospital cardiac arrest', 'Survival to discharge was 19%.'],
      ['Survival from out-of-hospital cardiac arrest', outside],
    );
    expect(quotes).toEqual([outside]);
  });

  it('gives the kind of event asked about', async () => {
    const recurrence = 'At 2 years, the cumulative recurrence rate was 11%.';
    const { quotes } = await ask('What is the risk of recurrence after a first DVT?', [
      'Outcomes after a first deep vein thrombosis',
      `Mortality at 2 years was 4%. ${recurrence}`,
    ]);
    expect(quotes).toEqual([recurrence]);
  });

  it('does not give the share among patients with another disease as the share of all', async () => {
    const study: Study = ['Migraine in patients with epilepsy', 'The prevalence of migraine was 26%.'];
    expect((await ask('How common is migraine?', study)).verdict).toBe('insufficient');
  });

  it('says so when no figure is of the people asked about', async () => {
    const { bottomLine } = await ask('How common is migraine in children?', [
      'Prevalence of migraine',
      'The prevalence of migraine was 12%.',
    ]);
    expect(bottomLine).toMatch(/may not be about children/);
  });
});

describe('test accuracy', () => {
  const QUESTION = 'How accurate is ultrasound for appendicitis?';
  const TITLE = 'Ultrasound in the diagnosis of appendicitis';

  it.each([
    ['Ultrasound had a sensitivity of 81%.', ['sensitivity of 81%']],
    ['The sensitivity of CT was 94%, and that of ultrasound 81%.', []],
  ])('sets figures apart only if they are of the test asked about: %s', async (results, figures) => {
    expect((await ask(QUESTION, [TITLE, results])).summary.map(figuresOf)).toEqual([figures]);
  });

  it('quotes a conclusion where a study of the test gives no figure', async () => {
    const conclusion = 'Appendicitis can be ruled out by a normal ultrasound.';
    expect((await ask(QUESTION, [TITLE, 'Follow-up was complete.', conclusion])).quotes).toEqual([conclusion]);
  });

  it('does not take the figures of another test for the condition', async () => {
    const results = 'The sensitivity of auscultation to detect a reduced ejection fraction or elevated BNP was 41%.';
    const answer = await ask('How good is BNP for diagnosing heart failure?', [
      'Auscultation in heart failure',
      results,
    ]);
    expect(answer).toMatchObject({ verdict: 'insufficient', quotes: [] });
  });

  it('knows a test by its short name once the title has the whole, and no other kind by it', async () => {
    const own = 'The sensitivity of calprotectin was 93%, and its specificity 96%.';
    const { quotes } = await ask('How accurate is stool calprotectin for colitis?', [
      'Faecal calprotectin for the diagnosis of colitis',
      `The sensitivity of salivary calprotectin was 51%. ${own}`,
    ]);
    expect(quotes).toEqual([own]);
  });

  it('does not take any cancer for one that the vocabulary lacks', async () => {
    const study: Study = ['Ultrasound for the diagnosis of breast cancer', 'Ultrasound had a sensitivity of 81%.'];
    expect((await ask('How accurate is ultrasound for urachal cancer?', study)).quotes).toEqual([]);
  });

  it('leaves out a test that only picked the patients', async () => {
    const study: Study = ['CT for appendicitis', 'In ultrasound-negative patients, the sensitivity was 94%.'];
    expect((await ask(QUESTION, study)).verdict).toBe('insufficient');
  });

  it('leaves out a test that looks for something else in those who have the condition', async () => {
    const study: Study = ['MRI for detection of aneurysms in patients with stroke', 'MRI had a sensitivity of 98%.'];
    expect((await ask('How accurate is MRI for stroke?', study)).quotes).toEqual([]);
  });

  it('leaves out a test put to another use', async () => {
    const study: Study = ['MRI for the response of breast cancer to chemotherapy', 'MRI had a sensitivity of 70%.'];
    expect((await ask('How good is MRI for detecting breast cancer?', study)).verdict).toBe('insufficient');
  });
});

it('gives the untreated course from studies of the untreated alone', async () => {
  const untreated = 'The 10-year survival was 80% in patients with prostate cancer.';
  const { quotes } = await ask(
    'What is the prognosis of prostate cancer if it is not treated?',
    ['Natural history of prostate cancer', untreated],
    ['Long-term outcome of prostate cancer', 'The 10-year survival was 95% in patients with prostate cancer.'],
  );
  expect(quotes).toEqual([untreated]);
});

it("does not give one factor's result to another that the title lists", async () => {
  const { quotes } = await ask('Is coffee linked to stroke?', [
    'Smoking, alcohol, coffee and the risk of stroke',
    'Smoking was associated with an increased risk of stroke (HR 1.9, 95% CI 1.4 to 2.6).',
  ]);
  expect(quotes).toEqual([]);
});
