// CSV and its kin, from any tool that heads its columns with names we know.
import { pipeline } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { unguarded } from '../shapes/csv.ts';
import type { Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { formatCount } from '../shapes/wording.ts';
import { addValue, citationReader, type NamedValues } from './citation.ts';
import { COLUMNS, columnName, headerStrength } from './columns.ts';
import { BadRecord, type Entry, entryAt } from './entry.ts';
import { LIMITS, recordTooLarge } from './limits.ts';
import type { TextChunks } from './lines.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** What a spreadsheet's last row starts with, if it sums the others up. */
const TOTAL = /^(?:grand |sub)?totals?:?$/i;
const MOST_LINES_ABOVE_HEADER = 50;

interface TableLayout {
  delimiter: string;
  /** Where the header starts, in characters and in lines. What stands above it is not parsed at all. */
  offset: number;
  linesAbove: number;
  quoted: boolean;
}

const citation = citationReader(COLUMNS);

const parserOptions = ({ delimiter, quoted }: Pick<TableLayout, 'delimiter' | 'quoted'>): Options => ({
  delimiter,
  quote: quoted,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_quotes: true,
  relax_column_count: true,
  // Trimming tabs would swallow empty cells.
  trim: delimiter !== '\t',
  max_record_size: LIMITS.rawRecord,
});

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseWhole(line, parserOptions({ delimiter, quoted: true }))[0] ?? [];
  } catch {
    return [];
  }
}

/** Finds the header among the first lines of a file: the line and delimiter that name the most fields. */
export function findLayout(head: string): TableLayout | undefined {
  let best: { layout: TableLayout; strength: number } | undefined;
  let linesAbove = 0;
  for (const { 1: line, index: offset } of head.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    for (const delimiter of DELIMITERS.filter((sign) => line.includes(sign))) {
      const cells = cellsOf(line, delimiter);
      // Below the first line, "Title,<the name of the search>" is no header; with bars, a table is Markdown's.
      const strength = line.startsWith('|') ? 0 : headerStrength(cells) - (linesAbove > 0 ? 1 : 0);
      // Web of Science quotes nothing, so a title of its that starts with a quotation mark is just that.
      const quoted = !(delimiter === '\t' && line.startsWith('PT\t'));
      if (strength > (best?.strength ?? 0)) best = { layout: { delimiter, offset, linesAbove, quoted }, strength };
    }
    if (++linesAbove > MOST_LINES_ABOVE_HEADER) break;
  }
  return best?.layout;
}

async function* from(offset: number, chunks: TextChunks): TextChunks {
  let left = offset;
  let unbroken = 0;
  for await (const chunk of chunks) {
    // The parser's own limit counts what is in the cells, and would let a row of empty ones grow without end.
    unbroken = /[\r\n]/.test(chunk) ? 0 : unbroken + chunk.length;
    if (unbroken > LIMITS.tableLine)
      throw new CurbsideError(`A row is over the limit of ${formatCount(LIMITS.tableLine)} characters.`);
    if (left < chunk.length) yield chunk.slice(left);
    left = Math.max(0, left - chunk.length);
  }
}

/** Each row that is not blank, with the line that it starts on. */
async function* rowsOf(chunks: TextChunks, layout: TableLayout): AsyncGenerator<{ cells: string[]; line: number }> {
  const parser = parse(parserOptions(layout));
  // An error of the source destroys the parser, and so reaches the loop below.
  pipeline(from(layout.offset, chunks), parser, () => {});
  let line = layout.linesAbove + 1;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      if (cells.some((cell) => /\S/.test(cell))) yield { cells, line };
      line += cells.reduce((lines, cell) => lines + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw recordTooLarge(line);
    throw new CurbsideError(
      `A quotation mark at or after line ${line} is not closed where it should be. Export the file again.`,
    );
  }
}

function rowRecord(cells: string[], header: string[]): Document {
  const filled = cells.findLastIndex((cell) => /\S/.test(cell)) + 1;
  if (filled > header.length) {
    throw new BadRecord(
      `It has ${filled} cells under ${header.length} columns. A cell with a separator in it needs quotes.`,
    );
  }
  // Some tools leave off the empty cells that end a row, but a footer or a torn row has far fewer.
  if (cells.length * 2 < header.length)
    throw new BadRecord(`It has ${cells.length} cells under ${header.length} columns.`);
  const values: NamedValues = new Map();
  for (let index = 0; index < filled; index++) {
    // A spreadsheet is told to keep a number as text by ="123".
    if (cells[index]) addValue(values, header[index], unguarded(cells[index]).replace(/^="(.*)"$/, '$1'));
  }
  return citation(values);
}

export async function* readTable(chunks: TextChunks, layout: TableLayout): AsyncGenerator<Entry> {
  let header: string[] | undefined;
  for await (const { cells, line } of rowsOf(chunks, layout)) {
    const columns = header;
    // Exports that were pasted together repeat their header.
    if (!columns || (cells.every((cell) => cell.length < 100) && headerStrength(cells) > 1))
      header = cells.map(columnName);
    else if (!TOTAL.test(cells.find(Boolean) ?? '')) yield entryAt(line, 'copy', () => rowRecord(cells, columns));
  }
}
