import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { UsageError } from '../../shapes/errors.ts';
import type { ImportReport, Progress } from '../../shapes/library.ts';
import { openInput } from '../input.ts';
import { offerMesh } from '../offer-mesh.ts';
import { jsonOption, libraryOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { showImportReport } from '../render/import-report.ts';

interface ImportFlags {
  library?: string;
  skipBad?: boolean;
  encoding?: string;
  pubmed?: string;
  pmids?: string;
  json?: boolean;
}

const LIST_SEPARATOR = /[\s,;]+/;
const isPmidList = (value: string): boolean => /^[\d\s,;]+$/.test(value);
const itemsOf = (list: string): string[] => list.split(LIST_SEPARATOR).filter(Boolean);

/** The query, or the list of PMIDs, that the flags ask PubMed for. */
async function wantedFromPubMed({ pubmed, pmids }: ImportFlags): Promise<string | string[] | undefined> {
  if (pmids !== undefined) return itemsOf(isPmidList(pmids) ? pmids : await text(await openInput(pmids)));
  return pubmed !== undefined && isPmidList(pubmed) ? itemsOf(pubmed) : pubmed;
}

async function runImport(
  paths: string[],
  flags: ImportFlags,
  onProgress: (progress: Progress) => void,
): Promise<ImportReport> {
  const { importFromPubMed, importRecords } = await import('../../index.ts');
  const wanted = await wantedFromPubMed(flags);
  if (wanted !== undefined) return importFromPubMed(wanted, { library: flags.library, onProgress });
  const files = paths.map((path) => (path === '-' ? { name: 'standard input', bytes: process.stdin } : path));
  return importRecords(files, { ...flags, onProgress });
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('add records to the library, from export files or from PubMed')
    .argument('[files...]', 'export files, folders of them, or - for standard input')
    .option('--skip-bad', 'leave out broken records, in place of rolling their file back')
    .option('--encoding <name>', 'of the files, if not UTF-8: windows-1252, utf-16')
    .option('--pubmed <query>', 'fetch what a PubMed query finds, and save the query for `update`')
    .addOption(new Option('--pmids <list|file|->', 'fetch these PMIDs from PubMed').conflicts('pubmed'))
    .addOption(libraryOption())
    .addOption(jsonOption())
    .action(async (paths: string[], flags: ImportFlags) => {
      const isFromPubMed = (flags.pubmed ?? flags.pmids) !== undefined;
      if (isFromPubMed && paths.length > 0)
        throw new UsageError('Give files or a PubMed query, not both. Put a query in quotes.');
      if (!isFromPubMed && paths.length === 0)
        throw new UsageError('Name the files to import, or give --pubmed or --pmids.');
      // Standard input cannot be both the records and the answer.
      if (![...paths, flags.pmids].includes('-')) await offerMesh(flags.library);
      await showImportReport(await withProgress((onProgress) => runImport(paths, flags, onProgress)), flags.json);
    });
}
