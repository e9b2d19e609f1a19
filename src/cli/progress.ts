import type { Progress } from '../shapes/library.ts';
import { counted } from '../shapes/wording.ts';
import { neutralise } from './terminal.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
/** In a log, one line now and then shows that a long job is alive. */
const LOG_EVERY_MS = 10_000;
const USUAL_COLUMNS = 80;
const ERASE_LINE = '\r\x1b[K';

/** Shows how far a long job has come, on stderr: as a bar on a terminal, and as occasional lines elsewhere. */
class ProgressBar {
  readonly #stream = process.stderr;
  #shownAt = this.#stream.isTTY ? Number.NEGATIVE_INFINITY : performance.now();

  readonly show = ({ label, records, fraction }: Progress): void => {
    const { isTTY, columns } = this.#stream;
    // What follows a finished job must not be printed after its bar.
    if (fraction === 1) this.clear();
    if (fraction === 1 || performance.now() - this.#shownAt < (isTTY ? REDRAW_MS : LOG_EVERY_MS)) return;
    this.#shownAt = performance.now();
    const share = fraction === undefined ? [] : [barOf(fraction), `${Math.floor(fraction * 100)}%`];
    const line = [...share, counted(records, 'record'), neutralise(label)].join('  ');
    this.#stream.write(isTTY ? ERASE_LINE + line.slice(0, (columns || USUAL_COLUMNS) - 1) : `${line}\n`);
  };

  clear(): void {
    if (this.#stream.isTTY) this.#stream.write(ERASE_LINE);
  }
}

const barOf = (fraction: number): string =>
  '█'.repeat(Math.round(Math.min(1, fraction) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');

/** Runs a job with a progress bar, and takes the bar away however the job ends. */
export async function withProgress<Result>(
  job: (show: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new ProgressBar();
  try {
    return await job(bar.show);
  } finally {
    bar.clear();
  }
}
