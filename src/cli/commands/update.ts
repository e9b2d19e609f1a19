import type { Command } from 'commander';
import { jsonOption, libraryOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { showImportReport } from '../render/import-report.ts';

export function addUpdate(program: Command): void {
  program
    .command('update')
    .description('fetch what is new on PubMed for the imported queries, and recheck retractions')
    .addOption(libraryOption())
    .addOption(jsonOption())
    .action(async ({ library, json }: { library?: string; json?: boolean }) => {
      const { updateLibrary } = await import('../../index.ts');
      await showImportReport(await withProgress((onProgress) => updateLibrary({ library, onProgress })), json);
    });
}
