import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { InstalledVocabulary } from '../shapes/vocabulary.ts';
import { compileVocabulary } from '../vocabulary/compile.ts';
import { readSources } from '../vocabulary/files.ts';
import { mergeSources } from '../vocabulary/merge.ts';
import { homeFolder } from './home.ts';
import { BASE_PATH, installedPath } from './knowledge.ts';
import type { InstallOptions } from './vocabulary.ts';

/** A reader sees the old file or the new one, never a part of either. */
export function writeAtomically(path: string, content: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export async function install(files: readonly string[], options: InstallOptions): Promise<InstalledVocabulary> {
  const contents = mergeSources(await readSources(files), JSON.parse(readFileSync(BASE_PATH, 'utf8')));
  const path = installedPath(options.home ?? homeFolder());
  writeAtomically(path, compileVocabulary(contents));
  return { name: contents.name, concepts: contents.entries.length, path };
}
