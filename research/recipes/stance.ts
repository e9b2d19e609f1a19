import { z } from 'zod';
import { STANCE_MODEL, type Stance, stanceFeatures } from '../../src/answer/stance.ts';
import type { Features } from '../../src/learn/features.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { understand } from '../../src/question/understand.ts';
import type { Knowledge } from '../../src/reading/knowledge.ts';
import { readDocument } from '../../src/reading/read.ts';
import { type DataFolder, documentRow } from '../data.ts';
import { bothKnowledges } from '../knowledge.ts';
import type { Recipe } from '../recipe.ts';

const questionRow = z.object({ question: z.string(), relevant: z.array(z.string()), answer: z.string() });

/** Noes are the fewer, and a wrong yes is the worse error. */
export const stanceLearner = logisticRegression<Stance>({ bits: 10, epochs: 60, labelWeights: { no: 1.4 } });

/** PubMedQA's questions that were answered yes or no, each with the results of its abstract. */
export function stanceExamples(data: DataFolder, knowledge: Knowledge): { inputs: Features[]; labels: Stance[] } {
  const documents = new Map(data.rows('pubmedqa/documents', documentRow).map((document) => [document.id, document]));
  const examples = data.rows('pubmedqa/dev', questionRow).flatMap(({ question, relevant, answer }) => {
    const document = documents.get(relevant[0]);
    if (!document || (answer !== 'yes' && answer !== 'no')) return [];
    return [{ input: stanceFeatures(understand(question, {}, knowledge), readDocument(document, knowledge)), answer }];
  });
  return { inputs: examples.map(({ input }) => input), labels: examples.map(({ answer }) => answer as Stance) };
}

/** Do these results, by their wording, say yes or no? */
export const stance: Recipe = {
  name: STANCE_MODEL,
  async train(data) {
    const { inputs, labels } = stanceExamples(data, (await bothKnowledges(data)).mesh);
    return stanceLearner.fit(inputs, labels).weights;
  },
};
