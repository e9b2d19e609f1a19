import { answerQuestion } from '../answer/ask.ts';
import type { Searchable } from '../answer/retrieve.ts';
import type { Answer, AskOptions } from '../shapes/answer.ts';
import type { Document } from '../shapes/document.ts';
import { SAMPLE_NOTICE } from '../shapes/sample.ts';
import type { Holdings } from '../shapes/status.ts';
import { currentKnowledge } from './curbside-knowledge.ts';
import { type SearchOptions, searchSource } from './curbside-search.ts';
import { Shelf } from './curbside-shelf.ts';
import { checkYears, filtered, filterNotices, noteShareable, together } from './curbside-sources.ts';
import type { LibraryOptions } from './library.ts';
import { openPubMed } from './library-pubmed.ts';

/** An open library. It follows imports and vocabulary installs made while it is open. */
export interface Curbside {
  /** Answers a question with quoted, cited findings. */
  ask(question: string, options?: AskOptions): Promise<Answer>;
  /** The records that best match some words, best first. */
  search(query: string, options?: SearchOptions): Promise<Document[]>;
  /** A record, under any of its ids. */
  get(id: string): Promise<Document | undefined>;
  /** The terms that `ask` would send to PubMed, as lists of alternatives. This sends nothing. */
  pubmedTerms(question: string, options?: AskOptions): Promise<string[][]>;
  /** What questions are answered from. */
  info(): Promise<Holdings>;
  close(): void;
}

/** With PubMed the sample is left out: digests never stand beside real records. */
async function sourceFor(
  shelf: Shelf,
  pubmed: boolean | undefined,
): Promise<{ source: Searchable; isSample: boolean }> {
  if (!pubmed) return shelf.current();
  const live = await openPubMed();
  const library = await shelf.library();
  return { source: library ? together(library, live) : live, isSample: false };
}

/**
 * Opens a library for questions. Until the default library has records, the bundled sample stands in, and answers say so.
 *
 * @example
 * const curbside = await open({ library: 'cardiology.db' });
 * const { bottomLine, summary } = await curbside.ask('Do beta-blockers reduce mortality in heart failure?');
 * curbside.close();
 */
export async function open(options: LibraryOptions = {}): Promise<Curbside> {
  const shelf = new Shelf(options);
  await shelf.library();
  return {
    async ask(question, { frame, docs, pubmed, designs, fromYear, toYear } = {}) {
      checkYears({ fromYear, toYear });
      const { source, isSample } = await sourceFor(shelf, pubmed);
      const filters = docs ? {} : { designs, fromYear, toYear };
      const knowledge = currentKnowledge(options.home);
      const answer = await answerQuestion({ question, frame, docs }, filtered(source, filters), knowledge);
      return { ...answer, notices: [...noticesOf(isSample), ...filterNotices(filters), ...answer.notices] };
    },
    async search(query, searchOptions = {}) {
      checkYears(searchOptions);
      const { source, knowledge } = await shelf.current();
      return searchSource(source, knowledge, query, searchOptions);
    },
    get: async (id) => (await shelf.current()).source.get(id),
    async pubmedTerms(question, { frame } = {}) {
      const terms = new Map<string, string[]>();
      await answerQuestion({ question, frame }, noteShareable(terms), currentKnowledge(options.home));
      return [...terms.values()];
    },
    async info() {
      const { source, knowledge, isSample } = await shelf.current();
      const vocabulary = knowledge.vocabulary.name;
      return { ...(await source.summary()), isSample, vocabulary, notices: noticesOf(isSample) };
    },
    close: () => shelf.close(),
  };
}

const noticesOf = (isSample: boolean): string[] => (isSample ? [SAMPLE_NOTICE] : []);
