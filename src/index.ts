// The public API. The command line, the server and the MCP server use nothing else.

export { type Curbside, open } from './app/curbside.ts';
export { readInputs } from './app/curbside-inputs.ts';
export { analyze, triage } from './app/curbside-read.ts';
export type { SearchOptions } from './app/curbside-search.ts';
export {
  exportRecords,
  isFreshStart,
  type LibraryOptions,
  libraryInfo,
  reindexLibrary,
  removeRecords,
} from './app/library.ts';
export { type ImportOptions, type ImportStream, importRecords, readRecords } from './app/library-import.ts';
export { importFromPubMed, updateLibrary } from './app/library-pubmed.ts';
export { evidenceTable, type TableOptions } from './app/library-table.ts';
export { type InstallOptions, installVocabulary, lookUpTerm } from './app/vocabulary.ts';
export type * from './shapes/analysis.ts';
export type * from './shapes/answer.ts';
export type * from './shapes/document.ts';
export { CurbsideError, UsageError } from './shapes/errors.ts';
export { writeDocuments } from './shapes/exports.ts';
export type * from './shapes/library.ts';
export type * from './shapes/question.ts';
export type { Holdings } from './shapes/status.ts';
export type * from './shapes/vocabulary.ts';
