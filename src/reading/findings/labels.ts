import type { Passage } from '../../text/passage.ts';
import type { SentenceRange } from '../../text/sentences.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { ARM_FILLER, ARM_ROLES, GROUP_NOUNS } from './arm-words.ts';

const GIVES = wordSet(`
  received receiving receive receives underwent undergoing given treated took used got consumed performed
  administered comprised consisted participated followed attended : =
`);
const LEADS_TO_GIVING = wordSet(
  'was were , patients subjects participants women children who which that also additionally',
);
const OPENS_DESCRIPTION = wordSet(`
  or either , ; : ) receive received receiving undergo underwent versus vs into assigned allocated randomized
  compared between whereas while
`);
const ENDS_DESCRIPTION = wordSet('; while whereas . versus vs');
const GIVEN_TO = wordSet('in for to');
const CLOSES_PHRASE = wordSet('; . and , (');
const NOT_LABELS = wordSet('each both two three four same other one per age this that either between all');
const BARE_LABELS = wordSet('control controls intervention');
const STATES_RESULT = wordSet('than significantly significant');
const COUNTS = wordSet('n mean cases median range each equal');
const SHORTEST_DESCRIPTION = 3;
const LONGEST_DESCRIPTION = 18;
const LONGEST_LIST = 8;

function looksLikeCode({ lexemes, words }: Passage, index: number): boolean {
  const { shape, word, value, hasCapital } = lexemes[index];
  if (!hasCapital) return shape === 'd' && value < 10 && words[index + 1] !== '%';
  return /^XX?d?$/.test(shape) && word.length <= 4 && words[index + 1] !== '=' && words[index + 1] !== '<';
}

/** Whether this token labels an arm: the "A" of "group A" or of "groups B and A". */
export function isGroupCode(passage: Passage, index: number): boolean {
  const { words } = passage;
  if (!looksLikeCode(passage, index)) return false;
  for (let before = index - 1; before >= Math.max(0, index - LONGEST_LIST); before--) {
    if (GROUP_NOUNS.has(words[before])) return words[before + 1] !== ',' && words[before + 1] !== 'and';
    const isListed =
      words[before] === 'and' || words[before] === ',' || (words[before] === '-' && GROUP_NOUNS.has(words[before - 1]));
    if (!isListed && !(before < index - 1 && looksLikeCode(passage, before))) break;
  }
  return false;
}

/** The whole label around a token that names an arm, as in "group A" and "intervention group". */
function labelAt(passage: Passage, index: number): TokenRange | undefined {
  const { words, lexemes } = passage;
  if (isGroupCode(passage, index))
    return { from: GROUP_NOUNS.has(words[index - 1]) ? index - 1 : index, to: index + 1 };
  if (GROUP_NOUNS.has(words[index + 1]) && lexemes[index].kind === 'word' && lexemes[index].isContent) {
    const isLabel = !NOT_LABELS.has(words[index]) && !(index + 2 < passage.count && isGroupCode(passage, index + 2));
    return isLabel ? { from: index, to: index + 2 } : undefined;
  }
  const standsAlone = words[index - 1] === '(' && (words[index + 1] === ')' || words[index + 2] === 'n');
  return standsAlone && (lexemes[index].shape === 'XX' || BARE_LABELS.has(words[index]))
    ? { from: index, to: index + 1 }
    : undefined;
}

/** "The aspirin group" and "the sham acupuncture group" name their treatment, and need no other meaning. */
function isOnlyLabel(passage: Passage, index: number): boolean {
  if (looksLikeCode(passage, index) || ARM_ROLES.at(passage, index)) return true;
  return !passage.lexemes[index - 1]?.isContent && passage.words[index - 1] !== '-' && passage.words[index + 2] !== '(';
}

/** Gives each label of an arm the words that describe the arm, wherever the label is used. */
export function resolveLabels(passage: Passage, aliases: (TokenRange | undefined)[]): void {
  const meanings = new Map<string, TokenRange>();
  const uses: number[] = [];
  for (const sentence of passage.sentences) {
    let previous: TokenRange | undefined;
    for (let index = sentence.from; index < sentence.to; index++) {
      const label = labelAt(passage, index);
      if (!label) continue;
      uses.push(index);
      const key = passage.lexemes[index].lemma;
      if (!meanings.has(key) && !aliases[index] && sentence.section !== 'conclusion' && isOnlyLabel(passage, index)) {
        const meaning = describedBefore(passage, label, sentence, previous) ?? describedAfter(passage, label, sentence);
        if (meaning) meanings.set(key, meaning);
      }
      previous = label;
    }
  }
  if (meanings.size === 0) return;
  for (const index of uses) aliases[index] ??= meanings.get(passage.lexemes[index].lemma);
  passage.lexemes.forEach(({ shape, word, lemma }, index) => {
    if (shape === 'XX' || shape === 'Xd' || word === 'controls') aliases[index] ??= meanings.get(lemma);
  });
}

/** "…etomidate (group A, n = 30)" and "…etomidate in group A". */
function describedBefore(
  passage: Passage,
  label: TokenRange,
  sentence: SentenceRange,
  previous?: TokenRange,
): TokenRange | undefined {
  const { words } = passage;
  let open = label.from - 1;
  if (words[open] === 'the') open--;
  if (words[open - 3] === 'n' && words[open - 2] === '=') open -= 4;
  const next = words[label.to];
  if (next === ':' || next === '=' || (GIVES.has(words[label.to + 1]) && next === ')')) return undefined;
  const closesPhrase =
    GIVEN_TO.has(words[open]) && CLOSES_PHRASE.has(next) && open - sentence.from > SHORTEST_DESCRIPTION;
  const followsName =
    words[open - 1] === ')' || (looksLikeCode(passage, label.to - 1) && !OPENS_DESCRIPTION.has(words[open - 1]));
  const isTrailing = closesPhrase && followsName && !statesResult(passage, sentence);
  if (words[open] !== '(' && words[open] !== '[' && !isTrailing) return undefined;
  const limit = Math.max(previous?.to ?? sentence.from, open - LONGEST_DESCRIPTION);
  let from = open;
  // A dose in brackets of its own does not end the description: "ketamine (0.5 mg/kg) (group K)".
  for (let depth = 0; from > limit; from--) {
    const word = words[from - 1];
    if (word === ')' && (from === open || isTrailing)) depth++;
    else if (word === '(' && depth > 0) depth--;
    else if (depth === 0 && OPENS_DESCRIPTION.has(word)) break;
  }
  return telling(passage, { from, to: open });
}

/** "group A (etomidate)" and "group A (n = 30) received etomidate". */
function describedAfter(passage: Passage, label: TokenRange, sentence: SentenceRange): TokenRange | undefined {
  const { words, closeOf } = passage;
  let next = words[label.to] === ')' ? label.to + 1 : label.to;
  let bracket: TokenRange | undefined;
  if (closeOf[next] > next) {
    const inside = { from: next + 1, to: closeOf[next] };
    if (!words.slice(inside.from, inside.to).includes('p')) bracket = telling(passage, inside);
    next = closeOf[next] + 1;
  }
  if (sentence.to - next < 2 || statesResult(passage, sentence)) return bracket;
  for (let skipped = 0; skipped < 4 && LEADS_TO_GIVING.has(words[next]); skipped++) next++;
  const isCode = isGroupCode(passage, label.to - 1) && !['and', 'or', ')', '.'].includes(words[next]);
  if (!GIVES.has(words[next]) && (bracket || !isCode)) return bracket;
  const from = GIVES.has(words[next]) ? next + 1 : next;
  let to = from;
  while (
    to < Math.min(sentence.to, from + LONGEST_DESCRIPTION) &&
    !ENDS_DESCRIPTION.has(words[to]) &&
    !GROUP_NOUNS.has(words[to]) &&
    !(GROUP_NOUNS.has(words[to + 1]) && labelAt(passage, to))
  )
    to++;
  return telling(passage, { from: bracket?.from ?? from, to }) ?? bracket;
}

function statesResult({ words }: Passage, { from, to, section }: SentenceRange): boolean {
  if (section === 'results' || to - from > LONGEST_DESCRIPTION * 10) return true;
  return words
    .slice(from, to)
    .some((word, i) => STATES_RESULT.has(word) || (word === 'p' && '<=>'.includes(words[from + i + 1])));
}

/** The range without the function words and signs at its ends, if it says more than how many were in the arm. */
export function telling({ lexemes }: Passage, range: TokenRange): TokenRange | undefined {
  let { from, to } = range;
  while (from < to && !lexemes[from].isContent && lexemes[from].word !== 'no') from++;
  while (to > from && !lexemes[to - 1].isContent) to--;
  const names = lexemes
    .slice(from, to)
    .some(
      ({ kind, isContent, word }) =>
        kind === 'word' && isContent && !COUNTS.has(word) && (!ARM_FILLER.has(word) || word === 'mg'),
    );
  return names ? { from, to } : undefined;
}
