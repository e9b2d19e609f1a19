import { randomUUID } from 'node:crypto';
import { afterAll } from 'vitest';
import { clusterSettings } from '../../src/app/library-opensearch.ts';
import { OpenSearchLibrary } from '../../src/library/opensearch/library.ts';
import type { LibrarySettings, Store } from '../../src/library/store.ts';
import { knowledge } from '../contract/engine.ts';

export const NODE = process.env.CURBSIDE_TEST_OPENSEARCH as string;

const prefix = `test-${randomUUID().slice(0, 8)}-`;
const opened: Store[] = [];
let made = 0;

export const newName = () => `${prefix}${made++}`;

/** Straight to the node, as its administrator would. */
export async function admin(method: string, path: string, body?: object) {
  const headers = { 'content-type': 'application/json' };
  // biome-ignore lint/suspicious/noExplicitAny: each test knows what it asked for
  return (await fetch(NODE + path, { method, headers, body: JSON.stringify(body) })).json() as Promise<any>;
}

export async function openAt(address: string, settings: Partial<LibrarySettings> = {}, environment = {}) {
  const library = await OpenSearchLibrary.open(clusterSettings(address, environment), {
    knowledge,
    create: true,
    ...settings,
  });
  opened.push(library);
  return library;
}

export const numbered = (count: number, from = 0) =>
  Array.from({ length: count }, (_, n) => ({ id: `r${from + n}`, title: `Tea ${from + n}`, abstract: 'Gout eased.' }));

afterAll(async () => {
  for (const library of opened) library.close();
  await admin('DELETE', `/${prefix}*`);
});
