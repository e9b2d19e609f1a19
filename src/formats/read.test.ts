import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { writeDocuments } from '../shapes/exports.ts';
import type { Entry } from './entry.ts';
import { LIMITS } from './limits.ts';
import { openFile } from './read.ts';

async function read(content: string | Buffer | Iterable<Buffer>, { name = 'file', encoding = 'utf-8' } = {}) {
  const chunks = typeof content === 'string' || Buffer.isBuffer(content) ? [Buffer.from(content)] : content;
  const { format, entries } = await openFile(Readable.from(chunks), { name, encoding });
  const all: Entry[] = [];
  for await (const entry of entries) all.push(entry);
  return {
    format,
    documents: all.flatMap((entry) => (entry.kind === 'record' ? entry.document : [])),
    failures: all.flatMap((entry) => (entry.kind === 'failure' ? `${entry.place}: ${entry.cause}` : [])),
  };
}

const only = async (content: string): Promise<Document> => {
  const { documents, failures } = await read(content);
  expect([documents.length, failures]).toEqual([1, []]);
  return documents[0];
};

const ris = (...lines: string[]) => ['TY  - JOUR', ...lines, 'ER  - ', ''].join('\n');
const article = (pmid: number, inside: string) =>
  `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID><Article>${inside}</Article></MedlineCitation></PubmedArticle>\n`;
const articleSet = (...articles: string[]) => `<PubmedArticleSet>\n${articles.join('')}</PubmedArticleSet>`;
const titled = (pmid: number) => article(pmid, `<ArticleTitle>Study ${pmid}</ArticleTitle>`);

describe('one study, as each tool exports it', () => {
  const [T, A, D] = ['Tea for gout', 'Pain fell by half.', '10.5555/tea.1'];
  const EXPORTS: Record<string, string> = {
    'Web of Science, plain text': `FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Li, Z\n   Xu, J\nTI Tea for\n   gout\nSO GOUT\nAB Pain fell\n   by half.\nPY 2020\nDI ${D}\nPM 77\nER\n\nEF\n`,
    'Web of Science, tabs': `PT\tAU\tBA\tTI\tSO\tAB\tPY\tDI\tPM\nJ\tLi, Z; Xu, J\t\t${T}\tGOUT\t${A}\t2020\t${D}\t77\t\n`,
    'Web of Science, Excel': `Publication Type,Authors,Article Title,Source Title,Abstract,Publication Year,DOI,Pubmed Id\nJ,"Li, Z; Xu, J",${T},GOUT,${A},2020,${D},77\n`,
    'EndNote, tagged': `%0 Journal Article\n%A Li, Z.\n%A Xu, J.\n%T ${T}\n%D 2020\n%X ${A}\n%R ${D}\n%M 77\n%W NLM\n`,
    'EndNote, XML': `<?xml version="1.0"?><xml><records><record><contributors><authors><author><style>Li, Z.</style></author><author>Xu, J.</author></authors></contributors><titles><title><style>Tea for </style><style face="italic">gout</style></title></titles><dates><year>2020</year></dates><accession-num>77</accession-num><abstract>${A}</abstract><electronic-resource-num>${D}</electronic-resource-num><remote-database-provider>NLM</remote-database-provider></record></records></xml>`,
    Mendeley: ris(
      `T1  - ${T}`,
      'A1  - Li, Zhen',
      'A1  - Xu, Jun',
      'Y1  - 2020///',
      `N2  - <p>${A}</p>`,
      `DO  - ${D}`,
      'UR  - http://www.ncbi.nlm.nih.gov/pubmed/77',
    ),
    CINAHL: ris(
      'ID  - 1234567',
      `T1  - ${T}`,
      'AU  - Li, Zhen',
      'AU  - Xu, Jun',
      'Y1  - 2020/03//',
      'N1  - Entry Date: 20200101. NLM UID: 55. PMID: NLM77.',
      `AB  - ${A}`,
      `L3  - ${D}`,
      'DP  - EBSCOhost',
    ),
    'Ovid MEDLINE': `<1>\n${ris('DB  - Ovid MEDLINE(R)', 'ID  - 77', `T1  - ${T}`, 'A1  - Li, Z', 'A1  - Xu, J', 'Y1  - 2020//', `N2  - ${A}`, `DO  - https://dx.doi.org/${D}`)}`,
    ProQuest: `Title,Abstract,Authors,digitalObjectIdentifier,pubdate,pubtitle,AccessionNumber,Database\n${T},${A},"Li, Zhen;Xu, Jun",${D},Mar 2020,Gout,77,MEDLINE®\n`,
    Covidence: `Title,Authors,Abstract,Published Year,Journal,Accession Number,DOI,Covidence #,Notes\n${T},"Li, Z.; Xu, J.",${A},2020,Gout,PMID:77,${D},#4,\n`,
    Dimensions: `"About the data: Exported on Jan 1, 2024. Criteria: 'tea' in title and abstract.",,,\nRank,Publication ID,DOI,PMID,Title,Abstract,PubYear,Authors\n1,pub.1,${D},77,${T},${A},2020,"Li, Zhen; Xu, Jun"\n`,
    'Europe PMC, CSV': `SOURCE,EXTERNAL_ID,DOI,TITLE,AUTHORS,PUBLICATION_YEAR,ABSTRACT\nMED,77,${D},${T},"Li Z, Xu J.",2020,${A}\n`,
    'Europe PMC, XML': `<responseWrapper><resultList><result><pmid>77</pmid><doi>${D}</doi><title>${T}</title><authorString>Li Z, Xu J.</authorString><pubYear>2020</pubYear><abstractText>${A}</abstractText></result></resultList></responseWrapper>`,
    'a European spreadsheet': `sep=;\nMy search;;\n\nTitle ;ABSTRACT;Authors;Year;PMID;DOI\r\n;;;;;\r\n${T};${A};"Li, Z., Xu, J.";01.03.2020;77,0;${D.toUpperCase()}\r\n`,
    'a spreadsheet with a total': `Title,Abstract,Authors,Year,PMID,DOI\n${T},${A},Li Z; Xu J,２０２０,7.7E+01,${D}\nTotal,,,2020,77,\n`,
    'RIS from a word processor': ris(
      `TI\u00a0 - ${T}`,
      'AU  – Li, Z',
      'AU  - Xu, J',
      'PY  - 2020',
      `\x1b[32mAB  - ${A}\x1b[0m`,
      `DO  - ${D}`,
      'PM  - 77',
    ),
    'an indented JSON array': JSON.stringify(
      [
        {
          title: T,
          abstract: A,
          authors: ['Li Z', 'Xu J'],
          year: '2020',
          pmid: 77,
          doi: `https://doi.org/${D}`,
          journal: null,
        },
      ],
      null,
      2,
    ),
  };

  test.each(Object.entries(EXPORTS))('%s', async (_, content) => {
    const document = await only(content);
    expect(document).toMatchObject({ id: 'pmid:77', title: T, abstract: A, doi: D, year: 2020 });
    expect(document.authors?.map((name) => name.slice(0, 2))).toEqual(['Li', 'Xu']);
  });

  test('where the stream is cut makes no difference', async () => {
    for (const content of Object.values(EXPORTS)) {
      const bytes = Buffer.from(content.replaceAll('gout', 'göut').replace(/\r?\n/g, '\r\n'));
      const byteByByte = [...bytes].map((byte) => Buffer.of(byte));
      expect(await read(byteByByte)).toEqual(await read(bytes));
    }
  });
});

describe('fields', () => {
  test("a number that is not the record's PMID is not taken for it", async () => {
    const notes = ['AN  - 12345678', 'C2  - 2329613', 'ID  - 5', 'N1  - Comment in: Gout. 2020. PMID: 99'];
    expect((await only(ris('TI  - Tea for gout', ...notes))).pmid).toBeUndefined();
  });

  test('markup goes, and comparisons and powers stay', async () => {
    const { abstract } = await only(
      ris('TI  - T', 'AB  - <h4>Results</h4>At <5 years, <i>P</i> &lt; 0.05, a<b and c>d, 10<sup>9</sup>/L.'),
    );
    expect(abstract).toBe('RESULTS: At <5 years, P < 0.05, a<b and c>d, 10^9/L.');
  });

  test('sections come one to a line', async () => {
    const { abstract } = await only(
      ris('TI  - T', 'AB  - METHODS: We gave', 'tea. MAIN RESULTS: It helped (RR 0.5). 95% CI: wide.'),
    );
    expect(abstract).toBe('METHODS: We gave tea.\nMAIN RESULTS: It helped (RR 0.5). 95% CI: wide.');
  });

  test('a wrapped line that looks like a tag is text, unless the whole file writes its tags so', async () => {
    expect((await only(ris('TI  - T', 'AB  - Deaths fell (hazard ratio,', 'HR - 0.5).'))).abstract).toContain(
      'ratio, HR - 0.5).',
    );
    expect(await only('TY - JOUR\nTI - Tea\nAB - Pain fell.\nER -\n')).toMatchObject({
      title: 'Tea',
      abstract: 'Pain fell.',
    });
  });

  test('a title in another script is no placeholder', async () => {
    expect((await only(ris('TI  - 痛风', 'AB  - 茶有效。'))).abstract).toBe('茶有效。');
  });

  test.each([
    [['TI  - RETRACTED: Tea cures gout'], true],
    [['TI  - RETRACTED ARTICLE: Tea cures gout'], true],
    [['TI  - Tea cures gout (Retracted article. See vol. 5, 2021)'], true],
    [['TI  - Tea cures gout', 'M3  - Retracted'], true],
    [['TI  - Tea cures gout', 'N1  - Retraction in: Gout. 2021;5:1. PMID: 99'], true],
    [['TI  - Tea cures gout', 'N1  - Erratum in: Gout. 2021;5:1'], undefined],
    [['TI  - Retracted nipples in nursing mothers'], undefined],
    [['TI  - Retracted: Tea cures gout', 'M3  - Retraction of Publication'], undefined],
  ])('%j is retracted: %s', async (lines, retracted) => {
    expect((await only(ris(...lines))).retracted).toBe(retracted);
  });

  test('conference abstracts and expressions of concern are flagged, not retracted', async () => {
    expect(await only(ris('TI  - Tea', 'M3  - Conference Abstract'))).toMatchObject({ conferenceAbstract: true });
    const doubted = await only('PMID- 5\nTI  - Tea\nECI - Gout. 2021. PMID: 6\n');
    expect([doubted.expressionOfConcern, doubted.retracted]).toEqual([true, undefined]);
  });

  test('a Markdown note keeps its words and loses its marks', async () => {
    const note =
      '---\nyear: 2024\n---\n# Gout pathway\n\nGive **colchicine** within\n24 hours.\n\n- See [the formulary](http://x.test/f)\n';
    expect(await only(note)).toMatchObject({
      title: 'Gout pathway',
      abstract: 'Give colchicine within 24 hours.\n\nSee the formulary',
      year: 2024,
    });
  });
});

describe('broken records are named by line, and the rest is read', () => {
  test.each([
    ['{"title":"a"}\n{"title":\n{"title":"c"}', /^line 2: It is not valid JSON/],
    ['{"title":"a"}\n{"title":"b","year":"soon"}\n{"title":"c"}', /^line 2: "year" must be a year/],
    ['Title,Abstract\na,"x\ny"\nb,one, two\nc,z', /^line 4: It has 3 cells under 2 columns/],
    ['Title,PMID\na,1\nb,3.09E+07\nc,3', /^line 3: A spreadsheet has rounded its PMID/],
    [`${ris('TI  - a')}${ris('TI  - b')}TY  - JOUR\nTI  - c`, /^line 7: The file ends in the middle/],
    [articleSet(titled(1), article(2, '<ArticleTitle>a</Title>'), titled(3)), /^line 3: The XML is broken/],
    [articleSet(titled(1), titled(2), titled(3)).slice(0, -50), /^line 4: The file ends in the middle/],
  ])('%j', async (content, failure) => {
    const { documents, failures } = await read(content);
    expect(documents).toHaveLength(2);
    expect(failures).toEqual([expect.stringMatching(failure)]);
  });

  test('any damage to a file gives records or a clear refusal', async () => {
    const samples = [
      ris('TI  - a', 'AB  - b'),
      articleSet(titled(1)),
      'Title,Abstract\n"a",b\n',
      '[{"title":"a"}]',
      'PMID- 1\nTI  - a\n',
    ];
    const damage = fc.tuple(
      fc.constantFrom(...samples),
      fc.nat(120),
      fc.nat(5),
      fc.string({ unit: fc.constantFrom(...'<>"{}[],&\n\r\0 é/\\') }),
    );
    await fc.assert(
      fc.asyncProperty(damage, async ([sample, at, cut, put]) => {
        await read(sample.slice(0, at) + put + sample.slice(at + cut)).catch((error) =>
          expect(error).toBeInstanceOf(CurbsideError),
        );
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('refusals say what to do', () => {
  test.each([
    ['%PDF-1.7\n', 'paper.txt', /PDF.*RIS/],
    ['PK\x03\x04....', 'refs.xlsx', /CSV UTF-8/],
    ['SQLite format 3\0', 'My EndNote Library.enl', /EndNote.*RIS/],
    ['@article{li2020,\n title={Tea}}', 'refs.txt', /BibTeX/],
    ['123\n456\n', 'pmids.txt', /--pmids/],
    ['Titel,Jahr\nTee,2020\n', 'refs.csv', /no row names its columns/],
    ['<!DOCTYPE html><html><body>Sign in</body></html>', 'refs.ris', /web page/],
    ['"TITLE","Tea"\n"AUTHOR NAMES","Li Z."\n"ABSTRACT","Pain fell."\n', 'records.csv', /no row names its columns/],
    ['', 'refs.ris', /empty/],
  ])('%j', (content, name, advice) => expect(read(content, { name })).rejects.toThrow(advice));

  test.each([
    ['windows-1252', Buffer.from('Title,Year\nM\xe9ni\xe8re \x96 a trial,2020', 'latin1')],
    ['utf-16', Buffer.from('\ufeffTitle\tYear\nMénière – a trial\t2020', 'utf16le')],
  ])('%s is read when it is named, and never guessed', async (encoding, bytes) => {
    await expect(read(bytes)).rejects.toThrow(`--encoding ${encoding}`);
    expect((await read(bytes, { encoding })).documents[0].title).toBe('Ménière – a trial');
  });

  test('a gzip file that was cut short', async () => {
    await expect(read(gzipSync(ris('TI  - a')).subarray(0, -6))).rejects.toThrow(/damaged or incomplete/);
  });
});

describe('limits', () => {
  const MEGABYTE = 2 ** 20;
  function* endless(start: string | Buffer, piece: Buffer) {
    yield Buffer.from(start);
    for (;;) yield piece;
  }

  test('entities are not expanded', async () => {
    const declared = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "entity.txt">]>';
    const { documents, failures } = await read(
      declared + articleSet(...['b', 'c'].map((name) => article(1, `<ArticleTitle>&${name};</ArticleTitle>`))),
    );
    expect(documents).toEqual([]);
    expect(failures).toEqual([expect.stringMatching(/never expanded/), expect.stringMatching(/never expanded/)]);
  });

  test('a gzip bomb', async () => {
    const bomb = endless(gzipSync('{"title":"a"}\n'), gzipSync(`${' '.repeat(MEGABYTE)}\n`));
    await expect(read(bomb)).rejects.toThrow(`over ${LIMITS.gzipRatio} times`);
  });

  test.each(['{"title":"', 'TY  - JOUR\nAB  - ', '<PubmedArticleSet><PubmedArticle>'])(
    'a record without end: %j',
    async (start) => {
      await expect(read(endless(start, Buffer.alloc(MEGABYTE, 'a')))).rejects.toThrow(/over the limit/);
    },
  );

  test('a row of empty cells without end', async () => {
    await expect(read(endless('Title,Abstract\n', Buffer.alloc(MEGABYTE, ',')))).rejects.toThrow(/over the limit/);
  });

  test('a giant record fails alone', async () => {
    const { documents, failures } = await read(`{"title":"a","authors":["${'a'.repeat(LIMITS.text)}"]}\n{"title":"b"}`);
    expect([documents.length, failures]).toEqual([1, [expect.stringMatching(/^line 1: .*over the limit/)]]);
  });

  test('XML nested without end', async () => {
    await expect(read(endless('<PubmedArticleSet>', Buffer.from('<a>'.repeat(1000))))).rejects.toThrow(/nested/);
  });
});

describe('what is exported can be imported', () => {
  const text = fc.stringMatching(/^[=+\-@']?[a-z]{5}[a-z ,;"é≥]{0,30}[a-z]$/).map((value) => value.replace(/ +/g, ' '));
  const record = fc.record({
    title: text,
    abstract: text,
    pmid: fc.integer({ min: 1, max: 99_999_999 }).map(String),
    year: fc.integer({ min: 1900, max: 2030 }),
    retracted: fc.constant(true),
  });

  test.each(['jsonl', 'ris', 'csv'] as const)('%s', (format) =>
    fc.assert(
      fc.asyncProperty(record, async (fields) => {
        const document = { id: `pmid:${fields.pmid}`, ...fields };
        expect(await only(writeDocuments([document], format))).toMatchObject(document);
      }),
      { seed: 1, numRuns: 40 },
    ),
  );

  test('no CSV cell starts as a formula, and no text can end an RIS record', async () => {
    const hostile = { id: 'x', title: '=1+1', abstract: 'One.\nER  - \nTY  - JOUR\nTI  - Two', journal: '\t@SUM(1)' };
    expect(writeDocuments([hostile], 'csv')).toContain(`"'=1+1",,,"'\t@SUM(1)"`);
    expect((await only(writeDocuments([hostile], 'ris'))).title).toBe('=1+1');
  });
});
