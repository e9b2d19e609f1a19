import type { TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isInStory } from './mend.ts';
import { isVague } from './mention.ts';
import type { Keyword } from './question.ts';
import type { QuestionReading } from './read.ts';
import type { Tagging } from './tagger.ts';

/** A word of a known term counts for at least this. Below the second, a word only puts the question. */
const WEIGHT = { ofTerm: 0.4, least: 0.1 };

/** After these comes one more alternative or an example, which a study need not have. */
const OFFERING = wordSet('or like as including');

export function keywordsOf(reading: QuestionReading, apart: readonly TokenRange[], tagging: Tagging): Keyword[] {
  const { wording } = reading;
  const leftOut = apart.filter((range) => !isInStory(reading, range) && !OFFERING.has(wording.words[range.from - 1]));
  return wording.lexemes.flatMap((lexeme, index) => {
    if (lexeme.kind !== 'word' || !lexeme.isContent) return [];
    const named = wording.conceptAt[index];
    const concept = named && !isVague(wording, named) ? named.concept.id : undefined;
    const weight = Math.max(1 - tagging.chanceOf(index, undefined), concept ? WEIGHT.ofTerm : 0);
    const isLeftOut = leftOut.some(({ from, to }) => from <= index && index < to);
    return weight >= WEIGHT.least ? { start: wording.starts[index], lexeme, concept, weight, isLeftOut } : [];
  });
}
