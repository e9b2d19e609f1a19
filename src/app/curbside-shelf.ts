import { existsSync } from 'node:fs';
import type { Source } from '../library/source.ts';
import type { Store } from '../library/store.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { currentKnowledge } from './curbside-knowledge.ts';
import { openSample } from './curbside-sample.ts';
import { type LibraryOptions, libraryPath, openStore } from './library.ts';

interface Shelved {
  source: Source;
  knowledge: Knowledge;
  isSample: boolean;
}

/** What has been opened with one vocabulary. */
interface State {
  knowledge: Knowledge;
  library?: Promise<Store>;
  sample?: Promise<Store>;
}

/**
 * Picks what a question is answered from: the library, or the sample while the default library has no records.
 * It looks anew each time, so that a running server follows a first import and a new vocabulary.
 */
export class Shelf {
  readonly #options: LibraryOptions;
  readonly #path: string;
  /** A question in flight may still use one that has been replaced, so all stay open until the end. */
  readonly #opened: Store[] = [];
  #state?: State;
  #isClosed = false;

  constructor(options: LibraryOptions) {
    this.#options = options;
    this.#path = libraryPath(options);
  }

  /** The user's own records, if there are any to answer from. */
  async library(): Promise<Source | undefined> {
    const state = this.#currentState();
    const isNamed = this.#options.library !== undefined;
    if (!state.library && !isNamed && !existsSync(this.#path)) return undefined;
    // A first import that has only just begun, or was killed, may have left the default library blank.
    const settings = { knowledge: state.knowledge, onProgress: this.#options.onProgress, create: !isNamed };
    state.library ??= this.#keep(openStore(this.#path, settings));
    const library = await state.library.catch((error: unknown) => {
      state.library = undefined;
      throw error;
    });
    return isNamed || (await library.count()) > 0 ? library : undefined;
  }

  async current(): Promise<Shelved> {
    const library = await this.library();
    const state = this.#currentState();
    if (library) return { source: library, knowledge: state.knowledge, isSample: false };
    state.sample ??= this.#keep(openSample(state.knowledge));
    return { source: await state.sample, knowledge: state.knowledge, isSample: true };
  }

  close(): void {
    this.#isClosed = true;
    for (const library of this.#opened.splice(0)) library.close();
  }

  #currentState(): State {
    if (this.#isClosed) throw new CurbsideError('This library has been closed.');
    const knowledge = currentKnowledge(this.#options.home);
    if (this.#state?.knowledge !== knowledge) this.#state = { knowledge };
    return this.#state;
  }

  async #keep(opening: Promise<Store>): Promise<Store> {
    const library = await opening;
    this.#opened.push(library);
    return library;
  }
}
