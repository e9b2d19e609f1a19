/** What became of the records of an import. `read` is the sum of the six counts that follow it. */
export interface ImportCounts {
  read: number;
  /** Added, with an abstract. */
  new: number;
  /** Added, and found by title alone. */
  withoutAbstract: number;
  /** Merged into a record that it changed. */
  updated: number;
  /** Merged into a record that already said all it says. */
  duplicate: number;
  failed: number;
  /** Sound, but left out because their file was rolled back. */
  rolledBack: number;
  /** Records that PubMed's deletion lists removed. These are not among those read. */
  deleted: number;
}

export interface ImportFailure {
  file: string;
  /** "line 12". Absent when the fault is the file's as a whole. */
  place?: string;
  cause: string;
}

export interface FileReport extends ImportCounts {
  file: string;
  /** For people: "RIS", "PubMed XML". */
  format?: string;
  /** False if a fault stopped the file. It was then rolled back, unless the library is in OpenSearch. */
  imported: boolean;
}

/** Whether a library that cannot roll back holds the start of a file that failed. */
export const isPartlyIn = ({ imported, read, failed, rolledBack, deleted }: FileReport): boolean =>
  !imported && read + deleted > failed + rolledBack;

/** One sentence on the files that a fault stopped. */
export function stoppedNotice(files: FileReport[]): string {
  const names = files.length === 1 ? files[0].file : `${files.length} files`;
  return `${files.some(isPartlyIn) ? 'Not everything' : 'Nothing'} was imported from ${names}.`;
}

export interface ImportReport extends ImportCounts {
  files: FileReport[];
  /** The first thousand. */
  failures: ImportFailure[];
  warnings: string[];
  /** The records in the library afterwards. */
  size: number;
}

/** How far a long job has come. */
export interface Progress {
  /** For people: "Importing refs.ris". */
  label: string;
  records: number;
  /** From 0 to 1, where the end is known. */
  fraction?: number;
}

/** A PubMed query that was imported, and that `update` runs again. */
export interface SavedQuery {
  query: string;
  /** The day it last ran, as `2025-03-04`. */
  lastRun: string;
}

/** Whether a library is named by its address in OpenSearch, and not by the path of a file. */
export const isAddress = (library: string): boolean => library.includes('://');

export interface LibraryInfo {
  path: string;
  bytes: number;
  formatVersion: number;
  /** The name of the vocabulary that the index was built with. */
  vocabulary: string;
  size: number;
  withAbstract: number;
  retracted: number;
  oldest?: number;
  newest?: number;
  /** Records by design, strongest first. */
  designs: Record<string, number>;
  queries: SavedQuery[];
}

export const EXPORT_FORMATS = ['jsonl', 'ris', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
