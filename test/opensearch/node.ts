// Starts a small throwaway OpenSearch node on loopback, from the installation that OPENSEARCH_HOME names.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 300_000;
const POLL_MS = 250;
/** OpenSearch refuses to run as root. */
const NOBODY = 65_534;
const SMALL_JVM = ['-Xms512m', '-Xmx512m', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
/** The installation's own choice of heap and collector, and what it would write into its folder. */
const REPLACED_OPTION = /^#|-Xm[sx]|G1|logs\/|HeapDump/;

export interface Node {
  url: string;
  /** Where other nodes find it. */
  transport: string;
  /** As a power cut would. */
  kill(): Promise<void>;
}

function configure(home: string, folder: string, settings: Record<string, unknown>): void {
  const config = join(folder, 'config');
  cpSync(join(home, 'config/log4j2.properties'), join(config, 'log4j2.properties'));
  const options = readFileSync(join(home, 'config/jvm.options'), 'utf8').split('\n');
  const kept = options.filter((line) => !REPLACED_OPTION.test(line));
  writeFileSync(join(config, 'jvm.options'), [...kept, ...SMALL_JVM].join('\n'));
  const all = {
    'network.host': '127.0.0.1',
    'http.port': 0,
    'transport.port': 0,
    'node.portsfile': true,
    'path.data': join(folder, 'data'),
    'path.logs': join(folder, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
    'indices.breaker.total.use_real_memory': false,
    ...settings,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  writeFileSync(join(config, 'opensearch.yml'), lines.join('\n'));
}

export async function startNode(
  settings: Record<string, unknown> = { 'discovery.type': 'single-node' },
): Promise<Node> {
  const { OPENSEARCH_HOME: home, OPENSEARCH_JAVA_HOME, JAVA_HOME, PATH } = process.env;
  if (!home) throw new Error('Set OPENSEARCH_HOME, or run scripts/with-opensearch.sh, which installs OpenSearch.');
  const folder = mkdtempSync(join(tmpdir(), 'curbside-opensearch-'));
  configure(home, folder, settings);
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  const child = spawn(join(home, 'bin/opensearch'), {
    cwd: folder,
    env: {
      PATH,
      JAVA_HOME,
      OPENSEARCH_JAVA_HOME,
      OPENSEARCH_PATH_CONF: join(folder, 'config'),
      OPENSEARCH_TMPDIR: folder,
    },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill('SIGKILL'));
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  const address = (kind: string) => {
    const file = join(folder, `logs/${kind}.ports`);
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  };
  for (const end = Date.now() + START_MS; Date.now() < end && (child.exitCode ?? child.signalCode) === null; ) {
    await sleep(POLL_MS);
    const [http, transport] = [address('http'), address('transport')];
    if (!http || !transport) continue;
    const health = await fetch(`http://${http}/_cluster/health?wait_for_status=yellow`).catch(() => undefined);
    if (health?.ok) return { url: `http://${http}`, transport, kill };
  }
  await kill();
  throw new Error(`OpenSearch did not start:\n${log}`);
}
