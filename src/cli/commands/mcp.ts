import type { Command } from 'commander';
import { libraryOption } from '../options.ts';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('offer read-only tools to an assistant, by the Model Context Protocol on stdio')
    .addOption(libraryOption())
    .action(async ({ library }: { library?: string }) => {
      const [{ open }, { serveMcp }] = await Promise.all([import('../../index.ts'), import('../../mcp/server.ts')]);
      await serveMcp(await open({ library }));
    });
}
