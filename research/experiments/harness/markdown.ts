import type { Interval } from './metrics.ts';

/** A share in per cent, with its interval if it has one: "81.2 (79.9 to 82.5)". */
export function percent(figure: number | Interval): string {
  if (typeof figure === 'number') return (figure * 100).toFixed(1);
  return `${percent(figure.value)} (${percent(figure.low)} to ${percent(figure.high)})`;
}

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

/** A heading with its paragraphs and tables. */
export const section = (title: string, ...blocks: string[]): string => [`### ${title}`, ...blocks].join('\n\n');
