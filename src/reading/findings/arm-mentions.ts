import type { Passage } from '../../text/passage.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type ArmName, addConcept, nameOf } from './arm-names.ts';
import { ARM_ROLES, DOSE_UNITS, GROUP_NOUNS, JOINERS, WITHOUT } from './arm-words.ts';
import type { Discourse } from './discourse.ts';
import { isGroupCode } from './labels.ts';

/** A place where a sentence names an arm. */
export interface ArmMention extends TokenRange {
  name: ArmName;
  /** Where the arm is described, if this is only its label: the "etomidate" of "group A". */
  described: TokenRange;
  /** It is what another arm is measured against: "than placebo", "compared with B". */
  isReference: boolean;
  /** What shows it to be an arm: a noun such as "group", the slot tagger or a list, or only a word of the question. */
  strength: 'group' | 'tagged' | 'word';
}

const NOT_IN_A_NAME = wordSet(`
  both two three four each all other either between among same any different respective treatment study age
  significant significantly compared than former latter entire whole full overall
`);
const LONGEST_GROUP_NAME = 5;

const REFERENCE_MARKERS = new PhraseTable({
  marker: `than, versus, vs, v, compared, comparing with, comparison with, comparison to, relative to, over, against,
    superior to, inferior to, noninferior to, similar to, comparable to, comparable with, equivalent to, differ from,
    differed from, different from, differently from, difference from, as opposed to, in contrast to, in contrast with,
    with respect to, unlike, but not, effective as, outperformed, exceeded, relation to, differ significantly from, differed significantly from, switch from,
    switched from, switching from, changing from, instead of, rather than, minus`,
});
const EARLIER_TIMES = wordSet('baseline before pre pretreatment preoperative pretest initial');
const MARKER_REACH = 12;
const CONTENT_BEFORE_REFERENCE = 2;
const FREE_BEFORE_REFERENCE = wordSet(`
  patients those subjects participants women men children infants received receiving treated given taking assigned
  randomized allocated group groups observed seen
`);

/**
 * The arms that a sentence names. `isNamed` adds tokens known to name one, such as the words of a question;
 * `outcome` is kept clear of them, since "morphine consumption" names no arm.
 */
export function findArmMentions(
  discourse: Discourse,
  sentenceIndex: number,
  isNamed?: (index: number) => boolean,
  outcomes: readonly TokenRange[] = [],
): ArmMention[] {
  const { passage, aliases } = discourse;
  const sentence = discourse.sentences[sentenceIndex];
  const marked = sentence.armTokens.slice();
  for (let index = sentence.from; isNamed && index < sentence.to; index++)
    if (isNamed(index)) marked[index - sentence.from] ||= 1;
  for (const { from, to } of [...outcomes, ...sentence.statistics.pValues]) {
    for (let index = from; index < to; index++)
      if (marked[index - sentence.from] === 1) marked[index - sentence.from] = 0;
  }
  const mentions: ArmMention[] = [];
  for (const range of runsOf(passage, sentence, marked)) {
    const name = nameOf(passage, aliases, range);
    for (const part of name.ranges) {
      for (let index = part.from; index < part.to; index++) {
        const concept = discourse.conceptAt[index];
        if (concept?.from === index && !WITHOUT.has(passage.words[index - 1])) addConcept(name, concept.concept.id);
      }
    }
    const isReference = followsMarker(discourse, range, mentions.at(-1), sentence);
    const level = Math.max(...sentence.armTokens.subarray(range.from - sentence.from, range.to - sentence.from));
    const strength = level === 2 ? 'group' : level === 1 ? 'tagged' : 'word';
    mentions.push({
      from: range.from,
      to: range.to,
      name,
      described: describedBy(discourse, range),
      isReference,
      strength,
    });
  }
  return mentions;
}

/** For each token of the sentence: 2 where grammar shows an arm ("the aspirin group"), 1 where a tagger or list does. */
export function markArmTokens(
  passage: Passage,
  tags: readonly string[],
  sentence: TokenRange,
  treatments: readonly TokenRange[],
): Uint8Array {
  const { words, lexemes } = passage;
  const marked = new Uint8Array(sentence.to - sentence.from);
  const mark = (from: number, to: number, level: number): void => {
    marked.fill(level, from - sentence.from, to - sentence.from);
  };
  for (const { from, to } of treatments) mark(from, to, 1);
  for (const { from, to, tag } of ARM_ROLES.findAll(passage, sentence)) {
    if (tag === 'inert' || (tag !== 'usual' && namesArm(passage, tags, from, to))) mark(from, to, 1);
  }
  for (let index = sentence.from; index < sentence.to; index++) {
    if (isGroupCode(passage, index))
      mark(GROUP_NOUNS.has(words[index - 1]) && index > sentence.from ? index - 1 : index, index + 1, 2);
    else if (GROUP_NOUNS.has(words[index]) && !(index + 1 < sentence.to && isGroupCode(passage, index + 1))) {
      let from = index;
      while (from > Math.max(sentence.from, index - LONGEST_GROUP_NAME) && continuesName(passage, tags, from - 1))
        from--;
      while (
        from < index &&
        (lexemes[from].kind === 'sign' ||
          (lexemes[from].kind === 'number' &&
            !isJoined(passage, from + 1) &&
            !DOSE_UNITS.has(words[from + 1]) &&
            from + 1 < index))
      )
        from++;
      if (from < index) mark(from, index + 1, 2);
      // "the A and B groups".
      if (
        from < index &&
        words[index].endsWith('s') &&
        words[from - 1] === 'and' &&
        from - 2 >= sentence.from &&
        continuesName(passage, tags, from - 2)
      )
        mark(from - 2, from - 1, 2);
    }
  }
  return marked;
}

/** "controls" and "the intervention" name arms; "glycaemic control" and "after the intervention" do not. */
function namesArm({ words }: Passage, tags: readonly string[], from: number, to: number): boolean {
  if (to - from > 1 || words[from] === 'controls') return true;
  const before = words[from - 1] === 'the' ? from - 2 : from - 1;
  if (words[to] === 'of' || words[to] === 'period') return false;
  if (['after', 'before', 'post', 'pre', '-', 'following', 'during', 'of'].includes(words[before])) return false;
  return words[from] !== 'control' || before < from - 1 || !/^(?:JJ|NN)/.test(tags[before] ?? '');
}

function continuesName(passage: Passage, tags: readonly string[], index: number): boolean {
  const { word, isContent, kind, shape } = passage.lexemes[index];
  if (kind === 'sign') return JOINERS.has(word);
  if (NOT_IN_A_NAME.has(word))
    return (word === 'treatment' || word === 'study') && passage.words[index + 1].at(-1) !== 's';
  if (isJoined(passage, index + 1) || WITHOUT.has(word) || (shape === 'X' && kind === 'word' && tags[index] !== 'IN'))
    return true;
  return isContent && !/^(?:VB[DZP]|RB|IN|JJR)/.test(tags[index]);
}

/** Marked tokens, joined across doses and "plus" into one mention each. */
function runsOf(passage: Passage, sentence: TokenRange, marked: Uint8Array): TokenRange[] {
  const { words, lexemes } = passage;
  const isDose = (index: number): boolean =>
    DOSE_UNITS.has(words[index])
      ? words[index] !== '%'
      : lexemes[index].kind === 'number' &&
        DOSE_UNITS.has(words[index + 1] === '-' ? words[index + 2] : words[index + 1]) &&
        words[index + 1] !== '%';
  const runs: TokenRange[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    if (!marked[index - sentence.from] || (SEPARATES.has(words[index]) && lexemes[index].shape !== 'XX')) continue;
    const last = runs.at(-1);
    let from = index;
    while (
      from > (last?.to ?? sentence.from) &&
      (isDose(from - 1) ||
        (WITHOUT.has(words[from - 1]) && words[from - 1] !== 'not') ||
        (words[from - 1] === '-' && WITHOUT.has(words[from - 2])))
    )
      from--;
    let to = index + 1;
    while (
      to < sentence.to &&
      (isDose(to) || words[to] === 'alone' || (words[to] === '/' && isDose(to - 1) && DOSE_UNITS.has(words[to + 1])))
    )
      to++;
    if (last && joins(passage, last.to, from)) last.to = to;
    else runs.push({ from, to });
    index = to - 1;
  }
  return runs;
}

const SEPARATES = wordSet('and or minus with , ; ( ) [ ] versus vs than compared');

function joins({ words }: Passage, from: number, to: number): boolean {
  if (GROUP_NOUNS.has(words[from - 1]) && from < to) return false;
  if (
    words[from] === 'with' &&
    (words[from - 1] === 'placebo' || words.slice(Math.max(0, from - 4), from).includes('comparing'))
  )
    return false;
  if (to - from > 3) return false;
  if (words[from] === 'to' && to === from + 1)
    return words.slice(Math.max(0, from - 5), from).some((word) => word === 'addition' || word === 'adding');
  const between = words.slice(from, to).join(' ');
  return (
    between === '' ||
    JOINERS.has(between) ||
    /^(?:with|combined with|in combination with|added to|together with|followed by|in addition to)$/.test(between)
  );
}

function describedBy({ passage, aliases }: Discourse, range: TokenRange): TokenRange {
  const { words } = passage;
  const from = GROUP_NOUNS.has(words[range.from]) && range.to - range.from > 1 ? range.from + 1 : range.from;
  const to = GROUP_NOUNS.has(words[range.to - 1]) && range.to - from > 1 ? range.to - 1 : range.to;
  const treated = words.slice(from, to).indexOf('treated');
  if (treated > 1 && words[from + treated - 1] === '-') return { from, to: from + treated - 1 };
  const meaning = aliases[from];
  if (meaning && aliases[to - 1] === meaning) {
    const bracket = words.slice(meaning.from, meaning.to).findIndex((word) => word === '(' || word === ')');
    return bracket > 0 ? { from: meaning.from, to: meaning.from + bracket } : meaning;
  }
  return from > range.from || ARM_ROLES.at(passage, from)?.tag === 'tested' ? range : { from, to };
}

function followsMarker(
  { passage, depth }: Discourse,
  range: TokenRange,
  previous: ArmMention | undefined,
  sentence: TokenRange,
): boolean {
  const { words, lexemes } = passage;
  let content = 0;
  for (let index = range.from - 1, steps = 0; index >= sentence.from && steps < MARKER_REACH; index--) {
    if (depth[index] > depth[range.from]) continue;
    steps++;
    // "RR (A:B)".
    if (words[index] === ':' && previous?.to === index && range.from === index + 1 && isJoined(passage, range.from))
      return true;
    // "than B and C" makes both references, and so does "than B (C)".
    if (previous && index < previous.to)
      return previous.isReference && content === 0 && !words.slice(previous.to, range.from).includes('had');
    if (words[index] === 'with' && previous && words[previous.from - 1] === 'comparing') return true;
    if (REFERENCE_MARKERS.at(passage, index, range.from)) return words[index] !== 'over' || range.from - index < 3;
    if (
      words[index] === ';' ||
      (words[index] === ',' && words[index + 1] !== 'and' && words[index + 1] !== 'or' && words[range.to] !== ',')
    )
      return false;
    const { kind, isContent, word } = lexemes[index];
    // In "compared with baseline in the aspirin group" the reference is a time.
    if (EARLIER_TIMES.has(word)) return false;
    if (kind === 'word' && isContent && !FREE_BEFORE_REFERENCE.has(word) && ++content > CONTENT_BEFORE_REFERENCE)
      return false;
  }
  return false;
}

/** The ids of the drugs named in a range. */
export function drugsIn({ conceptAt }: Discourse, { from, to }: TokenRange): string[] {
  return conceptAt
    .slice(from, to)
    .flatMap((named, i) => (named?.from === from + i && named.concept.group === 'chemical' ? [named.concept.id] : []));
}
