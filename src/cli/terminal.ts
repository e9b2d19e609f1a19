import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

const NARROWEST = 40;
/** Longer lines are hard to read, however wide the window. */
const WIDEST = 110;

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  magenta: [35, 39],
  cyan: [36, 39],
  white: [97, 39],
  onBlack: [40, 49],
} as const;
export type Style = keyof typeof STYLES;

/** What a renderer needs to know of the place it writes to. */
export interface Terminal {
  width: number;
  /** Returns the text unchanged where colour is off. */
  paint(style: Style, text: string): string;
}

/** A stream that is written to. */
export interface Output {
  isTTY?: boolean;
  columns?: number;
}

/** Colour is on for a terminal, unless NO_COLOR is set; FORCE_COLOR turns it on for a pipe. */
export function terminalOf(stream: Output = process.stdout, env: NodeJS.ProcessEnv = process.env): Terminal {
  const capable = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stream.isTTY && env.TERM !== 'dumb';
  const coloured = capable && !env.NO_COLOR;
  return {
    width: Math.min(WIDEST, Math.max(NARROWEST, stream.columns || WIDEST)),
    paint: (style, text) => (coloured ? `\x1b[${STYLES[style][0]}m${text}\x1b[${STYLES[style][1]}m` : text),
  };
}

/** Control characters drive a terminal, and bidirectional overrides reorder what it shows. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a record or a user, made safe to print on one line. Call it before `paint`. */
export const neutralise = (text: string): string =>
  text.replace(UNSAFE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));

const visibleLength = (text: string): number => stripVTControlCharacters(text).length;

/** Breaks text, painted or not, into lines. `first` leads the first line, and the rest hang under its end. */
export function wrap(text: string, width: number, first: string = ''): string {
  const indent = visibleLength(first);
  const lines: string[][] = [[]];
  let used = indent;
  for (const word of text.split(' ').filter(Boolean)) {
    const length = visibleLength(word);
    if (used > indent && used + length > width) {
      lines.push([]);
      used = indent;
    }
    lines[lines.length - 1].push(word);
    used += length + 1;
  }
  return first + lines.map((words) => words.join(' ')).join(`\n${' '.repeat(indent)}`);
}

/** Writes a result and a newline to stdout, waiting while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** JSON.stringify escapes only the control characters below U+0020. */
const escapeUnsafe = (character: string): string =>
  character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON: indented for a terminal, on one line for a program. */
export const jsonText = (value: unknown, { isTTY }: Output): string =>
  isTTY ? JSON.stringify(value, null, 2).replace(UNSAFE, escapeUnsafe) : JSON.stringify(value);

export const printJson = (value: unknown): Promise<void> => print(jsonText(value, process.stdout));

/** Writes a warning or a note to stderr. */
export function warn(message: string): void {
  process.stderr.write(`${message.split('\n').map(neutralise).join('\n')}\n`);
}
