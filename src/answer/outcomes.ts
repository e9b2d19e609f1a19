import { outcomeRank } from '../reading/polarity/outcome-kind.ts';
import type { Role } from '../shapes/analysis.ts';
import type { OutcomeGroup } from '../shapes/answer.ts';
import { rangeOf } from '../text/tokens.ts';
import { type Excerpt, evidenceOf, onePerStudy } from './excerpts.ts';
import { isAdverse } from './harms.ts';
import { shareOfStems, stemsOf } from './topic.ts';
import { strongestFirst, totalWeight, type Weighing, weigh } from './verdict.ts';

/** The studies of one outcome, one excerpt each, and what they show. */
export interface WeighedOutcome extends Weighing {
  name: string;
  studies: Excerpt[];
}

/** The ranks that `outcomeRank` gives. */
const RANK = { death: 0, event: 1, unknown: 4, surrogate: 5 };
/** Deaths come first unless another outcome is this much better studied. */
const DEATH_FIRST = 3;

/** Beside this many other studies that could be read, those that could not are counted and not quoted. */
const ENOUGH_READ = 3;

function rankOf({ evidence: { finding }, record: { reading } }: Excerpt): number {
  return finding?.outcome ? outcomeRank(reading.passage, rangeOf(reading.passage, finding.outcome)) : RANK.unknown;
}

export const isDeath = (excerpt: Excerpt): boolean => rankOf(excerpt) === RANK.death;

export const isMajorEvent = (excerpt: Excerpt): boolean => rankOf(excerpt) <= RANK.event;

/** Whether a finding says if a treatment helps: its outcome is plainly good or bad, and no adverse effect. */
export function measuresBenefit(excerpt: Excerpt): boolean {
  const { direction, polarity, finding } = excerpt.evidence;
  const isKnown = direction === 'no-difference' ? rankOf(excerpt) !== RANK.unknown : polarity !== 'unclear';
  return !!direction && isKnown && !!finding?.outcome && !isAdverse(excerpt);
}

export const capitalised = (text: string): string =>
  /^\p{Ll}\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** Lists that share a key, in the order of their first members. Items without a key are left out. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

function outcomeKey(excerpt: Excerpt): string | undefined {
  const { finding } = excerpt.evidence;
  if (!finding?.outcome) return undefined;
  const { text, core, concept } = finding.outcome;
  if (finding.flags.includes('composite')) return stemsOf(text).sort().join(' ');
  if (isDeath(excerpt)) return 'death';
  return (
    concept?.id ||
    stemsOf(core?.text ?? text)
      .sort()
      .join(' ')
  );
}

/** Weighs the excerpts as one outcome. Of each study, the first counts. */
export function weighOutcome(excerpts: readonly Excerpt[], name?: string): WeighedOutcome {
  const studies = onePerStudy(excerpts);
  const weighing = weigh(studies);
  const own = weighing.lead.evidence.finding?.outcome?.text.replace(/["“”]/g, '');
  return { ...weighing, studies, name: capitalised(name ?? own ?? 'Main result') };
}

/** How much of an outcome's wording the title and the conclusions repeat, which is how authors mark their main one. */
function prominenceOf({ evidence: { finding }, record: { reading } }: Excerpt): number {
  const stems = stemsOf(finding?.outcome?.core?.text ?? finding?.outcome?.text ?? '');
  const shares = (role: Role): number[] =>
    reading.sentences.filter((sentence) => sentence.role === role).map((range) => shareOfStems(stems, reading, range));
  return Math.max(0, ...shares('title')) + Math.max(0, ...shares('conclusion'));
}

/** Of a study's findings, the one that says most for patients: deaths alone, or else the most prominent. */
export function mainResultOf(findings: readonly Excerpt[]): Excerpt[] {
  const whole = findings.filter(
    ({ evidence: { finding } }) => !finding?.flags.includes('composite') && !finding?.subgroup,
  );
  const deaths = whole.find((excerpt) => isDeath(excerpt) && excerpt.evidence.direction !== 'no-difference');
  const say = (excerpt: Excerpt): number => excerpt.relevance * (1 + prominenceOf(excerpt));
  const clinical = findings.filter((excerpt) => rankOf(excerpt) !== RANK.surrogate);
  const main = deaths ?? clinical.toSorted((a, b) => say(b) - say(a))[0];
  return main ? [{ ...main, relevance: findings[0].relevance }] : [];
}

const isSurrogate = ({ lead }: WeighedOutcome): boolean => rankOf(lead) === RANK.surrogate;

const priority = ({ lead, studies }: WeighedOutcome): number =>
  totalWeight(studies) * (isDeath(lead) ? DEATH_FIRST : 1);

/** Findings by their own outcomes: what matters to patients before surrogates, then the better studied first. */
export function weighByOutcome(excerpts: readonly Excerpt[]): WeighedOutcome[] {
  return groupBy(excerpts, outcomeKey)
    .map((group) => weighOutcome(group))
    .sort((a, b) => Number(isSurrogate(a)) - Number(isSurrogate(b)) || priority(b) - priority(a));
}

/** The studies in the order of showing. The strongest that differs comes second, so that no cut can hide it. */
export function showingOrder({ lead, agreeing, differing, studies }: WeighedOutcome): Excerpt[] {
  const dissent = differing.filter(({ evidence }) => !evidence.finding?.subgroup);
  const opposite = dissent.filter(({ evidence }) => evidence.direction !== 'no-difference');
  const read = strongestFirst([...agreeing, ...differing]);
  const unread = read.length < ENOUGH_READ ? strongestFirst(studies) : [];
  return [...new Set([lead, ...opposite.slice(0, 1), ...dissent.slice(0, 1), ...read, ...unread])];
}

export function toGroup(outcome: WeighedOutcome, most: number, order: Excerpt[] = showingOrder(outcome)): OutcomeGroup {
  const { name, verdict, polarity, studies } = outcome;
  const evidence = evidenceOf(onePerStudy(order).slice(0, most));
  return { outcome: name, verdict, polarity, evidence, more: studies.length - evidence.length || undefined };
}
