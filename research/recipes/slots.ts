import { shippedWeights } from '../../src/app/models.ts';
import { SLOT_AGREEMENT_MODEL, SLOT_WORDS_MODEL } from '../../src/reading/slots/classes.ts';
import { type DataFolder, spannedText } from '../data.ts';
import type { Recipe } from '../recipe.ts';
import { type SlotExample, toSlotExample } from '../slot-examples.ts';
import { type SlotCorpus, trainFirstPass, trainSecondPass } from '../slot-training.ts';

/** One abstract in this many is kept from the first pass, for the second to learn from. */
const KEPT_APART = 3;

/** EvidenceOutcomes labels only results and conclusions. */
function isFromFirstOutcome({ passage, classes }: SlotExample, sentence: number): boolean {
  const first = classes.indexOf('outcome');
  return first >= 0 && passage.sentences[sentence].to > first;
}

/** PICO Corpus marks most things once, so a sentence without a span says little. */
function hasSpan({ passage, classes }: SlotExample, sentence: number): boolean {
  const { from, to } = passage.sentences[sentence];
  return classes.slice(from, to).some((kind) => kind !== 'none');
}

function readCorpora(data: DataFolder): SlotCorpus[] {
  const read = (name: string): SlotExample[] =>
    data.rows(`${name}/train`, spannedText).map((row) => toSlotExample(row, { weights: shippedWeights }));
  return [
    { examples: read('ebm-nlp') },
    { name: 'mod', examples: read('ebm-nlp-mod') },
    { name: 'outcomes', examples: read('evidence-outcomes'), isLabelled: isFromFirstOutcome },
    { name: 'pico', examples: read('pico-corpus'), isLabelled: hasSpan },
  ];
}

export const slotWords: Recipe = { name: SLOT_WORDS_MODEL, train: (data) => trainFirstPass(readCorpora(data)) };

export const slotAgreement: Recipe = {
  name: SLOT_AGREEMENT_MODEL,
  train(data) {
    const [{ examples }, ...others] = readCorpora(data);
    const seen = examples.filter((_, index) => index % KEPT_APART !== 0);
    const unseen = examples.filter((_, index) => index % KEPT_APART === 0);
    return trainSecondPass(unseen, trainFirstPass([{ examples: seen }, ...others]));
  },
};
