import { createReadStream, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ByteChunks } from '../formats/bytes.ts';
import type { OpenedFile } from '../formats/read.ts';
import { Import } from '../library/importing.ts';
import type { Document } from '../shapes/document.ts';
import { CurbsideError, messageOf, unreadablePath } from '../shapes/errors.ts';
import type { ImportReport } from '../shapes/library.ts';
import { type LibraryOptions, withLibrary } from './library.ts';

const READ_CHUNK = 256 * 1024;
/** What systems, Office and NLM's download folders put beside the files that matter. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)|\.md5$/i;

/** An export that is not a file on disk: standard input, or an upload. */
export interface ImportStream {
  name: string;
  bytes: AsyncIterable<Uint8Array>;
  /** In bytes, for the progress bar. */
  size?: number;
}

export interface ImportOptions extends LibraryOptions {
  /** Leave out broken records, in place of rolling their file back. */
  skipBad?: boolean;
  /** Of the files, if it is not UTF-8: `windows-1252`, `utf-16`. */
  encoding?: string;
}

type Input = ImportStream & { path?: string; key?: string };

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadablePath(path, error);
  }
}

async function* bytesOf(path: string): ByteChunks {
  try {
    yield* createReadStream(path, { highWaterMark: READ_CHUNK });
  } catch (error) {
    throw new CurbsideError(`It cannot be read: ${messageOf(error)}`);
  }
}

/** A folder's files come in the order of their names, which is the order that PubMed's update files need. */
function filesAt(path: string): Input[] {
  const stats = statOf(path);
  if (!stats.isDirectory()) {
    const file = { name: path, path: resolve(path), bytes: bytesOf(path) };
    const { size, mtimeMs, ctimeMs } = stats;
    return [stats.isFile() ? { ...file, size, key: `${file.path} ${size} ${mtimeMs} ${ctimeMs}` } : file];
  }
  // A link to a folder is not followed, as it may lead round in a circle.
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !CLUTTER.test(entry.name) && (entry.isDirectory() || statOf(join(path, entry.name)).isFile()))
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function inputsOf(files: (string | ImportStream)[]): Input[] {
  return files.flatMap((file) => {
    const inputs = typeof file === 'string' ? filesAt(file) : [file];
    if (inputs.length === 0) throw new CurbsideError(`The folder ${file} holds no files.`);
    return inputs;
  });
}

async function openInput({ name, path, bytes }: Input, encoding: string | undefined): Promise<OpenedFile> {
  // The readers bring an XML and a CSV parser with them, which a question does not need.
  const { openFile } = await import('../formats/read.ts');
  return openFile(bytes, { name, path, encoding });
}

/**
 * Adds export files, or folders of them, to a library. In SQLite each file goes in whole or not at all; the report says
 * which. In OpenSearch, what precedes a fault stays, and an interrupted import resumes when it is run again.
 *
 * @example
 * const report = await importRecords(['embase.ris', 'pubmed.nbib']);
 * console.log(report.new, report.duplicate, report.failures);
 */
export async function importRecords(
  files: (string | ImportStream)[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const inputs = inputsOf(files);
  const totalBytes = inputs.reduce((total, { size = Number.NaN }) => total + size, 0);
  let readBytes = 0;
  async function* counting(bytes: ByteChunks): ByteChunks {
    for await (const chunk of bytes) {
      readBytes += chunk.length;
      yield chunk;
    }
  }
  return withLibrary({ ...options, create: true }, async (library) => {
    const run = new Import(library, options);
    const keyOf = ({ key }: Input): string | undefined => key && `${key} ${options.encoding ?? ''}`;
    for (const input of inputs) {
      await run.add({
        name: input.name,
        key: keyOf(input),
        open: () => openInput({ ...input, bytes: counting(input.bytes) }, options.encoding),
        fraction: () => (totalBytes > 0 ? Math.min(1, readBytes / totalBytes) : undefined),
      });
    }
    await library.checkpoints?.forget(inputs.flatMap((input) => keyOf(input) ?? []));
    return run.report;
  });
}

/**
 * The records of an export file in any format, without a library. A broken record ends it with an error.
 *
 * @example
 * for await (const { title } of readRecords('embase.ris')) console.log(title);
 */
export async function* readRecords(file: string | ImportStream, encoding?: string): AsyncGenerator<Document> {
  for (const input of inputsOf([file])) {
    try {
      for await (const entry of (await openInput(input, encoding)).entries) {
        if (entry.kind === 'failure') throw new CurbsideError(`${entry.place}: ${entry.cause}`);
        if (entry.kind === 'record') yield entry.document;
      }
    } catch (error) {
      throw error instanceof CurbsideError ? new CurbsideError(`${input.name}: ${error.message}`) : error;
    }
  }
}
