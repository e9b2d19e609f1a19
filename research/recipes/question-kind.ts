import { logisticRegression } from '../../src/learn/logistic.ts';
import { readFrame } from '../../src/question/frame.ts';
import { claimFeatures, guessAsks } from '../../src/question/kind.ts';
import type { Asks } from '../../src/question/question.ts';
import { readQuestion } from '../../src/question/read.ts';
import { triageFeatures } from '../../src/question/triage-features.ts';
import { bothKnowledges } from '../knowledge.ts';
import { type Asked, askedRows } from '../questions/asked.ts';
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

export const questionClaim: Recipe = {
  name: 'question-claim',
  async train(data) {
    const knowledges = Object.values(await bothKnowledges(data));
    const rows = markedQuestions('train');
    const inputs = rows.map(({ question }, index) => {
      const knowledge = knowledges[index % knowledges.length];
      const reading = readQuestion(question, knowledge);
      const asks = guessAsks(reading, knowledge).label;
      return claimFeatures(reading, readFrame(reading, asks, knowledge).frame, asks);
    });
    return logisticRegression({ bits: 14, l2: 0.5, epochs: 8 }).fit(
      inputs,
      rows.map(({ claim }) => claim ?? 'open'),
    ).weights;
  },
};
