import type { Command } from 'commander';
import type { ServeOptions } from '../../server/serve.ts';
import { libraryOption, wholeNumber } from '../options.ts';
import { print, terminalOf, warn } from '../terminal.ts';
import { withCurbside } from '../with-curbside.ts';

const USUAL_PORT = 8377;
const HIGHEST_PORT = 65_535;

interface Flags extends Pick<ServeOptions, 'host' | 'port' | 'library' | 'writable'> {
  rateLimit?: number;
  tlsCert?: string;
  tlsKey?: string;
}

/** Resolves at the first signal. A second one meets no handler, and ends the process at once. */
const signalled = (): Promise<void> =>
  new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });

/** The blocks are the light parts of the code, so they are painted light whatever the theme of the terminal. */
async function qrCodeOf(link: string): Promise<string> {
  const { renderUnicodeCompact } = await import('uqr');
  const { paint } = terminalOf(process.stderr);
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => paint('white', paint('onBlack', line))).join('\n');
}

async function run({ rateLimit, tlsCert, tlsKey, ...flags }: Flags): Promise<void> {
  const { serve } = await import('../../server/serve.ts');
  await withCurbside(flags.library, async (curbside) => {
    const token = process.env.CURBSIDE_TOKEN;
    const server = await serve(curbside, { ...flags, token, requestsAMinute: rateLimit, tlsCert, tlsKey });
    const stopped = signalled();
    await print(server.links.join('\n'));
    if (server.hasToken) process.stderr.write(`${await qrCodeOf(server.links[0])}\n`);
    for (const note of server.notes) warn(note);
    await stopped;
    warn('Finishing the requests in flight.');
    await server.close();
  });
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the web page and the HTTP API')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, HIGHEST_PORT), USUAL_PORT)
    .option('--host <address>', 'the address to listen on; any but loopback needs a token', '127.0.0.1')
    .option('--writable', 'take imports and vocabulary installs (the default without a token)')
    .option('--no-writable', 'refuse them (the default with a token)')
    .option('--rate-limit <n>', 'the most requests a minute from one address', wholeNumber(1))
    .option('--tls-cert <file>', 'serve HTTPS with this certificate (PEM)')
    .option('--tls-key <file>', 'the private key of the certificate (PEM)')
    .addOption(libraryOption())
    .action(run);
}
