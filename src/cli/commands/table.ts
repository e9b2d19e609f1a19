import type { Command } from 'commander';
import { SLOTS } from '../../shapes/analysis.ts';
import { UsageError } from '../../shapes/errors.ts';
import type { SlotOverrides } from '../../shapes/question.ts';
import { libraryOption } from '../options.ts';
import { printFile } from '../print-file.ts';
import { withProgress } from '../progress.ts';
import { warn } from '../terminal.ts';

export function addTable(program: Command): void {
  const command = program.command('table').description('write an evidence table as CSV, over every matching record');
  for (const slot of SLOTS) command.option(`--${slot} <text>`, `the ${slot}, as for ask`);
  command
    .argument('[question...]', 'without one, every record of the library')
    .addOption(libraryOption())
    .action(async (words: string[], { library, ...frame }: SlotOverrides & { library?: string }) => {
      const { evidenceTable } = await import('../../index.ts');
      const question = words.length > 0 ? words.join(' ') : undefined;
      if (!question && Object.keys(frame).length > 0) throw new UsageError('Slots go with a question. Give one too.');
      await withProgress((show) => {
        // On a terminal the rows are the progress, and a bar would be drawn among them.
        const onProgress = process.stdout.isTTY ? undefined : show;
        return printFile(evidenceTable(question, { library, frame, onProgress, onNotice: warn }));
      });
    });
}
