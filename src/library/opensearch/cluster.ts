// The one file that knows OpenSearch's client: retries, and errors put in words that hold no credentials.
import type { ClientRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection, errors } from '@opensearch-project/opensearch';
import { LibraryError } from '../store.ts';

export interface ClusterSettings {
  /** The library's address, for people. */
  place: string;
  /** The alias that the library goes by. */
  name: string;
  nodes: string[];
  auth?: { username: string; password: string };
  /** PEM, trusted in place of the usual authorities. */
  ca?: string;
  /** For an index that is made. */
  shards?: number;
  replicas?: number;
}

export interface Request {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  querystring?: Record<string, string | number | boolean>;
  body?: object;
  /** Lines of JSON. */
  bulkBody?: string[];
}

/** What OpenSearch says of a request, or of one item of it, that failed. */
export interface Fault {
  type?: string;
  reason?: string;
  root_cause?: Fault[];
}

/** Someone waits for an answer. An import can sit out the loss of a node, and the election that follows. */
const PATIENCE_MS = { question: 3000, job: 120_000 };
const TIMEOUT_MS = 60_000;
const BACK_OFF_MS = { first: 100, longest: 5000 };
const LONGEST_REASON = 300;
const STATUS = { unauthorised: 401, forbidden: 403, tooManyRequests: 429, serverError: 500 };

/** By what the fault says anywhere. */
const TROUBLES: [sign: RegExp, message: string, isPassing?: boolean][] = [
  [/missing shards|no_shard_available/, 'could be searched only in part: some of its shards are unavailable.', true],
  [/flood.stage/, 'takes no changes, because a disk of the cluster is full. What was in it is intact.'],
  [
    /index write \(api\)/,
    'takes no changes while it is reindexed. Try again afterwards. If `curbside reindex` was interrupted, run it again.',
  ],
  [/index_not_found/, 'was reindexed or deleted while this command ran. Run the command again.'],
  [/too_many_(?:nested_)?clauses/, 'cannot search for so many words at once. Shorten the question.'],
];

class ClusterError extends LibraryError {
  /** OpenSearch's name for the fault. */
  readonly type?: string;

  constructor(message: string, isPassing: boolean, type?: string) {
    super(message);
    this.isPassing = isPassing;
    this.type = type;
  }
}

export const isMissingIndex = (error: unknown): boolean =>
  error instanceof ClusterError && error.type === 'index_not_found_exception';

/** Longer each time, and uneven, so that importers that collided do not do so again. */
export const backOff = (attempt: number): Promise<void> =>
  sleep(Math.min(BACK_OFF_MS.longest, BACK_OFF_MS.first * 2 ** attempt) * (0.5 + Math.random() / 2));

/**
 * Once an answer has begun, the client no longer times it out, and prints a broken connection on standard output,
 * in the middle of an export. It learns of the break from the answer too, and that is enough.
 */
class QuietConnection extends Connection {
  override request(...[options, callback]: Parameters<Connection['request']>): ClientRequest {
    const request = super.request(options, (error, response) => {
      if (response) {
        request.removeAllListeners('error').on('error', () => {});
        request.once('timeout', () => request.destroy());
      }
      callback(error, response);
    });
    return request;
  }
}

export class Cluster {
  readonly settings: ClusterSettings;
  readonly #client: Client;
  readonly #patienceMs: number;

  constructor(settings: ClusterSettings, patienceMs = PATIENCE_MS.question, client?: Client) {
    const { nodes, auth, ca } = settings;
    this.settings = settings;
    this.#patienceMs = patienceMs;
    // The client tries each node once. Waiting between rounds is done here, as it does not wait.
    this.#client =
      client ??
      new Client({
        Connection: QuietConnection,
        nodes,
        auth,
        ssl: { ca, rejectUnauthorized: true },
        maxRetries: nodes.length - 1,
        requestTimeout: TIMEOUT_MS,
        resurrectStrategy: 'optimistic',
      });
  }

  /** The same connections, for a long job. */
  patient(): Cluster {
    return new Cluster(this.settings, PATIENCE_MS.job, this.#client);
  }

  /** A request may arrive twice, so each must be safe to repeat. */
  send<Body>(request: Request): Promise<Body> {
    return this.retrying(() => this.sendOnce<Body>(request));
  }

  async sendOnce<Body>(request: Request): Promise<Body> {
    try {
      return (await this.#client.transport.request({ ...request })).body as Body;
    } catch (error) {
      // The client's errors carry the request and its headers, so none is passed on, even as a cause.
      if (error instanceof errors.ResponseError) throw this.faultOf(error.statusCode, error.body?.error);
      if (!(error instanceof errors.OpenSearchClientError)) throw error;
      const isUntrusted = /certificate|altnames/i.test(error.message);
      const advice = isUntrusted ? ' If its authority is your own, name its file in CURBSIDE_OPENSEARCH_CA.' : '';
      throw this.error(`cannot be reached: ${this.#discreet(error.message)}.${advice}`, !isUntrusted);
    }
  }

  async retrying<Value>(work: () => Promise<Value>): Promise<Value> {
    const giveUpAt = Date.now() + this.#patienceMs;
    for (let attempt = 0; ; attempt++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ClusterError && error.isPassing) || Date.now() >= giveUpAt) throw error;
      }
      await backOff(attempt);
    }
  }

  error(predicate: string, isPassing = false, type?: string): ClusterError {
    return new ClusterError(`The library ${this.settings.place} ${predicate}`, isPassing, type);
  }

  faultOf(status: number, fault: Fault = {}): ClusterError {
    const isPassing = status === STATUS.tooManyRequests || status >= STATUS.serverError;
    const trouble = TROUBLES.find(([sign]) => sign.test(JSON.stringify(fault)));
    if (trouble) return this.error(trouble[1], trouble[2], fault.type);
    // The reason for these names the user.
    if (status === STATUS.unauthorised || status === STATUS.forbidden) {
      return this.error(
        `refused access (HTTP ${status}). Check CURBSIDE_OPENSEARCH_USER, CURBSIDE_OPENSEARCH_PASSWORD and that user's permissions.`,
      );
    }
    return this.error(
      `failed with HTTP ${status}${fault.type ? `: ${this.causeOf(fault)}` : ''}.`,
      isPassing,
      fault.type,
    );
  }

  causeOf(fault: Fault): string {
    const { type, reason } = fault.root_cause?.[0] ?? fault;
    return this.#discreet(`${type}${reason ? ` (${reason})` : ''}`);
  }

  close(): void {
    void this.#client.close();
  }

  /** A proxy may quote the request. */
  #discreet(text: string): string {
    const { auth } = this.settings;
    const secrets = auth ? [Buffer.from(`${auth.username}:${auth.password}`).toString('base64'), auth.password] : [];
    return secrets.reduce((left, secret) => left.replaceAll(secret, '…'), text).slice(0, LONGEST_REASON);
  }
}
