import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This module runs from src/app in tests and from dist once built, so the root is found and not assumed. */
function findRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

const root = findRoot();

/** The path of a file that ships with the package. */
export const packageFile = (...parts: string[]): string => join(root, ...parts);
