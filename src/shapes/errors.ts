/** A failure that the user can mend. Its message names the cause and is shown without a stack trace. */
export class CurbsideError extends Error {
  override name = 'CurbsideError';
  /** The same request may well succeed in a moment: HTTP 503. */
  isPassing = false;
}

/** A request that is wrong in itself, such as an empty question: exit status 2, HTTP 400. */
export class UsageError extends CurbsideError {
  override name = 'UsageError';
}

/** The message of whatever was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Why a path that the user gave could not be opened, given what the file system threw. */
export function unreadablePath(path: string, error: unknown): CurbsideError {
  const isMissing = (error as { code?: string }).code === 'ENOENT';
  return new CurbsideError(
    isMissing ? `There is no file or folder ${path}.` : `Cannot read ${path}: ${messageOf(error)}`,
  );
}
