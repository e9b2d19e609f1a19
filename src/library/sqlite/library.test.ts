import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import type { Document } from '../../shapes/document.ts';
import { Library } from './library.ts';

const knowledge = builtInKnowledge();
const ids = (documents: Document[]) => documents.map(({ id }) => id);

describe('on disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'curbside-library-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function made(name: string, vocabulary = knowledge.vocabulary) {
    const path = join(folder, name);
    const onDisk = await Library.open(path, { knowledge: { ...knowledge, vocabulary }, create: true });
    await onDisk.write((writer) =>
      writer.apply([
        { kind: 'record', document: { id: 'trial', title: 'Verapamil', abstract: '' }, origin: 'given', place: '' },
      ]),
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
