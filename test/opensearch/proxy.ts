// Stands on loopback before the test's node, and lets a test spoil requests and answers.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished as whenFinished } from 'vitest';
import { NODE } from './support.ts';

export interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: each test knows what it asked for
  body: any;
  /** The connection is reset after the first byte. */
  isCut?: boolean;
}

export interface Call {
  path: string;
  body: string;
  authorization?: string;
  /** Passes the request to the node, with another body if one is given. */
  forward(body?: string): Promise<Reply>;
}

/** Where `handle` gives no reply, the connection is cut. */
export async function startProxy(
  handle: (call: Call) => Promise<Reply | undefined>,
  {
    tls,
    onTestFinished = whenFinished,
  }: { tls?: { key: Buffer; cert: Buffer }; onTestFinished?: typeof whenFinished } = {},
): Promise<string> {
  async function listener(request: IncomingMessage, response: ServerResponse) {
    const { url: path = '', method, headers } = request;
    const sent = await text(request).catch(() => '');
    const forward = async (body = sent) => {
      const type = { 'content-type': headers['content-type'] ?? 'application/json' };
      const answer = await fetch(NODE + path, { method, headers: type, body: body || undefined });
      return { status: answer.status, body: await answer.json() };
    };
    const reply = await handle({ path, body: sent, authorization: headers.authorization, forward });
    if (!reply) return void request.socket.destroy();
    response.writeHead(reply.status, { 'content-type': 'application/json' });
    if (!reply.isCut) return void response.end(JSON.stringify(reply.body));
    response.write('{', () => setTimeout(() => request.socket.resetAndDestroy(), 200));
  }
  const server = tls ? createTlsServer(tls, listener) : createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
