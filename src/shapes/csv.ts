export type Cell = string | number | undefined;

/** Without a byte order mark, Excel reads a CSV file in the system's code page. */
export const CSV_START = '\ufeff';

/** A spreadsheet runs a cell that starts with one of these, also in their full-width forms. */
const FORMULA_START = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${(FORMULA_START.test(cell) ? `'${cell}` : cell).replaceAll('"', '""')}"`;
}

/** One line of CSV, in which no cell runs as a formula: such text gets an apostrophe in front. */
export const csvLine = (cells: readonly Cell[]): string => `${cells.map(csvCell).join(',')}\r\n`;

/** Takes off the apostrophe that `csvLine` puts on. */
export const unguarded = (cell: string): string => (cell[0] === "'" && FORMULA_START.test(cell) ? cell.slice(1) : cell);
