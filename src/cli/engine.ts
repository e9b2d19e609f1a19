// Settings of V8 for the command's own process. A program that uses the library keeps its own.
import module from 'node:module';
import { setFlagsFromString } from 'node:v8';

/** From Node 22.1, compiled code is kept on disk between runs. It must be asked for before the library is loaded. */
export function keepCompiledCode(): void {
  (module as { enableCompileCache?(): unknown }).enableCompileCache?.();
}

/**
 * V8 would let each thread's heap grow to four times what is in use before it collects. Any command may have to index a
 * whole library: by an import, an upload, or a rebuild for another vocabulary.
 */
export function collectEarly(): void {
  setFlagsFromString('--heap-growing-percent=50');
}

/** For one answer. At full strength the optimiser takes more time than the answer, and its code comes too late. */
export function optimiseLightly(): void {
  setFlagsFromString('--no-turbo-inlining --no-turbo-loop-peeling --no-use-osr');
}
