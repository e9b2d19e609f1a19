import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import type { Answer, Evidence } from '../../shapes/answer.ts';
import { answerToMarkdown } from '../../shapes/markdown.ts';
import { terminalOf } from '../terminal.ts';
import { renderAnswer } from './answer.ts';

const SENTENCE =
  'Over a median of two years, mortality was lower with the drug than with placebo (10% vs 15%; P = 0.001).';

function answerQuoting(quote: string, title = 'A trial'): Answer {
  const evidence = ['a', 'b', 'c', 'd'].map(
    (doc): Evidence => ({
      doc,
      quote: `${doc}: ${quote}`,
      start: 0,
      end: 1,
      direction: 'decreased',
      polarity: 'positive',
      flipped: false,
      design: 'randomised-trial',
      treatment: 'metoprolol',
      against: 'placebo',
    }),
  );
  const slot = (text: string) => [{ start: 0, end: text.length, text }];
  return {
    question: 'Does it work?',
    triage: { leaf: 'intervention', type: 'therapy', confidence: 1, reformulations: [] },
    frame: {
      population: [],
      problem: slot('heart failure'),
      intervention: slot('metoprolol'),
      comparator: [],
      outcome: slot('mortality'),
    },
    strategy: 'effect',
    verdict: 'decreased',
    bottomLine:
      'Mortality: lower with metoprolol than with placebo (a benefit), in a randomised trial. Of 3 other studies, 3 found a benefit.',
    summary: evidence,
    groups: [{ outcome: 'Mortality', verdict: 'decreased', polarity: 'positive', evidence }],
    ...{
      harms: [],
      nearMisses: [],
      treatments: [],
      classes: [],
      corrections: [],
      notUnderstood: [],
      unused: [],
      caveats: [],
      notices: [],
      excluded: [],
    },
    documents: evidence.map(({ doc }) => ({ id: doc, title, abstract: '' })),
    searched: { source: 'your library', size: 12_000, matched: 61, read: 50 },
  };
}

const plain = terminalOf({ isTTY: true, columns: 80 }, { NO_COLOR: '1' });

it('fits the bottom line and three quotes on one screen, and quotes nothing twice', () => {
  const text = renderAnswer(answerQuoting(SENTENCE), plain);
  const lines = text.split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(
    lines
      .slice(0, 24)
      .join('\n')
      .match(/P = 0\.001/g)?.length,
  ).toBeGreaterThanOrEqual(3);
  expect(text.match(/"[a-d]: /g)).toEqual(['"a: ', '"b: ', '"c: ', '"d: ']);
});

it('says with colour nothing that it does not say without', () => {
  const coloured = renderAnswer(answerQuoting(SENTENCE), terminalOf({ isTTY: true, columns: 80 }, {}));
  expect(coloured).toContain('\x1b[32m+ benefit');
  expect(stripVTControlCharacters(coloured)).toBe(renderAnswer(answerQuoting(SENTENCE), plain));
});

it("keeps a record's control characters and markup as text", () => {
  const hostile = 'a\x1b[2Jb\u202e\n# c <img src=x> [d](https://example.org)';
  const answer = answerQuoting(hostile, hostile);
  for (const text of [renderAnswer(answer, plain), answerToMarkdown(answer)]) {
    expect([text.includes('\x1b'), text.includes('\u202e')]).toEqual([false, false]);
  }
  expect(answerToMarkdown(answer)).not.toMatch(/(?<!\\)<img|(?<!\\)\[d|^# c/m);
});
