import { z } from 'zod';
import { APTNESS_MODEL, type Aptness, aptnessFeatures } from '../../src/answer/aptness/aptness.ts';
import { readRecord } from '../../src/answer/records.ts';
import { topicsOf } from '../../src/answer/topic.ts';
import type { Features } from '../../src/learn/features.ts';
import type { LinearModel } from '../../src/learn/linear.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { understand } from '../../src/question/understand.ts';
import { DataFolder, documentRow, LIBRARY_SETS } from '../data.ts';
import { makeFolds } from '../experiments/harness/folds.ts';
import { mean } from '../experiments/harness/metrics.ts';
import { bothKnowledges } from '../knowledge.ts';
import type { Recipe } from '../recipe.ts';

const FOLDS = 5;
/** A study is labelled 2 if it is on the question, 1 if it is near, and 0 if it is off. */
const GRADES = ['off', 'near', 'on'];
const BANDS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

const labelRow = z.object({ question: z.string(), studies: z.record(z.string(), z.number()) });
const listed = z
  .array(z.string())
  .nullish()
  .transform((list) => list ?? undefined);
const recordRow = documentRow.extend({ publicationTypes: listed, mesh: listed });

const learner = logisticRegression<Aptness>({ bits: 12, l2: 3, epochs: 40 });

interface Example {
  input: Features;
  grade: number;
}

const fit = (examples: readonly Example[]): LinearModel<Aptness> =>
  learner.fit(
    examples.map(({ input }) => input),
    examples.map(({ grade }): Aptness => (GRADES[grade] === 'on' ? 'apt' : 'beside')),
  );

/** The studies of each question. The vocabularies take turns. */
async function examplesByQuestion(data: DataFolder): Promise<Example[][]> {
  const knowledges = Object.values(await bothKnowledges(data));
  const documents = new Map(
    LIBRARY_SETS.flatMap((set) => data.rows(`${set}/documents`, recordRow)).map((document) => [document.id, document]),
  );
  const rows = new DataFolder(`${import.meta.dirname}/../questions`).rows('aptness-labels', labelRow);
  return rows.map((row, index) => {
    const knowledge = knowledges[index % knowledges.length];
    const question = understand(row.question, {}, knowledge);
    return Object.entries(row.studies).flatMap(([id, grade]) => {
      const document = documents.get(id);
      if (!document) return [];
      const record = readRecord(document, knowledge);
      const topics = topicsOf(question.frame, record.reading, knowledge);
      return { input: aptnessFeatures({ ...record, topics }, question, knowledge), grade };
    });
  });
}

/** What the studies that get each chance were labelled, with every question held out in turn. */
function report(questions: readonly Example[][]): void {
  const scored = makeFolds(questions.length, FOLDS, 1).flatMap(({ train, test }) => {
    const model = fit(train.flatMap((index) => questions[index]));
    return test
      .flatMap((index) => questions[index])
      .map(({ input, grade }) => ({ chance: model.probabilities(input).apt, grade }));
  });
  console.table(
    BANDS.map((from, band) => {
      const inBand = scored.filter(({ chance }) => from <= chance && chance < (BANDS[band + 1] ?? 2));
      const shareOf = (grade: number): string => mean(inBand.map((each) => Number(each.grade === grade))).toFixed(2);
      return { from, studies: inBand.length, ...Object.fromEntries(GRADES.map((name, at) => [name, shareOf(at)])) };
    }),
  );
  const right = mean(scored.map(({ chance, grade }) => Number(chance >= 0.5 === (GRADES[grade] === 'on'))));
  console.log(`accuracy ${right.toFixed(3)} on ${scored.length} studies`);
}

/** Is this study on this question? */
export const aptness: Recipe = {
  name: APTNESS_MODEL,
  async train(data) {
    const questions = await examplesByQuestion(data);
    report(questions);
    return fit(questions.flat()).weights;
  },
};
