import { createReadStream, readFileSync } from 'node:fs';
import { BASE_PATH } from '../../src/app/knowledge.ts';
import { textOf } from '../../src/formats/bytes.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { GUESSER_MODEL, isGuessable, letterFeatures } from '../../src/reading/concepts/guess.ts';
import { tokenize } from '../../src/text/tokens.ts';
import { type Entry, RANK } from '../../src/vocabulary/entry.ts';
import type { Base } from '../../src/vocabulary/merge.ts';
import { groupOf } from '../../src/vocabulary/semantic-types.ts';
import { meshEntries } from '../../src/vocabulary/sources/mesh.ts';
import { type MeshRecord, readMeshXml } from '../../src/vocabulary/sources/mesh-xml.ts';
import type { SemanticGroup } from '../../src/vocabulary/vocabulary.ts';
import type { DataFolder } from '../data.ts';
import type { Recipe } from '../recipe.ts';

export const GUESSER_OPTIONS = { bits: 17, epochs: 4 };
const GUESSED = new Set<SemanticGroup>(['disease', 'chemical', 'procedure', 'anatomy']);

export async function readMeshEntries(data: DataFolder): Promise<Entry[]> {
  const records: MeshRecord[] = [];
  for (const file of ['mesh/desc.xml', 'mesh/supp.xml'])
    await readMeshXml(textOf(createReadStream(data.path(file))), (record) => records.push(record));
  return meshEntries(records);
}

/** Each word that ends a term has the group of most such terms. Ordinary English words are "other". */
export async function labelledWords(data: DataFolder): Promise<[string, SemanticGroup][]> {
  const base: Base = JSON.parse(readFileSync(BASE_PATH, 'utf8'));
  const votes = new Map<string, Map<SemanticGroup, number>>();
  const vote = (term: string, group: SemanticGroup): void => {
    const head = tokenize(term).lexemes.at(-1);
    if (!head || !isGuessable(head) || term.includes(', ')) return;
    const counts = votes.get(head.lemma) ?? new Map<SemanticGroup, number>();
    votes.set(head.lemma, counts.set(group, (counts.get(group) ?? 0) + 1));
  };
  for (const { terms, types } of [...(await readMeshEntries(data)), ...base.supplement, ...base.wordnet]) {
    const group = groupOf(types);
    // Related terms are mostly brands, which are coined to look like nothing.
    for (const { text } of terms.filter(({ rank }) => rank !== RANK.related))
      vote(text, GUESSED.has(group) ? group : 'other');
  }
  for (const word of base.ordinary) vote(word, 'other');
  return Array.from(votes, ([word, counts]) => [word, [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0]]);
}

export const wordGroups: Recipe = {
  name: GUESSER_MODEL,
  async train(data) {
    const words = await labelledWords(data);
    return logisticRegression(GUESSER_OPTIONS).fit(
      words.map(([word]) => letterFeatures(word)),
      words.map(([, group]) => group),
    ).weights;
  },
};
