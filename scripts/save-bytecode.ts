// Has the built command answer questions of several kinds from the sample, and saves the bytecode that they needed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import v8 from 'node:v8';
import { packageFile } from '../src/app/package-files.ts';
import { ChunkLoader } from '../src/cli/chunk-loader.ts';

const QUESTIONS = [
  'Do beta-blockers reduce mortality in heart failure?',
  'In adults with hypertension, is an ACE inhibitor better than a diuretic for preventing stroke?',
  'What is the best treatment for myocardial infarction?',
  'What are the side effects of statins?',
  'Can aspirin cause bleeding?',
  'How accurate is D-dimer for diagnosing pulmonary embolism?',
  'What is the prognosis of heart failure?',
];

// V8 takes bytecode only under the flags that it was saved under, and a command loads its code before it sets any.
v8.setFlagsFromString = (): void => {};
process.stdout.write = (): boolean => true;

const home = mkdtempSync(join(tmpdir(), 'curbside-build-'));
process.env.CURBSIDE_HOME = home;
try {
  const loader = new ChunkLoader(packageFile('dist'));
  for (const question of QUESTIONS) await loader.main().run(['ask', question]);
  loader.saveBytecode();
} finally {
  rmSync(home, { recursive: true });
}
