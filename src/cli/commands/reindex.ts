import type { Command } from 'commander';
import { counted } from '../../shapes/wording.ts';
import { jsonOption, libraryOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { print, printJson } from '../terminal.ts';

export function addReindex(program: Command): void {
  program
    .command('reindex')
    .description("build the library's index anew, with this machine's vocabulary")
    .addOption(libraryOption())
    .addOption(jsonOption())
    .action(async ({ library, json }: { library?: string; json?: boolean }) => {
      const { reindexLibrary } = await import('../../index.ts');
      const size = await withProgress((onProgress) => reindexLibrary({ library, onProgress }));
      await (json ? printJson({ size }) : print(`Reindexed ${counted(size, 'record')}.`));
    });
}
