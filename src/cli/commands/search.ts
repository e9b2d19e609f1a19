import type { Command } from 'commander';
import type { Curbside, SearchOptions } from '../../index.ts';
import {
  batchOption,
  type FilterFlags,
  jsonOption,
  libraryOption,
  textOf,
  wholeNumber,
  withFilters,
} from '../options.ts';
import { renderDocuments } from '../render/documents.ts';
import { print, printJson, terminalOf, warn } from '../terminal.ts';
import { withCurbside } from '../with-curbside.ts';

interface Flags extends FilterFlags, Pick<SearchOptions, 'limit' | 'comparedWith' | 'combinedWith'> {
  library?: string;
  json?: boolean;
  batch?: string;
}

async function search(curbside: Curbside, query: string, flags: Flags): Promise<void> {
  const { json, batch, design, limit, fromYear, toYear, comparedWith, combinedWith } = flags;
  const options = { designs: design, limit, fromYear, toYear, comparedWith, combinedWith };
  for (const notice of (await curbside.info()).notices) warn(notice);
  if (batch !== undefined) {
    const { runBatch } = await import('../batch.ts');
    return runBatch(batch, { verb: 'search', library: flags.library, options }, curbside);
  }
  const documents = await curbside.search(query, options);
  if (json) return printJson({ documents });
  return documents.length > 0 ? print(renderDocuments(documents, terminalOf())) : warn('No record matches.');
}

export function addSearch(program: Command): void {
  withFilters(program.command('search'))
    .description('list the records that best match some words')
    .argument('[query...]')
    .option('--limit <n>', 'at most this many records', wholeNumber(1))
    .option('--compared-with <treatment>', 'only records that compare what the query names with this')
    .option('--combined-with <treatment>', 'only records that combine what the query names with this')
    .addOption(libraryOption())
    .addOption(jsonOption())
    .addOption(batchOption('{id, query, limit?}'))
    .action((words: string[], flags: Flags) => {
      const query = textOf(words, flags.batch, 'query');
      return withCurbside(flags.library, (curbside) => search(curbside, query, flags));
    });
}
