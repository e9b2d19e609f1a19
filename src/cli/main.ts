import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf, UsageError } from '../shapes/errors.ts';
import { addAnalyze } from './commands/analyze.ts';
import { addAsk } from './commands/ask.ts';
import { addExport } from './commands/export.ts';
import { addImport } from './commands/import.ts';
import { addInfo } from './commands/info.ts';
import { addMcp } from './commands/mcp.ts';
import { addReindex } from './commands/reindex.ts';
import { addRemove } from './commands/remove.ts';
import { addSearch } from './commands/search.ts';
import { addServe } from './commands/serve.ts';
import { addTable } from './commands/table.ts';
import { addTriage } from './commands/triage.ts';
import { addUpdate } from './commands/update.ts';
import { addVocab } from './commands/vocab.ts';
import { collectEarly } from './engine.ts';
import { warn } from './terminal.ts';

const EXIT = { success: 0, failure: 1, usage: 2 };

/** Each adds one command. They import the library inside their action, so that start-up pays for one command only. */
const COMMANDS: ((program: Command) => void)[] = [
  addAsk,
  addTriage,
  addAnalyze,
  addSearch,
  addTable,
  addImport,
  addUpdate,
  addExport,
  addRemove,
  addReindex,
  addInfo,
  addVocab,
  addServe,
  addMcp,
];

function exitStatus(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  warn(`error: ${messageOf(error)}`);
  if (process.env.CURBSIDE_DEBUG) console.error(error);
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.success : exitStatus(error)),
);

collectEarly();

const program = new Command('curbside')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage)')
  .addHelpText('after', '\ncurbside is a literature tool, not medical advice.')
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitStatus(error);
});
