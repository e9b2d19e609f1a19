// The public API. The command line, the server and the MCP server use nothing else.

export { type InstallOptions, installVocabulary, lookUpTerm } from './app/vocabulary.ts';
export type * from './shapes/analysis.ts';
export type * from './shapes/answer.ts';
export type * from './shapes/document.ts';
export { CurbsideError, UsageError } from './shapes/errors.ts';
export type * from './shapes/question.ts';
export type * from './shapes/vocabulary.ts';
