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

describe('frequency and outlook', () => {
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

  it('leaves out a test that only picked the patients', async () => {
    const study: Study = ['CT for appendicitis', 'In ultrasound-negative patients, the sensitivity was 94%.'];
    expect((await ask(QUESTION, study)).verdict).toBe('insufficient');
  });

  it('leaves out a test put to another use', async () => {
    const study: Study = ['MRI for the response of breast cancer to chemotherapy', 'MRI had a sensitivity of 70%.'];
    expect((await ask('How good is MRI for detecting breast cancer?', study)).verdict).toBe('insufficient');
  });
});
