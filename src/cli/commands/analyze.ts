import type { Command } from 'commander';
import { Pool } from '../../pool/pool.ts';
import { UsageError } from '../../shapes/errors.ts';
import { openInput } from '../input.ts';
import { batchOption, jsonOption } from '../options.ts';
import { print } from '../terminal.ts';

interface Flags {
  json?: boolean;
  batch?: string;
  encoding?: string;
}

async function analyzeFile(path: string, { json, encoding }: Flags): Promise<void> {
  const [{ readInputs }, { analysisWriter }] = await Promise.all([
    import('../../index.ts'),
    import('../analyze-inputs.ts'),
  ]);
  const format = { json, output: { isTTY: process.stdout.isTTY, columns: process.stdout.columns } };
  const pool = new Pool({
    work: analysisWriter(format),
    worker: new URL('./analyze-worker.js', import.meta.url),
    workerData: () => format,
  });
  for await (const text of pool.map(readInputs({ name: path, bytes: await openInput(path) }, encoding)))
    await print(text);
}

async function run(path: string | undefined, flags: Flags): Promise<void> {
  if (path !== undefined && flags.batch === undefined) return analyzeFile(path, flags);
  if (path !== undefined || flags.batch === undefined) throw new UsageError('Give a file, "-" for stdin, or --batch.');
  return (await import('../batch.ts')).runBatch(flags.batch, { verb: 'analyze' });
}

export function addAnalyze(program: Command): void {
  program
    .command('analyze')
    .description('show how a text, or each record of an export, is read')
    .argument('[file]', 'a file of plain text, or an export; "-" for stdin')
    .option('--encoding <name>', 'of the file, if it is not UTF-8')
    .addOption(jsonOption())
    .addOption(batchOption('{id, text}'))
    .action(run);
}
