import { statSync } from 'node:fs';
import type { Knowledge } from '../reading/knowledge.ts';
import { homeFolder } from './home.ts';
import { installedPath, loadKnowledge } from './knowledge.ts';

const loaded = new Map<string, { installedAt?: number; knowledge: Knowledge }>();

/** The knowledge of a home folder, loaded again only after another vocabulary has been installed there. */
export function currentKnowledge(home: string = homeFolder()): Knowledge {
  const installedAt = statSync(installedPath(home), { throwIfNoEntry: false })?.mtimeMs;
  let entry = loaded.get(home);
  if (!entry || entry.installedAt !== installedAt) {
    entry = { installedAt, knowledge: loadKnowledge(home) };
    loaded.set(home, entry);
  }
  return entry.knowledge;
}
