import { createInterface } from 'node:readline/promises';
import { messageOf } from '../shapes/errors.ts';
import { withProgress } from './progress.ts';
import { warn } from './terminal.ts';

const OFFER =
  'MeSH, from the U.S. National Library of Medicine, knows far more drugs and conditions than the built-in vocabulary.\n' +
  'Download and install it before importing? [Y/n] ';

async function agrees(question: string): Promise<boolean> {
  // Not as a terminal, so that Ctrl-C stays the signal that ends the command.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(question);
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value !== undefined && /^(?:y|yes|)$/i.test(value.trim());
}

/** Asks only a person at a terminal, and only before a library is first made. The import goes on whatever happens. */
export async function offerMesh(library: string | undefined): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || process.env.CI) return;
  const { installVocabulary, isFreshStart } = await import('../index.ts');
  if (!isFreshStart({ library })) return;
  const later = 'Going on with the built-in vocabulary. `curbside vocab install` adds MeSH at any time.';
  if (!(await agrees(OFFER))) return warn(later);
  await withProgress((onProgress) => installVocabulary([], { onProgress })).then(
    () => warn('Installed MeSH. Courtesy of the U.S. National Library of Medicine.'),
    (error: unknown) => warn(`${messageOf(error)}\n${later}`),
  );
}
