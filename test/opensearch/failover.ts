// Imports into two nodes with a replica, kills the one that holds the primary halfway, and compares what is left.
// scripts/with-opensearch.sh npm run check-failover
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Home, jsonLines, parseLines } from '../support/curbside.ts';
import { startNode } from './node.ts';

const RECORDS = Array.from({ length: 20_000 }, (_, n) => ({ id: `r${n}`, title: `Tea ${n}`, abstract: 'Gout eased.' }));

// Two nodes cannot elect a manager when either may be lost, so only the one that stays is eligible.
const survivor = await startNode({
  'node.name': 'survivor',
  'cluster.initial_cluster_manager_nodes': ['survivor'],
  'discovery.seed_hosts': [],
});
const victim = await startNode({
  'node.name': 'victim',
  'node.roles': ['data'],
  'discovery.seed_hosts': [survivor.transport],
});
const home = new Home();

async function admin<Answer>(path: string, settings?: object): Promise<Answer> {
  const put = { method: 'PUT', headers: { 'content-type': 'application/json' }, body: JSON.stringify(settings) };
  return (await fetch(survivor.url + path, settings && put)).json() as Promise<Answer>;
}

try {
  const exclude = (excluded: string | null) =>
    admin('/_cluster/settings', { transient: { 'cluster.routing.allocation.exclude._name': excluded } });
  const library = ['--library', `${victim.url}/trials`];
  Object.assign(home.env, { CURBSIDE_OPENSEARCH_NODES: survivor.url, CURBSIDE_OPENSEARCH_REPLICAS: '1' });
  await exclude('survivor');
  await home.run(['import', home.write('first.jsonl', jsonLines(RECORDS.slice(0, 1))), ...library]);
  await exclude(null);
  await admin('/_cluster/health?wait_for_status=green&timeout=120s');
  const copies = await admin<object[]>('/_cat/shards?format=json&h=prirep,state,node&s=prirep');
  assert.deepEqual(copies, [
    { prirep: 'p', state: 'STARTED', node: 'victim' },
    { prirep: 'r', state: 'STARTED', node: 'survivor' },
  ]);

  let isRunning = true;
  const file = home.write('rest.jsonl', jsonLines(RECORDS.slice(1)));
  const importing = home.run(['import', file, ...library]).finally(() => {
    isRunning = false;
  });
  let count = 0;
  for (; isRunning && count < RECORDS.length / 2; await sleep(50)) {
    ({ count } = await admin<{ count: number }>('/trials/_count?q=kind:record'));
  }
  await victim.kill();
  assert.ok(isRunning, 'The import ended before the node was killed.');
  console.log(`Killed the node with the primary at ${count} of ${RECORDS.length} records.`);

  const { status, stdout, stderr } = await importing;
  console.log(stdout + stderr);
  assert.equal(status, 0);
  assert.deepEqual(parseLines((await home.run(['export', ...library])).stdout), RECORDS);
  console.log(`The surviving node holds all ${RECORDS.length} records, each once and in order.`);
} finally {
  home.remove();
  await Promise.all([victim.kill(), survivor.kill()]);
}
