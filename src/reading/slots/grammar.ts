import { wordSet } from '../../text/words.ts';
import { isAdjective, isNoun } from '../syntax/word-classes.ts';
import { CLASSES } from './agreement.ts';
import type { SlotInput } from './columns.ts';
import { CUE_WORDS } from './cues.ts';
import { isJudging } from './edges.ts';

const ARM = CLASSES.indexOf('intervention');
const OUTCOME = CLASSES.indexOf('outcome');
const CAUSING = wordSet(`increased increases decreased decreases reduced reduces improved improves lowered lowers
  raised raises prevented prevents caused causes worsened worsens`);
/** These say how much or when, where an object would stand. */
const NOT_OBJECTS = wordSet('twofold threefold fourfold post postoperatively overnight next following same');

/** How much of a word's probability comes from the words that it makes a compound with. */
const SHARED = 0.7;

/** Draws the words of a compound towards one class, so that "blue dye" is not cut in two. */
function smoothCompounds(input: SlotInput, probabilities: Float64Array): void {
  const { lexemes, words } = input.passage;
  const isPart = (index: number): boolean =>
    words[index] === '-' || (lexemes[index].kind === 'word' && lexemes[index].isContent && !isJudging(input, index));
  for (const phrase of input.syntax.nounPhrases) {
    for (let from = phrase.from, to = from; from < phrase.to; from = ++to) {
      while (to < phrase.to && isPart(to)) to++;
      for (let label = 0; to - from > 1 && label < CLASSES.length; label++) {
        const shared = SHARED * meanOf(probabilities, from, to, label);
        for (let at = from * CLASSES.length + label; at < to * CLASSES.length; at += CLASSES.length) {
          probabilities[at] = shared + (1 - SHARED) * probabilities[at];
        }
      }
    }
  }
}

/** "The incidence of" is no outcome without the phrase that follows, which so takes on some of its probability. */
function completeQuantities({ passage, syntax }: SlotInput, probabilities: Float64Array): void {
  for (const { from, to } of syntax.nounPhrases) {
    if (passage.words[from - 1] !== 'of' || !CUE_WORDS.quantity.has(passage.lexemes[from - 2]?.lemma)) continue;
    if (passage.lexemes[from].kind === 'number') continue;
    const inherited = SHARED * meanOf(probabilities, from - 2, from - 1, OUTCOME);
    for (let at = (from - 1) * CLASSES.length + OUTCOME; at < to * CLASSES.length; at += CLASSES.length) {
      probabilities[at] = Math.max(probabilities[at], inherited);
    }
  }
}

export function meanOf(probabilities: Float64Array, from: number, to: number, label: number): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += probabilities[index * CLASSES.length + label];
  return sum / (to - from);
}

/** "Glucose increased" reports an outcome, but in "glucose increased alertness" the verb has an object and glucose acts. */
function findAgents({ passage: { words }, concepts, syntax: { tags } }: SlotInput, probabilities: Float64Array): void {
  for (const { from, to, concept } of concepts) {
    const verb = tags[to] === 'RB' ? to + 1 : to;
    if (concept.group !== 'chemical' || !CAUSING.has(words[verb]) || words[from - 1] === 'of') continue;
    const object = words[verb + 1] === 'the' ? verb + 2 : verb + 1;
    if (!isNoun(tags[object]) && !(isAdjective(tags[object]) && isNoun(tags[object + 1]))) continue;
    if (NOT_OBJECTS.has(words[object])) continue;
    for (let at = from * CLASSES.length; at < to * CLASSES.length; at += CLASSES.length) {
      probabilities[at + ARM] += probabilities[at + OUTCOME];
      probabilities[at + OUTCOME] = 0;
    }
  }
}

/** Corrects the taggers' probabilities, in place, where grammar knows better. */
export function applyGrammar(input: SlotInput, probabilities: Float64Array): void {
  smoothCompounds(input, probabilities);
  completeQuantities(input, probabilities);
  findAgents(input, probabilities);
}
