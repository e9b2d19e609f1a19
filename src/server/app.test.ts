import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Curbside } from '../index.ts';
import { Cluster } from '../library/opensearch/cluster.ts';
import { accessFor } from './access.ts';
import { createApp } from './app.ts';
import { Jobs } from './jobs.ts';

// The page exists only once built.
vi.mock('./page.ts', () => ({ pageRoutes: () => new Hono() }));

test('a cluster that cannot be reached gives 503', async () => {
  const deadNode = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(deadNode, 'listening');
  const node = `http://127.0.0.1:${(deadNode.address() as AddressInfo).port}`;
  const cluster = new Cluster({ place: `${node}/trials`, name: 'trials', nodes: [node] }, 0);
  onTestFinished(() => {
    cluster.close();
    deadNode.close();
  });
  const curbside = { info: () => cluster.send({ method: 'GET', path: '/trials' }) } as Curbside;
  const app = createApp(curbside, new Jobs(undefined), accessFor('127.0.0.1', {}));
  const incoming = { socket: { remoteAddress: '127.0.0.1' } };
  const response = await app.request('/api/library', { headers: { Host: 'localhost' } }, { incoming });
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({ error: expect.stringContaining('cannot be reached') });
});
