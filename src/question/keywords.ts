// The words that a study on the question would hold, whether or not they were put into a slot.
import { isVague } from './mention.ts';
import type { Keyword } from './question.ts';
import type { QuestionReading } from './read.ts';
import type { Tagging } from './tagger.ts';

/** A word of a known term counts for at least this. Below the second, a word only puts the question. */
const WEIGHT = { ofTerm: 0.4, least: 0.1 };

export function keywordsOf({ wording }: QuestionReading, tagging: Tagging): Keyword[] {
  return wording.lexemes.flatMap((lexeme, index) => {
    if (lexeme.kind !== 'word' || !lexeme.isContent) return [];
    const named = wording.conceptAt[index];
    const concept = named && !isVague(wording, named) ? named.concept.id : undefined;
    const weight = Math.max(1 - tagging.chanceOf(index, undefined), concept ? WEIGHT.ofTerm : 0);
    return weight >= WEIGHT.least ? { start: wording.starts[index], lexeme, concept, weight } : [];
  });
}
