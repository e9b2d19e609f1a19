import type { Knowledge } from '../../reading/knowledge.ts';
import { bySlot, type Frame, type Mention, type Slot } from '../../shapes/analysis.ts';
import type { Correction } from '../../shapes/question.ts';
import { spanOf } from '../../text/tokens.ts';
import { wholeMention } from '../frame.ts';
import { type QuestionReading, readWording } from '../read.ts';

/** The frame in the words that studies use, and each change that was made to the asker's. */
export function reworded(
  frame: Frame,
  { wording, glosses }: QuestionReading,
  typed: readonly Slot[],
  knowledge: Knowledge,
): { frame: Frame; corrections: Correction[] } {
  const corrections: Correction[] = [];
  const inStudiesWords = (mention: Mention, slot: Slot): Mention => {
    const { start, end } = mention;
    const inside = glosses
      .map((gloss) => ({ ...spanOf(wording, gloss), term: gloss.term }))
      .filter((gloss) => start <= gloss.start && gloss.end <= end);
    if (inside.length === 0) return mention;
    corrections.push(...inside.map(({ text, term }) => ({ typed: text, readAs: term })));
    const text = inside.reduceRight(
      (rest, gloss) => rest.slice(0, gloss.start - start) + gloss.term + rest.slice(gloss.end - start),
      mention.text,
    );
    return wholeMention(readWording(text, knowledge).wording, slot, knowledge.vocabulary);
  };
  const mentionsOf = (slot: Slot): Mention[] =>
    typed.includes(slot) ? frame[slot] : frame[slot].map((mention) => inStudiesWords(mention, slot));
  return { frame: bySlot(mentionsOf), corrections };
}
