// Settings of V8 for the command's own process. A program that uses the library keeps its own.
// After any change of flags V8 refuses saved bytecode, Node's own included, so each is set only once the code is loaded.
import { setFlagsFromString } from 'node:v8';

const LOADED_MS = 1000;

/**
 * V8 would let each thread's heap grow to four times what is in use before it collects. Any command may have to index a
 * whole library: by an import, an upload, or a rebuild for another vocabulary.
 */
export function collectEarly(): void {
  setTimeout(() => setFlagsFromString('--heap-growing-percent=50'), LOADED_MS).unref();
}

/** For one answer. At full strength the optimiser takes more time than the answer, and its code comes too late. */
export function optimiseLightly(): void {
  setFlagsFromString('--no-turbo-inlining --no-turbo-loop-peeling --no-use-osr --regexp-tier-up-ticks=100');
  // Only the hottest functions. Later versions have no such flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=150000');
}
