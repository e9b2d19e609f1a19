import { IMPORTANCE_MODEL, type Importance, importanceFeatures } from '../../src/answer/summary/importance.ts';
import { stemsOf } from '../../src/answer/topic.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { bothKnowledges } from '../knowledge.ts';
import { markedAbstracts } from '../marked-sentences.ts';
import type { Recipe } from '../recipe.ts';

/** Which sentence of an abstract would a doctor mark as the evidence for a question? */
export const importance: Recipe = {
  name: IMPORTANCE_MODEL,
  async train(data) {
    const { builtIn, mesh } = await bothKnowledges(data);
    const examples = markedAbstracts(data, 'train', [builtIn, mesh]).flatMap(({ reading, prompts }) =>
      prompts.flatMap(({ question, marked }) => {
        const asked = stemsOf(question);
        return marked.map((isMarked, index) => ({ features: importanceFeatures({ reading, index, asked }), isMarked }));
      }),
    );
    return logisticRegression<Importance>({ bits: 12, epochs: 8, rate: 0.1 }).fit(
      examples.map(({ features }) => features),
      examples.map(({ isMarked }) => (isMarked ? 'important' : 'other')),
    ).weights;
  },
};
