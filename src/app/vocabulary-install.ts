import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { compileVocabulary } from '../vocabulary/compile.ts';
import { readSources } from '../vocabulary/files.ts';
import { mergeSources } from '../vocabulary/merge.ts';
import { BASE_PATH, installedPath } from './knowledge.ts';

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

export async function installVocabulary(files: readonly string[], { home }: { home: string }): Promise<void> {
  const contents = mergeSources(await readSources(files), JSON.parse(readFileSync(BASE_PATH, 'utf8')));
  writeAtomically(installedPath(home), compileVocabulary(contents));
}
