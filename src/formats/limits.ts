import { CurbsideError } from '../shapes/errors.ts';
import { formatCount } from '../shapes/wording.ts';

export const LIMITS = {
  /** Characters of one record as it stands in its file. A full text, or 5,000 authors with addresses, takes a few million. */
  rawRecord: 32_000_000,
  /** Characters of one line of a table. */
  tableLine: 8_000_000,
  /** Characters that are stored of one record. A long guideline has a few hundred thousand. */
  text: 1_000_000,
  /** PubMed XML unpacks to about 10 times its size, a gzip bomb to about 1,000. */
  gzipRatio: 200,
  /** The ratio is not held against a file until it has given this many bytes. */
  gzipGrace: 32_000_000,
  xmlDepth: 200,
} as const;

export const recordTooLarge = (line: number): CurbsideError =>
  new CurbsideError(`The record at line ${line} is over the limit of ${formatCount(LIMITS.rawRecord)} characters.`);
