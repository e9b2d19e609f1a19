// What was measured, as Markdown tables.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { section, table } from '../experiments/harness/markdown.ts';
import type { CoresResult, Peer, ReadingResult, SizeResult } from './jobs.ts';
import { median, percentile, type Run } from './measure.ts';

export interface Results {
  nodeMs: number;
  sizes: SizeResult[];
  reading?: ReadingResult;
  cores?: CoresResult;
}

const MUST = {
  timesMiniSearchImport: 2,
  importMegabytes: 500,
  timesSpacy: 30,
  warmSize: 100_000,
  largeSize: 1_000_000,
  largeTimesNode: 5,
  coldTimesNode: 9,
  coldMegabytes: 300,
};
const NOT_RUN = '–';

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const rate = (count: number, ms: number): string => whole((1000 * count) / ms);
const times = (ratio: number): string => `${ratio.toFixed(2)} times`;
const msIn = (runs: Run[]): number[] => runs.map(({ ms }) => ms);
const peakIn = (runs: Run[]): number => Math.max(...runs.map(({ megabytes }) => megabytes));
const spread = (ms: number[]): string => `${whole(median(ms))} / ${whole(percentile(ms, 0.95))}`;

type Target = [job: string, must: string, measured: string, isMet: boolean];

function* importTargets({ size, imported, miniSearch }: SizeResult): Generator<Target> {
  const job = `import of ${whole(size)}`;
  if (miniSearch) {
    const ratio = miniSearch.importMs / imported.ms;
    const least = MUST.timesMiniSearchImport;
    yield [job, `${least} times MiniSearch's rate`, times(ratio), ratio >= least];
  }
  const { megabytes } = imported;
  yield [job, `under ${MUST.importMegabytes} MB`, `${whole(megabytes)} MB`, megabytes < MUST.importMegabytes];
}

function* answerTargets({ size, api, miniSearch, cold }: SizeResult, nodeMs: number): Generator<Target> {
  const [warmJob, coldJob] = [`new answer at ${whole(size)}`, `cold \`ask\` at ${whole(size)}`];
  if (api && miniSearch && size === MUST.warmSize) {
    const ratio = median(api.newMs) / median(miniSearch.searchMs);
    yield [warmJob, "median under MiniSearch's bare search", times(ratio), ratio < 1];
  }
  if (api && size === MUST.largeSize) {
    const ratio = percentile(api.newMs, 0.95) / nodeMs;
    yield [warmJob, `p95 under ${MUST.largeTimesNode} times \`node -e 0\``, times(ratio), ratio < MUST.largeTimesNode];
  }
  if (!cold) return;
  const [ratio, peak] = [median(msIn(cold)) / nodeMs, peakIn(cold)];
  yield [coldJob, `median within ${MUST.coldTimesNode} times \`node -e 0\``, times(ratio), ratio <= MUST.coldTimesNode];
  yield [coldJob, `under ${MUST.coldMegabytes} MB`, `${whole(peak)} MB`, peak < MUST.coldMegabytes];
}

function* targets({ sizes, reading, nodeMs }: Results): Generator<Target> {
  for (const result of sizes) yield* importTargets(result);
  if (reading?.spacy) {
    const ratio = reading.spacy.ms / reading.ms;
    yield ['reading, one core', `${MUST.timesSpacy} times spaCy's rate`, times(ratio), ratio >= MUST.timesSpacy];
  }
  for (const result of sizes) yield* answerTargets(result, nodeMs);
}

/** A column for each size. A row that no size has is left out. */
function bySize(sizes: SizeResult[], rows: Record<string, (result: SizeResult) => string | undefined>): string {
  const lines = Object.entries(rows).flatMap(([name, cellOf]) => {
    const cells = sizes.map(cellOf);
    return cells.some(Boolean) ? [[name, ...cells.map((cell) => cell ?? NOT_RUN)]] : [];
  });
  return table(['abstracts', ...sizes.map(({ size }) => whole(size))], lines);
}

const peerImport = (size: number, peer: Peer | undefined): string | undefined =>
  peer && `${rate(size, peer.importMs)} (${whole(peer.megabytes)} MB)`;

const importTable = (sizes: SizeResult[]): string =>
  bySize(sizes, {
    curbside: ({ size, imported }) => `${rate(size, imported.ms)} (${whole(imported.megabytes)} MB)`,
    MiniSearch: ({ size, miniSearch }) => peerImport(size, miniSearch),
    'bare FTS5': ({ size, fts5 }) => peerImport(size, fts5),
    "curbside's file": ({ libraryBytes }) => `${whole(libraryBytes / 1e6)} MB`,
  });

const counted = (ms: number[] | undefined): string | undefined => ms && `${spread(ms)} (${ms.length})`;

const answerTable = (sizes: SizeResult[]): string =>
  bySize(sizes, {
    'library API, a new question': ({ api }) => counted(api?.newMs),
    'library API, the same again': ({ api }) => counted(api?.repeatMs),
    HTTP: ({ httpMs }) => counted(httpMs),
    MCP: ({ mcpMs }) => counted(mcpMs),
    'CLI, cold process': ({ cold }) => counted(cold && msIn(cold)),
    'CLI, cold process and files': ({ coldFiles }) => counted(coldFiles && msIn(coldFiles)),
    'MiniSearch, search only': ({ miniSearch }) => counted(miniSearch?.searchMs),
    'bare FTS5, search only': ({ fts5 }) => counted(fts5?.searchMs),
    'abstracts read for an answer, mean': ({ api }) =>
      api && (api.read.reduce((sum, read) => sum + read) / api.read.length).toFixed(1),
  });

function readingTable({ abstracts, ms, spacy }: ReadingResult): string {
  const peers = spacy ? [[`spaCy ${spacy.version}, en_core_web_sm`, rate(abstracts, spacy.ms)]] : [];
  return table(['reader', 'abstracts a second'], [['curbside `analyze`', rate(abstracts, ms)], ...peers]);
}

function coresTable({ records, commands }: CoresResult): string {
  const cell = ({ ms, megabytes }: Run): string => `${rate(records, ms)} (${whole(megabytes)} MB)`;
  const rows = commands.map(({ name, alone, pooled }) => [
    `\`${name}\``,
    cell(alone),
    cell(pooled),
    alone.stdout === pooled.stdout ? 'yes' : 'NO',
  ]);
  return table([`${whole(records)} records`, 'one thread', 'every core', 'same output'], rows);
}

export function report(results: Results): string {
  const { sizes, reading, cores, nodeMs } = results;
  const machine = `${availableParallelism()} cores (${cpus()[0].model}), ${whole(totalmem() / 2 ** 30)} GB, ${process.platform}`;
  const verdicts = [...targets(results)].map(([job, must, measured, isMet]) => [
    job,
    must,
    measured,
    isMet ? 'met' : '**not met**',
  ]);
  return [
    `${machine}, Node ${process.version}. \`node -e 0\` takes ${whole(nodeMs)} ms.`,
    section('Targets', table(['job', 'must', 'measured', 'result'], verdicts)),
    section('Import', 'Abstracts a second (peak memory).', importTable(sizes)),
    section('Answers', 'Milliseconds: median / p95 (questions asked).', answerTable(sizes)),
    reading && section('Reading on one core', readingTable(reading)),
    cores && section('Every core', 'Records a second (peak memory), start-up included.', coresTable(cores)),
  ]
    .filter(Boolean)
    .join('\n\n');
}
