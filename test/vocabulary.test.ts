import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { installedPath, loadKnowledge } from '../src/app/knowledge.ts';
import { installVocabulary, lookUpTerm } from '../src/index.ts';
import { tokenize } from '../src/text/tokens.ts';
import type { Vocabulary } from '../src/vocabulary/vocabulary.ts';
import { Home } from './support/curbside.ts';
import { descriptorXml, supplementaryXml } from './support/mesh.ts';

const CCB = 'D002121';
const DESCRIPTORS = descriptorXml([
  { id: CCB, name: 'Calcium Channel Blockers', trees: ['D27.505.1'] },
  { id: 'D014700', name: 'Verapamil', trees: ['D02.1'], actions: [CCB] },
  { id: 'D000077261', name: 'Carvedilol', trees: ['D02.2'], actions: [CCB] },
  { id: 'D900001', name: 'Exampines', trees: ['D03.1'] },
  { id: 'D900002', name: 'Oldamil', trees: ['D03.1.1'], actions: [CCB], related: ['Harmony', 'Oldex', 'ODM'] },
  { id: 'D900003', name: 'Newamil', trees: ['D03.1.1.1'], actions: ['D900009'] },
  { id: 'D900004', name: 'Oldamil Maleate', trees: ['D03.1.2'] },
  { id: 'D900005', name: 'Exampine', trees: ['D03.1.3'] },
  { id: 'D900006', name: 'Fever, Sample', trees: ['C01.1'], note: 'Heat &amp; chills.' },
  { id: 'D900007', name: 'Morals', trees: ['K01.1', 'K01.2.1'] },
  { id: 'D900008', name: 'Ethics', trees: ['K01.2', 'K01.1.1'] },
]);
const SUPPLEMENTARY = supplementaryXml('C900001', 'rarexampine', 'D900001');

const root = mkdtempSync(join(tmpdir(), 'curbside-vocabulary-'));
afterAll(() => rmSync(root, { recursive: true }));
const folder = () => mkdtempSync(join(root, 'folder-'));

function filesOf(contents: Record<string, string | Uint8Array>) {
  const path = folder();
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(path, name), content);
  return Object.keys(contents).map((name) => join(path, name));
}

async function installed(contents: Record<string, string | Uint8Array>) {
  const home = folder();
  await installVocabulary(filesOf(contents), { home });
  return loadKnowledge(home).vocabulary;
}

const idsIn = (vocabulary: Vocabulary, text: string) =>
  vocabulary.match(tokenize(text)).map(({ concept }) => concept.id);

const home = folder();
let mesh: Vocabulary;
beforeAll(async () => {
  await installVocabulary(filesOf({ 'desc.gz': gzipSync(DESCRIPTORS), 'supp.xml': SUPPLEMENTARY }), { home });
  mesh = loadKnowledge(home).vocabulary;
});

describe('MeSH', () => {
  test('is merged with the supplement, and takes definitions from WordNet', () => {
    expect(mesh.lookup('CCBs')[0]).toMatchObject({ id: CCB, name: 'Calcium Channel Blockers' });
    expect(idsIn(mesh, 'Calan or Lipitor')).toEqual(['D014700', 'D000069059']);
    expect(mesh.definition('D014700')).toContain('calcium blocker');
  });

  test('classes a drug by its action, unless the supplement knows better', () => {
    expect(mesh.ancestors('D900002')).toContain(CCB);
    expect(mesh.ancestors('D000077261')).not.toContain(CCB);
  });

  test('takes a salt, and not a derivative, for a kind of its drug', () => {
    expect([...mesh.ancestors('D900003')]).toEqual(['D900001']);
    expect(mesh.ancestors('D900004')).toContain('D900002');
  });

  test('matches an ordinary word only when it is looked up, and a short acronym only in capitals', () => {
    expect(idsIn(mesh, 'Harmony, odm')).toEqual([]);
    expect(idsIn(mesh, 'oldex, ODM')).toEqual(['D900002', 'D900002']);
    expect(mesh.lookup('harmony')[0].id).toBe('D900002');
    expect(mesh.synonyms('D900002')).toEqual(['Oldamil', 'Oldex']);
  });

  test('tells a family from the member that it is named after', () => {
    expect(idsIn(mesh, 'exampines and exampine')).toEqual(['D900001', 'D900005']);
  });

  test('reads an inverted heading as it is said, and not across a list', () => {
    expect(idsIn(mesh, 'sample fever')).toEqual(['D900006']);
    expect(idsIn(mesh, 'fever, sample')).not.toContain('D900006');
    expect(lookUpTerm('Fever, Sample', { home }).concepts).toMatchObject([
      { group: 'disease', types: ['T047'], definition: 'Heat & chills.' },
    ]);
  });

  test('types and files a supplementary record by its heading', () => {
    expect(mesh.lookup('rarexampine')).toMatchObject([{ id: 'C900001', group: 'chemical' }]);
    expect(mesh.broader('C900001')).toMatchObject([{ id: 'D900001' }]);
  });

  test('survives a cycle in the tree', () => {
    expect([...mesh.ancestors('D900007')]).toEqual(['D900008']);
  });
});

const atom = (
  id: string,
  source: string,
  type: string,
  text: string,
  { code = '', language = 'ENG', suppress = 'N' } = {},
) => `${id}|${language}|P|||||||||${source}|${type}|${code}|${text}||${suppress}||\n`;
const link = (first: string, relation: string, second: string, label: string, source: string) =>
  `${first}||CUI|${relation}|${second}||CUI|${label}|||${source}||||N||\n`;

describe('RRF', () => {
  test('RxNorm names an ingredient by its brands and salts, but not by the brand of a combination', async () => {
    const drugs = Object.entries({
      1: 'IN|verapamil',
      2: 'IN|oldamil',
      3: 'BN|Verabrand',
      4: 'PIN|oldamil xinafoate',
      5: 'BN|Duobrand',
      6: 'MIN|verapamil / oldamil',
    });
    const links = [
      ['1', '3', 'tradename_of'],
      ['2', '4', 'form_of'],
      ['1', '5', 'tradename_of'],
      ['2', '5', 'tradename_of'],
    ];
    const vocabulary = await installed({
      'RXNCONSO.RRF': drugs.map(([id, drug]) => atom(id, 'RXNORM', ...(drug.split('|') as [string, string]))).join(''),
      'RXNREL.RRF.gz': gzipSync(
        links.map(([first, second, label]) => link(first, 'RN', second, label, 'RXNORM')).join(''),
      ),
    });
    expect(idsIn(vocabulary, 'Verabrand, oldamil xinafoate, Duobrand')).toEqual(['D014700', 'rxnorm:2', 'rxnorm:6']);
    expect(vocabulary.ancestors('D014700')).toContain(CCB);
    expect(vocabulary.lookup('pleurisy')[0].group).toBe('disease');
  });

  test('UMLS gives current English terms, types, parents, definitions and MeSH ids', async () => {
    const vocabulary = await installed({
      'MRCONSO.RRF': [
        atom('C1', 'MSH', 'MH', 'Sample Fevers', { code: 'D900006' }),
        atom('C2', 'SNOMEDCT_US', 'PT', 'Spotted quaxitis'),
        atom('C2', 'SNOMEDCT_US', 'SY', 'Obsoletitis', { suppress: 'O' }),
        atom('C2', 'MSH', 'ET', 'Quaxite', { language: 'FRE' }),
      ].join(''),
      'MRSTY.RRF': 'C1|T047|||||\nC2|T184|||||',
      'MRREL.RRF': link('C1', 'CHD', 'C2', 'isa', 'SNOMEDCT_US'),
      'MRDEF.RRF': 'C2||||NCI|Spots.|N||\n',
    });
    expect(vocabulary.lookup('spotted quaxitis')).toMatchObject([{ id: 'C2', types: ['T184'] }]);
    expect([...vocabulary.ancestors('C2')]).toEqual(['D900006']);
    expect(vocabulary.definition('C2')).toBe('Spots.');
    expect(idsIn(vocabulary, 'Obsoletitis Quaxite')).toEqual([]);
  });
});

async function expectRefused(install: () => Promise<unknown>, message: RegExp) {
  await expect(install()).rejects.toThrow(message);
  expect(loadKnowledge(home).vocabulary.fingerprint).toBe(mesh.fingerprint);
  expect(readdirSync(home)).toEqual(['vocabulary.bin']);
}

test.each([
  ['desc.xml', DESCRIPTORS.slice(0, -200), /desc\.xml: It is not whole MeSH XML/],
  ['desc.gz', gzipSync(DESCRIPTORS).subarray(0, 300), /damaged or incomplete/],
  ['other.xml', '<PubmedArticleSet/>', /holds no MeSH records/],
  ['RXNCONSO.RRF', `${atom('1', 'RXNORM', 'IN', 'oldamil')}2|ENG|`, /Line 2 has 3 of the 18 fields/],
  ['MRCONSO.RRF', atom('C1', 'MSH', 'MH', 'Fever'), /needs MRSTY\.RRF/],
  ['MRSAT.RRF', '', /not one of the RRF tables/],
])('a bad %s leaves the old vocabulary', (name, content, message) =>
  expectRefused(() => installVocabulary(filesOf({ [name]: content }), { home }), message),
);

describe('download', () => {
  const year = new Date().getFullYear();

  async function serve(supplementary: RequestListener) {
    const server = createServer((request, response) => {
      if (request.url === `/desc${year}.gz`) response.end(gzipSync(DESCRIPTORS));
      else if (request.url === `/supp${year}.gz`) supplementary(request, response);
      else response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  test('finds the newest edition, and compiles what the same files would give', async () => {
    const meshUrl = await serve((_, response) => response.end(gzipSync(SUPPLEMENTARY)));
    const other = folder();
    await installVocabulary([], { home: other, meshUrl });
    expect(loadKnowledge(other).vocabulary.fingerprint).toBe(mesh.fingerprint);
  });

  test.each<[string, RequestListener, RegExp]>([
    ['is refused', (_, response) => response.writeHead(503).end(), /HTTP status 503/],
    [
      'is a web page',
      (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
      /no such file/,
    ],
    [
      'breaks off',
      (_, response) => response.writeHead(200, { 'content-length': 9999 }).write('<Supp', () => response.destroy()),
      /The download failed/,
    ],
  ])('that %s leaves the old vocabulary', async (_, listener, message) => {
    const meshUrl = await serve(listener);
    await expectRefused(() => installVocabulary([], { home, meshUrl }), message);
  });
});

test.each<[string, (bytes: Buffer) => Buffer, RegExp]>([
  ['of another version', (bytes) => bytes.fill(99, 8, 9), /another version of curbside.*vocab install/],
  ['cut short', (bytes) => bytes.subarray(0, -1), /cut short.*vocab install/],
])('a compiled vocabulary %s is refused, with the remedy', (_, damage, message) => {
  const other = folder();
  writeFileSync(installedPath(other), damage(readFileSync(installedPath(home))));
  expect(() => loadKnowledge(other)).toThrow(message);
});

test('the command installs a folder, and looks a term up in it', async () => {
  const user = new Home();
  onTestFinished(() => user.remove());
  const [file] = filesOf({ 'desc2026.xml': DESCRIPTORS });
  expect((await user.run(['vocab', 'install', join(file, '..')])).stdout).toContain('Installed MeSH');
  expect((await user.run(['vocab', 'lookup', 'oldex'])).stdout).toMatch(
    /Oldamil {2}D900002.*Calcium Channel Blockers/s,
  );
});
