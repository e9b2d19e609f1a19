// Checks the vocabulary against tables that it was not made from: NLM's semantic types, and RxNorm's brands.
import { program } from 'commander';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { letterFeatures } from '../../src/reading/concepts/guess.ts';
import { groupOf } from '../../src/vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../src/vocabulary/vocabulary.ts';
import { DataFolder } from '../data.ts';
import { bothKnowledges } from '../knowledge.ts';
import { GUESSER_OPTIONS, labelledWords, readMeshEntries } from '../recipes/word-groups.ts';

const HELD_OUT_EVERY = 10;

const share = (verdicts: readonly boolean[]): string =>
  `${(verdicts.filter(Boolean).length / verdicts.length).toFixed(3)} of ${verdicts.length}`;

/** The values in one column of a table, by the key in another. */
function grouped(rows: readonly string[][], key: number, value: number): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const row of rows) groups.set(row[key], [...(groups.get(row[key]) ?? []), row[value]]);
  return groups;
}

function table(data: DataFolder, file: string): string[][] {
  const [, ...lines] = data.text(file).trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

async function checkTypes(data: DataFolder): Promise<void> {
  const preferred = table(data, 'semantic-types/mesh-types.tsv').filter(([, , isPreferred]) => isPreferred === 'Y');
  const published = grouped(preferred, 0, 3);
  const pairs = (await readMeshEntries(data)).flatMap(({ id, types }) => {
    const expected = published.get(id);
    return expected ? [{ types, expected }] : [];
  });
  console.log(
    `Same group as NLM gave: ${share(pairs.map(({ types, expected }) => groupOf(types) === groupOf(expected)))}`,
  );
  console.log(
    `A type that NLM gave: ${share(pairs.map(({ types, expected }) => types.some((type) => expected.includes(type))))}`,
  );
}

function checkBrands(data: DataFolder, vocabulary: Vocabulary): void {
  const verdicts = [...grouped(table(data, 'rxnorm/brands.tsv'), 0, 2)].flatMap(([brand, ingredients]) => {
    const [named] = vocabulary.lookup(brand);
    const [ingredient] = vocabulary.lookup(ingredients[0]);
    if (ingredients.length > 1 || named?.group !== 'chemical' || !ingredient) return [];
    const agrees = named.id === ingredient.id || vocabulary.ancestors(named.id).has(ingredient.id);
    if (!agrees) console.log(`  ${brand} is ${named.name}, and in RxNorm ${ingredients[0]}`);
    return [agrees];
  });
  console.log(`${vocabulary.name}: known brands that name their ingredient or a form of it: ${share(verdicts)}`);
}

async function checkGuesser(data: DataFolder): Promise<void> {
  const words = await labelledWords(data);
  const training = words.filter((_, index) => index % HELD_OUT_EVERY !== 0);
  const heldOut = words.filter((_, index) => index % HELD_OUT_EVERY === 0);
  const model = logisticRegression(GUESSER_OPTIONS).fit(
    training.map(([word]) => letterFeatures(word)),
    training.map(([, group]) => group),
  );
  console.log(
    `Held-out words guessed: ${share(heldOut.map(([word, group]) => model.predict(letterFeatures(word)) === group))}`,
  );
  console.log(`  by always saying "other": ${share(heldOut.map(([, group]) => group === 'other'))}`);
}

const data = new DataFolder(
  program.requiredOption('--data <folder>', 'the folder of labelled sets').parse().opts().data,
);
await checkTypes(data);
for (const { vocabulary } of Object.values(await bothKnowledges(data))) checkBrands(data, vocabulary);
await checkGuesser(data);
