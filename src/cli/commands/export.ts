import { type Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../../shapes/library.ts';
import { libraryOption } from '../options.ts';
import { printFile } from '../print-file.ts';

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write every record to standard output')
    .addOption(new Option('--format <format>', 'only jsonl loses nothing').choices(EXPORT_FORMATS).default('jsonl'))
    .addOption(libraryOption())
    .action(async ({ format, library }: { format: ExportFormat; library?: string }) => {
      const { exportRecords } = await import('../../index.ts');
      await printFile(exportRecords(format, { library }));
    });
}
