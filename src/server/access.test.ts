import { expect, test } from 'vitest';
import { accessFor } from './access.ts';

test.each(['127.0.0.1', 'localhost', '::1'])('%s needs no token and takes imports', (host) => {
  expect(accessFor(host, {})).toMatchObject({ token: undefined, writable: true });
});

test.each(['0.0.0.0', '::', '', '192.0.2.1', '127.0.0.1.example.org'])(
  '"%s" gets a new token and is read-only',
  (host) => {
    const { token, writable } = accessFor(host, {});
    expect(token).toMatch(/^[\w-]{32}$/);
    expect(token).not.toBe(accessFor(host, {}).token);
    expect(writable).toBe(false);
    expect(accessFor(host, { writable: true }).writable).toBe(true);
  },
);

test('a token that could be guessed is refused, and an empty one is none', () => {
  expect(() => accessFor('0.0.0.0', { token: 'secret' })).toThrow('at least 16');
  expect(accessFor('0.0.0.0', { token: '' }).token).toHaveLength(32);
});
