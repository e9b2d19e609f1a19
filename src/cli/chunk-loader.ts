// Compiling takes a sixth of a cold answer. So the command is built as CommonJS, which V8 can load together with its
// bytecode, and the build saves that beside each chunk.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Bytecode is good only for the build of Node that made it. Any other compiles the source. */
export const bytecodePath = (path: string): string => `${path}.${process.version}-${process.platform}-${process.arch}`;

/** A chunk as a script whose value is the function of a CommonJS module. */
export function compileChunk(path: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  return new Script(source, { filename: path, cachedData });
}

const modules = new Map<string, { exports: object }>();

/** Runs a chunk and those that it requires. Packages and Node's own modules are left to Node. */
export function loadChunk(path: string): object {
  const loaded = modules.get(path);
  if (loaded) return loaded.exports;
  const module = { exports: {} };
  modules.set(path, module);
  const [folder, nodeRequire] = [dirname(path), createRequire(path)];
  const require = (name: string): unknown =>
    name.startsWith('./') ? loadChunk(join(folder, name)) : nodeRequire(name);
  const bytecode = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
  compileChunk(path, bytecode).runInThisContext()(module.exports, require, module, path, folder);
  return module.exports;
}
