// Installs the package as a user would, from `npm pack` and from a git URL, with no compiler in reach, and asks a question.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const QUESTION = 'Do beta-blockers reduce mortality in heart failure?';
/** The only programs on the PATH while installing. The last three are for git's own scripts. */
const TOOLS = ['node', 'npm', 'git', 'sh', 'sed', 'basename', 'uname'];

const PROGRAM = `import { analyze, open, triage } from 'curbside';
const curbside = await open();
const { verdict } = await curbside.ask('${QUESTION}');
curbside.close();
console.log(verdict, (await triage('${QUESTION}')).triage.type, analyze('It worked.').sentences.length);
`;

const scratch = mkdtempSync(join(tmpdir(), 'curbside-package-'));
const toolFolder = join(scratch, 'tools');
const env = { ...process.env, PATH: toolFolder, CURBSIDE_HOME: join(scratch, 'home') };

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function linkTools(): void {
  mkdirSync(toolFolder);
  for (const tool of TOOLS) {
    const path = process.env.PATH?.split(delimiter)
      .map((folder) => join(folder, tool))
      .find(existsSync);
    assert(path, `${tool} is not on the PATH.`);
    symlinkSync(path, join(toolFolder, tool));
  }
}

function pack(): string {
  const printed = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(scratch, printed.trim().split('\n').at(-1) ?? '');
}

function check(name: string, source: string): void {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

  const answer = JSON.parse(run(folder, join(folder, 'node_modules/.bin/curbside'), 'ask', QUESTION, '--json'));
  assert.equal(answer.verdict, 'decreased');
  assert(existsSync(join(folder, 'node_modules/curbside/dist/web/app.js')), 'The web page is missing.');

  // Compiled strictly, which fails if the package's types are missing or broken.
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(folder, resolve('node_modules/.bin/tsc'), 'program.ts', '--strict', '--module', 'nodenext', '--target', 'es2023');
  assert.equal(run(folder, 'node', 'program.js'), 'decreased therapy 1\n');
  console.log(`Installed from ${name}: the command, the API and its types work.`);
}

try {
  linkTools();
  check('tarball', pack());
  check('git', `git+${pathToFileURL('.').href.replace(/\/$/, '')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
