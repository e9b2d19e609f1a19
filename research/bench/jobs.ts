// The jobs of the benchmark. Each returns what it measured.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { packageFile } from '../../src/app/package-files.ts';
import { recordText } from '../../src/text/passage.ts';
import { type Abstract, writeCorpus } from './corpus.ts';
import { CLI, median, msOf, type Run, runNode, withServer } from './measure.ts';
import { type ApiTimes, type PeerTimes, type PROBES, type Workload, warmThenTime } from './probes.ts';

/** MiniSearch keeps its index in the heap, and a larger one does not fit in Node's. */
const MOST_FOR_MINISEARCH = 100_000;
/** The slower ways of asking get only the first so many questions. */
const QUESTIONS_FOR = { shells: 40, fts5: 20, coldProcess: 15, coldFiles: 5 };
const PEER_WARM_UP = 3;
const READING = { warmUp: 2000, timed: 500, spacyWarmUp: 10 };
const RECORDS_FOR_CORES = 5000;
const BARE_NODE_RUNS = 21;

const SPACY = `
import json, sys, time, spacy
texts, nlp = json.load(sys.stdin), spacy.load("en_core_web_sm")
list(nlp.pipe(texts["warmUp"]))
start = time.perf_counter()
for _ in nlp.pipe(texts["timed"], batch_size=32): pass
print(json.dumps({"version": spacy.__version__, "ms": 1000 * (time.perf_counter() - start)}))`;

export interface Bench {
  /** Temporary. It is also the home folder, with MeSH installed. */
  folder: string;
  abstracts: Abstract[];
  questions: Workload<string>;
  jobs: string[];
  python?: string;
}

export type Peer = PeerTimes & { megabytes: number };

export interface SizeResult {
  size: number;
  imported: Run;
  libraryBytes: number;
  miniSearch?: Peer;
  fts5?: Peer;
  api?: ApiTimes;
  httpMs?: number[];
  mcpMs?: number[];
  cold?: Run[];
  coldFiles?: Run[];
}

export interface ReadingResult {
  abstracts: number;
  ms: number;
  spacy?: { version: string; ms: number };
}

export interface CoresResult {
  records: number;
  commands: { name: string; alone: Run; pooled: Run }[];
}

type Probes = typeof PROBES;

async function probe<Name extends keyof Probes>(
  { folder }: Bench,
  name: Name,
  job: Parameters<Probes[Name]>[0],
): Promise<{ result: Awaited<ReturnType<Probes[Name]>>; megabytes: number }> {
  const path = join(folder, 'job.json');
  writeFileSync(path, JSON.stringify(job));
  const script = packageFile('research', 'bench', 'probe.ts');
  const { stdout, megabytes } = await runNode(['--import', 'tsx', script, name, path]);
  return { result: JSON.parse(stdout), megabytes };
}

async function peer(bench: Bench, name: 'miniSearch' | 'fts5', corpus: string, count?: number): Promise<Peer> {
  const database = join(bench.folder, 'peer.db');
  const { warmUp, timed } = bench.questions;
  const questions = { warmUp: warmUp.slice(0, PEER_WARM_UP), timed: timed.slice(0, count) };
  const { result, megabytes } = await probe(bench, name, { corpus, database, questions });
  rmSync(database, { force: true });
  return { ...result, megabytes };
}

async function overMcp(library: string, questions: Workload<string>): Promise<number[]> {
  const client = new Client({ name: 'bench', version: '1' });
  const [args, env] = [[CLI, 'mcp', '--library', library], process.env as Record<string, string>];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return warmThenTime(questions, async (question) => {
    const { isError, content } = await client.callTool({ name: 'ask', arguments: { question } });
    if (isError) throw new Error(JSON.stringify(content));
  }).finally(() => client.close());
}

/** GNU dd can ask the system to forget a file. Returns whether it could. */
const evict = (path: string): boolean => spawnSync('dd', [`if=${path}`, 'iflag=nocache', 'count=0']).status === 0;

async function askCold(library: string, questions: string[], evicted: string[] = []): Promise<Run[] | undefined> {
  const runs: Run[] = [];
  for (const question of questions) {
    if (!evicted.every(evict)) return undefined;
    runs.push(await runNode([CLI, 'ask', '--library', library, '--', question]));
  }
  return runs;
}

async function answers(bench: Bench, library: string): Promise<Partial<SizeResult>> {
  const { questions, jobs, folder } = bench;
  const first = (count: number): string[] => questions.timed.slice(0, count);
  const fewer = { warmUp: questions.warmUp, timed: first(QUESTIONS_FOR.shells) };
  const result: Partial<SizeResult> = {};
  if (jobs.includes('api')) result.api = (await probe(bench, 'api', { library, questions })).result;
  if (jobs.includes('http')) result.httpMs = await withServer(library, ({ ask }) => warmThenTime(fewer, ask));
  if (jobs.includes('mcp')) result.mcpMs = await overMcp(library, fewer);
  if (jobs.includes('cli')) {
    result.cold = await askCold(library, first(QUESTIONS_FOR.coldProcess));
    const files = [library, join(folder, 'vocabulary.bin')];
    result.coldFiles = await askCold(library, first(QUESTIONS_FOR.coldFiles), files);
  }
  return result;
}

/** Imports a library of one size, beside the peers, and asks it the questions in every way. */
export async function atSize(bench: Bench, size: number): Promise<SizeResult> {
  const [corpus, library] = [join(bench.folder, 'corpus.jsonl'), join(bench.folder, `${size}.db`)];
  await writeCorpus(corpus, bench.abstracts, size);
  const imported = await runNode([CLI, 'import', corpus, '--library', library]);
  const result: SizeResult = { size, imported, libraryBytes: statSync(library).size };
  Object.assign(result, await answers(bench, library));
  rmSync(library);
  if (bench.jobs.includes('minisearch') && size <= MOST_FOR_MINISEARCH)
    result.miniSearch = await peer(bench, 'miniSearch', corpus);
  if (bench.jobs.includes('fts5')) result.fts5 = await peer(bench, 'fts5', corpus, QUESTIONS_FOR.fts5);
  rmSync(corpus);
  return result;
}

export async function reading(bench: Bench): Promise<ReadingResult> {
  const texts = bench.abstracts.slice(0, READING.timed + READING.warmUp).map(recordText);
  const [timed, warmUp] = [texts.slice(0, READING.timed), texts.slice(READING.timed)];
  const { result } = await probe(bench, 'reading', { warmUp, timed });
  const own = { abstracts: timed.length, ms: result.reduce((sum, ms) => sum + ms) };
  if (!bench.python) return own;
  const output = execFileSync(bench.python, ['-c', SPACY], {
    input: JSON.stringify({ warmUp: warmUp.slice(0, READING.spacyWarmUp), timed }),
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
    encoding: 'utf8',
  });
  return { ...own, spacy: JSON.parse(output) };
}

/** The commands that read every record, on one thread and on all. */
export async function cores({ folder, abstracts }: Bench): Promise<CoresResult> {
  const [corpus, batch, library] = ['few.jsonl', 'batch.jsonl', 'few.db'].map((name) => join(folder, name));
  const few = abstracts.slice(0, RECORDS_FOR_CORES);
  await writeCorpus(corpus, few, few.length);
  writeFileSync(batch, few.map((row) => JSON.stringify({ id: row.id, text: recordText(row) })).join('\n'));
  await runNode([CLI, 'import', corpus, '--library', library]);
  const commands: CoresResult['commands'] = [];
  for (const [name, path] of [
    ['table --library', library],
    ['analyze --batch', batch],
  ]) {
    const args = [CLI, ...name.split(' '), path];
    commands.push({ name, alone: await runNode(args, { CURBSIDE_THREADS: '1' }), pooled: await runNode(args) });
  }
  return { records: few.length, commands };
}

/** The median time of `node -e 0`, in milliseconds. */
export async function bareNodeMs(): Promise<number> {
  const times: number[] = [];
  while (times.length < BARE_NODE_RUNS) times.push(await msOf(() => spawnSync(process.execPath, ['-e', '0'])));
  return median(times);
}
