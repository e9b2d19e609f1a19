import { conditionalRandomField } from '../../src/learn/crf.ts';
import type { SequenceFeatures } from '../../src/learn/features.ts';
import { toTags } from '../../src/learn/spans.ts';
import { guessAsks } from '../../src/question/kind.ts';
import { readQuestion } from '../../src/question/read.ts';
import { taggerFeatures } from '../../src/question/tagger.ts';
import type { Knowledge } from '../../src/reading/knowledge.ts';
import { rangeOf } from '../../src/text/tokens.ts';
import { bothKnowledges } from '../knowledge.ts';
import { type Framed, framedQuestions } from '../questions/frames.ts';
import { markedQuestions } from '../questions/marked.ts';
import type { Recipe } from '../recipe.ts';

const frameLearner = conditionalRandomField({ bits: 17, epochs: 12, rate: 0.1, dropout: 0.25 });

function frameExample({ question, spans }: Framed, knowledge: Knowledge): { input: SequenceFeatures; tags: string[] } {
  const reading = readQuestion(question, knowledge);
  const ranges = spans.map(({ slot, ...span }) => ({ ...rangeOf(reading.wording, span), kind: slot }));
  const input = taggerFeatures(reading, guessAsks(reading, knowledge).label, knowledge);
  return { input, tags: toTags(ranges, { from: 0, to: reading.wording.count }) };
}

export const questionFrame: Recipe = {
  name: 'question-frame',
  async train(data) {
    const knowledges = Object.values(await bothKnowledges(data));
    const examples = [
      // Real questions are few, so each is seen with both vocabularies.
      ...framedQuestions(data).flatMap((framed) => knowledges.map((knowledge) => frameExample(framed, knowledge))),
      ...markedQuestions('train').map((marked, index) => frameExample(marked, knowledges[index % knowledges.length])),
    ];
    return frameLearner.fit(
      examples.map(({ input }) => input),
      examples.map(({ tags }) => tags),
    ).weights;
  },
};
