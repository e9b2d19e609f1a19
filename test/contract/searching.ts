import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Retrieval, TermGroup } from '../../src/library/source.ts';
import type { Store } from '../../src/library/store.ts';
import type { Document } from '../../src/shapes/document.ts';
import { all, type Engine, holding, knowledge } from './engine.ts';

const RCT = ['Randomized Controlled Trial'];

const RECORDS: Document[] = [
  {
    id: 'report',
    title: 'Verapamil after myocardial infarction',
    abstract: 'Mortality fell.',
    year: 2001,
    publicationTypes: ['Case Reports'],
  },
  {
    id: 'trial',
    title: 'Verapamil after myocardial infarction',
    abstract: 'Mortality fell.',
    year: 1990,
    publicationTypes: RCT,
  },
  {
    id: 'other-drug',
    title: 'Diltiazem after a heart attack',
    abstract: 'Oedema was common.',
    year: 1988,
    publicationTypes: RCT,
  },
  { id: 'beta', title: 'Beta-blockers in ARDS', abstract: 'Ventilation was shorter.', pmid: '42', doi: '10.5555/b' },
  { id: 'defined', title: 'Counselling', abstract: 'We used motivational interviewing (MI). MI helped smokers.' },
  { id: 'indexed', title: 'A letter', abstract: '', mesh: ['Asthma'] },
];

export function searchingContract(engine: Engine) {
  let library: Store;
  beforeAll(async () => {
    library = await holding(engine, RECORDS);
  });
  const ids = (documents: Document[]) => documents.map(({ id }) => id);
  const concept = (term: string): TermGroup => ({
    concepts: [knowledge.vocabulary.lookup(term)[0].id],
    phrases: [],
    shareable: [],
  });
  const phrase = (...phrases: string[]): TermGroup => ({ concepts: [], phrases, shareable: [] });
  const retrieve = (required: TermGroup[], rest: Partial<Retrieval> = {}) =>
    library.retrieve({ required, preferred: [], purpose: 'therapy', limit: 10, ...rest });
  const retrieved = async (...args: Parameters<typeof retrieve>) => ids((await retrieve(...args)).documents);

  describe('retrieve', () => {
    test('a class finds its members, and a concept its synonyms and headings', async () => {
      const found = await retrieved([concept('calcium channel blockers'), concept('myocardial infarction')]);
      expect(found.sort()).toEqual(['other-drug', 'report', 'trial']);
      expect(await retrieved([concept('asthma')])).toEqual(['indexed']);
    });

    test('an abbreviation means what its text says', async () => {
      expect(await retrieved([concept('myocardial infarction')])).not.toContain('defined');
    });

    test('design and filters count before the cut', async () => {
      expect(await retrieve([phrase('verapamil')], { limit: 1 })).toMatchObject({
        documents: [{ id: 'trial' }],
        matched: 2,
      });
      expect(await retrieve([phrase('verapamil')], { limit: 1, fromYear: 2000 })).toMatchObject({
        documents: [{ id: 'report' }],
        matched: 1,
      });
    });

    test('a preferred group lifts a record, and lets none in', async () => {
      const found = await retrieved([concept('calcium channel blockers')], { preferred: [phrase('edema', 'smokers')] });
      expect([found[0], found.length]).toEqual(['other-drug', 3]);
    });

    test('a flood of matches still gives its trials first, and its true count', async () => {
      const flood = Array.from({ length: 5100 }, (_, n) => ({
        id: `${n}`,
        title: 'Tea',
        abstract: 'Gout.',
        publicationTypes: n > 5080 ? RCT : [],
      }));
      const large = await holding(engine, flood);
      const { documents, matched } = await large.retrieve({
        required: [phrase('gout')],
        preferred: [],
        purpose: 'therapy',
        limit: 2,
      });
      expect([ids(documents), matched]).toEqual([['5081', '5082'], 5100]);
    });
  });

  describe('search', () => {
    test.each([
      ['beta-blocker', 'beta'],
      ['ards', 'beta'],
      ['is oedema higher, lower, or the same when comparing calcium antagonists to placebo?', 'other-drug'],
    ])('%s', async (query, first) => expect((await library.search(query))[0].id).toBe(first));

    test('filters by design and year', async () => {
      expect(ids(await library.search('verapamil', { designs: ['case-report'] }))).toEqual(['report']);
      expect(ids(await library.search('verapamil', { toYear: 1995 }))).toEqual(['trial']);
    });

    test('query syntax is only text', async () => {
      const syntax = fc.array(
        fc.constantFrom(
          '"',
          '(',
          ')',
          '*',
          '^',
          ':',
          '-',
          '+',
          '{',
          'NEAR',
          'NOT',
          'OR',
          'AND',
          'title',
          ' ',
          '\0',
          "'",
          '½',
          '_',
        ),
      );
      await fc.assert(
        fc.asyncProperty(syntax, async (parts) => {
          expect(ids(await library.search(`${parts.join('')} diltiazem`))).toEqual(['other-drug']);
          expect(await retrieved([phrase(parts.join(''), 'diltiazem')])).toEqual(['other-drug']);
        }),
        { seed: 1 },
      );
    });

    test('nothing, and ten thousand words, are searched without harm', async () => {
      expect(await library.search(' ?! ')).toEqual([]);
      expect(await library.search(Array.from({ length: 10_000 }, (_, n) => `word${n}`).join(' '))).toEqual([]);
    });
  });

  test.each(['beta', 'pmid:42', '42', 'https://doi.org/10.5555/B'])('a record is found under %s', async (id) => {
    expect((await library.get(id))?.id).toBe('beta');
  });

  test('a scan gives every match, in the order of import', async () => {
    expect(ids(await all(library, [concept('calcium channel blockers')]))).toEqual(['report', 'trial', 'other-drug']);
    expect(await all(library, [phrase('?')])).toEqual([]);
    expect(await all(library)).toEqual(RECORDS);
  });

  test('a group for the title passes over the abstract', async () => {
    expect(await retrieved([{ ...phrase('oedema', 'counselling'), inTitle: true }])).toEqual(['defined']);
  });

  test('the library describes itself', async () => {
    expect(await library.summary()).toMatchObject({ size: 6, newest: 2001 });
    expect(await library.info()).toMatchObject({
      size: 6,
      withAbstract: 5,
      retracted: 0,
      oldest: 1988,
      designs: { 'randomised-trial': 2, 'case-report': 1 },
    });
  });

  test('reindexing changes neither records, ranks nor saved queries', async () => {
    await library.saveQuery({ query: 'tea', lastRun: '2020-01-01' });
    await library.saveQuery({ query: 'tea', lastRun: '2021-01-01' });
    const before = await library.search('verapamil or diltiazem');
    await library.reindex();
    expect([await all(library), await library.search('verapamil or diltiazem')]).toEqual([RECORDS, before]);
    expect(await library.queries()).toEqual([{ query: 'tea', lastRun: '2021-01-01' }]);
  });
}
