import type { Document } from '../../shapes/document.ts';
import type { TermIndex } from '../search/search.ts';
import type { Filters } from '../source.ts';
import { type Frequency, frequencyIn, TOO_COMMON } from './counting.ts';
import type { Database } from './database.ts';
import { allOf, anyTerm, toMatch } from './expressions.ts';
import { Records } from './records.ts';
import { filterValues, MATCHING, RELEVANCE } from './retrieve.ts';

/** How many records the engine scores for one query, at a few microseconds each. */
const MOST_SCORED = 20_000;

/** Of a query whose every term is common, this many are scored. */
const MOST_COMMON_TERMS = 4;

const BEST = `SELECT number FROM ${MATCHING} ORDER BY ${RELEVANCE} DESC, number LIMIT ?5`;

/** The first stage of one search, in FTS5. */
export class FullTextIndex implements TermIndex {
  readonly size: number;
  readonly #database: Database;
  readonly #records: Records;
  readonly #filters: Filters;
  readonly #frequency: Frequency;

  constructor(database: Database, filters: Filters) {
    this.#database = database;
    this.#records = new Records(database);
    this.#filters = filters;
    this.size = this.#records.size;
    const estimate = frequencyIn(database);
    this.#frequency = (term) => Math.min(this.size, estimate(term));
  }

  async frequencies(terms: string[]): Promise<number[]> {
    return terms.map((term) => this.#frequency(term));
  }

  async candidates(terms: string[], count: number): Promise<Document[]> {
    const rarestFirst = [...new Set(terms)]
      .filter((term) => this.#frequency(term) > 0)
      .sort((a, b) => this.#frequency(a) - this.#frequency(b));
    if (rarestFirst.length === 0) return [];
    const whole = anyTerm(rarestFirst);
    let numbers: [number][] = [];
    for (const expression of new Set([this.#affordable(rarestFirst), whole])) {
      if (numbers.length < count)
        numbers = this.#database.rows<[number]>(BEST, expression, ...filterValues(this.#filters), count);
    }
    return this.#records.each(numbers.flat()).map(({ document }) => document);
  }

  /** In a large library, only records with one of the rarer terms are scored: the others could hardly come first. */
  #affordable(rarestFirst: string[]): string {
    const whole = anyTerm(rarestFirst);
    if (this.size <= MOST_SCORED) return whole;
    let postings = 0;
    const rare = rarestFirst.filter((term) => {
      postings += this.#frequency(term);
      return postings <= MOST_SCORED;
    });
    if (rare.length === rarestFirst.length) return whole;
    // Where even the rarest term is common, the records that are about it have it in their title.
    if (rare.length === 0)
      return allOf([toMatch({ title: rarestFirst[0] }), anyTerm(rarestFirst.slice(0, MOST_COMMON_TERMS))]);
    return allOf([anyTerm(rare), anyTerm(rarestFirst.filter((term) => this.#frequency(term) <= TOO_COMMON))]);
  }
}
