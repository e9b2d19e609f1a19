import { type Candidate, candidatesOf } from '../../src/answer/match/candidates.ts';
import { relevanceFeatures } from '../../src/answer/match/relevance.ts';
import { judgedCandidates } from '../../src/answer/match/study.ts';
import { Features } from '../../src/learn/features.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { differenceFeatures, signFeatures } from '../../src/reading/findings/judge.ts';
import type { DataFolder } from '../data.ts';
import { isMarked, type Prompt, readBodyPrompts, readPrompts } from '../evidence-inference.ts';
import type { Recipe } from '../recipe.ts';

let cached: Promise<Prompt[]> | undefined;

/** The three recipes learn from the same readings, which none of them changes. */
function trainingPrompts(data: DataFolder): Promise<Prompt[]> {
  cached ??= readPrompts(data, 'train');
  return cached;
}

/** Of the statements that the doctor marked, the one that best names the outcome and both arms. */
function markedCandidate(prompt: Prompt): Candidate | undefined {
  const merit = ({ located, statement }: Candidate): number =>
    (located?.coverage ?? 0) * 4 +
    new Set(statement.arms.map(({ side }) => side).filter(Boolean)).size +
    Number(!!statement.reference);
  return candidatesOf(prompt.alignment, prompt.knowledge)
    .filter(({ located, statement }) => located && isMarked(prompt, statement))
    .sort((a, b) => merit(b) - merit(a))[0];
}

async function markedStatements(data: DataFolder): Promise<(Prompt & Candidate)[]> {
  return [...(await trainingPrompts(data)), ...(await readBodyPrompts(data, 'train'))].flatMap((prompt) => {
    const candidate = markedCandidate(prompt);
    return candidate ? [{ ...prompt, ...candidate }] : [];
  });
}

export const difference: Recipe = {
  name: 'difference',
  async train(data) {
    const examples = await markedStatements(data);
    return logisticRegression({ bits: 16, l2: 4 }).fit(
      examples.map(({ alignment, statement }) => differenceFeatures(alignment.reading.discourse, statement)),
      examples.map(({ label }) => (label === 'no-difference' ? 'same' : 'differs')),
    ).weights;
  },
};

function negated({ ids, values }: Features): Features {
  return ids.reduce((features, id, i) => features.addHash(id, -values[i]), new Features());
}

export const direction: Recipe = {
  name: 'direction',
  async train(data) {
    const examples = (await markedStatements(data)).filter(({ label }) => label !== 'no-difference');
    const inputs = examples.map(({ alignment, statement, sense }) =>
      signFeatures(alignment.reading.discourse, statement, sense),
    );
    // Each example is shown again with its arms swapped, and with no bias the two directions are exact mirrors.
    const { weights } = logisticRegression({ bits: 12, l2: 8 }).fit(
      [...inputs, ...inputs.map(negated)],
      [true, false].flatMap((asGiven) =>
        examples.map(({ label }) => ((label === 'increased') === asGiven ? 'up' : 'down')),
      ),
    );
    weights.parameters.bias.fill(0);
    return weights;
  },
};

export const relevance: Recipe = {
  name: 'relevance',
  async train(data) {
    const examples = (await trainingPrompts(data)).flatMap((prompt) => {
      const { asked } = judgedCandidates(prompt.alignment, prompt.knowledge);
      if (!asked.some(({ statement }) => isMarked(prompt, statement))) return [];
      // A marked sentence may hold several results; one that surely says otherwise is not the one that was meant.
      return asked.map((candidate) => ({
        features: relevanceFeatures(prompt.alignment, candidate, asked),
        answers:
          isMarked(prompt, candidate.statement) && (asked.length === 1 || candidate.judgement[prompt.label] > 0.15),
      }));
    });
    return logisticRegression({ bits: 14, l2: 4 }).fit(
      examples.map(({ features }) => features),
      examples.map(({ answers }) => (answers ? 'answers' : 'other')),
    ).weights;
  },
};
