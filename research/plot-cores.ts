import { program } from 'commander';
import { CurbsideError } from '../src/shapes/errors.ts';
import { DataFolder } from './data.ts';
import { candidateSets } from './experiments/cores/filters.ts';
import { plotCores } from './experiments/cores/plot.ts';
import { bothKnowledges } from './knowledge.ts';

await program
  .name('npm run --silent plot-cores --')
  .description("Prints the cores experiment's two-dimensional plot as SVG.")
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .action(async (options: { data: string }) => {
    const data = new DataFolder(options.data);
    process.stdout.write(plotCores(candidateSets(data, (await bothKnowledges(data)).mesh)['p(c|n)'], 1));
  })
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CurbsideError)) throw error;
    program.error(error.message);
  });
