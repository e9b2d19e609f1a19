import { Argument, program } from 'commander';
import { builtInKnowledge } from '../src/app/knowledge.ts';
import { CurbsideError } from '../src/shapes/errors.ts';
import { DataFolder } from './data.ts';
import { EXPERIMENTS } from './experiments/index.ts';
import { bothKnowledges } from './knowledge.ts';

interface Options {
  data: string;
  seed: string;
  builtIn?: boolean;
}

async function run(name: string, options: Options): Promise<void> {
  const seed = Number(options.seed);
  if (!Number.isInteger(seed)) throw new CurbsideError(`The seed must be a whole number, not "${options.seed}".`);
  const data = new DataFolder(options.data);
  const knowledge = options.builtIn ? builtInKnowledge() : (await bothKnowledges(data)).mesh;
  for (const experiment of EXPERIMENTS.filter((other) => name === 'all' || other.name === name)) {
    console.log(`## ${experiment.name}\n\n${await experiment.run({ data, knowledge, seed })}\n`);
  }
}

await program
  .name('npm run experiment --')
  .description("Reruns one of the papers' experiments and prints its tables as Markdown.")
  .addArgument(new Argument('<name>').choices([...EXPERIMENTS.map(({ name }) => name), 'all']))
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .option('--seed <number>', 'for samples, folds and intervals', '1')
  .option('--built-in', "use the built-in vocabulary in place of the folder's MeSH")
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CurbsideError)) throw error;
    program.error(error.message);
  });
