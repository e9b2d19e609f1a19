import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Option, program } from 'commander';
import { wholeNumber } from '../../src/cli/options.ts';
import { CurbsideError } from '../../src/shapes/errors.ts';
import { DataFolder } from '../data.ts';
import { realAbstracts, realQuestions } from './corpus.ts';
import { atSize, type Bench, bareNodeMs, cores, reading } from './jobs.ts';
import { CLI, runNode } from './measure.ts';
import { type Results, report } from './report.ts';

const USUAL_JOBS = ['api', 'http', 'mcp', 'cli', 'minisearch', 'fts5', 'reading'];
const JOBS = [...USUAL_JOBS, 'cores'];
const WARM_UP_QUESTIONS = 20;

interface Options {
  data: string;
  sizes: number[];
  jobs: string[];
  questions: number;
  python?: string;
}

function stage<Result>(label: string, job: () => Promise<Result>): Promise<Result> {
  console.error(`${process.uptime().toFixed(0)} s: ${label}`);
  return job();
}

async function measure(
  folder: string,
  { data: root, sizes, jobs, questions: count, python }: Options,
): Promise<Results> {
  const data = new DataFolder(root);
  const asked = realQuestions(data);
  const timed = asked.slice(0, -WARM_UP_QUESTIONS).slice(0, count);
  const questions = { warmUp: asked.slice(-WARM_UP_QUESTIONS), timed };
  const bench: Bench = { folder, abstracts: realAbstracts(data), questions, jobs, python };
  const mesh = [data.path('mesh/desc.xml'), data.path('mesh/supp.xml')];
  await stage('installing MeSH', () => runNode([CLI, 'vocab', 'install', ...mesh]));
  const results: Results = { nodeMs: await bareNodeMs(), sizes: [] };
  if (jobs.includes('reading')) results.reading = await stage('reading', () => reading(bench));
  if (jobs.includes('cores')) results.cores = await stage('every core', () => cores(bench));
  for (const size of sizes) results.sizes.push(await stage(`${size} abstracts`, () => atSize(bench, size)));
  return results;
}

async function run(options: Options): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'curbside-bench-'));
  process.env.CURBSIDE_HOME = folder;
  // Also after Ctrl-C, since the folder grows to gigabytes.
  process.on('exit', () => rmSync(folder, { recursive: true, force: true })).on('SIGINT', () => process.exit(1));
  console.log(report(await measure(folder, options)));
}

await program
  .name('npm run bench --')
  .description('Times the built curbside beside its peers, and prints the tables as Markdown.')
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .option(
    '--sizes <list>',
    'of the libraries, with commas between',
    (list) => list.split(',').map(wholeNumber(1)),
    [29_000, 100_000, 1_000_000],
  )
  .addOption(new Option('--jobs <names...>', 'what to time besides import').choices(JOBS).default(USUAL_JOBS))
  .option('--questions <count>', 'how many to time', wholeNumber(1), 100)
  .option('--python <path>', 'a Python that has spaCy and en_core_web_sm; without it, spaCy is left out')
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CurbsideError)) throw error;
    program.error(error.message);
  });
