// Whether a conclusion is in a treatment's favour. It orders quotes, and is never shown as a label.
import { PhraseTable } from '../text/phrases.ts';
import type { Excerpt } from './excerpts.ts';

const CUES = new PhraseTable({
  failure: `no effect, no benefit, no beneficial, no favorable, failed to, not effective, not efficacious, ineffective,
    not superior, offset, not be recommended, not support`,
  denial: 'no, not, neither, without, cannot, insufficient, little, lack, outweighed',
});

export const polarityOf = ({ record, sentence }: Excerpt): string => record.reading.sentences[sentence].polarity;

/** "As effective as B" finds no difference too, and is no failure. */
export function isFavourable(excerpt: Excerpt): boolean {
  const { passage, sentences } = excerpt.record.reading;
  const cues = CUES.findAll(passage, sentences[excerpt.sentence]).map(({ tag }) => tag);
  const polarity = polarityOf(excerpt);
  return polarity !== 'negative' && !cues.includes('failure') && (polarity === 'positive' || cues.length === 0);
}
