import { CurbsideError } from '../../shapes/errors.ts';

/** NLM's Rich Release Format: the tables that are read, and how many fields their rows have. */
export const RRF_FIELDS = { RXNCONSO: 18, RXNREL: 16, MRCONSO: 18, MRSTY: 6, MRREL: 16, MRDEF: 8 } as const;
export type RrfTable = keyof typeof RRF_FIELDS;

/** Streams a table's rows to `take`. A table that was not given has no rows. */
export type ScanTable = (table: RrfTable, take: (fields: string[]) => void) => Promise<void>;

/** The columns that MRCONSO and RXNCONSO share. */
export const ATOM = { concept: 0, language: 1, status: 2, source: 11, type: 12, code: 13, text: 14, suppress: 16 };
/** The columns that MRREL and RXNREL share. A row reads "second, relation, first". */
export const LINK = { first: 0, relation: 3, second: 4, label: 7, source: 10 };

export const isCurrentEnglish = (atom: readonly string[]): boolean =>
  atom[ATOM.language] === 'ENG' && ['N', ''].includes(atom[ATOM.suppress]);

/** Throws at a row with too few fields, as the last one of a file that was cut short has. */
export async function readRows(
  table: RrfTable,
  batches: AsyncIterable<string[]>,
  take: (fields: string[]) => void,
): Promise<void> {
  let number = 0;
  for await (const lines of batches) {
    for (const line of lines) {
      number++;
      if (line === '') continue;
      const fields = line.split('|');
      if (fields.length < RRF_FIELDS[table])
        throw new CurbsideError(`Line ${number} has ${fields.length} of the ${RRF_FIELDS[table]} fields of ${table}.`);
      take(fields);
    }
  }
}
