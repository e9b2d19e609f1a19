// Puts entries into a library, all of a file or none of it, and accounts for each.
import { BadRecord, type Entry } from '../formats/entry.ts';
import { textLength } from '../formats/record.ts';
import { CurbsideError, UsageError } from '../shapes/errors.ts';
import type { FileReport, ImportCounts, ImportFailure, ImportReport, Progress } from '../shapes/library.ts';
import { LibraryError } from './sqlite/database.ts';
import type { Library } from './sqlite/library.ts';
import type { Writer } from './sqlite/writer.ts';

const MOST_FAILURES_LISTED = 1000;
/** The index is brought up to date after this many records, or this much text. */
const BATCH = { records: 500, characters: 4_000_000 };

/** A file, or a batch of records from PubMed. */
export interface ImportInput {
  name: string;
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

/** Ends a file's transaction at a broken record, which is already in the report. */
class RollBack extends Error {}

/** One run of an import, over any number of inputs. */
export class Import {
  readonly report: ImportReport;
  readonly #library: Library;
  readonly #settings: ImportSettings;

  constructor(library: Library, settings: ImportSettings) {
    this.#library = library;
    this.#settings = settings;
    this.report = { ...noCounts(), files: [], failures: [], warnings: [], size: library.size };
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
      else if (!(error instanceof RollBack)) throw error;
      const { read, failed } = file;
      Object.assign(file, noCounts(), { imported: false, read, failed, rolledBack: read - failed });
    }
    this.#addUp(file);
    return file.imported;
  }

  async #putAll(
    entries: AsyncIterable<Entry>,
    writer: Writer,
    { file, input }: { file: FileReport; input: ImportInput },
  ): Promise<void> {
    let [records, characters] = [0, 0];
    for await (const entry of entries) {
      this.#put(entry, writer, file);
      if (entry.kind === 'record') characters += textLength(entry.document);
      if (++records < BATCH.records && characters < BATCH.characters) continue;
      [records, characters] = [0, 0];
      await writer.flush();
      this.#showProgress(file, input);
    }
    this.#showProgress(file, input);
  }

  #put(entry: Entry, writer: Writer, file: FileReport): void {
    if (entry.kind === 'deletion') {
      if (writer.remove(`pmid:${entry.pmid}`)) file.deleted++;
      return;
    }
    file.read++;
    try {
      if (entry.kind === 'failure') throw new BadRecord(entry.cause);
      file[writer.put(entry.document, entry.origin)]++;
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      file.failed++;
      this.#list({ file: file.file, place: entry.place, cause: error.message });
      if (!this.#settings.skipBad) throw new RollBack();
    }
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
    this.report.size = this.#library.size;
  }
}
