// Runs the examples in the docs as they are printed there.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { CLI, Home } from './support/curbside.ts';

const home = new Home();
mkdirSync(join(home.path, 'node_modules'));
symlinkSync(resolve('.'), join(home.path, 'node_modules/curbside'), 'junction');
afterAll(() => home.remove());

const run = (command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd: home.path, env: home.env });
const runModule = async (code: string) => (await run(process.execPath, home.write('example.mjs', code))).stdout;

/** Each block of code in that language, with the output printed under it, if any. */
function examplesIn(page: string, language: string) {
  const pattern = new RegExp(`^\`\`\`${language}\n(.*?)\`\`\`\n(?:\n\`\`\`text\n(.*?)\`\`\`)?`, 'gms');
  const blocks = [...readFileSync(page, 'utf8').replaceAll('\r', '').matchAll(pattern)];
  expect(blocks.length).toBeGreaterThan(0);
  return blocks.map(([, code, output]) => ({ code, output }));
}

test.each(examplesIn('docs/api.md', 'js'))('api.md, example %$', async ({ code, output }) => {
  expect(await runModule(code)).toBe(output);
});

test.each(examplesIn('docs/http.md', 'js'))('http.md, example %$', async ({ code, output }) => {
  const { origin } = await home.serve();
  const local = code.replace(/http:\/\/127\.0\.0\.1:\d+/, origin);
  expect(local).toContain(origin);
  expect(await runModule(local)).toBe(output);
});

test.skipIf(process.platform === 'win32').each(examplesIn('docs/cli.md', 'sh'))(
  'cli.md, example %$',
  async ({ code }) => {
    const { stdout } = await run('sh', '-ec', `curbside() { "${process.execPath}" "${CLI}" "$@"; }\n${code}`);
    expect(stdout).toMatch(/\w/);
    expect(stdout).not.toMatch(/"error"|"insufficient"/);
  },
);
