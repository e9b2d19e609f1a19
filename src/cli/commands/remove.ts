import type { Command } from 'commander';
import { counted } from '../../shapes/wording.ts';
import { jsonOption, libraryOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { print, printJson } from '../terminal.ts';

export function addRemove(program: Command): void {
  program
    .command('remove')
    .description('take records out of the library')
    .argument('<ids...>', 'ids, PMIDs or DOIs')
    .addOption(libraryOption())
    .addOption(jsonOption())
    .action(async (ids: string[], { library, json }: { library?: string; json?: boolean }) => {
      const { removeRecords } = await import('../../index.ts');
      const removed = await withProgress((onProgress) => removeRecords(ids, { library, onProgress }));
      await (json ? printJson({ removed }) : print(`Removed ${counted(removed, 'record')}.`));
    });
}
