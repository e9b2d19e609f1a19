import type { Command } from 'commander';
import { batchOption, jsonOption, textOf } from '../options.ts';
import { renderTriage } from '../render/analysis.ts';
import { print, printJson, terminalOf } from '../terminal.ts';

async function run(words: string[], { json, batch }: { json?: boolean; batch?: string }): Promise<void> {
  const question = textOf(words, batch, 'question');
  if (batch !== undefined) return (await import('../batch.ts')).runBatch(batch, { verb: 'triage' });
  const { triage } = await import('../../index.ts');
  const result = await triage(question);
  return json ? printJson(result) : print(renderTriage(result, terminalOf()));
}

export function addTriage(program: Command): void {
  program
    .command('triage')
    .description('show what kind of question this is, and how it is read')
    .argument('[question...]')
    .addOption(jsonOption())
    .addOption(batchOption('{id, question}'))
    .action(run);
}
