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
