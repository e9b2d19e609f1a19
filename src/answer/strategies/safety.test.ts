// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { ask, trial } from '../../../test/support/invented.ts';

const quotes = async (question: string, title: string, conclusion: string) =>
  (await ask([trial('a', title, conclusion)], question)).summary.map(({ quote }) => quote);

describe('safety in some patients', () => {
  it.each([
    ['Metoprolol in patients with asthma', 'Metoprolol did not increase exacerbations of asthma.'],
    ['Safety of digoxin and metoprolol in asthma', 'Both digoxin and metoprolol were safe in patients with asthma.'],
    ['The beta-blocker metoprolol in asthma', 'Metoprolol was well tolerated.'],
  ])('quotes the conclusion of: %s', async (title, conclusion) => {
    expect(await quotes('Is metoprolol safe in asthma?', title, conclusion)).toEqual([conclusion]);
  });

  it.each([
    ['Effect of metoprolol on asthma risk', 'Metoprolol did not increase the risk of asthma.'],
    ['Metoprolol in asthma', 'Metoprolol should be kept for those with contraindications to digoxin.'],
    ['Metoprolol in asthma', 'Metoprolol decreased the risk of palpitations.'],
  ])('reads no statement on safety in: %s. %s', async (title, conclusion) => {
    const { bottomLine, harms } = await ask([trial('a', title, conclusion)], 'Is metoprolol safe in asthma?');
    expect(bottomLine).toMatch(/^(?:No answer|No finding matches|Little on its safety)/);
    expect(harms).toEqual([]);
  });

  it('does not answer for two drugs together with what is said of one', async () => {
    const said = ['Safety of verapamil', 'Verapamil was well tolerated.'] as const;
    expect(await quotes('Is verapamil safe?', ...said)).toHaveLength(1);
    expect(await quotes('Is it dangerous to give verapamil with a beta blocker?', ...said)).toEqual([]);
  });

  it('quotes a raised risk in the words that studies use for pregnancy', async () => {
    const conclusion =
      'In utero exposure to valproate, as compared with lamotrigine, is associated with an increased risk of malformations.';
    expect(
      await quotes('Is valproate safe in pregnancy?', 'Fetal exposure to antiepileptic drugs', conclusion),
    ).toEqual([conclusion]);
  });

  it('falls back on the class, says so, and never on another member', async () => {
    const said = 'Beta-blockers did not increase exacerbations of asthma.';
    const other = trial('b', 'Atenolol in patients with asthma', 'Atenolol did not increase exacerbations of asthma.');
    const answer = await ask(
      [trial('a', 'Beta-blockers in patients with asthma', said), other],
      'Is metoprolol safe in asthma?',
    );
    expect(answer.summary.map(({ quote }) => quote)).toEqual([said]);
    expect(answer.bottomLine).toMatch(/^Nothing could be read on the safety of this drug itself/);
  });

  it('falls back on what a study in these patients concludes', async () => {
    const conclusion = 'Metoprolol lowered blood pressure.';
    expect(await quotes('Is metoprolol safe in asthma?', 'Metoprolol in asthma', conclusion)).toEqual([conclusion]);
  });

  it('does not reassure with a small study of benefit', async () => {
    const study = trial('a', 'Metoprolol in asthma', 'Metoprolol lowered blood pressure.');
    const small = { ...study, abstract: study.abstract.replace('300', '30') };
    expect((await ask([small], 'Is metoprolol safe in asthma?')).summary).toEqual([]);
  });

  it('says that one drug does not speak for its class', async () => {
    const safe = trial('a', 'Safety of celecoxib in asthma', 'Celecoxib was well tolerated in patients with asthma.');
    expect((await ask([safe], 'Are NSAIDs safe in asthma?')).caveats.join()).toMatch(/may not hold for the others/);
  });
});

describe('a withdrawn drug', () => {
  it('is pointed out where it reassures about its class', async () => {
    const study = trial('a', 'Edema with rofecoxib in arthritis', 'Rofecoxib was not associated with edema.');
    expect((await ask([study], 'Do NSAIDs cause edema?')).bottomLine).toMatch(/^Withdrawn for safety.*rofecoxib/);
  });

  it.each(['Is Vioxx safe?', 'Does rofecoxib cause edema?'])('opens the bottom line: %s', async (question) => {
    const conclusion = 'Rofecoxib was well tolerated and was not associated with edema.';
    const { bottomLine } = await ask([trial('a', 'Safety of rofecoxib in arthritis', conclusion)], question);
    expect(bottomLine).toMatch(/^Withdrawn for safety.*rofecoxib/);
  });
});

it('does not give the harms of taking a drug as those of stopping it', async () => {
  const study = trial(
    'a',
    'Safety of metoprolol in heart failure',
    'The most common adverse event with metoprolol was fatigue.',
  );
  expect((await ask([study], 'What are the side effects of metoprolol?')).summary).toHaveLength(1);
  expect((await ask([study], 'Is it safe to stop metoprolol?')).summary).toEqual([]);
});
