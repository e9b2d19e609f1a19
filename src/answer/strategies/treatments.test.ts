// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { ask, trial } from '../../../test/support/invented.ts';
import type { Answer } from '../../shapes/answer.ts';
import type { Document } from '../../shapes/document.ts';
import { answerToMarkdown } from '../../shapes/markdown.ts';

const cited = ({ documents, nearMisses }: Answer) =>
  documents.flatMap(({ id }) => (nearMisses.some(({ doc }) => doc === id) ? [] : id)).sort();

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
    [
      'a harm of their drugs',
      'Misoprostol in patients with migraine',
      'Misoprostol is effective against aspirin-induced complications.',
    ],
    ['a test', 'Nitroglycerin for suspected migraine', 'Nitroglycerin is a useful diagnostic aid in migraine.'],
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

  it.each([
    'What is the best second-line treatment for migraine?',
    'Sumatriptan has failed. What is the best treatment for migraine?',
  ])('answers with studies after a failure alone: %s', async (question) => {
    const title = 'Eletriptan for migraine in nonresponders to sumatriptan';
    const answer = await ask([treats, trial('next', title, 'Eletriptan is effective for migraine.')], question);
    expect(answer.summary.map(({ doc }) => doc)).toEqual(['next']);
    expect(cited(answer)).toEqual(['next']);
  });

  it('says so where it answers for the condition without its qualifier', async () => {
    const study = trial('a', 'Tiotropium for the treatment of COPD', 'Tiotropium is an effective treatment for COPD.');
    const answer = await ask([study], 'What is the best treatment for newly diagnosed COPD?');
    expect(cited(answer)).toEqual(['a']);
    expect(answer.bottomLine).toContain('may not be about newly diagnosed COPD');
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

  const works = (drug: string, id = drug) =>
    trial(id, `${drug} for migraine`, `${drug} is effective for migraine.`, `Trial ${id} was completed.`);
  const rows = async (documents: Document[]) => (await ask(documents, TREAT)).treatments.map((row) => row.treatment);

  it('reads and shows first the treatment that most records test, however many others there are', async () => {
    const others = Array.from({ length: 60 }, (_, index) =>
      trial(
        `odd${index}`,
        `Migraine treatment: migraine diaries ${index}`,
        'Diaries are effective treatment for migraine.',
      ),
    );
    const usual = ['a', 'b', 'c', 'd'].map((id) => works('Sumatriptan', id));
    expect((await rows([...others, works('Lidocaine'), ...usual]))[0]).toBe('Sumatriptan');
  });

  it('does not let one trial stand against a later review of its class', async () => {
    const review = {
      id: 'review',
      year: 2015,
      title: 'NSAIDs for migraine: a meta-analysis',
      abstract:
        'METHODS: We included 30 trials with 9000 patients.\nCONCLUSIONS: NSAIDs are not effective for migraine.',
      publicationTypes: ['Meta-Analysis'],
    };
    expect(cited(await ask([works('Naproxen'), review], TREAT))).toEqual(['review']);
  });

  it('does not take preventing the harms of a disease for preventing it', async () => {
    const other = trial(
      'a',
      'Prevention of amputation in patients with diabetes',
      'Fenofibrate is effective in preventing amputation in diabetes.',
    );
    expect(cited(await ask([other], 'How can diabetes be prevented?'))).toEqual([]);
  });

  it('takes the first conclusion on the treatment and the condition, in whatever words', async () => {
    const conclusion = 'Sumatriptan rapidly aborted attacks in patients with migraine.';
    expect((await ask([trial('a', 'Sumatriptan for migraine', conclusion)], TREAT)).summary).toMatchObject([
      { quote: conclusion },
    ]);
  });

  it('finds the usual treatment in a study of something else', async () => {
    const usual = 'Triptans are the first-line treatment for migraine.';
    const other = trial('other', 'Pharmacokinetics of a new tablet', 'Absorption was rapid.');
    const answer = await ask([treats, { ...other, abstract: `BACKGROUND: ${usual}\n${other.abstract}` }], TREAT);
    expect(answer.summary[0]).toMatchObject({ quote: usual, background: true });
  });

  it('keeps to the form of the condition that was asked about', async () => {
    const chronic = trial('a', 'Naproxen for chronic back pain', 'Naproxen is effective for chronic back pain.');
    const other = trial(
      'b',
      'Ibuprofen for acute back pain',
      'Ibuprofen is effective for back pain.',
      'Few had chronic back pain.',
    );
    expect(cited(await ask([chronic, other], 'What is the best treatment for chronic back pain?'))).toEqual(['a']);
  });

  it('does not take non-cancer pain for cancer pain', async () => {
    const other = trial('a', 'Morphine for chronic non-cancer pain', 'Morphine is effective for this pain.');
    expect(cited(await ask([other], 'What is the best treatment for cancer pain?'))).toEqual([]);
  });

  it('does not take painful periods for any pain', async () => {
    const other = trial(
      'a',
      'Paracetamol for pain in the early postpartum period',
      'Paracetamol is effective for pain.',
    );
    expect(cited(await ask([other], 'What works for painful periods?'))).toEqual([]);
  });

  it('takes the usual treatment of a resistant form where that was asked about', async () => {
    const usual = 'Clozapine is the drug of choice for resistant schizophrenia.';
    const other = trial('a', 'Olanzapine for resistant schizophrenia', 'Olanzapine is effective for schizophrenia.');
    const study = { ...other, abstract: `BACKGROUND: ${usual}\n${other.abstract}` };
    const opening = async (question: string) => (await ask([study], question)).summary[0].quote;
    expect(await opening('What is the best treatment for resistant schizophrenia?')).toBe(usual);
    expect(await opening('What is the best treatment for schizophrenia?')).not.toBe(usual);
  });

  it('does not piece a name together from words far apart', async () => {
    const other = trial(
      'a',
      'Naproxen for tension in the neck and upper back with headache',
      'Naproxen is effective for tension and headache.',
    );
    expect(cited(await ask([other], 'What is the best treatment for tension headache?'))).toEqual([]);
  });

  it('shows a withdrawn drug only for want of another, and then says so', async () => {
    expect(await rows([works('Rofecoxib'), works('Naproxen')])).toEqual(['Naproxen']);
    expect((await ask([works('Rofecoxib')], TREAT)).caveats[0]).toMatch(/Withdrawn.*rofecoxib/);
  });

  it.each([
    [
      'Etanercept for migraine despite methotrexate',
      'Etanercept with methotrexate is effective for migraine.',
      'Etanercept',
    ],
    ['Aspirin versus naproxen for migraine', 'Compared with aspirin, naproxen is effective for migraine.', 'Naproxen'],
  ])('names a row for what its quote is about: %s', async (title, conclusion, name) => {
    expect(await rows([trial('a', title, conclusion)])).toEqual([name]);
  });

  it.each([
    ['Triptans are the first-line treatment for migraine.', true],
    ['Triptans are not a first-line treatment for migraine.', false],
    ['Triptans may be a first-line treatment for migraine.', false],
    ['Propranolol is the drug of choice for prevention of migraine.', false],
    ['Ibuprofen is the first-line treatment for gout.', false],
  ])('opens with what authors call the usual treatment: %s', async (statement, opens) => {
    const study = { ...treats, abstract: `BACKGROUND: ${statement}\n${treats.abstract}` };
    expect((await ask([study], TREAT)).summary[0].quote === statement).toBe(opens);
  });
});
