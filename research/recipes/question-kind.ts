import { logisticRegression } from '../../src/learn/logistic.ts';
import type { Asks } from '../../src/question/question.ts';
import { readQuestion } from '../../src/question/read.ts';
import { triageFeatures } from '../../src/question/triage-features.ts';
import { bothKnowledges } from '../knowledge.ts';
import { type Asked, askedRows } from '../questions/asked.ts';
import { heldOutScores, readMarked } from '../questions/held-out.ts';
import { markedQuestions } from '../questions/marked.ts';
import type { Recipe } from '../recipe.ts';

/** The kind of a real question, where its leaf and type settle it. */
function asksOf({ leaf, type }: Asked): Asks | undefined {
  if (leaf !== 'intervention' && leaf !== 'no-intervention') return 'other';
  return type === 'harm' ? 'safety' : type === 'cause' ? 'cause' : undefined;
}

export const questionKind: Recipe = {
  name: 'question-kind',
  async train(data) {
    const knowledges = Object.values(await bothKnowledges(data));
    const real = askedRows(data, 'train').flatMap((row) => {
      const asks = asksOf(row);
      return asks ? { question: row.question, asks } : [];
    });
    const rows = [...real, ...markedQuestions('train')];
    const inputs = rows.map(({ question }, index) => {
      const knowledge = knowledges[index % knowledges.length];
      return triageFeatures(readQuestion(question, knowledge), knowledge.vocabulary);
    });
    return logisticRegression({ bits: 16, l2: 0.05, epochs: 6, rate: 1 }).fit(
      inputs,
      rows.map(({ asks }) => asks),
    ).weights;
  },
};

/** The last of the question models, so it prints the scores of all three. */
export const questionClaim: Recipe = {
  name: 'question-claim',
  async train(data) {
    const byVocabulary = await bothKnowledges(data);
    const knowledges = Object.values(byVocabulary);
    const reads = markedQuestions('train').map((row, index) => readMarked(row, knowledges[index % knowledges.length]));
    const model = logisticRegression({ bits: 14, l2: 0.5, epochs: 8 }).fit(
      reads.map(({ claimInput }) => claimInput),
      reads.map(({ marked }) => marked.claim ?? 'open'),
    );
    console.table(
      Object.entries(byVocabulary).map(([vocabulary, knowledge]) => ({
        vocabulary,
        ...heldOutScores(knowledge, (input) => model.predict(input)),
      })),
    );
    return model.weights;
  },
};
