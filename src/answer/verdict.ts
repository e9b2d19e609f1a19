import type { Polarity } from '../shapes/analysis.ts';
import type { Evidence, Verdict } from '../shapes/answer.ts';
import type { Design } from '../shapes/document.ts';
import type { Excerpt } from './excerpts.ts';
import { isReview } from './records.ts';

/** What several studies of one outcome show together. */
export interface Weighing {
  verdict: Verdict;
  polarity: Polarity;
  /** Whether it can bear a yes or a no: its lead is precise, and is not rivalled by other or by unread results. */
  isFirm: boolean;
  /** Studies about as strong as those behind the verdict found something else. */
  isContested?: boolean;
  /** The study that the verdict rests on most. */
  lead: Excerpt;
  /** The other studies that could be read, by how they stand to the lead; strongest first. */
  agreeing: Excerpt[];
  differing: Excerpt[];
}

const DESIGN_WEIGHTS: Record<Design, number> = {
  guideline: 1,
  'meta-analysis': 2,
  'systematic-review': 2,
  'randomised-trial': 1,
  trial: 0.6,
  unknown: 0.2,
  cohort: 0.15,
  'case-control': 0.12,
  'cross-sectional': 0.08,
  review: 0.25,
  'case-report': 0.05,
  protocol: 0,
  animal: 0,
};

/** Precision grows with the root of a study's size. A study of unknown size counts as one of the usual size. */
const SIZE = { usual: 100, usualOfReview: 1000, largest: 10_000 };
const NARROWER_SHARE = 0.6;
const INCONCLUSIVE_SHARE = 0.4;
const SUBGROUP_SHARE = 0.4;
/** A review leads only if it answers the question nearly as squarely as the best study does. */
const REVIEW_RELEVANCE = 0.6;
/** The labelled studies must weigh this share of the unlabelled; more if none shows a change in the very outcome. */
const LEAST_READ = { usual: 0.25, weak: 1 };
const RECENT_YEARS = 5;
/** The opposite result makes a verdict `mixed` once it weighs this share of the leading one. */
const OPPOSITE_SHARE = 0.5;
/** One opposite result of this share forbids a plain yes. */
const REVERSAL_SHARE = 0.2;
/** A study that finds no significant difference may only be too small, so it contradicts an effect less. */
const NULL_SHARE = 0.7;

/** How much a study counts, by its design, its size and how surely it bears on the question. */
export function weightOf({ evidence, relevance, record, sentence }: Excerpt): number {
  const { design, sampleSize = isReview(design) ? SIZE.usualOfReview : SIZE.usual, finding } = evidence;
  const size = Math.sqrt(Math.min(sampleSize, SIZE.largest) / SIZE.usual);
  const isTrend = record.reading.discourse.sentences[sentence].qualifiers.some(({ tag }) => tag === 'trend');
  const isImprecise = evidence.direction === 'no-difference' && (isTrend || finding?.flags.includes('inconclusive'));
  const precision = isImprecise ? INCONCLUSIVE_SHARE : 1;
  return (
    DESIGN_WEIGHTS[design] *
    size *
    precision *
    relevance *
    (evidence.alsoAbout ? NARROWER_SHARE : 1) *
    (finding?.subgroup ? SUBGROUP_SHARE : 1)
  );
}

export const totalWeight = (excerpts: readonly Excerpt[]): number =>
  excerpts.reduce((total, excerpt) => total + weightOf(excerpt), 0);

export const strongestFirst = <Item extends Excerpt>(excerpts: readonly Item[]): Item[] =>
  excerpts.toSorted((a, b) => weightOf(b) - weightOf(a));

type Side = -1 | 0 | 1;

/** "Less pain" and "more pain relief" agree, so results are compared by polarity wherever all of them have one. */
function sidesOf(excerpts: readonly Excerpt[]): (excerpt: Excerpt) => Side {
  const byPolarity = excerpts.every(({ evidence }) => evidence.polarity !== 'unclear');
  return ({ evidence: { direction, polarity } }) => {
    if (direction === 'no-difference') return 0;
    return (byPolarity ? polarity === 'positive' : direction === 'increased') ? 1 : -1;
  };
}

/** The reviews that answer the question squarely and with some precision, from the last few years in which any did. */
function recentReviews(excerpts: readonly Excerpt[]): Excerpt[] {
  const bar = REVIEW_RELEVANCE * Math.max(...excerpts.map(({ relevance }) => relevance));
  const canLead = ({ design, finding, ownOutcome }: Evidence): boolean =>
    isReview(design) && !finding?.subgroup && !ownOutcome && !finding?.flags.includes('inconclusive');
  const reviews = excerpts.filter(({ evidence, relevance }) => canLead(evidence) && relevance >= bar);
  const latest = latestYear(reviews);
  return reviews.filter(({ evidence: { year = latest } }) => year >= latest - RECENT_YEARS);
}

/** Whether a quote with no label, read as a whole, points the way of the lead. */
const seconds = ({ record, sentence }: Excerpt, { evidence }: Excerpt): boolean =>
  record.reading.sentences[sentence].polarity === evidence.polarity;

const latestYear = (excerpts: readonly Excerpt[]): number =>
  Math.max(0, ...excerpts.map(({ evidence }) => evidence.year ?? 0));

/** A study that a review may already hold has no vote of its own. Without dates, it may. */
function votersAmong(excerpts: readonly Excerpt[], reviews: readonly Excerpt[]): Excerpt[] {
  if (reviews.length === 0) return [...excerpts];
  const since = latestYear(reviews) || Infinity;
  return excerpts.filter((excerpt) => reviews.includes(excerpt) || (excerpt.evidence.year ?? 0) >= since);
}

const isLargeTrial = ({ evidence: { design, sampleSize = 0, ownOutcome, finding } }: Excerpt): boolean =>
  design === 'randomised-trial' && sampleSize >= SIZE.largest && !ownOutcome && !finding?.subgroup;

/** Weighs one excerpt from each study. The best recent review leads, then the studies since; nothing is pooled. */
export function weigh(excerpts: readonly Excerpt[]): Weighing {
  const sorted = strongestFirst(excerpts);
  const read = sorted.filter(({ evidence }) => evidence.direction);
  const unread = sorted.filter(({ evidence }) => !evidence.direction);
  // A few labels that could be read do not speak for stronger studies that could not.
  const isWeak = read.every(({ evidence }) => evidence.ownOutcome || evidence.direction === 'no-difference');
  const least = isWeak ? LEAST_READ.weak : LEAST_READ.usual;
  if (read.length === 0 || totalWeight(read) < least * totalWeight(unread))
    return { verdict: 'unclear', polarity: 'unclear', isFirm: false, lead: sorted[0], agreeing: [], differing: [] };
  const sideOf = sidesOf(read);
  const reviews = recentReviews(read);
  const voters = votersAmong(read, reviews);
  const support = (side: Side): number =>
    totalWeight(voters.filter((excerpt) => sideOf(excerpt) === side)) * (side === 0 ? NULL_SHARE : 1);
  const lead = (reviews.length > 0 ? reviews : voters).reduce((best, next) =>
    support(sideOf(next)) > support(sideOf(best)) ? next : best,
  );
  const side = sideOf(lead);
  // Even a study that a review holds counts here: so much on the other side means that something was misread.
  const inAll = (of: Side): number => totalWeight(read.filter((excerpt) => sideOf(excerpt) === of));
  const isOpposed = Math.min(inAll(1), inAll(-1)) > OPPOSITE_SHARE * inAll(side);
  const isLoneNull =
    side === 0 &&
    read
      .filter((excerpt) => sideOf(excerpt) === 0)
      .every(({ evidence }) => evidence.alsoAbout || evidence.finding?.flags.includes('association'));
  // Here the match counts for little: a large trial on this very question that found nothing forbids a plain yes.
  const standing = (studies: readonly Excerpt[]): number =>
    totalWeight(studies.map((excerpt) => ({ ...excerpt, relevance: excerpt.closeness ?? excerpt.relevance })));
  const isReversed =
    side !== 0 &&
    voters.some((excerpt) => sideOf(excerpt) === -side && weightOf(excerpt) > REVERSAL_SHARE * support(side));
  // A null review does not silence large trials that found an effect, nor a cohort the larger trial that found none.
  const isChallenged = read.some(
    (excerpt) =>
      sideOf(excerpt) !== side &&
      isLargeTrial(excerpt) &&
      (side === 0 || lead.evidence.finding?.flags.includes('association')),
  );
  const isContested =
    isReversed ||
    isChallenged ||
    standing(voters.filter((excerpt) => sideOf(excerpt) !== side && !excerpt.evidence.ownOutcome)) >
      OPPOSITE_SHARE * standing(voters.filter((excerpt) => sideOf(excerpt) === side));
  const isShaky =
    isLoneNull ||
    isContested ||
    lead.evidence.finding?.flags.includes('inconclusive') ||
    (side === 0 && Math.max(support(1), support(-1)) > OPPOSITE_SHARE * support(0));
  const isOutweighed = Math.max(support(1), support(0), support(-1)) > support(side);
  const others = read.filter((excerpt) => excerpt !== lead);
  const { direction = 'unclear', polarity } = lead.evidence;
  return {
    ...(isOpposed || isOutweighed ? { verdict: 'mixed', polarity: 'unclear' } : { verdict: direction, polarity }),
    isContested,
    isFirm: !isShaky && totalWeight(read) > totalWeight(unread.filter((excerpt) => !seconds(excerpt, lead))),
    lead,
    agreeing: others.filter((excerpt) => sideOf(excerpt) === side),
    differing: others.filter((excerpt) => sideOf(excerpt) !== side),
  };
}
