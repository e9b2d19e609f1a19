import { parsePassage } from '../src/text/passage.ts';
import { PhraseTable } from '../src/text/phrases.ts';
import type { LabelledAbstract } from './polarity-data.ts';

/** Each word of change, under the word that says its opposite. */
const OPPOSITES = new PhraseTable({
  increased: 'reduced, decreased, lowered',
  increases: 'reduces, decreases, lowers',
  reduced: 'increased',
  higher: 'lower',
  lower: 'higher',
  more: 'fewer',
  longer: 'shorter',
  shorter: 'longer',
  worsened: 'improved',
  worsens: 'improves',
  worse: 'better',
  inferior: 'superior',
});

/** Words that would keep a sentence from being a plain harm once its one word of change is turned round. */
const PRAISE_OR_FIGURES =
  /\b(?:effective|safe|well|benefi|improvement|reduction|and no|without|not|but|vs|versus \d|CI)|%/;

/**
 * An abstract's plain benefits, rewritten as harms. Trials report so many more benefits that a model otherwise takes
 * "significantly" and "compared with placebo" for good news in themselves.
 */
export function mirroredBenefits({ id, passage, labels }: LabelledAbstract): LabelledAbstract | undefined {
  const { text, starts, ends, sentences } = passage;
  let mirrored = '';
  let copied = 0;
  const turned = sentences.map((sentence, index) => {
    const changes = OPPOSITES.findAll(passage, sentence);
    const isPlain =
      changes.length === 1 && !PRAISE_OR_FIGURES.test(text.slice(starts[sentence.from], ends[sentence.to - 1]));
    if (labels[index] !== 'positive' || !isPlain || changes[0].from === sentence.from) return undefined;
    mirrored += text.slice(copied, starts[changes[0].from]) + changes[0].tag;
    copied = ends[changes[0].from];
    return 'negative';
  });
  return copied === 0 ? undefined : { id, passage: parsePassage(mirrored + text.slice(copied)), labels: turned };
}
