import { abbreviationUses } from '../../text/abbreviations.ts';
import type { Passage } from '../../text/passage.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { SentenceRange } from '../../text/sentences.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { ARM_ROLES, GROUP_NOUNS } from './arm-words.ts';

/** For each token, the stretch that it stands for elsewhere in the text, if it is a short name. */
export type Aliases = readonly (TokenRange | undefined)[];

const GIVES = wordSet(`
  received receiving receive receives underwent undergoing given treated took used had got consumed performed
  administered comprised consisted participated followed attended : =
`);
const LEADS_TO_GIVING = wordSet('was were , patients subjects participants women children who which also additionally');
const OPENS_DESCRIPTION = wordSet(`
  or either , ; : ) receive received receiving undergo underwent versus vs into assigned allocated randomized
  compared between whereas while
`);
const ENDS_DESCRIPTION = wordSet('; while whereas . versus vs');
const NOT_LABELS = wordSet('each both two three four same other one per age this that either between all treatment');
const LONGEST_DESCRIPTION = 18;

const ENDPOINTS = new PhraseTable({
  primary: `primary outcome, primary end point, primary endpoint, primary end-point, primary composite outcome,
    primary composite end point, primary composite endpoint, primary efficacy end point, primary efficacy endpoint,
    primary efficacy outcome, primary outcome measure, main outcome, main outcome measure, primary study end point,
    primary-outcome, primary event, composite end point, composite endpoint, composite outcome, combined end point`,
  safety: 'primary safety outcome, primary safety end point, primary safety endpoint, principal safety outcome',
});

/** Resolves abbreviations, the labels of arms ("group A", "the control group") and "the primary outcome". */
export function resolveAliases(passage: Passage, closeOf: Int32Array): Aliases {
  const aliases = new Array<TokenRange | undefined>(passage.count).fill(undefined);
  for (const use of abbreviationUses(passage)) aliases.fill(use.abbreviation.long, use.from, use.to);
  resolveLabels(passage, closeOf, aliases);
  resolveEndpoints(passage, aliases);
  return aliases;
}

/** Whether this token labels an arm: the "A" of "group A" or of "groups B and A". */
export function isGroupCode({ words, lexemes }: Passage, index: number): boolean {
  const { shape, word, value } = lexemes[index];
  if (!(shape === 'd' ? value < 10 : /^XX?d?$/.test(shape) && word.length <= 5)) return false;
  if (words[index - 1] === 'and' && GROUP_NOUNS.has(words[index - 3]))
    return lexemes[index - 2].shape === shape && words[index + 1] !== '%' && word.length <= 3;
  if (GROUP_NOUNS.has(words[index - 1]) || (words[index - 1] === '-' && GROUP_NOUNS.has(words[index - 2]))) return true;
  for (let before = index - 1; before >= Math.max(1, index - 6); before--) {
    if (words[before] === 'groups' || words[before] === 'arms') return before < index - 2 && words[index + 1] !== '%';
    if (words[before] !== 'and' && words[before] !== ',' && words[before].length > 3) break;
  }
  return false;
}

/** The whole label around a token that names an arm, as in "group A" and "intervention group". */
function labelAt(passage: Passage, index: number): TokenRange | undefined {
  const { words, lexemes } = passage;
  if (isGroupCode(passage, index))
    return { from: GROUP_NOUNS.has(words[index - 1]) ? index - 1 : index, to: index + 1 };
  if (GROUP_NOUNS.has(words[index + 1]) && lexemes[index].kind === 'word' && lexemes[index].isContent) {
    return NOT_LABELS.has(words[index]) && words[index] !== 'treatment' ? undefined : { from: index, to: index + 2 };
  }
  const isBareCode =
    lexemes[index].shape === 'XX' ||
    words[index] === 'control' ||
    words[index] === 'controls' ||
    words[index] === 'intervention';
  const standsAlone = words[index - 1] === '(' && (words[index + 1] === ')' || words[index + 2] === 'n');
  return isBareCode && standsAlone ? { from: index, to: index + 1 } : undefined;
}

function resolveLabels(passage: Passage, closeOf: Int32Array, aliases: (TokenRange | undefined)[]): void {
  const meanings = new Map<string, TokenRange>();
  const labels: number[] = [];
  for (const sentence of passage.sentences) {
    for (let index = sentence.from; index < sentence.to; index++) {
      const label = labelAt(passage, index);
      if (!label) continue;
      labels.push(index);
      const key = passage.lexemes[index].lemma;
      if (meanings.has(key) || aliases[index] || sentence.section === 'conclusion') continue;
      const meaning = describedBefore(passage, label, sentence) ?? describedAfter(passage, label, sentence, closeOf);
      if (meaning && isOnlyLabel(passage, index)) meanings.set(key, meaning);
    }
  }
  if (meanings.size === 0) return;
  for (const index of labels) aliases[index] ??= meanings.get(passage.lexemes[index].lemma);
  passage.lexemes.forEach(({ shape, word, lemma }, index) => {
    if (shape === 'XX' || word === 'controls') aliases[index] ??= meanings.get(lemma);
  });
}

/** "The aspirin group" and "the sham acupuncture group" name their treatment, and need no other meaning. */
function isOnlyLabel(passage: Passage, index: number): boolean {
  const { shape, kind } = passage.lexemes[index];
  if (kind === 'number' || /^XX?d?$/.test(shape) || ARM_ROLES.at(passage, index)) return true;
  return !passage.lexemes[index - 1]?.isContent && passage.words[index - 1] !== '-' && passage.words[index + 2] !== '(';
}

/** "…etomidate (group A, n = 30)". */
function describedBefore(passage: Passage, label: TokenRange, sentence: TokenRange): TokenRange | undefined {
  const { words } = passage;
  let open = label.from - 1;
  if (words[open] === 'the') open--;
  if (words[open - 3] === 'n' && words[open - 2] === '=') open -= 4;
  if (words[open] !== '(' && words[open] !== '[') return undefined;
  if (words[label.to] === ':' || words[label.to] === '=') return undefined;
  let to = open;
  // A dose in brackets of its own: "ketamine (0.5 mg/kg) (group K)".
  if (words[to - 1] === ')')
    while (to > Math.max(sentence.from, open - 12) && words[to] + words[to + 1] !== '((' && words[--to] !== '(');
  let from = to;
  while (from > Math.max(sentence.from, to - LONGEST_DESCRIPTION) && !OPENS_DESCRIPTION.has(words[from - 1])) from--;
  return withoutEdges(passage, { from, to });
}

/** "group A (etomidate)" and "group A (n = 30) received etomidate". */
function describedAfter(
  passage: Passage,
  label: TokenRange,
  sentence: SentenceRange,
  closeOf: Int32Array,
): TokenRange | undefined {
  const { words, lexemes } = passage;
  let next = label.to;
  let bracket: TokenRange | undefined;
  if (closeOf[next] > next) {
    const inside = { from: next + 1, to: closeOf[next] };
    const names = lexemes
      .slice(inside.from, inside.to)
      .some(
        ({ kind, word }) =>
          kind === 'word' && word.length > 3 && !/^(?:patients|mean|subjects|cases|median|versus|range)$/.test(word),
      );
    if (names && !words.slice(inside.from, inside.to).includes('p')) bracket = inside;
    next = closeOf[next] + 1;
  }
  if (sentence.to - next < 2 || sentence.section === 'results') return bracket;
  for (let skipped = 0; skipped < 4 && LEADS_TO_GIVING.has(words[next]); skipped++) next++;
  if (!GIVES.has(words[next]) || (words[next] === 'had' && !isGroupCode(passage, label.to - 1))) return bracket;
  let to = next + 1;
  while (
    to < Math.min(sentence.to, next + LONGEST_DESCRIPTION) &&
    !ENDS_DESCRIPTION.has(words[to]) &&
    labelAt(passage, to) === undefined &&
    !GROUP_NOUNS.has(words[to])
  )
    to++;
  return withoutEdges(passage, { from: bracket?.from ?? next + 1, to }) ?? bracket;
}

/** The range without the function words and signs at its ends. */
export function withoutEdges({ lexemes }: Passage, range: TokenRange): TokenRange | undefined {
  let { from, to } = range;
  while (from < to && !lexemes[from].isContent && lexemes[from].word !== 'no') from++;
  while (to > from && !lexemes[to - 1].isContent) to--;
  return from < to ? { from, to } : undefined;
}

const DEFINES = wordSet('was were is : of ( ,');
const LONGEST_ENDPOINT = 30;

function resolveEndpoints(passage: Passage, aliases: (TokenRange | undefined)[]): void {
  const { words, lexemes } = passage;
  const meanings = new Map<string, TokenRange>();
  for (const sentence of passage.sentences) {
    for (const endpoint of ENDPOINTS.findAll(passage, sentence)) {
      const known = meanings.get(endpoint.tag);
      if (known) aliases.fill(known, endpoint.from, endpoint.to);
      if (known || !DEFINES.has(words[endpoint.to]) || sentence.section === 'results') continue;
      let to = endpoint.to + 1;
      while (
        to < Math.min(sentence.to, endpoint.to + LONGEST_ENDPOINT) &&
        words[to] !== ';' &&
        words[to] !== 'secondary'
      )
        to++;
      const meaning = withoutEdges(passage, { from: endpoint.to + 1, to });
      const statesResult = lexemes
        .slice(endpoint.to, to)
        .some(({ word }) => word === 'p' || word === 'occurred' || word === 'than');
      if (meaning && !statesResult) meanings.set(endpoint.tag, meaning);
    }
  }
}

/** Whether the range says only "the primary outcome" or the like, and if so where that stands. */
export const endpointsIn = (passage: Passage, range: TokenRange): TokenRange[] => ENDPOINTS.findAll(passage, range);
