// Compiling takes a sixth of a cold answer. So the command is built as CommonJS, which V8 can load together with its
// bytecode, and the build saves the bytecode of the functions that answers use.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Main from './main.ts';

/** Bytecode is good only for the build of Node that made it. Any other compiles the source. */
const bytecodePath = (path: string): string => `${path}.${process.version}-${process.platform}-${process.arch}`;

const asFunction = (code: string): string => `(function (exports, require, module, __filename, __dirname) {${code}\n})`;

/** Loads the built command from its folder. Packages and Node's own modules are left to Node. */
export class ChunkLoader {
  readonly #folder: string;
  readonly #chunks = new Map<string, { script: Script; module: { exports: object } }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  main(): typeof Main {
    return this.#load('main.cjs') as typeof Main;
  }

  /** Of every function that has run so far. */
  saveBytecode(): void {
    for (const [path, { script }] of this.#chunks) writeFileSync(bytecodePath(path), script.createCachedData());
  }

  #load(chunk: string): object {
    const path = join(this.#folder, chunk);
    const loaded = this.#chunks.get(path);
    if (loaded) return loaded.module.exports;
    const cachedData = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
    const script = new Script(asFunction(readFileSync(path, 'utf8')), { filename: path, cachedData });
    const module = { exports: {} };
    this.#chunks.set(path, { script, module });
    const nodeRequire = createRequire(path);
    const require = (name: string): unknown => (name.startsWith('./') ? this.#load(name) : nodeRequire(name));
    script.runInThisContext()(module.exports, require, module, path, this.#folder);
    return module.exports;
  }
}
