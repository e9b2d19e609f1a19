import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInKnowledge, installedPath, loadKnowledge } from '../src/app/knowledge.ts';
import { packageFile } from '../src/app/package-files.ts';
import { installVocabulary } from '../src/app/vocabulary.ts';
import type { Knowledge } from '../src/reading/knowledge.ts';
import type { DataFolder } from './data.ts';

/** The two vocabularies that every model must work with. MeSH is compiled once, and kept in the temporary folder. */
export async function bothKnowledges(data: DataFolder): Promise<{ builtIn: Knowledge; mesh: Knowledge }> {
  const builtIn = builtInKnowledge();
  const files = [data.path('mesh/desc.xml'), data.path('mesh/supp.xml')];
  const key = createHash('sha256');
  for (const file of [packageFile('compiled', 'stamp'), ...files]) key.update(readFileSync(file));
  const home = join(tmpdir(), `curbside-mesh-${key.digest('hex')}`);
  if (!existsSync(installedPath(home))) await installVocabulary(files, { home });
  return { builtIn, mesh: loadKnowledge(home) };
}
