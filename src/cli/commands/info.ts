import type { Command } from 'commander';
import type { Design } from '../../shapes/document.ts';
import type { LibraryInfo } from '../../shapes/library.ts';
import { DESIGN_NAMES, formatCount } from '../../shapes/wording.ts';
import { jsonOption, libraryOption } from '../options.ts';
import { neutralise, print, printJson } from '../terminal.ts';

const LABEL_WIDTH = 12;
const MEGABYTE = 1_000_000;

function renderInfo(info: LibraryInfo): string {
  const designs = Object.entries(info.designs) as [Design, number][];
  const countWidth = formatCount(info.size).length;
  const sections: Record<string, string[]> = {
    Library: [`${info.path} (${(info.bytes / MEGABYTE).toFixed(1)} MB, format ${info.formatVersion})`],
    Records: [
      `${formatCount(info.size)}: ${formatCount(info.withAbstract)} with an abstract, ${formatCount(info.retracted)} retracted`,
    ],
    Years: info.newest ? [`${info.oldest} to ${info.newest}`] : [],
    Vocabulary: [info.vocabulary],
    Designs: designs.map(([design, count]) => `${formatCount(count).padStart(countWidth)}  ${DESIGN_NAMES[design]}`),
    PubMed: info.queries.map(({ query, lastRun }) => `${query} (last run ${lastRun})`),
  };
  return Object.entries(sections)
    .flatMap(([label, lines]) =>
      lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + neutralise(line)),
    )
    .join('\n');
}

export function addInfo(program: Command): void {
  program
    .command('info')
    .description('show what the library holds')
    .addOption(libraryOption())
    .addOption(jsonOption())
    .action(async ({ library, json }: { library?: string; json?: boolean }) => {
      const { libraryInfo } = await import('../../index.ts');
      const info = await libraryInfo({ library });
      await (json ? printJson(info) : print(renderInfo(info)));
    });
}
