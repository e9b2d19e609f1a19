import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../library/changes.ts';
import { Library } from '../library/sqlite/library.ts';
import type { LibrarySettings, Store } from '../library/store.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { CurbsideError, UsageError } from '../shapes/errors.ts';
import { WRITERS } from '../shapes/exports.ts';
import { type ExportFormat, isAddress, type LibraryInfo, type Progress } from '../shapes/library.ts';
import { listed } from '../shapes/wording.ts';
import { homeFolder } from './home.ts';
import { installedPath, loadKnowledge } from './knowledge.ts';

/** Which library to work on. */
export interface LibraryOptions {
  /** The path of its file, or its address in OpenSearch. The default is `library.db` in the home folder. */
  library?: string;
  /** In place of `CURBSIDE_HOME`. */
  home?: string;
  onProgress?: (progress: Progress) => void;
}

export function libraryPath({ library, home = homeFolder() }: LibraryOptions): string {
  if (library === '') throw new UsageError('The path of the library is empty.');
  return library ?? join(home, 'library.db');
}

/**
 * Whether there is neither a library nor an installed vocabulary yet: the moment to offer MeSH, before anything is indexed.
 *
 * @example
 * if (isFreshStart() && userAgrees) await installVocabulary();
 */
export const isFreshStart = (options: LibraryOptions = {}): boolean =>
  !isAddress(libraryPath(options)) &&
  !existsSync(libraryPath(options)) &&
  !existsSync(installedPath(options.home ?? homeFolder()));

export async function openStore(place: string, settings: LibrarySettings): Promise<Store> {
  if (!isAddress(place)) return Library.open(place, settings);
  const { clusterSettings } = await import('./library-opensearch.ts');
  const cluster = clusterSettings(place);
  const { OpenSearchLibrary } = await import('../library/opensearch/library.ts');
  return OpenSearchLibrary.open(cluster, settings);
}

function openLibrary(options: LibraryOptions & { create?: boolean }): Promise<Store> {
  const { home, create, onProgress } = options;
  let knowledge: Knowledge | undefined;
  return openStore(libraryPath(options), {
    // On first use, so that records can be exported even where the vocabulary is damaged.
    get knowledge(): Knowledge {
      knowledge ??= loadKnowledge(home);
      return knowledge;
    },
    create,
    onProgress,
  });
}

/** Opens a library for one job, and closes it however the job ends. */
export async function withLibrary<Result>(
  options: LibraryOptions & { create?: boolean },
  job: (library: Store) => Promise<Result>,
): Promise<Result> {
  const library = await openLibrary(options);
  try {
    return await job(library);
  } finally {
    library.close();
  }
}

/**
 * The size, years and designs of a library.
 *
 * @example
 * const { size, newest } = await libraryInfo({ library: 'cardiology.db' });
 */
export const libraryInfo = (options: LibraryOptions = {}): Promise<LibraryInfo> =>
  withLibrary(options, (library) => library.info());

/**
 * Builds a library's index anew with this machine's vocabulary, and returns the number of records. Questions are
 * answered from the old index until it is done.
 *
 * @example
 * await reindexLibrary({ library: 'https://search.example.org:9200/pubmed' });
 */
export const reindexLibrary = (options: LibraryOptions = {}): Promise<number> =>
  withLibrary(options, async (library) => {
    await library.reindex();
    return library.count();
  });

/**
 * The text of a file that holds every record, a record at a time. JSON Lines lose nothing.
 *
 * @example
 * await pipeline(exportRecords('ris'), createWriteStream('library.ris'));
 */
export async function* exportRecords(format: ExportFormat, options: LibraryOptions = {}): AsyncGenerator<string> {
  const library = await openLibrary(options);
  try {
    yield WRITERS[format].start;
    for await (const document of library.scan([])) yield WRITERS[format].record(document);
  } finally {
    library.close();
  }
}

/**
 * Removes records by id, PMID or DOI, and returns how many. If one is not there, none is removed.
 *
 * @example
 * await removeRecords(['pmid:2220572', '10.1000/xyz']);
 */
export function removeRecords(ids: string[], options: LibraryOptions = {}): Promise<number> {
  return withLibrary(options, (library) =>
    library.write(async (writer) => {
      const found = await Promise.all(ids.map((id) => library.get(id)));
      const unknown = ids.filter((_, index) => !found[index]);
      if (unknown.length > 0) throw new CurbsideError(`Not in the library: ${listed(unknown)}. Nothing was removed.`);
      // An import that resumed later would pass over these records.
      await library.checkpoints?.forget();
      const removals = found.flatMap((document): Change[] => (document ? [{ kind: 'removal', id: document.id }] : []));
      return (await writer.apply(removals)).filter((result) => result === 'deleted').length;
    }),
  );
}
