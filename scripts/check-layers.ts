// Fails if an import points up the layers, or if a layer that must be pure reaches for I/O.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Top first. A file imports from its own part, or from a later row. */
const LAYERS = [
  ['src/cli'],
  ['src/server', 'src/mcp', 'web'],
  ['src/index.ts'],
  ['src/app'],
  ['src/answer'],
  ['src/question', 'src/library', 'src/encoder'],
  ['src/reading', 'src/formats'],
  ['src/vocabulary', 'src/pool'],
  ['src/learn'],
  ['src/text'],
  ['src/shapes'],
];
const SHELLS = ['src/cli', 'src/server', 'src/mcp', 'web'];
const OPEN_TO_SHELLS = [...SHELLS, 'src/index.ts', 'src/shapes', 'src/pool'];
const PURE = ['src/text', 'src/learn', 'src/reading', 'src/question', 'src/encoder', 'src/shapes'];

const partOf = (path: string): string =>
  path
    .split('/')
    .slice(0, path.startsWith('src/') ? 2 : 1)
    .join('/');
const depthOf = (part: string): number => LAYERS.findIndex((row) => row.includes(part));

function fault(file: string, specifier: string): string | undefined {
  const part = partOf(file);
  if (specifier.endsWith('/package.json')) return undefined;
  if (!specifier.startsWith('.'))
    return PURE.includes(part) && specifier.startsWith('node:') ? 'this layer does no I/O' : undefined;
  const target = partOf(posix.join(posix.dirname(file), specifier));
  if (target === part) return undefined;
  if (depthOf(part) < 0 || depthOf(target) <= depthOf(part)) return 'imports point down the layers only';
  return SHELLS.includes(part) && !OPEN_TO_SHELLS.includes(target) ? 'a shell goes through src/index.ts' : undefined;
}

const files = readdirSync('.')
  .filter((folder) => folder === 'src' || folder === 'web')
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));

for (const file of files) {
  for (const [, specifier] of readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)) {
    const reason = fault(file, specifier);
    if (!reason) continue;
    console.error(`${file} imports ${specifier}: ${reason}.`);
    process.exitCode = 1;
  }
}
