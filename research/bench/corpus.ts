// The abstracts and the questions that everything is timed on.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { seededRandom, shuffled } from '../../src/learn/random.ts';
import { type DataFolder, documentRow, LIBRARY_SETS } from '../data.ts';

/** Family doctors' and Cochrane reviewers' questions. No model is trained on them. */
const QUESTION_SETS = ['clinical-inquiries', 'med-evidence'];
const SEED = 1;
/** The share of a made abstract's sentences that come from other abstracts. */
const BORROWED = 0.5;
/** Above every real PMID. */
const FIRST_MADE_PMID = 100_000_000;
const LINES_A_WRITE = 500;

const abstractRow = documentRow.loose();
export type Abstract = z.output<typeof abstractRow>;

/** Each real record that has an abstract, once, in a seeded order. */
export function realAbstracts(data: DataFolder): Abstract[] {
  const rows = LIBRARY_SETS.flatMap((set) => data.rows(`${set}/documents`, abstractRow));
  const byId = new Map(rows.filter(({ abstract }) => abstract).map((row) => [row.id, row]));
  return shuffled(byId.values(), seededRandom(SEED));
}

/** One question for each study, so that none is answered from what the last one read. */
export function realQuestions(data: DataFolder): string[] {
  const row = z.object({ question: z.string(), relevant: z.array(z.string()) });
  const rows = QUESTION_SETS.flatMap((set) => data.rows(`${set}/dev`, row));
  const byStudy = new Map(rows.map(({ question, relevant }) => [relevant[0] ?? question, question]));
  return shuffled(byStudy.values(), seededRandom(SEED));
}

/**
 * The real abstracts, then made ones without end. A made one has the title and headings of a real one, and half of
 * its sentences; the rest are the sentences at the same place in other abstracts.
 */
export function* recombined(real: Abstract[]): Generator<Abstract, never> {
  yield* real;
  const random = seededRandom(SEED);
  const anyIndex = (): number => Math.floor(random() * real.length);
  const sentences = real.map(({ abstract }) => abstract.split(/(?<=\.)(?=\s+[A-Z])/));
  for (let pmid = FIRST_MADE_PMID; ; pmid++) {
    const base = anyIndex();
    const mixed = sentences[base].map((sentence, place, { length }) => {
      if (random() >= BORROWED) return sentence;
      const other = sentences[anyIndex()];
      const borrowed = other[Math.floor((place / length) * other.length)];
      return place === 0 || /^\s/.test(borrowed) ? borrowed : ` ${borrowed}`;
    });
    yield { ...real[base], id: `pmid:${pmid}`, pmid: String(pmid), doi: undefined, abstract: mixed.join('') };
  }
}

/** Writes the first `size` abstracts as JSON Lines. */
export async function writeCorpus(path: string, real: Abstract[], size: number): Promise<void> {
  const abstracts = recombined(real);
  function* chunks(): Generator<string> {
    for (let left = size; left > 0; left -= LINES_A_WRITE) {
      const length = Math.min(left, LINES_A_WRITE);
      yield Array.from({ length }, () => `${JSON.stringify(abstracts.next().value)}\n`).join('');
    }
  }
  await pipeline(chunks(), createWriteStream(path));
}
