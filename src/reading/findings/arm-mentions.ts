import type { TokenRange } from '../../text/tokens.ts';
import { type ArmName, addConcept, nameOf } from './arm-names.ts';
import { armRuns } from './arm-runs.ts';
import { ARM_MARK } from './arm-tokens.ts';
import { ARM_ROLES, GROUP_NOUNS, WITHOUT } from './arm-words.ts';
import type { Discourse } from './discourse.ts';
import { isReference } from './references.ts';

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

/** By `ARM_MARK`. */
const STRENGTHS = ['word', 'tagged', 'group'] as const;

/**
 * The arms that a sentence names. `isNamed` adds tokens known to name one, such as the words of a question.
 * Outcomes are kept clear of them, since "morphine consumption" names no arm.
 */
export function findArmMentions(
  discourse: Discourse,
  sentenceIndex: number,
  isNamed?: (index: number) => boolean,
  outcomes: readonly TokenRange[] = [],
): ArmMention[] {
  const sentence = discourse.sentences[sentenceIndex];
  const { armTokens, from: offset } = sentence;
  const marks = isNamed
    ? armTokens.map((mark, at) => mark || (isNamed(offset + at) ? ARM_MARK.tagged : ARM_MARK.none))
    : armTokens.slice();
  for (const { from, to } of [...outcomes, ...sentence.statistics.pValues]) {
    for (let at = from - offset; at < to - offset; at++) if (marks[at] === ARM_MARK.tagged) marks[at] = ARM_MARK.none;
  }
  const mentions: ArmMention[] = [];
  for (const run of armRuns(discourse.passage, sentence, marks)) {
    mentions.push({
      from: run.from,
      to: run.to,
      name: nameWithConcepts(discourse, run),
      described: describedBy(discourse, run),
      isReference: isReference(discourse, run, mentions.at(-1), sentence),
      strength: STRENGTHS[armTokens.subarray(run.from - offset, run.to - offset).reduce((a, b) => Math.max(a, b))],
    });
  }
  return mentions;
}

function nameWithConcepts({ passage, aliases, conceptAt }: Discourse, range: TokenRange): ArmName {
  const name = nameOf(passage, aliases, range);
  for (const part of name.ranges) {
    for (let index = part.from; index < part.to; index++) {
      const named = conceptAt[index];
      if (named?.from === index && !WITHOUT.has(passage.words[index - 1])) addConcept(name, named.concept.id);
    }
  }
  return name;
}

/** The words to show for an arm: without "group" or "-treated patients", and for a label what it stands for. */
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

/** The ids of the drugs named in a range. */
export function drugsIn({ conceptAt }: Discourse, { from, to }: TokenRange): string[] {
  const ids: string[] = [];
  for (let index = from; index < to; index++) {
    const named = conceptAt[index];
    if (named?.from === index && named.concept.group === 'chemical') ids.push(named.concept.id);
  }
  return ids;
}
