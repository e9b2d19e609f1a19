// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const newestIn = (folder) =>
  modified(folder) && Math.max(...readdirSync(folder, { recursive: true }).map((file) => modified(join(folder, file))));

// To stderr, so that `npm start --silent -- ask --json` prints JSON alone.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (modified('dist/cli.js') < Math.max(modified('package-lock.json'), ...['src', 'web', 'scripts'].map(newestIn))) {
  run('npm run --silent build');
}
