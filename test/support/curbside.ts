// Runs the built command as a user would, in a home folder of its own.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

export interface Running {
  child: ChildProcess;
  /** With the token, if there is one. */
  link: string;
  origin: string;
  /** Sends SIGTERM, and gives the exit status and all that was logged. */
  stop(): Promise<{ status: number; stderr: string }>;
}

export class Home {
  readonly path = mkdtempSync(join(tmpdir(), 'curbside-test-'));
  /** No test may reach a real service, so both point at a scheme that cannot be fetched until a test sets its own. */
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    CURBSIDE_HOME: this.path,
    CURBSIDE_EUTILS_URL: 'about:blank',
    CURBSIDE_MESH_URL: 'about:blank',
  };
  readonly #children: ChildProcess[] = [];

  write(name: string, content: string | Uint8Array): string {
    writeFileSync(join(this.path, name), content);
    return join(this.path, name);
  }

  spawn(args: string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: this.path, env: { ...this.env, ...env } });
    this.#children.push(child);
    return child;
  }

  async run(args: string[], stdin = '', env: Record<string, string> = {}) {
    const child = this.spawn(args, env);
    // A command that fails early closes its input unread.
    child.stdin.on('error', () => {}).end(stdin);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: status as number, stdout, stderr };
  }

  async serve(args: string[] = [], env: Record<string, string> = {}): Promise<Running> {
    const child = this.spawn(['serve', '--port', '0', ...args], env);
    const [log, closed] = [text(child.stderr), once(child, 'close')];
    for await (const link of createInterface({ input: child.stdout })) {
      const stop = async () => {
        child.kill('SIGTERM');
        return { status: (await closed)[0], stderr: await log };
      };
      return { child, link, origin: new URL(link).origin, stop };
    }
    throw new Error(`The server did not start: ${await log}`);
  }

  remove(): void {
    for (const child of this.#children) child.kill('SIGKILL');
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const jsonLines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const parseLines = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
