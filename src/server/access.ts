import { randomBytes } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { UsageError } from '../shapes/errors.ts';

const TOKEN_BYTES = 24;
const TOKEN_FORM = /^[\w-]{16,}$/;
const REQUESTS_A_MINUTE = { network: 600, loopback: 600_000 };

/** Who may use the server, and for what. */
export interface Access {
  /** Absent when the server is for this machine's own user. */
  token?: string;
  writable: boolean;
  /** From one address. */
  requestsAMinute: number;
}

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));

/** Off loopback there is always a token. A server with a token is read-only unless told otherwise. */
export function accessFor(host: string, wanted: Partial<Access>): Access {
  if (wanted.token && !TOKEN_FORM.test(wanted.token)) {
    throw new UsageError('CURBSIDE_TOKEN must be at least 16 letters, digits, hyphens or underscores.');
  }
  const token = wanted.token || (isLoopback(host) ? undefined : randomBytes(TOKEN_BYTES).toString('base64url'));
  return {
    token,
    writable: wanted.writable ?? !token,
    requestsAMinute: wanted.requestsAMinute ?? REQUESTS_A_MINUTE[token ? 'network' : 'loopback'],
  };
}
