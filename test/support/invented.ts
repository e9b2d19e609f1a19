// Invented studies, and questions put to a library of them.

import { expect } from 'vitest';
import { answerQuestion } from '../../src/answer/ask.ts';
import { builtInKnowledge } from '../../src/app/knowledge.ts';
import { Library } from '../../src/library/sqlite/library.ts';
import type { Answer, AskRequest } from '../../src/shapes/answer.ts';
import type { Document } from '../../src/shapes/document.ts';
import { recordText } from '../../src/text/passage.ts';

const knowledge = builtInKnowledge();

export const trial = (
  id: string,
  title: string,
  conclusion: string,
  results = 'All patients were followed up.',
): Document => ({
  id,
  title,
  year: 2001,
  abstract: `METHODS: We randomly assigned 300 patients to the drug or placebo.\nRESULTS: ${results}\nCONCLUSIONS: ${conclusion}`,
  publicationTypes: ['Randomized Controlled Trial'],
});

export const quotesOf = (answer: Answer) => [
  ...answer.summary,
  ...[...answer.groups, ...answer.treatments.flatMap((row) => row.outcomes)].flatMap((group) => group.evidence),
  ...answer.harms,
  ...answer.nearMisses,
];

/** Every answer is checked to quote word for word, and to cite all that it quotes. */
export async function ask(documents: Document[], request: string | AskRequest): Promise<Answer> {
  const library = await Library.inMemory(documents, knowledge, 'a test library');
  try {
    const answer = await answerQuestion(
      typeof request === 'string' ? { question: request } : request,
      library,
      knowledge,
    );
    for (const { doc, quote, start, end } of quotesOf(answer)) {
      const cited = answer.documents.find(({ id }) => id === doc);
      expect(cited && recordText(cited).slice(start, end)).toBe(quote);
    }
    return answer;
  } finally {
    library.close();
  }
}
