// Where an OpenSearch library is, from its address and the environment.
import { readFileSync } from 'node:fs';
import type { ClusterSettings } from '../library/opensearch/cluster.ts';
import { CurbsideError, messageOf, UsageError } from '../shapes/errors.ts';

/** No dot, which marks the indices behind a library, and nothing that OpenSearch would read as a pattern or a list. */
const NAME = /^[a-z\d][a-z\d_-]{0,99}$/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

type Environment = Record<string, string | undefined>;

/** No message repeats the address, as it may hold a password. */
function urlOf(address: string, what: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (address.includes('@')) {
    throw new UsageError(
      `${what} must hold no credentials. Set CURBSIDE_OPENSEARCH_USER and CURBSIDE_OPENSEARCH_PASSWORD.`,
    );
  }
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new UsageError(`${what} must be an http or https address, with no query.`);
  }
  return url;
}

function authOf(environment: Environment, nodes: URL[]): ClusterSettings['auth'] {
  const { CURBSIDE_OPENSEARCH_USER: username, CURBSIDE_OPENSEARCH_PASSWORD: password } = environment;
  if (!username && !password) return undefined;
  if (!username || !password)
    throw new UsageError('Set both CURBSIDE_OPENSEARCH_USER and CURBSIDE_OPENSEARCH_PASSWORD, or neither.');
  if (nodes.some(({ protocol, hostname }) => protocol === 'http:' && !LOOPBACK.test(hostname)))
    throw new UsageError('A password is not sent to another machine over http. Use https.');
  return { username, password };
}

function authorityIn(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new CurbsideError(`Cannot read CURBSIDE_OPENSEARCH_CA: ${messageOf(error)}`);
  }
}

function wholeNumberIn(environment: Environment, name: string, least: number): number | undefined {
  const value = environment[name];
  if (!value) return undefined;
  if (/^\d{1,4}$/.test(value) && Number(value) >= least) return Number(value);
  throw new UsageError(`${name} must be a whole number of at least ${least}.`);
}

export function clusterSettings(address: string, environment: Environment = process.env): ClusterSettings {
  const url = urlOf(address, "A library's address");
  const path = url.pathname.replace(/\/$/, '');
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (!NAME.test(name)) {
    throw new UsageError(
      "A library's address ends in its name, of lower-case letters, digits, - and _: https://host:9200/cardiology.",
    );
  }
  const others = environment.CURBSIDE_OPENSEARCH_NODES?.split(/[\s,]+/).filter(Boolean) ?? [];
  const nodes = [
    new URL(url.origin + path.slice(0, -name.length)),
    ...others.map((other) => urlOf(other, 'Each of CURBSIDE_OPENSEARCH_NODES')),
  ];
  if (nodes.some(({ protocol }) => protocol !== url.protocol))
    throw new UsageError(`Each of CURBSIDE_OPENSEARCH_NODES must start with ${url.protocol}//, as the library does.`);
  return {
    place: url.origin + path,
    name,
    nodes: [...new Set(nodes.map(({ href }) => href))],
    auth: authOf(environment, nodes),
    ca: environment.CURBSIDE_OPENSEARCH_CA ? authorityIn(environment.CURBSIDE_OPENSEARCH_CA) : undefined,
    shards: wholeNumberIn(environment, 'CURBSIDE_OPENSEARCH_SHARDS', 1),
    replicas: wholeNumberIn(environment, 'CURBSIDE_OPENSEARCH_REPLICAS', 0),
  };
}
