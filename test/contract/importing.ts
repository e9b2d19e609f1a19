import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Change } from '../../src/library/changes.ts';
import { writeDocuments } from '../../src/shapes/exports.ts';
import { all, type Engine, given, holding, importInto } from './engine.ts';

const TITLE = 'Tea for acute gout';
const json = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const ris = (...lines: string[]) => ['TY  - JOUR', ...lines, 'ER  - ', ''].join('\n');
const cited = (...lines: string[]) => ris(`TI  - ${TITLE}`, 'PY  - 2020', 'AU  - van der Berg, Anna', ...lines);
const medline = (pmid: number, ...lines: string[]) =>
  [`PMID- ${pmid}`, ...lines, 'TI  - TEA FOR ACUTE GOUT.', 'DP  - 2020 Mar', 'AU  - van der Berg A', ''].join('\n');

export function importingContract(engine: Engine) {
  async function imported(files: string[], skipBad = false) {
    const library = await engine.create();
    const report = await importInto(library, files, skipBad);
    return { library, report, documents: await all(library) };
  }

  describe('one study is one record', () => {
    test('by title, year and first author, and it takes the best id', async () => {
      const { documents, library } = await imported([cited('DO  - 10.5555/tea', 'AB  - Pain fell.'), medline(7)]);
      expect(documents).toMatchObject([{ id: 'pmid:7', doi: '10.5555/tea', abstract: 'Pain fell.' }]);
      expect((await library.get('doi:10.5555/tea'))?.id).toBe('pmid:7');
    });

    test('a record with both ids joins two that had one each', async () => {
      const apart = json(
        { id: 'mine', doi: '10.5555/tea', title: 'One' },
        { pmid: 7, title: 'Two', abstract: 'Pain fell.' },
      );
      const { documents, library } = await imported([apart, json({ pmid: 7, doi: '10.5555/TEA', title: 'Three' })]);
      expect(documents).toMatchObject([{ id: 'mine', pmid: '7', title: 'Three', abstract: 'Pain fell.' }]);
      expect([await library.count(), await library.search('one two')]).toEqual([1, []]);
    });

    test.each([
      ['PMIDs that differ, under one DOI', [medline(7, 'LID - 10.5555/a [doi]'), medline(8, 'LID - 10.5555/a [doi]')]],
      ['DOIs that differ, under one title', [cited('DO  - 10.5555/a'), cited('DO  - 10.5555/b')]],
      [
        'JSON Lines, under one title',
        [cited(), json({ id: 'a', title: TITLE, year: 2020, authors: ['van der Berg A'] })],
      ],
      ['a conference abstract and its paper', [cited('M3  - Conference Abstract', 'AB  - Early.'), medline(7)]],
      [
        'two letters called Reply',
        [1, 2].map((n) => ris('TI  - Reply', 'PY  - 2020', 'AU  - Li, Z', `AB  - On paper ${n}.`)),
      ],
    ])('but not %s', async (_, files) => {
      expect((await imported(files)).documents).toHaveLength(2);
      expect((await imported(files.toReversed())).documents).toHaveLength(2);
    });

    test("an id that is another study's fails the record", async () => {
      const { report } = await imported([json({ id: 'a', pmid: 1, title: 'One' }, { id: 'a', pmid: 2, title: 'Two' })]);
      expect(report.failures).toEqual([
        { file: 'file 1', place: 'line 2', cause: expect.stringMatching(/another study/) },
      ]);
    });
  });

  describe('which text wins, in either order', () => {
    test.each([
      [
        'the later revision, though shorter',
        [medline(7, 'LR  - 20200101', 'AB  - Pain fell. It cures.'), medline(7, 'LR  - 20210101', 'AB  - Pain fell.')],
        'Pain fell.',
      ],
      [
        "PubMed's over a longer copy",
        [medline(7, 'AB  - Pain fell.'), cited('AB  - Pain fell. © Publisher')],
        'Pain fell.',
      ],
      [
        'the whole over a truncated one',
        [
          medline(7, 'AB  - Pain fell.(ABSTRACT TRUNCATED AT 250 WORDS)'),
          cited('AB  - Pain fell. Sleep did not improve, nor did anything else.'),
        ],
        'Pain fell. Sleep did not improve, nor did anything else.',
      ],
      [
        'the longer of two copies',
        [cited('AB  - Less pain.'), cited('AB  - Pain fell by half.')],
        'Pain fell by half.',
      ],
      ['any over none', [json({ pmid: 7, title: TITLE }), medline(7, 'AB  - Pain fell.')], 'Pain fell.'],
    ])('%s', async (_, files, abstract) => {
      for (const order of [files, files.toReversed()])
        expect((await imported(order)).documents).toMatchObject([{ abstract }]);
    });
  });

  describe('a retraction holds in either order', () => {
    const paper = cited('DO  - 10.5555/tea', 'AN  - 7', 'DB  - PubMed');
    const jats = `<article article-type="retraction"><front><article-meta><title-group><article-title>Notice</article-title></title-group><related-article related-article-type="retracted-article" ext-link-type="doi" xlink:href="10.5555/tea"/></article-meta></front></article>`;

    test.each([
      ['a notice with a PMID', 'PMID- 8\nTI  - Notice\nROF - Gout. 2020;1:1. PMID: 7\n'],
      ['a notice with a DOI', jats],
      ['a notice with a title', ris(`TI  - Retraction notice to "${TITLE}" [Gout 1 (2020) 1]`, 'DO  - 10.5555/notice')],
      ['a marked copy', medline(7, 'PT  - Retracted Publication')],
      ['a copy marked in its title', ris(`TI  - RETRACTED: ${TITLE}`, 'DO  - 10.5555/tea')],
    ])('%s', async (_, marker) => {
      for (const order of [
        [paper, marker],
        [marker, paper],
        [marker, paper, medline(7, 'LR  - 20300101')],
      ]) {
        const { documents } = await imported(order);
        expect(documents.filter(({ retracted }) => retracted)).toMatchObject([{ pmid: '7' }]);
      }
    });

    test('an expression of concern only flags', async () => {
      const { library } = await imported(['PMID- 8\nTI  - Notice\nECF - Gout. 2020. PMID: 7\n', paper]);
      const { expressionOfConcern, retracted } = (await library.get('7')) ?? {};
      expect([expressionOfConcern, retracted]).toEqual([true, undefined]);
    });
  });

  describe('accounts', () => {
    const broken = `${json({ id: 'b', title: 'Coffee', abstract: 'x' }, { id: 'a', title: 'Changed' })}\n{oops\n${json({ id: 'c', title: 'Cocoa' })}`;
    const files = [json({ id: 'a', title: 'Tea', abstract: 'x' }), broken];

    test.runIf(engine.rollsBack)('a broken record rolls back its own file, index and all', async () => {
      const { report, documents, library } = await imported(files);
      expect(report).toMatchObject({
        read: 4,
        new: 1,
        failed: 1,
        rolledBack: 2,
        size: 1,
        failures: [{ file: 'file 2', place: 'line 3' }],
      });
      expect([documents.map(({ title }) => title), await library.search('coffee')]).toEqual([['Tea'], []]);
    });

    test.skipIf(engine.rollsBack)('a broken record stops its file, and what came before it stays', async () => {
      const { report, documents } = await imported(files);
      expect(report).toMatchObject({
        read: 4,
        new: 2,
        updated: 1,
        failed: 1,
        rolledBack: 0,
        size: 2,
        files: [{ imported: true }, { imported: false }],
      });
      expect(documents.map(({ title }) => title)).toEqual(['Changed', 'Coffee']);
    });

    test('a removed record is gone under all its ids, and can come back in the same batch', async () => {
      const document = { id: 'x'.repeat(40_000), title: 'Tea', abstract: '', pmid: '7' };
      const library = await holding(engine, [document]);
      const apply = (...changes: Change[]) => library.write((writer) => writer.apply(changes));
      const deletion: Change = { kind: 'deletion', pmid: '7' };
      expect(await apply(deletion, given(document))).toEqual(['deleted', 'withoutAbstract']);
      expect(await library.get(document.id)).toEqual(document);
      expect(await apply({ kind: 'removal', id: document.id }, deletion)).toEqual(['deleted', 'absent']);
      expect([await library.count(), await library.get('7'), await library.search('tea')]).toEqual([0, undefined, []]);
    });

    test('or is skipped', async () => {
      expect((await imported(files, true)).report).toMatchObject({
        read: 5,
        new: 2,
        withoutAbstract: 1,
        updated: 1,
        failed: 1,
        size: 3,
      });
    });

    const copy = fc.record({
      ids: fc.constantFrom(
        ['', ''],
        ['1', ''],
        ['2', ''],
        ['', '10.5555/a'],
        ['', '10.5555/b'],
        ['1', '10.5555/a'],
        ['2', '10.5555/b'],
      ),
      abstract: fc.constantFrom('', 'Short.', 'Rather longer.'),
      type: fc.constantFrom('', 'Retracted'),
    });
    const file = fc
      .array(copy, { minLength: 1, maxLength: 5 })
      .map((copies) =>
        copies
          .map(({ ids: [pmid, doi], abstract, type }) =>
            cited(`PM  - ${pmid}`, `DO  - ${doi}`, `AB  - ${abstract}`, `M3  - ${type}`),
          )
          .join(''),
      );

    test('whatever the copies: the totals add up, a second import changes nothing, and an export loses nothing', () =>
      fc.assert(
        fc.asyncProperty(file, async (content) => {
          const { report, documents } = await imported([content]);
          expect(report.new + report.withoutAbstract + report.updated + report.duplicate).toBe(report.read);
          expect((await imported([content, content])).documents).toEqual(documents);
          expect((await imported([writeDocuments(documents, 'jsonl')])).documents).toEqual(documents);
        }),
        { seed: 1, numRuns: engine.propertyRuns },
      ));
  });
}
