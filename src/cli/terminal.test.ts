import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neutralise, terminalOf, wrap } from './terminal.ts';

test('wraps under a hanging first line, and does not count colour', () => {
  const red = terminalOf({ isTTY: true }, {}).paint('red', 'two');
  expect(wrap(`one ${red} three four`, 11, '[1] ')).toBe(`[1] one ${red}\n    three\n    four`);
});

test('wrapping keeps every word, and passes the width only with a word too long for it', () => {
  const words = fc.array(fc.stringMatching(/^[a-z]{1,30}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, fc.integer({ min: 10, max: 80 }), (list, width) => {
      const lines = wrap(list.join(' '), width).split('\n');
      expect(lines.join(' ')).toBe(list.join(' '));
      expect(lines.filter((line) => line.length > width && line.includes(' '))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each([
  [{ isTTY: true }, {}, true],
  [{ isTTY: true }, { NO_COLOR: '1' }, false],
  [{ isTTY: true }, { TERM: 'dumb' }, false],
  [{}, {}, false],
  [{}, { FORCE_COLOR: '1' }, true],
])('colour on %o with %o is %s', (stream, env, isOn) => {
  expect(terminalOf(stream, env).paint('bold', 'x') !== 'x').toBe(isOn);
});

test('text cannot drive the terminal or reorder a line', () => {
  expect(neutralise('a\x1b[2Jb\x9b\u202ec\r\nd')).toBe('a\ufffd[2Jb\ufffd\ufffdc  d');
});
