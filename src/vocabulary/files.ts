import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Source } from './merge.ts';
import { meshEntries } from './sources/mesh.ts';
import { readMeshXml } from './sources/mesh-xml.ts';

function openText(path: string): Readable {
  const bytes = createReadStream(path);
  return (path.endsWith('.gz') ? pipeline(bytes, createGunzip(), () => {}) : bytes).setEncoding('utf8');
}

export async function readSources(paths: readonly string[]): Promise<Source[]> {
  const records = [];
  for (const path of paths) records.push(await readMeshXml(openText(path)));
  return [{ name: 'MeSH', entries: meshEntries(records.flat()) }];
}
