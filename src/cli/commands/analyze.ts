import type { Command } from 'commander';
import { UsageError } from '../../shapes/errors.ts';
import { openInput } from '../input.ts';
import { batchOption, jsonOption } from '../options.ts';
import { renderAnalysis } from '../render/analysis.ts';
import { renderCitation } from '../render/documents.ts';
import { print, printJson, terminalOf } from '../terminal.ts';

interface Flags {
  json?: boolean;
  batch?: string;
  encoding?: string;
}

async function analyzeFile(path: string, { json, encoding }: Flags): Promise<void> {
  const { analyze, readInputs } = await import('../../index.ts');
  const terminal = terminalOf();
  for await (const input of readInputs({ name: path, bytes: await openInput(path) }, encoding)) {
    const analysis = analyze(input);
    if (typeof input === 'string') await (json ? printJson(analysis) : print(renderAnalysis(analysis, terminal)));
    else if (json) await printJson({ id: input.id, digestOf: input.digestOf, ...analysis });
    else await print(`${renderCitation(input, terminal)}\n${renderAnalysis(analysis, terminal)}\n`);
  }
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
    .argument('[file]', 'a text or an export; "-" for stdin')
    .option('--encoding <name>', 'of the file, if it is not UTF-8')
    .addOption(jsonOption())
    .addOption(batchOption('{id, text}'))
    .action(run);
}
