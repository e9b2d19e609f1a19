import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { packageFile } from '../../src/app/package-files.ts';
import { CurbsideError } from '../../src/shapes/errors.ts';

export const CLI = packageFile('dist', 'cli.js');

export interface Run {
  ms: number;
  /** Peak resident memory. */
  megabytes: number;
  stdout: string;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: number[]): number => percentile(values, 0.5);

export async function msOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The milliseconds that each item takes, one after another. */
export async function timeEach<Item>(items: Item[], work: (item: Item) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await msOf(() => work(item)));
  return times;
}

/** Runs a fresh Node process to its end. */
export async function runNode(args: string[], env: Record<string, string> = {}): Promise<Run> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--require', packageFile('research', 'bench', 'peak-memory.cjs'), ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const output = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  const [status] = await once(child, 'close');
  const ms = performance.now() - start;
  const [stdout, stderr, kilobytes] = await output;
  if (status !== 0) throw new CurbsideError(`node ${args.join(' ')} failed:\n${stderr}`);
  return { ms, megabytes: Number(kilobytes) / 1024, stdout };
}

/** Runs `curbside serve` on loopback for as long as the job takes. */
export async function withServer<Result>(
  library: string | undefined,
  job: (server: { ask(question: string): Promise<void>; pid?: number }) => Promise<Result>,
): Promise<Result> {
  const args = ['serve', '--port', '0', ...(library ? ['--library', library] : [])];
  const server = spawn(process.execPath, [CLI, ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const { value: origin } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
    if (!origin) throw new CurbsideError(`The server did not start. Run "curbside ${args.join(' ')}" to see why.`);
    return await job({ ask: (question) => askOverHttp(origin, question), pid: server.pid });
  } finally {
    server.kill();
  }
}

async function askOverHttp(origin: string, question: string): Promise<void> {
  const response = await fetch(`${origin}api/ask`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ question }),
  });
  const body = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${body}`);
}
