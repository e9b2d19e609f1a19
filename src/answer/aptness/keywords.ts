// How much of the whole question a record holds. Unlike the slots' shares, this does not trust the frame to be complete.
import type { Keyword, Question } from '../../question/question.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import { isWithin, type Vocabulary } from '../../vocabulary/vocabulary.ts';
import { isTelling, titleOf } from '../topic.ts';
import type { SlotShare } from './shares.ts';

const weightOf = (keywords: readonly Keyword[]): number => keywords.reduce((sum, { weight }) => sum + weight, 0);

/** Whether a record has the word, or its term or a kind of that, before a given token. */
export function holds(
  reading: Reading,
  { lexeme: { stem }, concept }: Keyword,
  vocabulary: Vocabulary,
  to = Infinity,
): boolean {
  const isOfIt = (id: string): boolean => !!concept && isWithin(id, concept, vocabulary);
  return (
    reading.passage.lexemes.some((lexeme, at) => at < to && lexeme.stem === stem) ||
    reading.concepts.some((named) => named.from < to && isOfIt(named.concept.id))
  );
}

export function keywordFeatures(
  reading: Reading,
  shares: readonly SlotShare[],
  { asWritten, ...question }: Question,
  { vocabulary }: Knowledge,
): [string, number][] {
  const keywords = question.keywords.filter(({ lexeme }) => isTelling(lexeme));
  const isHeld = (keyword: Keyword, to: number): boolean =>
    holds(reading, keyword, vocabulary, to) ||
    // A slot's only mention may be there in other words.
    shares.some(({ slot, shareIn }) => {
      const [mention, other] = asWritten[slot];
      return !other && mention?.start <= keyword.start && keyword.start < mention.end && shareIn({ from: 0, to }) === 1;
    });
  const total = weightOf(keywords) || 1;
  const ends = { title: titleOf(reading)?.to ?? 0, text: reading.passage.count };
  return Object.entries(ends).flatMap(([part, to]): [string, number][] => {
    const missing = keywords.filter((keyword) => !isHeld(keyword, to));
    return [
      [`keywords missing ${part}`, weightOf(missing) / total],
      [`terms missing ${part}`, Math.log1p(weightOf(missing.filter(({ concept }) => concept)))],
      [`words missing ${part}`, Math.log1p(weightOf(missing.filter(({ concept }) => !concept)))],
      [`keywords held ${part}`, Math.log1p(Math.max(0, total - weightOf(missing)))],
    ];
  });
}
