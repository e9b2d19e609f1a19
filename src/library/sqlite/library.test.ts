import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import Libsql from 'libsql';
import { afterAll, describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import type { Document } from '../../shapes/document.ts';
import type { Retrieval, TermGroup } from '../source.ts';
import { Library } from './library.ts';

const knowledge = builtInKnowledge();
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

const library = await Library.inMemory(RECORDS, knowledge, 'test');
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
    const large = await Library.inMemory(flood, knowledge, 'large');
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

describe('on disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'curbside-library-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function made(name: string, vocabulary = knowledge.vocabulary) {
    const path = join(folder, name);
    const onDisk = await Library.open(path, { knowledge: { ...knowledge, vocabulary }, create: true });
    await onDisk.write((writer) =>
      writer.apply([{ kind: 'record', document: RECORDS[1], origin: 'given', place: '' }]),
    );
    onDisk.close();
    return path;
  }

  test('a new vocabulary rebuilds the index, once', async () => {
    const knowsNothing = Object.create(knowledge.vocabulary, {
      fingerprint: { value: 'other' },
      match: { value: () => [] },
    });
    const path = await made('stale.db', knowsNothing);
    const shown: (number | undefined)[] = [];
    const reopened = await Library.open(path, { knowledge, onProgress: ({ fraction }) => shown.push(fraction) });
    const searches = await Promise.all([1, 2].map(() => reopened.search('calcium channel blockers')));
    expect([searches.map(ids), shown]).toEqual([[['trial'], ['trial']], [1]]);
    reopened.close();
  });

  test('a missing library, a newer one and any other file are refused and left as they were', async () => {
    await expect(Library.open(join(folder, 'none.db'), { knowledge })).rejects.toThrow(/no library at/);
    const newer = await made('newer.db');
    new Libsql(newer).exec('PRAGMA user_version = 99');
    await expect(Library.open(newer, { knowledge, create: true })).rejects.toThrow(/format 99.*Upgrade/);
    const [text, foreign] = [join(folder, 'refs.ris'), join(folder, 'zotero.sqlite')];
    writeFileSync(text, 'TY  - JOUR\n'.repeat(50));
    new Libsql(foreign).exec('CREATE TABLE items (id)');
    for (const path of [text, foreign]) {
      const before = readFileSync(path);
      await expect(Library.open(path, { knowledge, create: true })).rejects.toThrow(/not a curbside library/);
      expect(readFileSync(path)).toEqual(before);
    }
  });
});
