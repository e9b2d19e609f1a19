import { InvalidArgumentError, Option } from 'commander';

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
