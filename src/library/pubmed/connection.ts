// Requests to NCBI's E-utilities: spaced out, timed, and tried again.
import { setTimeout as sleep } from 'node:timers/promises';
import { CurbsideError } from '../../shapes/errors.ts';

export interface EutilsSettings {
  baseUrl: string;
  apiKey?: string;
  email?: string;
  /** For one request, its body included. */
  timeoutMs: number;
  /** Before the second try. Each later wait is twice as long. */
  backOffMs: number;
}

/** NCBI allows 3 requests a second, and 10 with a key. Spacing them exactly so has been seen to draw refusals. */
const SPACING_MS = { withoutKey: 370, withKey: 115 };
const MOST_TRIES = 4;
/** Where nothing answers at all, waiting longer seldom helps. */
const MOST_TRIES_UNANSWERED = 2;
const LONGEST_WAIT_MS = 60_000;
const LONGEST_REPLY_BYTES = 200_000_000;
const STATUS = { badRequest: 400, tooManyRequests: 429, serverError: 500 };

/** PubMed could not be asked, or would not answer. */
export class PubMedError extends CurbsideError {}

/** A failure that the next try may not have. */
export class Passing extends Error {
  readonly mostTries: number;
  readonly waitMs: number;

  constructor(message: string, { mostTries = MOST_TRIES, waitMs = 0 }: { mostTries?: number; waitMs?: number } = {}) {
    super(message);
    this.mostTries = mostTries;
    this.waitMs = waitMs;
  }
}

/** The limit is on the address that calls, so all clients of one service in this process share a queue. */
const queues = new Map<string, Promise<unknown>>();

/** Resolves when this request may go, and holds the next one back. */
function takeTurn({ baseUrl, apiKey }: EutilsSettings): Promise<unknown> {
  const turn = queues.get(baseUrl) ?? Promise.resolve();
  queues.set(
    baseUrl,
    turn.then(() => sleep(apiKey ? SPACING_MS.withKey : SPACING_MS.withoutKey)),
  );
  return turn;
}

/** The body of a refusal is never shown: NCBI repeats the caller's key or address in it. */
function refusal({ status, headers }: Response, { apiKey }: EutilsSettings): Error {
  if (status === STATUS.tooManyRequests) {
    const waitMs = Math.min(LONGEST_WAIT_MS, (Number(headers.get('retry-after')) || 0) * 1000);
    const advice = apiKey ? '' : '; NCBI_API_KEY raises the limit';
    return new Passing(`it has had too many requests from this address${advice}`, { waitMs });
  }
  if (status >= STATUS.serverError) return new Passing(`its server failed with HTTP ${status}`);
  const advice = status === STATUS.badRequest && apiKey ? ' Check NCBI_API_KEY.' : '';
  return new PubMedError(`PubMed refused the request with HTTP ${status}.${advice}`);
}

function unanswered(error: unknown, { baseUrl, timeoutMs }: EutilsSettings): Passing {
  const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  const { host } = new URL(baseUrl);
  const message =
    name === 'TimeoutError'
      ? `${host} did not answer within ${timeoutMs / 1000} s`
      : `${host} cannot be reached (${cause?.code ?? 'the connection failed'}); check the network`;
  return new Passing(message, { mostTries: MOST_TRIES_UNANSWERED });
}

async function bodyOf(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > LONGEST_REPLY_BYTES) throw new PubMedError('The reply from PubMed is far too large to be one.');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Always POST, which keeps the query and the key out of addresses, and so out of the logs of proxies. */
async function post(settings: EutilsSettings, utility: string, parameters: Record<string, string>): Promise<string> {
  const { baseUrl, apiKey, email, timeoutMs } = settings;
  const body = new URLSearchParams({ db: 'pubmed', tool: 'curbside', ...parameters });
  if (apiKey) body.set('api_key', apiKey);
  if (email) body.set('email', email);
  await takeTurn(settings);
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    // A redirect is not followed: it would hand the key and the query to whichever host it names.
    const response = await fetch(`${baseUrl}/${utility}.fcgi`, { method: 'POST', body, signal, redirect: 'manual' });
    const text = await bodyOf(response);
    if (!response.ok) throw refusal(response, settings);
    return text;
  } catch (error) {
    throw error instanceof Passing || error instanceof PubMedError ? error : unanswered(error, settings);
  }
}

/** Calls a utility. `read` makes sense of the body, and throws `Passing` for an error that came with HTTP 200. */
export async function call<Result>(
  settings: EutilsSettings,
  request: { utility: string; parameters: Record<string, string>; read(body: string): Result | Promise<Result> },
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await request.read(await post(settings, request.utility, request.parameters));
    } catch (error) {
      if (!(error instanceof Passing)) throw error;
      if (tries >= error.mostTries) throw new PubMedError(`PubMed failed ${tries} times: ${error.message}.`);
      await sleep(Math.max(error.waitMs, settings.backOffMs * 2 ** (tries - 1)));
    }
  }
}
