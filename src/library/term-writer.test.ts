import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TermWriter } from './term-writer.ts';

test('writes what joining would, in any script and past its first room', () => {
  const writer = new TermWriter();
  const term = fc.tuple(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom(1, 1, 2000));
  fc.assert(
    fc.property(fc.array(term), (parts) => {
      const terms = parts.map(([text, times]) => text.repeat(times));
      writer.write(terms.flatMap((each) => [writer.add(each), 0]));
      expect(writer.take()).toBe(terms.join(' '));
    }),
    { seed: 1 },
  );
});

test('counts repeats within one text', () => {
  const writer = new TermWriter();
  const [a, b] = [writer.add('a'), writer.add('b')];
  writer.writeUpTo(2, [writer.addList([a, a]), 0, writer.addList([b, a])]);
  expect(writer.take()).toBe('a a b');
  writer.writeUpTo(1, [writer.addList([a, a])]);
  expect(writer.take()).toBe('a');
});
