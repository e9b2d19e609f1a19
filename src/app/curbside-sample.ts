import { readFileSync } from 'node:fs';
import { Library } from '../library/sqlite/library.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Document } from '../shapes/document.ts';
import { packageFile } from './package-files.ts';

/** The bundled digests. They live in memory only, so they can never mix with a user's records. */
export function openSample(knowledge: Knowledge): Promise<Library> {
  const lines = readFileSync(packageFile('sample', 'digests.jsonl'), 'utf8').trim().split('\n');
  const digests = lines.map((line): Document => JSON.parse(line));
  return Library.inMemory(digests, knowledge, 'the bundled sample');
}
