// Free-text search in two stages: the engine finds candidates by plain BM25, and they are ranked here with more care.
import type { Document } from '../../shapes/document.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { designPrior } from '../priors.ts';
import { addTo, Profile, sum } from './profile.ts';
import { leadingTerms, parseQuery, type Query, type QueryWord } from './query.ts';

const USUAL_RESULTS = 10;
const CANDIDATES = 60;
/** Long abstracts are thorough rather than wordy, so length counts for little. */
const BM25 = { k1: 1.2, b: 0.25 };
/** What a concept and a pair of words add, beside their words. */
const BONUS = { concept: 0.4, pair: 0.5 };
/** The power to which the design's prior is raised. */
const DESIGN_SWAY = { comparison: 0.5, other: 0.1 };
/**
 * Candidates that resemble the best few gain up to `weight` times the best score. A record is trusted as a model by
 * its share of the best score, raised to `steepness`, and a word by its count, raised to `favour`. Rarity is
 * looked up for `considered` of their words.
 */
const FEEDBACK = { records: 10, considered: 120, words: 40, weight: 0.7, steepness: 5, favour: 2 };

/** What a search engine has to provide. */
export interface TermIndex {
  readonly size: number;
  /** How many records have each term. A large count may be an estimate. */
  frequencies(terms: string[]): Promise<number[]>;
  /** The best of the records that have any of the terms. */
  candidates(terms: string[], count: number): Promise<Document[]>;
}

function highest<Key>(scored: Iterable<[Key, number]>, count: number): [Key, number][] {
  return [...scored].sort((a, b) => b[1] - a[1]).slice(0, count);
}

class Ranker {
  readonly #index: TermIndex;
  readonly #query: Query;
  readonly #profiles: Profile[];
  readonly #usualLength: number;
  readonly #frequencies = new Map<string, number>();

  constructor(index: TermIndex, query: Query, profiles: Profile[]) {
    this.#index = index;
    this.#query = query;
    this.#profiles = profiles;
    this.#usualLength = sum(profiles.map(({ length }) => length)) / profiles.length || 1;
  }

  async best(limit: number): Promise<Document[]> {
    const { words, concepts } = this.#query;
    await this.#lookUp([...words.flatMap(({ terms }) => terms), ...concepts.map(({ term }) => term)]);
    const relevance = this.#profiles.map((profile): [Profile, number] => [
      profile,
      this.#relevance(profile) * this.#prior(profile),
    ]);
    const typical = await this.#typicalWords(highest(relevance, FEEDBACK.records));
    const likeness = this.#profiles.map((profile) =>
      sum(typical.map(([stem, weight]) => weight * this.#saturated(profile.stemCounts.get(stem) ?? 0, profile))),
    );
    const scale = (FEEDBACK.weight * Math.max(...relevance.map(([, score]) => score))) / (Math.max(...likeness) || 1);
    const scored = relevance.map(([profile, score], at): [Document, number] => [
      profile.document,
      score + scale * likeness[at] * this.#prior(profile),
    ]);
    return highest(scored, limit).map(([document]) => document);
  }

  #relevance(profile: Profile): number {
    const { words, pairs, concepts } = this.#query;
    const byWords = (some: QueryWord[]): number =>
      sum(some.map((word) => this.#worth(word) * this.#saturated(profile.countOfWord(word), profile)));
    const byPairs = pairs.map(
      (pair) =>
        ((this.#worth(pair[0]) + this.#worth(pair[1])) / 2) * this.#saturated(profile.countOfPair(pair), profile),
    );
    const byConcepts = concepts.map(({ id, term, weight, words: naming }) => {
      const score = weight * this.#rarity(term) * this.#saturated(profile.countOfConcept(id), profile);
      // A synonym, or a member of the class, makes up for the words that the record lacks.
      return BONUS.concept * score + Math.max(0, score - byWords(naming));
    });
    return byWords(words) + BONUS.pair * sum(byPairs) + sum(byConcepts);
  }

  /** The words that the best records share and the library at large does not, each with its weight. */
  async #typicalWords(leaders: [Profile, number][]): Promise<[string, number][]> {
    const shares = new Map<string, number>();
    for (const [profile, score] of leaders) {
      const trust = (score / (leaders[0][1] || 1)) ** FEEDBACK.steepness;
      for (const [stem, count] of profile.stemCounts)
        addTo(shares, stem, trust * this.#saturated(count, profile) ** FEEDBACK.favour);
    }
    const considered = highest(shares, FEEDBACK.considered);
    await this.#lookUp(considered.map(([stem]) => stem));
    return highest(
      considered.map(([stem, share]) => [stem, share * this.#rarity(stem)]),
      FEEDBACK.words,
    );
  }

  /** Many at once, as the engine may be on another machine. */
  async #lookUp(terms: string[]): Promise<void> {
    const frequencies = await this.#index.frequencies(terms);
    for (const [at, term] of terms.entries()) this.#frequencies.set(term, frequencies[at]);
  }

  #prior({ design }: Profile): number {
    return designPrior(design, 'therapy') ** DESIGN_SWAY[this.#query.compares ? 'comparison' : 'other'];
  }

  #worth({ terms, weight }: QueryWord): number {
    return weight * Math.min(...terms.map((term) => this.#rarity(term)));
  }

  /** BM25's inverse document frequency. */
  #rarity(term: string): number {
    return Math.log((this.#index.size + 1) / ((this.#frequencies.get(term) ?? 0) + 0.5));
  }

  #saturated(count: number, { length }: Profile): number {
    const { k1, b } = BM25;
    return (count * (k1 + 1)) / (count + k1 * (1 - b + (b * length) / this.#usualLength));
  }
}

/** Records that have at least one of the text's words or concepts, best first. */
export async function search(
  index: TermIndex,
  vocabulary: Vocabulary,
  text: string,
  limit: number = USUAL_RESULTS,
): Promise<Document[]> {
  const query = parseQuery(text, vocabulary);
  const candidates = await index.candidates(leadingTerms(query), Math.max(CANDIDATES, limit));
  if (candidates.length === 0) return [];
  const profiles = candidates.map((one) => new Profile(one, vocabulary));
  return new Ranker(index, query, profiles).best(limit);
}
