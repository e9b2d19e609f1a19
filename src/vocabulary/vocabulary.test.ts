import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../app/knowledge.ts';
import { tokenize } from '../text/tokens.ts';
import { compileVocabulary } from './compile.ts';
import { RANK } from './entry.ts';
import { openVocabulary } from './open.ts';
import { readSupplement } from './sources/supplement.ts';

const { vocabulary } = builtInKnowledge();
const namesIn = (text: string) => vocabulary.match(tokenize(text)).map(({ concept }) => concept.name);
const idOf = (term: string) => vocabulary.lookup(term)[0].id;

describe('the built-in vocabulary', () => {
  test.each([
    ['abx for a pt with htn', ['antibiotic', 'patient', 'hypertension']],
    ['CCBs post-MI', ['calcium channel blocker', 'myocardial infarction']],
    ['Lipitor, Eliquis and paracetamol', ['atorvastatin', 'apixaban', 'acetaminophen']],
    ['β-blockers and oesophageal cancers', ['beta blocker', 'esophageal cancer']],
    ['deaths from heart attacks', ['mortality', 'myocardial infarction']],
    ['Crohn disease', ["Crohn's disease"]],
    ['non-statins in non-small cell lung cancer', ['non-small cell lung cancer']],
    ['all with ALL', ['acute lymphoblastic leukemia']],
    ['these may lead to new aids in both arms of group A in April', []],
    ['motivational interviewing (MI), as MI works', ['motivational interviewing']],
    ['myocardial infarction (MI)', ['myocardial infarction', 'myocardial infarction']],
  ])('reads "%s"', (text, names) => {
    expect(namesIn(text)).toEqual(names);
  });

  test.each([
    ['diltiazem', 'CCBs'],
    ['sertraline', 'SSRIs'],
    ['Protonix', 'PPIs'],
    ['amoxicillin', 'antibiotics'],
    ['budesonide', 'steroids'],
    ['naproxen sodium', 'NSAIDs'],
    ['Xarelto', 'blood thinners'],
    ['STEMI', 'cardiovascular disease'],
    ['zofenopril', 'ACE inhibitors'],
    ['lumapiprazole', 'antipsychotics'],
  ])('has %s among %s', (member, family) => {
    expect(vocabulary.ancestors(idOf(member))).toContain(idOf(family));
  });

  test.each([
    ['aripiprazole', 'PPIs'],
    ['nystatin', 'statins'],
    ['stanozolol', 'beta blockers'],
    ['escitalopram', 'citalopram'],
    ['enoxaparin', 'unfractionated heparin'],
  ])('does not take %s for %s', (drug, other) => {
    expect([idOf(drug), ...vocabulary.ancestors(idOf(drug))]).not.toContain(idOf(other));
  });

  test('has WordNet’s medical words with their definitions', () => {
    expect(vocabulary.definition(idOf('pleurisy'))).toContain('inflammation of the pleura');
  });
});

test('every compiled term, and no other, leads to its concept', () => {
  const term = fc
    .array(fc.stringMatching(/^q[a-d]{3}$/), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  const property = fc.property(fc.uniqueArray(term, { maxLength: 60 }), term, (terms, probe) => {
    const entries = terms.map((text) => ({
      id: text,
      name: text,
      types: [],
      parents: [],
      terms: [{ text, rank: RANK.name }],
    }));
    const opened = openVocabulary(compileVocabulary({ name: 'made up', entries, stems: [], ordinary: new Set() }));
    for (const text of [...terms, probe]) {
      expect(opened.lookup(text).map(({ id }) => id)).toEqual(terms.includes(text) ? [text] : []);
      expect(opened.concept(text)?.name).toBe(terms.includes(text) ? text : undefined);
    }
    for (const text of terms) expect(opened.match(tokenize(text))).toMatchObject([{ concept: { id: text } }]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a mistake in the supplement stops the build', () => {
  expect(() => readSupplement(['[T121 < statin]\nD1 | oldamil'])).toThrow(/no line for the parent "statin"/);
  expect(() => readSupplement(['D1 | oldamil\nD1 | newamil'])).toThrow(/two lines for D1/);
});

test('terms are found alike before and after a long job has had the table screened', () => {
  const fresh = openVocabulary(vocabulary.bytes);
  const tokens = tokenize('Calcium channel blockers after heart attacks in non-small cell lung cancer with heart pain');
  const before = fresh.match(tokens);
  for (let round = 0; round < 10_000; round++) fresh.match(tokens);
  expect(before.length).toBeGreaterThan(2);
  expect(fresh.match(tokens)).toEqual(before);
});
