import { getConnInfo } from '@hono/node-server/conninfo';
import type { MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { type Access, isLoopback } from './access.ts';

const MINUTE = 60_000;
const MOST_JSON_BYTES = 2 ** 20;
const SELF = ["'self'"];
const NONE = ["'none'"];

export const strictHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: 'DENY',
  // It would bind every other service on the same host name to TLS.
  strictTransportSecurity: false,
});

/** An answer repeats its question, so no cache may keep it. */
export const noStore: MiddlewareHandler = async (context, next) => {
  await next();
  context.header('Cache-Control', 'no-store');
};

/** A site that points its own name at this machine (DNS rebinding) gives itself away in Host. With a token it gains nothing. */
export const checkHost =
  ({ token }: Access): MiddlewareHandler =>
  (context, next) => {
    if (token || isLoopback(new URL(context.req.url).hostname)) return next();
    throw new HTTPException(403, { message: 'This server answers only as localhost, unless it has a token.' });
  };

/** Browsers say where a request comes from; other clients send neither header. */
export const checkOrigin: MiddlewareHandler = (context, next) => {
  const origin = context.req.header('Origin');
  const site = context.req.header('Sec-Fetch-Site');
  // The scheme is left out, since a proxy in front may end TLS.
  const isOwnOrigin = origin === undefined || origin.replace(/^https?:\/\//, '') === context.req.header('Host');
  if (isOwnOrigin && site !== 'cross-site' && site !== 'same-site') return next();
  throw new HTTPException(403, { message: 'Requests from other sites are refused.' });
};

export function checkToken({ token }: Access): MiddlewareHandler {
  if (!token) return (_, next) => next();
  const refusal = { message: { error: 'This server needs its token. Open the link that it printed when it started.' } };
  return bearerAuth({
    token,
    noAuthenticationHeader: refusal,
    invalidAuthenticationHeader: refusal,
    invalidToken: refusal,
  });
}

export const checkWritable =
  ({ writable }: Access): MiddlewareHandler =>
  (_, next) => {
    if (writable) return next();
    throw new HTTPException(403, {
      message: 'This server is read-only. Start it with --writable to change its library.',
    });
  };

/** Counts each address's requests in windows of a minute. */
export function limitRate({ requestsAMinute }: Access): MiddlewareHandler {
  const counts = new Map<string | undefined, number>();
  let windowEnd = 0;
  return async (context, next) => {
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + MINUTE;
    }
    const { address } = getConnInfo(context).remote;
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    if (count <= requestsAMinute) return next();
    const seconds = String(Math.ceil((windowEnd - now) / 1000));
    return context.json({ error: `Too many requests. Try again in ${seconds} s.` }, 429, { 'Retry-After': seconds });
  };
}

export const limitJson: MiddlewareHandler = bodyLimit({
  maxSize: MOST_JSON_BYTES,
  onError: (context) => context.json({ error: 'The request is over the limit of 1 MiB.' }, 413),
});
