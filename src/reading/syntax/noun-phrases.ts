import type { TokenRange, Tokens } from '../../text/tokens.ts';
import { isAdjective, isNoun, isParticiple } from './word-classes.ts';

const isDeterminer = (tag: string): boolean => tag === 'DT' || tag === 'PRP$';

/** Whether the token can go on with a phrase that opened at `from`. */
function continues(tags: readonly string[], from: number, index: number): boolean {
  const tag = tags[index];
  const previous = index > from ? tags[index - 1] : undefined;
  if (previous === 'HYPH') return tag !== '-LRB-' && tag !== '-RRB-' && tag !== ',' && tag !== '.';
  if (tags[index + 1] === 'HYPH' && tag[0] >= 'A' && tag !== 'SYM') return previous !== 'NNS';
  if (tag === 'HYPH' || tag === 'POS') return previous !== undefined;
  if (isDeterminer(tag)) return previous === undefined;
  if (isNoun(tag)) return true;
  if (tag === 'CD') return previous !== 'NNS';
  // "Mortality lower than": a comparative or a participle after a noun says something of it.
  const followsNoun = previous !== undefined && isNoun(previous);
  if (isAdjective(tag)) return !followsNoun || (tag === 'JJ' && previous === 'NN' && isNoun(tags[index + 1]));
  if (followsNoun) return false;
  if (isParticiple(tag)) return previous !== undefined || (tag === 'VBN' && tags[index - 1] === 'IN');
  return previous !== undefined && (tag === 'RB' || tag === 'RBR');
}

const canEnd = (tags: readonly string[], index: number): boolean =>
  isNoun(tags[index]) || tags[index] === 'CD' || (tags[index - 1] === 'HYPH' && tags[index] === 'VBG');

/** Base noun phrases: a noun with all that stands before it, determiner included, and nothing that follows it. */
export function findNounPhrases({ words }: Tokens, tags: readonly string[], sentence: TokenRange): TokenRange[] {
  const phrases: TokenRange[] = [];
  for (let from = sentence.from; from < sentence.to; ) {
    let end = from;
    let to = from;
    let hasNoun = false;
    while (end < sentence.to && continues(tags, from, end)) {
      hasNoun ||= isNoun(tags[end]);
      if (canEnd(tags, end) || (words[end] === 'up' && tags[end - 1] === 'HYPH')) to = end + 1;
      end++;
    }
    if (hasNoun) phrases.push({ from, to });
    from = Math.max(end, from + 1);
  }
  return phrases;
}
