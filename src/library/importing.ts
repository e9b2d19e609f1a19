// Puts entries into a library, and accounts for each. A file goes in whole or not at all, or else can be resumed.
import type { Entry } from '../formats/entry.ts';
import { textLength } from '../formats/record.ts';
import { CurbsideError, UsageError } from '../shapes/errors.ts';
import type { FileReport, ImportCounts, ImportFailure, ImportReport, Progress } from '../shapes/library.ts';
import { formatCount } from '../shapes/wording.ts';
import { isFailure, type Result } from './changes.ts';
import { type BatchWriter, LibraryError, type Store } from './store.ts';

const MOST_FAILURES_LISTED = 1000;
/** The index is brought up to date after this many records, or this much text. */
const BATCH = { records: 500, characters: 4_000_000 };

/** A file, or a batch of records from PubMed. */
interface ImportInput {
  name: string;
  /** The same for as long as the content is. Without one, an interrupted import starts the input again. */
  key?: string;
  open(): Promise<{ format?: string; entries: AsyncIterable<Entry> }>;
  /** How much of it has been read, from 0 to 1. */
  fraction?(): number | undefined;
}

export interface ImportSettings {
  /** Leave out broken records, in place of rolling their file back. */
  skipBad?: boolean;
  onProgress?: (progress: Progress) => void;
}

const noCounts = (): ImportCounts => ({
  read: 0,
  new: 0,
  withoutAbstract: 0,
  updated: 0,
  duplicate: 0,
  failed: 0,
  rolledBack: 0,
  deleted: 0,
});

/** Ends a file at a broken record, which is already in the report. */
class Halt extends Error {}

/** What was read before a fault of the file is given too, so that it is accounted for. */
async function* batchesOf(entries: AsyncIterable<Entry>, skipBad: boolean): AsyncGenerator<Entry[]> {
  let [batch, characters]: [Entry[], number] = [[], 0];
  try {
    for await (const entry of entries) {
      batch.push(entry);
      if (entry.kind === 'record') characters += textLength(entry.document);
      const isLast = entry.kind === 'failure' && !skipBad;
      if (!isLast && batch.length < BATCH.records && characters < BATCH.characters) continue;
      yield batch;
      [batch, characters] = [[], 0];
    }
  } catch (error) {
    yield batch;
    throw error;
  }
  yield batch;
}

/** What an entry comes to when an earlier run has put it in. */
const repeated = ({ kind }: Entry): Result => (kind === 'record' ? 'duplicate' : 'absent');

/** One run of an import, over any number of inputs. */
export class Import {
  readonly report: ImportReport;
  readonly #library: Store;
  readonly #settings: ImportSettings;

  constructor(library: Store, settings: ImportSettings) {
    this.#library = library;
    this.#settings = settings;
    this.report = { ...noCounts(), files: [], failures: [], warnings: [], size: 0 };
  }

  /** Returns whether the input went in. A fault of the library, and not of the input, is thrown. */
  async add(input: ImportInput): Promise<boolean> {
    const file: FileReport = { file: input.name, imported: true, ...noCounts() };
    try {
      const { format, entries } = await input.open();
      file.format = format;
      await this.#library.write((writer) => this.#putAll(entries, writer, { file, input }));
    } catch (error) {
      if (error instanceof LibraryError || error instanceof UsageError) throw error;
      if (error instanceof CurbsideError) this.#list({ file: file.file, cause: error.message });
      else if (!(error instanceof Halt)) throw error;
      const { read, failed } = file;
      file.imported = false;
      if (!this.#library.checkpoints) Object.assign(file, noCounts(), { read, failed, rolledBack: read - failed });
    }
    this.#addUp(file);
    this.report.size = await this.#library.count();
    return file.imported;
  }

  /** Reading waits for each batch to be written, so a slow library slows the import and memory stays flat. */
  async #putAll(
    entries: AsyncIterable<Entry>,
    writer: BatchWriter,
    { file, input }: { file: FileReport; input: ImportInput },
  ): Promise<void> {
    const { checkpoints } = this.#library;
    const { skipBad = false } = this.#settings;
    const reached = (input.key && (await checkpoints?.reached(input.key))) || 0;
    if (reached > 0) {
      this.report.warnings.push(
        `${file.file}: resumed. An interrupted run had imported its first ${formatCount(reached)} records, which count as duplicates here.`,
      );
    }
    let done = 0;
    for await (const batch of batchesOf(entries, skipBad)) {
      const passed = batch.slice(0, Math.max(0, reached - done));
      const results = [...passed.map(repeated), ...(await writer.apply(batch.slice(passed.length), skipBad))];
      for (const [at, result] of results.entries()) this.#count(batch[at], result, file);
      if (file.failed > 0 && !skipBad) throw new Halt();
      done += batch.length;
      // A checkpoint never passes a failure, so that the run which finishes the file reports them all.
      if (input.key && done > reached && file.failed === 0) await checkpoints?.save(input.key, done);
      this.#showProgress(file, input);
    }
  }

  #count(entry: Entry, result: Result, file: FileReport): void {
    if (entry.kind !== 'deletion') file.read++;
    if (isFailure(result)) {
      file.failed++;
      const place = entry.kind === 'deletion' ? `PMID ${entry.pmid}` : entry.place;
      this.#list({ file: file.file, place, cause: result.message });
    } else if (result !== 'absent') file[result]++;
  }

  #showProgress(file: FileReport, input: ImportInput): void {
    const records = this.report.read + file.read;
    this.#settings.onProgress?.({ label: `Importing ${file.file}`, records, fraction: input.fraction?.() });
  }

  #list(failure: ImportFailure): void {
    if (this.report.failures.length < MOST_FAILURES_LISTED || !failure.place) this.report.failures.push(failure);
  }

  /** The batches of one PubMed query share a name, and so a line of the report. */
  #addUp(file: FileReport): void {
    const last = this.report.files.at(-1);
    const sharedLine = last?.file === file.file && last.imported && file.imported ? last : undefined;
    if (!sharedLine) this.report.files.push(file);
    for (const count of Object.keys(noCounts()) as (keyof ImportCounts)[]) {
      this.report[count] += file[count];
      if (sharedLine) sharedLine[count] += file[count];
    }
  }
}
