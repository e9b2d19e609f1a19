import { type Command, Option } from 'commander';
import type { Answer, AskOptions, Curbside, SlotOverrides } from '../../index.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import { writeDocuments } from '../../shapes/exports.ts';
import { answerToMarkdown } from '../../shapes/markdown.ts';
import { optimiseLightly } from '../engine.ts';
import { batchOption, type FilterFlags, jsonOption, libraryOption, repeated, textOf, withFilters } from '../options.ts';
import { renderAnswer } from '../render/answer.ts';
import { print, printJson, terminalOf, warn } from '../terminal.ts';
import { withCurbside } from '../with-curbside.ts';

const FORMATS = {
  text: (answer: Answer): Promise<void> => print(renderAnswer(answer, terminalOf())),
  json: printJson,
  markdown: (answer: Answer): Promise<void> => print(answerToMarkdown(answer)),
  ris({ documents, notices }: Answer): Promise<void> {
    for (const notice of notices) warn(notice);
    return print(writeDocuments(documents, 'ris'));
  },
};

interface Flags extends FilterFlags, SlotOverrides {
  library?: string;
  doc?: string[];
  pubmed?: boolean;
  format: keyof typeof FORMATS;
  json?: boolean;
  batch?: string;
}

async function ask(curbside: Curbside, question: string, flags: Flags): Promise<void> {
  const { doc, design, fromYear, toYear, pubmed, format, json, batch } = flags;
  const frame: SlotOverrides = Object.fromEntries(SLOTS.map((slot) => [slot, flags[slot]]));
  const options: AskOptions = { frame, docs: doc, designs: design, fromYear, toYear, pubmed };
  if (batch === undefined) {
    optimiseLightly();
    return FORMATS[json ? 'json' : format](await curbside.ask(question, options));
  }
  const { runBatch } = await import('../batch.ts');
  return runBatch(batch, { verb: 'ask', library: flags.library, options }, curbside);
}

export function addAsk(program: Command): void {
  const command = program.command('ask').description('answer a clinical question with what studies found');
  for (const slot of SLOTS) command.option(`--${slot} <text>`, `the ${slot}, in place of what is read ("" for none)`);
  withFilters(command)
    .argument('[question...]')
    .option('--doc <id>', 'answer from this record only; may be repeated', repeated)
    .option('--pubmed', 'search PubMed too; it gets known terms and typed slots, never the question')
    .addOption(libraryOption())
    .addOption(
      new Option('--format <name>', 'how to print').choices(Object.keys(FORMATS)).default('text').conflicts('batch'),
    )
    .addOption(jsonOption().conflicts('format'))
    .addOption(batchOption('{id, question, frame?, docs?}'))
    .action((words: string[], flags: Flags) => {
      const question = textOf(words, flags.batch, 'question');
      return withCurbside(flags.library, (curbside) => ask(curbside, question, flags));
    });
}
