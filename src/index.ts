// The public API. The command line, the server and the MCP server use nothing else.
export type * from './shapes/analysis.ts';
export type * from './shapes/answer.ts';
export type * from './shapes/document.ts';
export { CurbsideError, UsageError } from './shapes/errors.ts';
export type * from './shapes/question.ts';
