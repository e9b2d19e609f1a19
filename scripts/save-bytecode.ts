// Compiles each chunk of the built command, and saves its bytecode for src/cli/chunk-loader.ts.
import { readdirSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { packageFile } from '../src/app/package-files.ts';
import { bytecodePath, compileChunk } from '../src/cli/chunk-loader.ts';

const paths = readdirSync(packageFile('dist'))
  .filter((name) => name.endsWith('.cjs'))
  .map((name) => packageFile('dist', name));

// Every function, and not just the outermost. The flag is put back, as bytecode is taken only under the flags it was saved under.
setFlagsFromString('--no-lazy');
const scripts = paths.map((path) => compileChunk(path));
setFlagsFromString('--lazy');
for (const [at, script] of scripts.entries()) writeFileSync(bytecodePath(paths[at]), script.createCachedData());
