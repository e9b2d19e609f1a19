import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { type Curbside, CurbsideError, UsageError } from '../index.ts';
import { messageOf } from '../shapes/errors.ts';
import { type Access, accessFor, isLoopback } from './access.ts';
import { createApp } from './app.ts';
import { Jobs } from './jobs.ts';

/** Time enough to upload a large export over a slow link. */
const REQUEST_MS = 30 * 60_000;
/** Under load a request may wait unread for longer than Node's five seconds, and would be dropped as idle. */
const KEEP_ALIVE_MS = 65_000;

export interface ServeOptions extends Partial<Access> {
  host: string;
  port: number;
  /** Where imports go. */
  library?: string;
  tlsCert?: string;
  tlsKey?: string;
}

interface Serving {
  /** Where to point a browser, with the token if there is one. */
  links: string[];
  hasToken: boolean;
  /** For whoever started the server. */
  notes: string[];
  /** Stops listening, and resolves once what is in flight has finished. */
  close(): Promise<void>;
}

function serverFor({ tlsCert, tlsKey }: ServeOptions): Server {
  const timeouts = { requestTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS };
  if (tlsCert === undefined && tlsKey === undefined) return createServer(timeouts);
  if (!tlsCert || !tlsKey) throw new UsageError('Give both --tls-cert and --tls-key.');
  try {
    return createTlsServer({ ...timeouts, cert: readFileSync(tlsCert), key: readFileSync(tlsKey) });
  } catch (error) {
    throw new CurbsideError(`Cannot use the TLS certificate and key: ${messageOf(error)}`);
  }
}

/** A phone cannot open "every address", so that is spelt out as this machine's own. */
function hostsOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outward = addresses.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [...outward.map(({ address }) => address), '127.0.0.1'];
}

function notesFor({ host, tlsCert }: ServeOptions, { token, writable }: Access): string[] {
  return [
    token && `Anyone with this link can ${writable ? 'read and change' : 'read'} the library.`,
    !isLoopback(host) && !tlsCert && 'Without --tls-cert, questions and the token cross the network unencrypted.',
    'Press Ctrl+C to stop.',
  ].flatMap((note) => note || []);
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'it is in use. Pick another with --port.' : messageOf(error);
    throw new CurbsideError(`Cannot listen on port ${port} of ${host}: ${cause}`);
  }
  return (server.address() as AddressInfo).port;
}

/**
 * Makes a server stoppable. Node's own `close` would also wait for connections that carry no request,
 * which browsers open ahead of need and keep.
 */
function stopperOf(server: Server): () => Promise<void> {
  const inFlight = new Set<Promise<unknown>>();
  let isStopping = false;
  server.prependListener('request', (_, response) => {
    if (isStopping) response.setHeader('Connection', 'close');
    const done: Promise<unknown> = new Promise((resolve) => response.once('close', resolve)).then(() =>
      inFlight.delete(done),
    );
    inFlight.add(done);
  });
  return async () => {
    isStopping = true;
    server.close();
    while (inFlight.size > 0) await Promise.all(inFlight);
    server.closeAllConnections();
  };
}

/** Starts the web page and the HTTP API. */
export async function serve(curbside: Curbside, options: ServeOptions): Promise<Serving> {
  const access = accessFor(options.host, options);
  const server = serverFor(options);
  // A stale index is rebuilt now, and not under the first question.
  await curbside.info();
  const jobs = new Jobs(options.library);
  server.on('request', getRequestListener(createApp(curbside, jobs, access).fetch));
  const stop = stopperOf(server);
  const port = await listen(server, options);
  const fragment = access.token ? `#token=${access.token}` : '';
  return {
    links: hostsOf(options.host).map((host) => `${options.tlsCert ? 'https' : 'http'}://${host}:${port}/${fragment}`),
    hasToken: Boolean(access.token),
    notes: notesFor(options, access),
    close: () => stop().then(() => jobs.finished()),
  };
}
