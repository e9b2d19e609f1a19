import type { Features } from '../../src/learn/features.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { readFindings } from '../../src/reading/findings/findings.ts';
import { polarityFeatures } from '../../src/reading/polarity/features.ts';
import { mayReportResult, POLARITY_MODEL } from '../../src/reading/polarity/sentence.ts';
import { readText } from '../../src/reading/read.ts';
import { bothKnowledges } from '../knowledge.ts';
import { mirroredBenefits } from '../mirrored-results.ts';
import { modelLabelledAbstracts, polarityAbstracts, type SentenceLabel } from '../polarity-data.ts';
import type { Recipe } from '../recipe.ts';

export const sentencePolarity: Recipe = {
  name: POLARITY_MODEL,
  async train(data) {
    const { builtIn, mesh } = await bothKnowledges(data);
    const inputs: Features[] = [];
    const answers: SentenceLabel[] = [];
    const labelled = polarityAbstracts(data, 'train');
    const mirrored = labelled.flatMap((abstract) => mirroredBenefits(abstract) ?? []);
    [...labelled, ...modelLabelledAbstracts(data), ...mirrored].forEach(({ passage, labels }, number) => {
      const knowledge = number % 2 === 0 ? mesh : builtIn;
      const reading = readText(passage.text, knowledge);
      const findings = readFindings(reading, knowledge);
      labels.forEach((label, index) => {
        if (!label || !mayReportResult(reading.sentences[index])) return;
        inputs.push(polarityFeatures(reading, index, findings[index], knowledge));
        answers.push(label);
      });
    });
    return logisticRegression<SentenceLabel>({ bits: 18, epochs: 12 }).fit(inputs, answers).weights;
  },
};
