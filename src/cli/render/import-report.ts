import { CurbsideError } from '../../shapes/errors.ts';
import {
  type FileReport,
  type ImportCounts,
  type ImportReport,
  isPartlyIn,
  stoppedNotice,
} from '../../shapes/library.ts';
import { counted, formatCount } from '../../shapes/wording.ts';
import { neutralise, print, printJson, warn } from '../terminal.ts';

const MOST_FAILURES_SHOWN = 20;

const PARTS: [count: keyof ImportCounts, label: string][] = [
  ['new', 'new'],
  ['withoutAbstract', 'new without abstract'],
  ['updated', 'updated'],
  ['duplicate', 'duplicate'],
  ['failed', 'failed'],
  ['rolledBack', 'rolled back'],
];

function countsOf(counts: ImportCounts): string {
  const parts = PARTS.filter(([name]) => counts[name] > 0).map(
    ([name, label]) => `${formatCount(counts[name])} ${label}`,
  );
  const deleted = counts.deleted > 0 ? `; ${formatCount(counts.deleted)} deleted from PubMed and removed` : '';
  return `${counted(counts.read, 'record')}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}${deleted}`;
}

function fileLine(file: FileReport): string {
  const name = neutralise(file.file) + (file.format ? ` [${file.format}]` : '');
  if (isPartlyIn(file)) return `${name}: stopped after ${countsOf(file)}`;
  return `${name}: ${file.imported ? countsOf(file) : 'not imported'}`;
}

function warnOfFailures({ failures, failed }: ImportReport): void {
  const shown = failures.filter(({ place }, index) => index < MOST_FAILURES_SHOWN || !place);
  for (const { file, place, cause } of shown) warn(`${file}${place ? `, ${place}` : ''}: ${cause}`);
  const unshown = failed - shown.filter(({ place }) => place).length;
  if (unshown > 0) warn(`… and ${formatCount(unshown)} more. --json lists the first thousand.`);
}

/** Prints what became of every record, and fails if a file was left out. */
export async function showImportReport(report: ImportReport, asJson: boolean | undefined): Promise<void> {
  for (const warning of report.warnings) warn(`warning: ${warning}`);
  warnOfFailures(report);
  if (asJson) await printJson(report);
  else {
    for (const file of report.files) await print(fileLine(file));
    if (report.files.length > 1) await print(`In all: ${countsOf(report)}`);
    await print(`The library holds ${counted(report.size, 'record')}.`);
  }
  const leftOut = report.files.filter(({ imported }) => !imported);
  if (leftOut.length === 0) return;
  const hint = leftOut.some(({ failed }) => failed > 0) ? ' Add --skip-bad to import the sound records.' : '';
  throw new CurbsideError(stoppedNotice(leftOut) + hint);
}
