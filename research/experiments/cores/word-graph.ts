import { Features } from '../../../src/learn/features.ts';
import { CLASSES, type SlotClass } from '../../../src/reading/slots/agreement.ts';
import { mix } from '../../../src/text/hash.ts';
import type { Tokens } from '../../../src/text/tokens.ts';
import type { SlotExample } from '../../slot-examples.ts';
import { labelPropagation } from './label-propagation.ts';
import { neighbourGraph, PointSet } from './similarity-graph.ts';

const FEWEST_USES = 4;
/** Only a word's most telling contexts are kept, which keeps the graph quick to build. */
const CONTEXTS_KEPT = 60;
const NEIGHBOURS = 15;
const SIGMA = 0.6;
const SWEEPS = 20;
const FEWEST_LABELLED_USES = 4;

type Counts = Map<number, number>;

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** For each content word, by stem, how often it stands in each context. */
function countContexts(texts: Iterable<Tokens>): Map<number, Counts> {
  const words = new Map<number, Counts>();
  for (const { lexemes } of texts) {
    for (let index = 2; index < lexemes.length - 2; index++) {
      const { isContent, kind, stemHash } = lexemes[index];
      if (!isContent || kind !== 'word') continue;
      const contexts = words.get(stemHash) ?? new Map();
      words.set(stemHash, contexts);
      const before = lexemes[index - 1];
      const after = lexemes[index + 1];
      increment(
        contexts,
        mix(1, before.isContent ? before.stemHash : mix(lexemes[index - 2].stemHash, before.stemHash)),
      );
      increment(contexts, mix(2, after.isContent ? after.stemHash : mix(after.stemHash, lexemes[index + 2].stemHash)));
    }
  }
  return words;
}

const totalOf = (counts: Map<unknown, number>): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

/** Weighs a context by how often the word stands in it, and by how few other words do. */
function toPoints(words: readonly Counts[]): Features[] {
  const spread: Counts = new Map();
  for (const contexts of words) for (const context of contexts.keys()) increment(spread, context);
  return words.map((contexts) => {
    const weighed = [...contexts]
      .filter(([context]) => (spread.get(context) ?? 0) > 2)
      .map(([context, count]) => [context, Math.log1p(count) * Math.log(words.length / (spread.get(context) ?? 1))])
      .sort((a, b) => b[1] - a[1]);
    const point = new Features();
    for (const [context, weight] of weighed.slice(0, CONTEXTS_KEPT)) point.addHash(context, weight);
    return point;
  });
}

/** The class that annotators mostly gave each common word. A slot wins with a share that allows for missed mentions. */
function seedClasses(examples: readonly SlotExample[]): Map<number, SlotClass> {
  const uses = new Map<number, Map<SlotClass, number>>();
  for (const { passage, classes } of examples) {
    passage.lexemes.forEach(({ stemHash }, index) => {
      const counts = uses.get(stemHash) ?? new Map();
      uses.set(stemHash, counts);
      increment(counts, classes[index]);
    });
  }
  const seeds = new Map<number, SlotClass>();
  for (const [word, counts] of uses) {
    const weigh = (kind: SlotClass): number => (counts.get(kind) ?? 0) * (kind === 'none' ? 0.5 : 1);
    if (totalOf(counts) >= FEWEST_LABELLED_USES) seeds.set(word, CLASSES.toSorted((a, b) => weigh(b) - weigh(a))[0]);
  }
  return seeds;
}

/** For each word, how likely the words used like it are to fill each slot: label propagation over unlabelled text. */
export function propagateWordClasses(
  texts: Iterable<Tokens>,
  examples: readonly SlotExample[],
): Map<number, Float64Array> {
  const words = [...countContexts(texts)].filter(([, contexts]) => totalOf(contexts) >= 2 * FEWEST_USES);
  const graph = neighbourGraph(new PointSet(toPoints(words.map(([, contexts]) => contexts))), 'cosine', NEIGHBOURS);
  const seeds = seedClasses(examples);
  const seeded = words.flatMap(([word], point) => {
    const kind = seeds.get(word);
    return kind ? [{ point, kind }] : [];
  });
  const model = labelPropagation<SlotClass>(graph, { sigma: SIGMA, sweeps: SWEEPS }).fit(
    seeded.map(({ point }) => point),
    seeded.map(({ kind }) => kind),
  );
  return new Map(words.map(([word], point) => [word, model.distribution(point)]));
}
