// Invented studies, and questions put to a library of them.

import { answerQuestion } from '../../src/answer/ask.ts';
import { builtInKnowledge } from '../../src/app/knowledge.ts';
import { Library } from '../../src/library/sqlite/library.ts';
import type { Answer } from '../../src/shapes/answer.ts';
import type { Document } from '../../src/shapes/document.ts';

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

export async function ask(documents: Document[], question: string): Promise<Answer> {
  const library = await Library.inMemory(documents, knowledge, 'a test library');
  try {
    return await answerQuestion({ question }, library, knowledge);
  } finally {
    library.close();
  }
}
