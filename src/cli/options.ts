import { type Command, InvalidArgumentError, Option } from 'commander';
import { DESIGNS, type Design } from '../shapes/document.ts';
import { UsageError } from '../shapes/errors.ts';

/** `--library`, for every command that reads or writes records. */
export const libraryOption = (): Option =>
  new Option('--library <path|url>', 'the library to use, in place of the default one');

export const jsonOption = (): Option => new Option('--json', 'print JSON');

export const batchOption = (row: string): Option =>
  new Option('--batch <file|->', `read JSON Lines of ${row} and print one JSON line for each`);

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (/^\d+$/.test(value) && number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** A parser for an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const FILTER_YEARS = wholeNumber(1000, 9999);

function parseDesigns(value: string, earlier: Design[] = []): Design[] {
  const designs = value.split(',').map((name) => DESIGNS.find((design) => design === name.trim()));
  if (designs.includes(undefined)) throw new InvalidArgumentError(`The designs are ${DESIGNS.join(', ')}.`);
  return [...earlier, ...designs.filter((design) => design !== undefined)];
}

export interface FilterFlags {
  design?: Design[];
  fromYear?: number;
  toYear?: number;
}

/** Adds the options that narrow records by design and year. */
export const withFilters = (command: Command): Command =>
  command
    .option('--design <names>', 'only these designs, such as meta-analysis,randomised-trial', parseDesigns)
    .option('--from-year <year>', 'only records of this year or later', FILTER_YEARS)
    .option('--to-year <year>', 'only records of this year or earlier', FILTER_YEARS);

/** The words of the command line as one text, so that quotes round a question are optional. A batch takes none. */
export function textOf(words: string[], batch: string | undefined, name: string): string {
  if (batch !== undefined && words.length > 0) throw new UsageError(`Give a ${name} or --batch, not both.`);
  if (batch === undefined && words.length === 0)
    throw new UsageError(`Give a ${name}, or --batch with a file of them.`);
  return words.join(' ');
}
