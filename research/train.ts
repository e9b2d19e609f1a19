import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { weightsPath } from '../src/app/models.ts';
import { encodeWeights } from '../src/learn/weights.ts';
import { CurbsideError } from '../src/shapes/errors.ts';
import { DataFolder } from './data.ts';
import { RECIPES } from './recipes/index.ts';

async function train(names: string[], options: { data: string }): Promise<void> {
  const unknown = names.filter((name) => !RECIPES.some((recipe) => recipe.name === name));
  if (unknown.length > 0) throw new CurbsideError(`No such model: ${unknown.join(', ')}.`);
  const data = new DataFolder(options.data);
  for (const recipe of RECIPES.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const started = performance.now();
    const bytes = encodeWeights(await recipe.train(data));
    writeFileSync(weightsPath(recipe.name), bytes);
    console.log(
      `${recipe.name}: ${Math.ceil(bytes.length / 1024)} KB, ${Math.round((performance.now() - started) / 1000)} s`,
    );
  }
}

await program
  .name('npm run train --')
  .description('Retrains the shipped models.')
  .argument('[models...]', `only these: ${RECIPES.map(({ name }) => name).join(', ')}`)
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .action(train)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CurbsideError)) throw error;
    program.error(error.message);
  });
