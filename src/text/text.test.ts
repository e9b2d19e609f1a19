import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findNegated } from './negation.ts';
import { parsePassage } from './passage.ts';
import { PhraseTable } from './phrases.ts';
import { rangeOf, spanOf, tokenize } from './tokens.ts';

const texts = (passage, ranges) => ranges.map((range) => spanOf(passage, range).text);
const sentencesOf = (text) => texts(parsePassage(text), parsePassage(text).sentences);

function definitionsOf(text) {
  const passage = parsePassage(text);
  return passage.abbreviations.map(({ short, long }) => ({
    short: spanOf(passage, short).text,
    long: spanOf(passage, long).text,
  }));
}

function isNegated(text, phrase) {
  const passage = parsePassage(text);
  const start = text.indexOf(phrase);
  return findNegated(passage, passage.sentences)[rangeOf(passage, { start, end: start + phrase.length }).from] === 1;
}

describe('tokens', () => {
  test.each([
    ['P < .05', ['P', '<', '.05']],
    ['HR 0·64 in 1,200 men', ['HR', '0·64', 'in', '1,200', 'men']],
    ['5mg i.v. of 5-HT3', ['5', 'mg', 'i.v.', 'of', '5', '-', 'HT3']],
    ["4.2 +/- 1.1 in Crohn's", ['4.2', '+/-', '1.1', 'in', 'Crohn', "'s"]],
  ])('%s', (text, expected) => {
    expect(tokenize(text).lexemes.map((lexeme) => lexeme.text)).toEqual(expected);
  });

  test('numbers have their value in any spelling', () => {
    expect(tokenize('0·64 1,200 .05 0,64').lexemes.map(({ value }) => value)).toEqual([0.64, 1200, 0.05, 0.64]);
  });

  test.each([
    ['Haemorrhages', 'hemorrhage'],
    ['oedema', 'edema'],
    ['randomised', 'randomized'],
    ['paediatric', 'pediatric'],
    ['diarrhoea', 'diarrhea'],
    ['tumours', 'tumor'],
    ['β', 'beta'],
    ['Ménière', 'meniere'],
    ['SSRIs', 'ssri'],
    ['headaches', 'headache'],
    ['exercise', 'exercise'],
    ['diabetes', 'diabetes'],
  ])('%s is matched as %s', (word, lemma) => {
    expect(tokenize(word).lexemes[0].lemma).toBe(lemma);
  });
});

describe('sentences', () => {
  test.each([
    ['H. pylori was found in U.S. adults. No. 5 was lost.', ['H. pylori was found in U.S. adults.', 'No. 5 was lost.']],
    [
      'Pain fell (see Fig. 2. It was mild). 12 patients left.',
      ['Pain fell (see Fig. 2. It was mild).', '12 patients left.'],
    ],
    ['We studied pain.; Sixty adults took part.', ['We studied pain.', 'Sixty adults took part.']],
    ['It cut resource use.; Compared with it, pain fell.', ['It cut resource use.', 'Compared with it, pain fell.']],
    ['We studied pain.; 60 adults took part.', ['We studied pain.', '60 adults took part.']],
    ['It was made by Acme Inc.; Boston sold it.', ['It was made by Acme Inc.; Boston sold it.']],
    ['It cut falls.anzctr.org.au Identifier: 126.', ['It cut falls.', 'anzctr.org.au Identifier: 126.']],
    ['See www.clinicaltrials.gov for more.', ['See www.clinicaltrials.gov for more.']],
    ['Pain was lower with\naspirin than with\nplacebo.', ['Pain was lower with\naspirin than with\nplacebo.']],
    ['A trial of aspirin\n\nmRNA fell.', ['A trial of aspirin', 'mRNA fell.']],
  ])('%s', (text, expected) => {
    expect(sentencesOf(text)).toEqual(expected);
  });

  test('a heading gives its section and is no part of a sentence', () => {
    const passage = parsePassage(
      "AIMS: To test it.\nMethods: We did. MAIN RESULTS Pain fell. AUTHORS' CONCLUSIONS: It works.",
    );
    expect(passage.sentences.map((sentence) => [sentence.section, spanOf(passage, sentence).text])).toEqual([
      ['aim', 'To test it.'],
      ['methods', 'We did.'],
      ['results', 'Pain fell.'],
      ['conclusion', 'It works.'],
    ]);
  });
});

describe('abbreviations', () => {
  test.each([
    ['They were given 5-fluorouracil (FU).', 'FU', '5-fluorouracil'],
    ['We measured quality of life (QOL; range 0 to 100).', 'QOL', 'quality of life'],
    ['The blood-brain barrier (BBB) leaked.', 'BBB', 'blood-brain barrier'],
    ['Both proton pump inhibitors (PPIs) worked.', 'PPIs', 'proton pump inhibitors'],
  ])('%s', (text, short, long) => {
    expect(definitionsOf(text)).toEqual([{ short, long }]);
  });

  test('a use is found in the singular or plural, in its own letter case', () => {
    const passage = parsePassage('Adverse events (AEs) were rare. One AE was fatal, as ae is not.');
    expect(texts(passage, passage.shortForms)).toEqual(['AEs', 'AE']);
  });
});

test.each([
  ['No patient had fever.', 'fever', true],
  ['Malaria was ruled out.', 'Malaria', true],
  ['They had no fever but some cough.', 'cough', false],
  ['There was no difference in stroke.', 'stroke', false],
  ['Adults with or without diabetes took part.', 'diabetes', false],
])('negation: %s', (text, phrase, expected) => {
  expect(isNegated(text, phrase)).toBe(expected);
});

test.each(JSON.parse(readFileSync('test/fixtures/traps/text.json', 'utf8')))('trap: $why', (trap) => {
  const found = {
    ...trap,
    sentences: sentencesOf(trap.text),
    abbreviations: definitionsOf(trap.text),
    negated: trap.negated?.filter((phrase) => isNegated(trap.text, phrase)),
    affirmed: trap.affirmed?.filter((phrase) => !isNegated(trap.text, phrase)),
  };
  expect(found).toMatchObject(trap);
});

test('a phrase table takes the longest phrase, in any spelling', () => {
  const table = new PhraseTable({ short: 'blood', long: 'blood in the faeces' });
  expect(table.findAll(tokenize('Blood in the feces, or blood')).map(({ tag }) => tag)).toEqual(['long', 'short']);
});

test('any text gives tokens and sentences that are in order and lead back to it', () => {
  const pieces = fc.constantFrom(
    'RESULTS:',
    'vs.',
    '(',
    ')',
    '.',
    '\n',
    ' ',
    'A',
    'heart failure',
    'HF',
    '0·5',
    '😀',
    '\ud800',
    ';',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces, { maxLength: 40 }).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(text, (input) => {
      const passage = parsePassage(input);
      passage.lexemes.forEach((lexeme, index) => {
        expect(input.slice(passage.starts[index], passage.ends[index])).toBe(lexeme.text);
        expect(passage.starts[index]).toBeGreaterThanOrEqual(passage.ends[index - 1] ?? 0);
      });
      passage.sentences.forEach(({ from, to }, index) => {
        expect(from).toBeGreaterThanOrEqual(passage.sentences[index - 1]?.to ?? 0);
        expect(from < to && to <= passage.count).toBe(true);
      });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('words with the same hash stay apart', () => {
  const { lexemes, words } = tokenize('costarring liquid costarring');
  expect(lexemes[0].foldedHash).toBe(lexemes[1].foldedHash);
  expect(words).toEqual(['costarring', 'liquid', 'costarring']);
});

test('tokens keep their spelling while the cache of spellings grows, and after it is emptied', () => {
  const numbers = Array.from({ length: 140_000 }, (_, at) => String(at));
  const { words } = tokenize(`${numbers.join(' ')} 7 139999`);
  expect(words.join(' ')).toBe(`${numbers.join(' ')} 7 139999`);
});
