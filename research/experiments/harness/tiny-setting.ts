import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { builtInKnowledge } from '../../../src/app/knowledge.ts';
import { DataFolder } from '../../data.ts';
import type { Setting } from './experiment.ts';

/**
 * For a test: a data folder of invented rows, removed when the test ends, with the built-in vocabulary.
 * A row that is a string is written as it stands.
 *
 * @example
 * await questions.run(tinySetting({ 'asked/train': [{ id: 'a', question: 'What is gout?' }] }));
 */
export function tinySetting(sets: Record<string, readonly unknown[]>): Setting {
  const root = mkdtempSync(join(tmpdir(), 'curbside-data-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, rows] of Object.entries(sets)) {
    const path = join(root, `${name}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join(''));
  }
  return { data: new DataFolder(root), knowledge: builtInKnowledge(), seed: 1 };
}
