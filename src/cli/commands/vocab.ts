import type { Command } from 'commander';
import type { ConceptDescription, TermLookup } from '../../shapes/vocabulary.ts';
import { counted } from '../../shapes/wording.ts';
import { jsonOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { neutralise, print, printJson, type Terminal, terminalOf, wrap } from '../terminal.ts';

const MOST_LISTED = 15;
const LABEL_WIDTH = 12;

function shortList(items: readonly string[]): string {
  const rest = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join('; ') + (rest > 0 ? ` and ${rest} more` : '');
}

function renderConcept(concept: ConceptDescription, { width, paint }: Terminal): string {
  const rows = Object.entries({
    Means: concept.definition ?? '',
    Names: shortList(concept.synonyms),
    'Kind of': shortList(concept.broader.map(({ name }) => name)),
    Includes: shortList(concept.narrower.map(({ name }) => name)),
  });
  const facts = neutralise([concept.id, concept.group, ...concept.types].join('  '));
  return [
    `${paint('bold', neutralise(concept.name))}  ${paint('dim', facts)}`,
    ...rows.flatMap(([label, text]) => (text ? wrap(neutralise(text), width, `  ${label}`.padEnd(LABEL_WIDTH)) : [])),
  ].join('\n');
}

function renderLookup({ term, vocabulary, concepts }: TermLookup, terminal: Terminal): string {
  if (concepts.length === 0) return neutralise(`"${term}" is not in the ${vocabulary} vocabulary.`);
  return concepts.map((concept) => renderConcept(concept, terminal)).join('\n\n');
}

export function addVocab(program: Command): void {
  const vocab = program.command('vocab').description('install a medical vocabulary, or look a term up');
  vocab
    .command('install')
    .description('download MeSH from the U.S. National Library of Medicine, or load the files given')
    .argument('[files...]', 'MeSH XML, or RxNorm or UMLS RRF files, gzipped or not')
    .action(async (files: string[]) => {
      const { installVocabulary } = await import('../../index.ts');
      const { name, concepts, path } = await withProgress((onProgress) => installVocabulary(files, { onProgress }));
      await print(`Installed ${name}, ${counted(concepts, 'concept')}, at ${neutralise(path)}`);
      await print('Courtesy of the U.S. National Library of Medicine. Install again to keep this copy current.');
    });
  vocab
    .command('lookup')
    .description('show the concepts that a term may name')
    .argument('<term...>', 'a drug, brand, condition, procedure or piece of shorthand')
    .addOption(jsonOption())
    .action(async (words: string[], { json }: { json?: boolean }) => {
      const { lookUpTerm } = await import('../../index.ts');
      const lookup = lookUpTerm(words.join(' '));
      await (json ? printJson(lookup) : print(renderLookup(lookup, terminalOf())));
    });
}
