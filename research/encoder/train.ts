import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { packageFile } from '../../src/app/package-files.ts';
import { LADDER } from '../../src/question/triage.ts';
import { CurbsideError } from '../../src/shapes/errors.ts';
import { triageResponse } from '../../src/shapes/responses.ts';
import { hashText } from '../../src/text/hash.ts';
import { DataFolder } from '../data.ts';
import { askedRows } from '../questions/asked.ts';
import { writtenQuestions } from '../questions/written.ts';

/** One question in this many is kept from training, to choose how far the encoder outweighs the linear models. */
const KEPT_APART = 6;

function run(command: string, args: string[], input = ''): void {
  try {
    execFileSync(command, args, { input, stdio: ['pipe', 'inherit', 'inherit'] });
  } catch (error) {
    throw new CurbsideError((error as Error).message);
  }
}

/** A Python with the pinned packages, kept in the temporary folder for the next run. */
function installPython(): string {
  const folder = join(tmpdir(), 'curbside-encoder');
  const python = join(folder, 'bin', 'python');
  run('python3', ['-m', 'venv', folder]);
  run(python, ['-m', 'pip', 'install', '--quiet', '-r', join(import.meta.dirname, 'requirements.txt')]);
  return python;
}

function train({ data, python }: { data: string; python?: string }): void {
  const asked = askedRows(new DataFolder(data), 'train').filter(({ id }) => (hashText(id) >>> 0) % KEPT_APART !== 0);
  const examples = [...asked, ...writtenQuestions()];
  const labels = { leaf: LADDER, type: triageResponse.shape.triage.shape.type.options };
  const args = ['-B', join(import.meta.dirname, 'build.py'), packageFile('models', 'encoder')];
  run(python ?? installPython(), args, JSON.stringify({ examples, labels }));
}

await program
  .name('npm run train-encoder --')
  .description('Retrains the encoder.')
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .option('--python <path>', 'a Python that already has the packages of requirements.txt')
  .action(train)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CurbsideError)) throw error;
    program.error(error.message);
  });
