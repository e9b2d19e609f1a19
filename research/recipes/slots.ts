import { SLOT_AGREEMENT_MODEL, SLOT_WORDS_MODEL } from '../../src/reading/slots/classes.ts';
import { type DataFolder, spannedText } from '../data.ts';
import { bothKnowledges } from '../knowledge.ts';
import type { Recipe } from '../recipe.ts';
import { isFromFirstOutcome, type SlotExample, toSlotExample } from '../slot-examples.ts';
import { type SlotCorpus, trainFirstPass, trainSecondPass } from '../slot-training.ts';

/** One abstract in this many is kept from the first pass, for the second to learn from. */
const KEPT_APART = 3;

/** PICO Corpus marks most things once, so a sentence without a span says little. */
function hasSpan({ passage, classes }: SlotExample, sentence: number): boolean {
  const { from, to } = passage.sentences[sentence];
  return classes.slice(from, to).some((kind) => kind !== 'none');
}

async function readCorpora(data: DataFolder): Promise<SlotCorpus[]> {
  const { builtIn, mesh } = await bothKnowledges(data);
  const read = (name: string): SlotExample[] =>
    data.rows(`${name}/train`, spannedText).map((row, index) => toSlotExample(row, index % 2 === 0 ? builtIn : mesh));
  return [
    { examples: read('ebm-nlp') },
    { name: 'mod', examples: read('ebm-nlp-mod') },
    { name: 'outcomes', examples: read('evidence-outcomes'), isLabelled: isFromFirstOutcome },
    { name: 'pico', examples: read('pico-corpus'), isLabelled: hasSpan },
  ];
}

export const slotWords: Recipe = {
  name: SLOT_WORDS_MODEL,
  train: async (data) => trainFirstPass(await readCorpora(data)).weights,
};

export const slotAgreement: Recipe = {
  name: SLOT_AGREEMENT_MODEL,
  async train(data) {
    const [{ examples }, ...others] = await readCorpora(data);
    const seen = examples.filter((_, index) => index % KEPT_APART !== 0);
    const unseen = examples.filter((_, index) => index % KEPT_APART === 0);
    return trainSecondPass(unseen, trainFirstPass([{ examples: seen }, ...others])).weights;
  },
};
