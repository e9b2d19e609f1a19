import { loosestTerms } from '../answer/queries.ts';
import { Pool, shared } from '../pool/pool.ts';
import type { Question } from '../question/question.ts';
import { understand } from '../question/understand.ts';
import type { Document } from '../shapes/document.ts';
import { UsageError } from '../shapes/errors.ts';
import type { SlotOverrides } from '../shapes/question.ts';
import { SAMPLE_NOTICE } from '../shapes/sample.ts';
import { readingNotes, readingOf } from '../shapes/wording.ts';
import { Shelf } from './curbside-shelf.ts';
import type { LibraryOptions } from './library.ts';
import { TABLE_HEAD, tableLines } from './table-rows.ts';
import type { TableJob } from './table-worker.ts';

export interface TableOptions extends LibraryOptions {
  /** Slots that replace what is read from the question. */
  frame?: SlotOverrides;
  /** Told how the question was read, and that the library is the sample if it is. */
  onNotice?: (notice: string) => void;
}

function howItWasRead({ asWritten: frame, corrections, notUnderstood, unused }: Question): string {
  const slots = readingOf({ frame, classes: [] }).map(({ slot, text }) => `${slot}: ${text}`);
  if (slots.length === 0)
    throw new UsageError('The question names nothing to search for. Name a treatment or a condition.');
  const notes = readingNotes({
    corrections: corrections.map(({ typed, readAs }) => ({ from: typed, to: readAs })),
    notUnderstood,
    unused,
  });
  return [`Read as ${slots.join('; ')}.`, ...notes].join(' ');
}

/**
 * An evidence table as the lines of a CSV file: a row for each finding of each record that matches the question, or
 * of every record if there is no question.
 *
 * @example
 * await pipeline(evidenceTable('Does verapamil reduce mortality?'), createWriteStream('verapamil.csv'));
 */
export async function* evidenceTable(text?: string, options: TableOptions = {}): AsyncGenerator<string> {
  const { frame = {}, onNotice, onProgress } = options;
  const shelf = new Shelf(options);
  try {
    const { source, knowledge, isSample } = await shelf.current();
    const question = text === undefined ? undefined : understand(text, frame, knowledge);
    const reading = question && howItWasRead(question);
    if (reading) onNotice?.(reading);
    if (isSample) onNotice?.(SAMPLE_NOTICE);
    yield TABLE_HEAD;
    const pool = new Pool({
      work: (document: Document) => tableLines(document, question, knowledge),
      worker: new URL('./table-worker.js', import.meta.url),
      workerData: (): TableJob => ({ text, frame, vocabulary: shared(knowledge.vocabulary.bytes) }),
    });
    let records = 0;
    for await (const lines of pool.map(source.scan(question ? loosestTerms(question) : []))) {
      yield* lines;
      onProgress?.({ label: 'Reading', records: ++records });
    }
  } finally {
    shelf.close();
  }
}
