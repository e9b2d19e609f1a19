import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { z } from 'zod';
import { builtInKnowledge } from '../../src/app/knowledge.ts';
import type { Reading } from '../../src/reading/layers.ts';
import { readDocument } from '../../src/reading/read.ts';
import { type Effect, type Flag, isRatio } from '../../src/shapes/analysis.ts';
import { DESIGNS } from '../../src/shapes/document.ts';
import { CurbsideError } from '../../src/shapes/errors.ts';
import { DataFolder, documentRow } from '../data.ts';

const FLAGS: Flag[] = ['non-inferiority', 'association', 'within-arm', 'composite', 'surrogate', 'inconclusive'];

/** Of each abstract only the first estimates are labelled. */
const EFFECTS_LABELLED = 3;

const labelRow = z.object({
  set: z.string(),
  id: z.string(),
  design: z.enum(DESIGNS),
  /** Those that any result of the abstract deserves. */
  flags: z.array(z.enum(FLAGS)),
  effects: z.array(
    z.object({ measure: z.string(), value: z.number(), low: z.number().optional(), high: z.number().optional() }),
  ),
});

interface Case {
  label: z.infer<typeof labelRow>;
  reading: Reading;
}

/** Each abstract is read from its text alone, without its record's types and headings. */
function readCases(data: DataFolder): Case[] {
  const labels = new DataFolder(dirname(fileURLToPath(import.meta.url))).rows('reading-labels', labelRow);
  const sets = new Set(labels.map(({ set }) => set));
  const documents = [...sets].flatMap((set) => data.rows(`${set}/documents`, documentRow).map((row) => ({ set, row })));
  return labels.map((label) => {
    const document = documents.find(({ set, row }) => set === label.set && row.id === label.id);
    if (!document) throw new CurbsideError(`${label.id} is not in ${label.set}.`);
    return { label, reading: readDocument(document.row, builtInKnowledge()) };
  });
}

/** Kinds of difference are not told apart, and nor are signs, which authors give as they please. */
function effectKey({ measure, value, low, high }: Effect): string {
  const bounds = [low, high].flatMap((bound) => (bound === undefined ? [] : Math.abs(bound))).sort((a, b) => a - b);
  return [isRatio(measure) ? measure : 'difference', Math.abs(value), ...bounds].join(' ');
}

function effectsRead({ reading }: Case): string[] {
  const estimates = reading.sentences.flatMap(({ statistics }) => statistics.estimates);
  return estimates.flatMap(({ effect }) => (effect ? effectKey(effect) : [])).slice(0, EFFECTS_LABELLED);
}

const flagsRead = ({ reading }: Case): Flag[] =>
  reading.sentences.flatMap(({ findings }) => findings.flatMap(({ flags }) => flags));

interface Check {
  name: string;
  labelled(one: Case): string[];
  read(one: Case): string[];
}

const CHECKS: Check[] = [
  { name: 'effect sizes', labelled: ({ label }) => label.effects.map(effectKey), read: effectsRead },
  {
    name: 'design',
    labelled: ({ label }) => [label.design],
    read: ({ reading: { study } }) => (study.design === 'unknown' ? [] : [study.design]),
  },
  ...FLAGS.map((flag) => ({
    name: flag,
    labelled: ({ label }: Case) => label.flags.filter((other) => other === flag),
    read: (one: Case) => (flagsRead(one).includes(flag) ? [flag] : []),
  })),
];

function report({ data, errors }: { data: string; errors?: boolean }): void {
  const cases = readCases(new DataFolder(data));
  console.log('| what | labelled | read | agree | precision | recall |\n|---|---|---|---|---|---|');
  for (const check of CHECKS) {
    const [labelled, read] = [cases.map(check.labelled), cases.map(check.read)];
    const agree = labelled.flatMap((items, index) => items.filter((item) => read[index].includes(item))).length;
    const counts = [labelled.flat().length, read.flat().length];
    const shares = counts.toReversed().map((count) => (count > 0 ? (agree / count).toFixed(2) : '-'));
    console.log(`| ${[check.name, ...counts, agree, ...shares].join(' | ')} |`);
    cases.forEach(({ label }, index) => {
      if (errors && labelled[index].join() !== read[index].join())
        console.error(`  row ${index + 1}, ${label.id}: labelled [${labelled[index]}], read [${read[index]}]`);
    });
  }
}

program
  .name('npm run check-reading --')
  .description('Compares the reader with model-made labels of design, effect sizes and flags on 100 abstracts.')
  .requiredOption('--data <folder>', 'the folder of labelled sets')
  .option('--errors', 'list each disagreement')
  .action(report);

try {
  program.parse();
} catch (error) {
  if (!(error instanceof CurbsideError)) throw error;
  program.error(error.message);
}
