import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Knowledge } from '../reading/knowledge.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { openVocabulary } from '../vocabulary/open.ts';
import { homeFolder } from './home.ts';
import { shippedWeights } from './models.ts';
import { packageFile } from './package-files.ts';

export const BUILT_IN_PATH = packageFile('compiled', 'built-in.bin');
/** What an installed vocabulary is merged with. */
export const BASE_PATH = packageFile('compiled', 'base.json');

export const installedPath = (home: string): string => join(home, 'vocabulary.bin');

function openKnowledge(path: string, remedy: string): Knowledge {
  try {
    return { vocabulary: openVocabulary(readFileSync(path)), weights: shippedWeights };
  } catch (cause) {
    throw new CurbsideError(`Cannot use the vocabulary at ${path}: ${(cause as Error).message}. ${remedy}`, { cause });
  }
}

let builtIn: Knowledge | undefined;

/** The shipped models with the vocabulary that needs no installing. */
export function builtInKnowledge(): Knowledge {
  builtIn ??= openKnowledge(BUILT_IN_PATH, 'Run "npm run build" to compile it.');
  return builtIn;
}

/** The shipped models with the vocabulary installed in `home`, or the built-in one if there is none. */
export function loadKnowledge(home: string = homeFolder()): Knowledge {
  const path = installedPath(home);
  if (!existsSync(path)) return builtInKnowledge();
  return openKnowledge(path, 'Run "curbside vocab install" again, or delete the file to use the built-in vocabulary.');
}
