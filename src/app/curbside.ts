import type { Document } from '../shapes/document.ts';
import type { Holdings } from '../shapes/status.ts';
import { SAMPLE_NOTICE } from './curbside-sample.ts';
import { type SearchOptions, searchSource } from './curbside-search.ts';
import { Shelf } from './curbside-shelf.ts';
import type { LibraryOptions } from './library.ts';

/** An open library. It follows imports and vocabulary installs made while it is open. */
export interface Curbside {
  /** The records that best match some words, best first. */
  search(query: string, options?: SearchOptions): Promise<Document[]>;
  /** A record, under any of its ids. */
  get(id: string): Promise<Document | undefined>;
  /** What questions are answered from. */
  info(): Promise<Holdings>;
  close(): void;
}

/**
 * Opens a library for questions. Until the default library has records, the bundled sample stands in, and answers say so.
 *
 * @example
 * const curbside = await open({ library: 'cardiology.db' });
 * curbside.close();
 */
export async function open(options: LibraryOptions = {}): Promise<Curbside> {
  const shelf = new Shelf(options);
  await shelf.library();
  return {
    async search(query, searchOptions = {}) {
      const { source, knowledge } = await shelf.current();
      return searchSource(source, knowledge, query, searchOptions);
    },
    get: async (id) => (await shelf.current()).source.get(id),
    async info() {
      const { source, knowledge, isSample } = await shelf.current();
      const vocabulary = knowledge.vocabulary.name;
      return { ...(await source.summary()), isSample, vocabulary, notices: noticesOf(isSample) };
    },
    close: () => shelf.close(),
  };
}

const noticesOf = (isSample: boolean): string[] => (isSample ? [SAMPLE_NOTICE] : []);
