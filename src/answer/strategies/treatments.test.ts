// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { Library } from '../../library/sqlite/library.ts';
import type { Answer } from '../../shapes/answer.ts';
import type { Document } from '../../shapes/document.ts';
import { answerToMarkdown } from '../../shapes/markdown.ts';
import { answerQuestion } from '../ask.ts';

const knowledge = builtInKnowledge();

const trial = (
  id: string,
  title: string,
  conclusion: string,
  results = 'All patients were followed up.',
): Document => ({
  id,
  title,
  year: 2001,
  abstract: `METHODS: We randomly assigned 300 patients to the drug or placebo.\nRESULTS: ${results}\nCONCLUSIONS: ${conclusion}`,
  publicationTypes: ['Randomized Controlled Trial'],
});

async function ask(documents: Document[], question: string): Promise<Answer> {
  const library = await Library.inMemory(documents, knowledge, 'a test library');
  try {
    return await answerQuestion({ question }, library, knowledge);
  } finally {
    library.close();
  }
}

const cited = ({ documents }: Answer) => documents.map(({ id }) => id).sort();

const TREAT = 'What is the best treatment for migraine?';
const treats = trial('treats', 'Sumatriptan for migraine', 'Sumatriptan is effective for migraine.');
const prevents = trial(
  'prevents',
  'Propranolol for the prevention of migraine',
  'Propranolol is effective in preventing migraine.',
);

describe('the best treatment', () => {
  it.each([
    ['a passing mention', 'Omeprazole for duodenal ulcer', 'Omeprazole is effective, even in patients with migraine.'],
    [
      'another disease of these patients',
      'Sertraline for depression in patients with migraine',
      'Sertraline is effective.',
    ],
    ['another outcome', 'Effect of atenolol on heart rate variability in migraine', 'Atenolol is effective.'],
    ['costs', 'Cost of naproxen for migraine', 'Naproxen is effective for migraine.'],
    ['prevention', prevents.title, 'Propranolol is effective in preventing migraine.'],
  ])('leaves out a study of %s', async (_, title, conclusion) => {
    expect(cited(await ask([treats, trial('other', title, conclusion)], TREAT))).toEqual(['treats']);
  });

  it.each([
    'What works best to prevent migraine?',
    'What is the best way to prevent migraine?',
    'How can migraine be prevented?',
    'What can be done to prevent migraine?',
  ])('answers with prevention alone: %s', async (question) => {
    expect(cited(await ask([treats, prevents], question))).toEqual(['prevents']);
  });

  it('reads what patients should be helped to do as the outcome', async () => {
    const quits = trial('quits', 'Bupropion for smoking cessation', 'Bupropion is effective for smoking cessation.');
    expect(cited(await ask([quits], 'What is the best way to help people stop smoking?'))).toEqual(['quits']);
  });

  it('quotes a conclusion of no benefit, and not the one good result beside it', async () => {
    const conclusion = 'Naproxen was not effective for migraine.';
    const result = 'Migraine severity was lower with naproxen than with placebo (P = 0.02).';
    const { treatments } = await ask([trial('null', 'Naproxen for migraine', conclusion, result)], TREAT);
    expect(treatments).toMatchObject([{ treatment: 'Naproxen', outcomes: [{ evidence: [{ quote: conclusion }] }] }]);
  });

  it('shows a quote for every row, gives the years, and names no winner', async () => {
    const drugs = ['Sumatriptan', 'Naproxen', 'Ibuprofen', 'Aspirin', 'Rizatriptan'];
    const trials = drugs.map((drug) => trial(drug, `${drug} for migraine`, `${drug} is effective for migraine.`));
    const answer = await ask(trials, TREAT);
    for (const drug of drugs) {
      expect(answerToMarkdown(answer)).toContain(`> ${drug} is effective for migraine`);
      expect(answer.bottomLine).not.toContain(drug);
    }
    expect(answer.caveats.join()).toContain('2001');
  });
});
