/** Term weights of length one, so that a dot product is a cosine. */
type TermVector = ReadonlyMap<string, number>;

function unitVector(weights: ReadonlyMap<string, number>): TermVector {
  const length = Math.sqrt([...weights.values()].reduce((sum, weight) => sum + weight ** 2, 0)) || 1;
  return new Map([...weights].map(([term, weight]) => [term, weight / length]));
}

/** TF-IDF vectors for a set of texts, each given as its terms. */
export function termVectors(texts: readonly (readonly string[])[]): TermVector[] {
  const holders = new Map<string, number>();
  for (const terms of texts) for (const term of new Set(terms)) holders.set(term, (holders.get(term) ?? 0) + 1);
  return texts.map((terms) => {
    const weights = new Map<string, number>();
    for (const term of terms) {
      const rarity = Math.log(1 + texts.length / (holders.get(term) ?? 1));
      weights.set(term, (weights.get(term) ?? rarity) + rarity);
    }
    return unitVector(weights);
  });
}

export function cosine(a: TermVector, b: TermVector): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return sum;
}

interface MarginalOptions {
  relevance: readonly number[];
  similarity(a: number, b: number): number;
  /** 1 heeds relevance alone, 0 novelty alone. */
  lambda: number;
  limit: number;
}

/** Maximal marginal relevance (Carbonell and Goldstein, 1998): indexes in the order of choice, with their scores. */
export function byMarginalRelevance(options: MarginalOptions): { index: number; score: number }[] {
  const { relevance, similarity, lambda, limit } = options;
  const chosen: { index: number; score: number }[] = [];
  const redundancy = new Map(relevance.map((_, index) => [index, 0]));
  while (chosen.length < limit && redundancy.size > 0) {
    const best = [...redundancy]
      .map(([index, repeated]) => ({ index, score: lambda * relevance[index] - (1 - lambda) * repeated }))
      .reduce((leader, next) => (next.score > leader.score ? next : leader));
    chosen.push(best);
    redundancy.delete(best.index);
    for (const [index, repeated] of redundancy)
      redundancy.set(index, Math.max(repeated, similarity(index, best.index)));
  }
  return chosen;
}
