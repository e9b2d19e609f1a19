// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { cohort, higher, lower, QUESTION, review, same, trial } from '../../test/support/heart-failure.ts';
import { ask, quotesOf } from '../../test/support/invented.ts';
import { builtInKnowledge } from '../app/knowledge.ts';
import type { Retrieval } from '../library/source.ts';
import { answerToMarkdown } from '../shapes/markdown.ts';
import { DIGEST_MARK, evidenceLabel, figuresOf, notesOf } from '../shapes/wording.ts';
import { answerQuestion } from './ask.ts';

const knowledge = builtInKnowledge();

describe('a verdict', () => {
  it('gives direction, polarity, both arms and a calculated NNT', async () => {
    const answer = await ask([trial('a', lower())], QUESTION);
    expect(answer).toMatchObject({
      verdict: 'decreased',
      reply: 'yes',
      summary: [{ polarity: 'positive', quote: lower() }],
    });
    expect(figuresOf(answer.summary[0])).toEqual(['10% v 15%', 'RR 0.67 (95% CI 0.52 to 0.85)', 'NNT 20 (calculated)']);
    expect(answer.harmsNote).toMatch(/not evidence of safety/);
  });

  it.each([
    [
      'two subgroups',
      trial(
        'a',
        'The interaction of smoking with the effect of metoprolol on mortality was not significant (P = 0.44).',
      ),
    ],
    [
      'two doses',
      trial('a', 'Mortality did not differ significantly between standard and high doses of metoprolol (P = 0.8).', {
        title: 'Standard or high doses of metoprolol in heart failure: a randomised trial',
        drug: 'a standard dose',
        against: 'a high dose of metoprolol',
      }),
    ],
  ])('does not take a like effect in %s for no effect', async (_, study) => {
    const answer = await ask([study], QUESTION);
    expect(answer.verdict).toBe('unclear');
  });

  it('closes the bracket of a figure', async () => {
    const results = 'Mortality was lower with metoprolol than with placebo: 50 (10.0%) versus 75 (15.0%; p=0.015).';
    const answer = await ask([trial('a', results)], QUESTION);
    expect(figuresOf(answer.summary[0])[0]).toBe('50 (10.0%) v 75 (15.0%)');
  });

  it('does not take a rise in something good for a question of harm', async () => {
    const results = 'Bone mineral density was higher with alendronate than with placebo (P = 0.001).';
    const answer = await ask(
      [trial('a', results, { drug: 'alendronate', problem: 'osteoporosis' })],
      'Does alendronate increase bone mineral density?',
    );
    expect(answer).toMatchObject({ reply: 'yes', harmsNote: expect.stringMatching(/not evidence of safety/) });
  });

  it('keeps direction apart from polarity', async () => {
    const answer = await ask([trial('a', lower())], 'Does metoprolol improve survival in heart failure?');
    expect(answer).toMatchObject({ verdict: 'increased', reply: 'yes', summary: [{ polarity: 'positive' }] });
  });

  it('turns the labels of a reversed comparison, and never its ratio', async () => {
    const study = trial('a', lower('metoprolol', 'digoxin'), {
      against: 'digoxin',
      title: 'Metoprolol versus digoxin in heart failure',
    });
    const { summary } = await ask([study], 'Does digoxin reduce mortality compared with metoprolol in heart failure?');
    expect(summary[0]).toMatchObject({
      direction: 'increased',
      polarity: 'negative',
      flipped: true,
      treatment: 'digoxin',
    });
    expect(figuresOf(summary[0])).toContain('RR 0.67 (95% CI 0.52 to 0.85) for the reverse comparison');
  });

  it('is no show of hands: one large trial outweighs three small ones', async () => {
    const small = ['a', 'b', 'c'].map((id) => trial(id, lower(), { size: 40 }));
    const answer = await ask([...small, trial('large', same(), { size: 9000 })], QUESTION);
    expect(answer).toMatchObject({ verdict: 'no-difference', reply: 'no' });
    expect(answer.summary[0].doc).toBe('large');
  });

  it('rests on the latest review, and not on the trials before it', async () => {
    const earlier = ['a', 'b', 'c'].map((id) => trial(id, same(), { year: 2001, size: 3000 }));
    const answer = await ask([...earlier, review('old', same(), 2002), review('new', lower(), 2015)], QUESTION);
    expect([answer.verdict, answer.summary[0].doc]).toEqual(['decreased', 'new']);
  });

  it('is mixed when a large later trial contradicts the review, and quotes both first', async () => {
    const answer = await ask([review('review', lower(), 2005), trial('later', higher(), { size: 9000 })], QUESTION);
    expect(answer).toMatchObject({ verdict: 'mixed', reply: 'maybe', summary: [{ doc: 'review' }, { doc: 'later' }] });
  });

  it('counts two reports of one registered trial once', async () => {
    const more = '\nTRIAL REGISTRATION: NCT01234567.';
    const { groups } = await ask([trial('a', lower(), { more }), trial('b', lower(), { more })], QUESTION);
    expect(groups[0].evidence).toHaveLength(1);
    expect(notesOf(groups[0].evidence[0])).toContain('one trial with 2 reports');
  });

  it('names each drug of a class, and does not call different drugs a disagreement', async () => {
    const studies = [
      trial('v', lower('verapamil'), { drug: 'verapamil' }),
      trial('d', higher('diltiazem'), { drug: 'diltiazem' }),
    ];
    const answer = await ask(studies, 'Do calcium channel blockers reduce mortality in heart failure?');
    expect(answer.verdict).toBe('overview');
    expect(answer.bottomLine).toMatch(/Verapamil: benefit/);
    expect(answer.bottomLine).toMatch(/Diltiazem: harm/);
    expect(answer.classes[0].members.map((name) => name.toLowerCase()).sort()).toEqual(['diltiazem', 'verapamil']);
  });

  it('keeps trials against other drugs out of whether a drug works', async () => {
    const rival = trial('rival', same('digoxin'), { against: 'digoxin', size: 9000 });
    expect((await ask([rival, trial('a', lower())], QUESTION)).verdict).toBe('decreased');
    expect((await ask([rival], QUESTION)).reply).toBe('maybe');
  });
});

describe('wording', () => {
  it('never makes "no significant difference" into no effect, and calls a wide interval inconclusive', async () => {
    const answer = await ask([trial('a', same('placebo', '0.50 to 1.95'))], QUESTION);
    expect(evidenceLabel(answer.summary[0])?.text).toMatch(/inconclusive/);
    expect(answer.bottomLine).toMatch(/^Uncertain.*inconclusive/);
    expect(answer.bottomLine).not.toMatch(/no effect|equivalent|safe/i);
  });

  it.each([
    ['non-inferiority test', 'Metoprolol was non-inferior to placebo for mortality (HR 0.98, 95% CI 0.88 to 1.09).'],
    ['composite outcome', lower().replace('Mortality', 'The composite of death or hospitalisation')],
    ['subgroup', `In the subgroup of women, m${lower().slice(1)}`],
  ])('flags a %s', async (note, results) => {
    expect(notesOf((await ask([trial('a', results)], QUESTION)).summary[0]).join()).toContain(note);
  });

  it('words an observation as an association', async () => {
    const results = 'Metoprolol use was associated with lower mortality (HR 0.70, 95% CI 0.60 to 0.82).';
    const answer = await ask(
      [cohort('a', 'Metoprolol and mortality in heart failure: a cohort study', results)],
      QUESTION,
    );
    expect(evidenceLabel(answer.summary[0])?.text).toBe('associated with benefit');
    expect(answer.bottomLine).toMatch(/not proof of cause/);
  });

  it('gives no label between two drugs that were each tested against a control', async () => {
    const results =
      'Mortality was 15% in the control group, 10% in the metoprolol group (P = 0.02) and 9% in the digoxin group (P = 0.01).';
    const study = trial('a', results, { drug: 'metoprolol, digoxin', title: 'Metoprolol or digoxin in heart failure' });
    const answer = await ask([study], 'Does metoprolol reduce mortality compared with digoxin in heart failure?');
    expect(['unclear', 'insufficient']).toContain(answer.verdict);
  });

  it('gives no label to a change within one arm', async () => {
    const answer = await ask(
      [trial('a', 'Mortality fell from baseline in the metoprolol group, from 15% to 10%.')],
      QUESTION,
    );
    expect(quotesOf(answer).filter(({ direction }) => direction)).toEqual([]);
  });

  it("marks a digest as not the authors' words", async () => {
    const answer = await ask([trial('a', lower(), { digestOf: 'https://example.org/a' })], QUESTION);
    expect(answer.summary[0].digest).toBe(true);
    expect(answerToMarkdown(answer).split(DIGEST_MARK)).toHaveLength(3);
  });
});

describe('what is no evidence', () => {
  it('leaves out and lists a retracted study and one in animals', async () => {
    const rats = {
      id: 'rats',
      title: 'Metoprolol in rats with heart failure',
      abstract: `Forty rats were treated. ${lower()}`,
    };
    const answer = await ask([trial('gone', lower(), { retracted: true }), rats], QUESTION);
    expect(answer.verdict).toBe('insufficient');
    expect(answer.excluded.map(({ doc }) => doc).sort()).toEqual(['gone', 'rats']);
  });

  it('takes no finding from the background', async () => {
    const study = trial('a', same());
    const abstract = `BACKGROUND: Earlier studies suggested that metoprolol reduces mortality.\n${study.abstract}`;
    expect(quotesOf(await ask([{ ...study, abstract }], QUESTION)).every(({ quote }) => quote === same())).toBe(true);
  });

  it.each([
    ['a combination', trial('a', lower('metoprolol plus digoxin'), { drug: 'metoprolol plus digoxin' })],
    [
      'a drug added to it',
      trial('a', lower('digoxin'), { drug: 'digoxin', title: 'Digoxin added to metoprolol in heart failure' }),
    ],
  ])('does not credit a drug with the result of %s', async (_, study) => {
    expect((await ask([study], QUESTION)).summary).toEqual([]);
  });

  it('speaks of this library, names a near miss as one, and says what it read', async () => {
    const answer = await ask([trial('a', lower(), { problem: 'sepsis' })], QUESTION);
    expect(answer).toMatchObject({
      verdict: 'insufficient',
      summary: [],
      nearMisses: [{ doc: 'a', misses: ['problem'] }],
    });
    expect(answer.bottomLine).toMatch(/in this library/);
    expect(answer.searched).toMatchObject({ source: 'a test library', size: 1, read: 1 });
  });

  it('shows a word that it did not understand', async () => {
    const answer = await ask([trial('a', lower())], 'Does zxqvort reduce mortality in heart failure?');
    expect(answer).toMatchObject({ verdict: 'insufficient', notUnderstood: ['zxqvort'] });
  });
});

describe('retrieval', () => {
  it('shares only vocabulary terms and typed slots', async () => {
    const retrievals: Retrieval[] = [];
    const source = {
      summary: async () => ({ name: 'remote' }),
      get: async () => undefined,
      retrieve: async (retrieval: Retrieval) => ({ documents: [], matched: retrievals.push(retrieval) * 0 }),
    };
    const question = "Does metoprolol reduce Mrs Quillfeather's wobbliness in heart failure?";
    await answerQuestion({ question, frame: { population: 'astronauts' } }, source, knowledge);
    const shared = retrievals
      .flatMap(({ required, preferred }) => [...required, ...preferred])
      .flatMap((group) => group.shareable)
      .join();
    expect(shared).toMatch(/metoprolol/i);
    expect(shared).toMatch(/astronauts/);
    expect(shared).not.toMatch(/quillfeather|wobbliness/i);
  });

  it('reads at most fifty records', async () => {
    const { searched } = await ask(
      Array.from({ length: 60 }, (_, id) => trial(`t${id}`, lower())),
      QUESTION,
    );
    expect(searched.matched).toBe(60);
    expect(searched.read).toBeLessThanOrEqual(50);
  });

  it('keeps to the records named, and refuses an unknown one', async () => {
    const studies = [trial('a', lower()), trial('b', higher())];
    expect((await ask(studies, { question: QUESTION, docs: ['b'] })).verdict).toBe('increased');
    await expect(ask(studies, { question: QUESTION, docs: ['c'] })).rejects.toThrow('No record has the id "c"');
  });
});

describe('other kinds of question', () => {
  const harm = 'Bradycardia was more frequent with metoprolol than with placebo (9% vs 3%; RR 3.0, 95% CI 1.7 to 5.3).';
  const library = [
    trial('trial', `${lower()} ${harm}`),
    review('review', lower(), 2015),
    cohort(
      'test',
      'Echocardiography to diagnose heart failure',
      'Echocardiography had a sensitivity of 91% and a specificity of 84%.',
    ),
    cohort('outlook', 'Prognosis of heart failure', 'Survival at five years was 48%.'),
    cohort('cause', 'Risk factors for heart failure', 'Hypertension was the strongest risk factor for heart failure.'),
    cohort('common', 'Heart failure in the community', 'The prevalence of heart failure was 2.2%.'),
  ];

  it('answers a safety question with harms only, and never with yes', async () => {
    const answer = await ask(library, 'Is metoprolol safe?');
    expect(answer).toMatchObject({ strategy: 'safety', reply: 'maybe', harms: [{ quote: harm }] });
    expect(answer.summary[0].quote).toMatch(/bradycardia/i);
    expect((await ask(library, 'Is metoprolol safe in pregnancy?')).verdict).toBe('insufficient');
  });

  it('gives harms beside an effect', async () => {
    expect((await ask(library, QUESTION)).harms).toMatchObject([{ quote: harm, polarity: 'negative' }]);
  });

  it('puts reviews first for the best treatment, and does not rank', async () => {
    const answer = await ask(library, 'What is the best treatment for heart failure?');
    expect(answer.summary[0].doc).toBe('review');
    expect(answer.treatments).toMatchObject([
      { treatment: 'Metoprolol', outcomes: [{ verdict: 'overview' }, { polarity: 'positive' }] },
    ]);
    expect(answer.bottomLine).toMatch(/not a ranking/);
  });

  it.each([
    ['How accurate is echocardiography for heart failure?', 'test'],
    ['What is the prognosis of heart failure?', 'outlook'],
    ['What are the risk factors for heart failure?', 'cause'],
    ['How common is heart failure?', 'common'],
  ])('quotes with no label: %s', async (question, doc) => {
    const { verdict, summary } = await ask(library, question);
    expect([verdict, summary.map((item) => [item.doc, evidenceLabel(item)])]).toEqual(['overview', [[doc, undefined]]]);
  });

  it('defines a term from the vocabulary', async () => {
    expect((await ask(library, 'What is metoprolol?')).definition?.classes.join()).toMatch(/beta/i);
  });

  it('says when a question is not clinical', async () => {
    expect((await ask(library, 'What is the phone number of the billing office?')).verdict).toBe('insufficient');
  });
});
