// Puts a built `curbside serve` under load on loopback: npm run bench:http -- [--library FILE] [--questions FILE]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { EXAMPLE_QUESTIONS } from '../../src/shapes/sample.ts';
import { percentile, withServer } from './measure.ts';

const MEMORY_SAMPLES = 6;
/** Garbage collection alone moves resident memory by about this share. */
const MEMORY_NOISE = 0.1;

const { values: flags } = parseArgs({
  options: {
    library: { type: 'string' },
    questions: { type: 'string' },
    clients: { type: 'string', default: '32' },
    seconds: { type: 'string', default: '60' },
    'warm-up': { type: 'string', default: '20' },
  },
});

/** A file has one question a line. */
const questions = flags.questions ? readFileSync(flags.questions, 'utf8').trim().split('\n') : EXAMPLE_QUESTIONS;
let asked = 0;

interface Load {
  /** Of each answer, in milliseconds. */
  times: number[];
  errors: string[];
  seconds: number;
}

/** Each client asks again as soon as it has its answer. */
async function load(ask: (question: string) => Promise<void>, seconds: number): Promise<Load> {
  const times: number[] = [];
  const errors: string[] = [];
  const start = performance.now();
  async function client(): Promise<void> {
    for (let now = start; now < start + seconds * 1000; now = performance.now()) {
      await ask(questions[asked++ % questions.length]).then(
        () => times.push(performance.now() - now),
        (error: unknown) => errors.push(String(error)),
      );
    }
  }
  await Promise.all(Array.from({ length: Number(flags.clients) }, client));
  return { times, errors, seconds: (performance.now() - start) / 1000 };
}

const residentMegabytes = (pid: number | undefined): number =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024);

function report({ times, errors, seconds }: Load, memory: number[]): void {
  const ms = (share: number): string => `${percentile(times, share)?.toFixed(0)} ms`;
  console.log(`${cpus().length} cores (${cpus()[0].model}), Node ${process.version}`);
  console.log(`${flags.clients} clients, ${seconds.toFixed(0)} s, ${questions.length} questions`);
  console.log(`${(times.length / seconds).toFixed(1)} answers a second, median ${ms(0.5)}, p95 ${ms(0.95)}`);
  console.log(`${errors.length} errors`, ...new Set(errors));
  console.log(`server memory through the run, in MB: ${memory.join(', ')}`);
  const half = Math.ceil(memory.length / 2);
  const hasGrown = Math.min(...memory.slice(half)) > Math.max(...memory.slice(0, half)) * (1 + MEMORY_NOISE);
  if (errors.length > 0 || hasGrown) process.exitCode = 1;
}

await withServer(flags.library, async ({ ask, pid }) => {
  await load(ask, Number(flags['warm-up']));
  const seconds = Number(flags.seconds);
  const memory = [residentMegabytes(pid)];
  const sampler = setInterval(() => memory.push(residentMegabytes(pid)), (seconds * 1000) / MEMORY_SAMPLES);
  const measured = await load(ask, seconds);
  clearInterval(sampler);
  report(measured, memory);
});
