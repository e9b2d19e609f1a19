import { z } from 'zod';
import { STANCE_MODEL, type Stance, stanceFeatures } from '../../src/answer/stance.ts';
import type { Features } from '../../src/learn/features.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { understand } from '../../src/question/understand.ts';
import type { Knowledge } from '../../src/reading/knowledge.ts';
import { readDocument } from '../../src/reading/read.ts';
import { type DataFolder, documentRow } from '../data.ts';
import { crossValidate, makeFolds } from '../experiments/harness/folds.ts';
import { accuracy, judge, macroF1 } from '../experiments/harness/metrics.ts';
import { bothKnowledges } from '../knowledge.ts';
import type { Recipe } from '../recipe.ts';

const FOLDS = 5;
const SEEDS = [1, 2];

const questionRow = z.object({ question: z.string(), relevant: z.array(z.string()), answer: z.string() });

/** Noes are the fewer, and a wrong yes is the worse error. */
const stanceLearner = logisticRegression<Stance>({ bits: 10, epochs: 60, labelWeights: { no: 1.4 } });

/** PubMedQA's questions that were answered yes or no, each with the results of its abstract. */
function stanceExamples(data: DataFolder, knowledge: Knowledge): { inputs: Features[]; labels: Stance[] } {
  const documents = new Map(data.rows('pubmedqa/documents', documentRow).map((document) => [document.id, document]));
  const examples = data.rows('pubmedqa/dev', questionRow).flatMap(({ question, relevant, answer }) => {
    const document = documents.get(relevant[0]);
    if (!document || (answer !== 'yes' && answer !== 'no')) return [];
    return [{ input: stanceFeatures(understand(question, {}, knowledge), readDocument(document, knowledge)), answer }];
  });
  return { inputs: examples.map(({ input }) => input), labels: examples.map(({ answer }) => answer as Stance) };
}

/** There is no part to test on, so the model's figures come from cross-validation. */
function report(vocabulary: string, { inputs, labels }: { inputs: Features[]; labels: Stance[] }): void {
  const rows = SEEDS.flatMap((seed) =>
    judge(labels, crossValidate(stanceLearner, inputs, labels, makeFolds(inputs.length, FOLDS, seed))),
  );
  console.log(`stance, ${vocabulary}: accuracy ${accuracy(rows).toFixed(2)}, macro F1 ${macroF1(rows).toFixed(2)}`);
}

/** Do these results, by their wording, say yes or no? */
export const stance: Recipe = {
  name: STANCE_MODEL,
  async train(data) {
    const { builtIn, mesh } = await bothKnowledges(data);
    const { inputs, labels } = stanceExamples(data, mesh);
    report('MeSH', { inputs, labels });
    report('built-in', stanceExamples(data, builtIn));
    return stanceLearner.fit(inputs, labels).weights;
  },
};
