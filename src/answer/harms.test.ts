// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { ask as askOf, trial } from '../../test/support/invented.ts';
import type { Answer } from '../shapes/answer.ts';

async function ask(question: string, results: string, against = 'placebo', ids = ['a']): Promise<Answer> {
  const trials = ids.map((id, index) => ({
    id,
    year: 2010 + index,
    title: `A randomised trial of metoprolol versus ${against} in heart failure`,
    abstract: `METHODS: We randomly assigned ${200 + 150 * index} patients with heart failure to metoprolol or ${against}.\nRESULTS: ${results}`,
    publicationTypes: ['Randomized Controlled Trial'],
  }));
  return askOf(trials, question);
}

const SIDE_EFFECTS = 'What are the side effects of metoprolol?';

/** The bottom line where two trials report the same. */
const blamed = async (results: string) => (await ask(SIDE_EFFECTS, results, 'digoxin', ['a', 'b'])).bottomLine;

describe('the harms that a bottom line names', () => {
  it.each([
    'The most common adverse event with metoprolol was nausea.',
    'Nausea was more frequent with metoprolol than with digoxin.',
    'Nausea was less frequent with digoxin than with metoprolol.',
    'Compared with digoxin, metoprolol increased the risk of nausea.',
  ])('include nausea: %s', async (results) => {
    expect(await blamed(results)).toMatch(/nausea/);
  });

  it.each([
    'Adverse reactions to metoprolol were rare, and nausea resolved.',
    'Nausea was more frequent with digoxin than with metoprolol.',
    'Nausea was less frequent with metoprolol than with digoxin.',
    'The most common adverse event was nausea.',
    'Side effects were nausea in group 1 and rash in group 2.',
    'Metoprolol is contraindicated in patients with nausea.',
    'Nausea was associated with an increased risk of syncope on metoprolol.',
    'Side effects of metoprolol were more common in patients with nausea.',
    'Nausea was more frequent with metoprolol, although this did not reach significance.',
    'Syncope was more frequent with metoprolol, and nausea, rash, and tremor were more frequent in the control group.',
    'Side effects of metoprolol were nausea (digoxin and placebo respectively: 9% and 8%).',
    'Six patients on metoprolol had an adverse event (none of them had nausea).',
    'Metoprolol worked better than digoxin and digoxin had the side effect of increased nausea.',
    'Syncope was more common in the metoprolol group and nausea, rash, and tremor were more common in the digoxin group.',
    'The main outcomes of interest with metoprolol were adverse events and nausea.',
    'Freedom from nausea was more frequent with metoprolol than with digoxin.',
  ])('leave out nausea: %s', async (results) => {
    expect(await blamed(results)).not.toMatch(/nausea/);
  });

  it('leave a lone report to its quote, with a caution', async () => {
    const results = 'Nausea was more frequent with metoprolol than with placebo.';
    const answer = await ask(SIDE_EFFECTS, results);
    expect(answer.bottomLine).not.toMatch(/nausea/);
    expect(answer.summary).toMatchObject([{ quote: results }]);
    expect(answer.caveats.join()).toMatch(/chance/);
  });
});

describe('a warning', () => {
  const question = 'Is metoprolol safe in asthma?';

  it('leads the answer in its own words', async () => {
    const warning = 'Metoprolol is contraindicated in patients with asthma.';
    const answer = await ask(question, `Metoprolol was well tolerated in asthma. ${warning}`);
    expect(answer.bottomLine).toContain(warning);
    expect(answer.summary[0].quote).toBe(warning);
  });

  it('is found however it words the patients', async () => {
    const warning = 'Metoprolol is contraindicated in the second and third trimesters of pregnancy.';
    expect((await ask('Is metoprolol safe in pregnancy?', warning)).bottomLine).toContain(warning);
  });

  it.each([
    'Metoprolol is not contraindicated in patients with asthma.',
    'Metoprolol should no longer be contraindicated in patients with asthma.',
    'Metoprolol helped in asthma. Metoprolol should be avoided in pregnancy.',
    'Digoxin was given in asthma when metoprolol is contraindicated.',
    'Unlike metoprolol, digoxin is contraindicated in asthma.',
  ])('is not read into: %s', async (results) => {
    expect((await ask(question, results)).bottomLine).not.toMatch(/warning/);
  });
});

describe('adverse effects beside an effect', () => {
  const question = 'Does metoprolol reduce mortality in heart failure?';
  const benefit = 'Mortality was lower with metoprolol than with placebo (RR 0.67, 95% CI 0.52 to 0.85).';

  it.each(['Toxicity is to be explored further.', 'Adverse events with metoprolol were acceptable.'])(
    'leave out a sentence with no result: %s',
    async (harms) => {
      expect((await ask(question, `${benefit} ${harms}`)).harms).toEqual([]);
    },
  );

  it('leave out a disease that one of many studies found more of', async () => {
    const cancer = 'Cancer was more frequent with metoprolol than with placebo (P = 0.02).';
    const harmsAmong = async (count: number) => {
      const studies = Array.from({ length: count }, (_, index) =>
        trial(
          `t${index}`,
          `Metoprolol in heart failure ${index}`,
          'Metoprolol reduced mortality.',
          index === 0 ? `${benefit} ${cancer}` : benefit,
        ),
      );
      return (await askOf(studies, question)).harms.map(({ quote }) => quote);
    };
    expect([await harmsAmong(1), await harmsAmong(6)]).toEqual([[cancer], []]);
  });

  it('have no label where the sentence holds several results', async () => {
    const harms =
      'Metoprolol increased the risk of bradycardia (RR 3.0, 95% CI 1.7 to 5.3) and of syncope (RR 2.0, 95% CI 1.2 to 3.3) compared with placebo.';
    const answer = await ask(question, `${benefit} ${harms}`);
    expect(answer.harms.map(({ quote, direction }) => [quote, direction])).toEqual([[harms, undefined]]);
  });
});

describe('a question on one side effect', () => {
  it('takes no fear of a harm for a report of it', async () => {
    const results = 'Concerns about nausea were more common on metoprolol.';
    expect((await ask('Does metoprolol cause nausea?', results)).bottomLine).not.toMatch(/Reported as a harm/);
  });

  it('takes an everyday name for the one that studies use', async () => {
    const results = 'Venous thromboembolism was more frequent with metoprolol than with placebo.';
    expect((await ask('Does metoprolol cause blood clots?', results)).summary).toMatchObject([{ quote: results }]);
  });

  it('does not take calcium channel blockers for calcium', async () => {
    const other = trial(
      'a',
      'Calcium channel blockers and stroke',
      'Calcium channel blockers increased the risk of stroke.',
    );
    expect((await askOf([other], 'Do calcium supplements cause stroke?')).bottomLine).not.toMatch(/Reported as a harm/);
  });

  it('takes either of two harms', async () => {
    const results = 'Myopathy was more frequent with metoprolol than with placebo.';
    expect((await ask('Does metoprolol cause myopathy or rhabdo?', results)).summary).toMatchObject([
      { quote: results },
    ]);
  });

  it('falls back on the conclusion of a study whose title names drug and harm', async () => {
    const conclusion = 'Physicians should prescribe tramadol with care.';
    const answer = await askOf([trial('a', 'Tramadol and seizures', conclusion)], 'Does tramadol cause seizures?');
    expect(answer.summary).toMatchObject([{ quote: conclusion }]);
  });

  it('takes an organ for its harms', async () => {
    const results = 'Hepatitis was more frequent with metoprolol than with placebo.';
    expect((await ask('Can metoprolol damage the liver?', results)).summary).toMatchObject([{ quote: results }]);
  });

  it('quotes less growth as a harm, with no label', async () => {
    const results = 'Growth was reduced with metoprolol, but this was not significantly associated with adult height.';
    const answer = await ask('Does metoprolol affect growth?', results);
    expect(answer.summary.map(({ quote, direction }) => [quote, direction])).toEqual([[results, undefined]]);
  });

  it('takes no side effects in general for those of one organ', async () => {
    const results = 'Side effects were more frequent with metoprolol than with placebo.';
    expect((await ask('What are the hepatic side effects of metoprolol?', results)).summary).toEqual([]);
  });

  it('does not take the name of an organ for a harm', async () => {
    const results = 'Liver tests were done in 5% of patients on metoprolol.';
    expect((await ask('Can metoprolol damage the liver?', results)).summary).toEqual([]);
  });

  it('is not cleared by a finding that does not name the drug', async () => {
    const results =
      'No reduction in nausea was observed in those who received the full regimen compared with those who did not (P = 0.33).';
    expect((await ask('Does metoprolol cause nausea?', results)).reply).not.toBe('no');
  });

  it('is not answered "no" by one small trial', async () => {
    const results = 'The incidence of nausea did not differ between metoprolol and placebo (5% vs 4%; P = 0.7).';
    const answer = await ask('Does metoprolol cause nausea?', results);
    expect(answer).toMatchObject({ reply: 'maybe', summary: [{ quote: results }] });
  });
});
