import { LinearModel } from '../../learn/linear.ts';
import { labelOf } from '../../reading/findings/finding.ts';
import { isWithinArm } from '../../reading/findings/flags.ts';
import type { Judgement } from '../../reading/findings/judge.ts';
import { isOverruled } from '../../reading/findings/overruled.ts';
import type { Statement } from '../../reading/findings/statement.ts';
import { populationStems, subgroupOf } from '../../reading/findings/subgroups.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import type { Overlay } from './arms.ts';
import type { Alignment } from './candidates.ts';
import { type Judged, relevanceFeatures } from './relevance.ts';
import { termsIn } from './terms.ts';

/** A subgroup's result ranks below the whole trial's, unless the question is about that subgroup. */
const SUBGROUP_DISCOUNT = 0.04;
const ASKED_SUBGROUP_WEIGHT = 8;
const UNLABELLED_DISCOUNT = 0.4;
/** The words that pick a subgroup may stand just before it: "children under two, a prespecified subgroup". */
const BEFORE_SUBGROUP = 8;
/** For a statement that is no comparison of the two arms asked about. */
const ASIDE_DISCOUNT = 0.2;
/** A statement whose two signs differ by less than this share gives none. */
const UNSIGNED = 0.3;
/** A statement lends its sign only if it names nearly as much of the outcome, and the loan costs some confidence. */
const LOAN = { coverage: 0.7, confidence: 0.9 };

export interface Ranked extends Judged {
  subgroup?: TokenRange;
  overruled: boolean;
  relevance: number;
}

/** A study's statements, the likeliest to answer the question first. */
export function rank(alignment: Alignment, candidates: readonly Judged[], knowledge: Knowledge): Ranked[] {
  if (candidates.length === 0) return [];
  const { discourse } = alignment.reading;
  const model = new LinearModel<'answers' | 'other'>(knowledge.weights('relevance'));
  const population = populationStems(alignment.reading);
  const ranked = candidates.map((candidate): Ranked => {
    const { statement } = candidate;
    const subgroup = subgroupOf(discourse, statement, population);
    const learnt = model.probabilities(relevanceFeatures(alignment, candidate, candidates)).answers;
    const rivals = candidates.filter(
      ({ located }) => located && candidate.located && located.coverage >= candidate.located.coverage,
    );
    const isLabelled = labelOf(discourse, statement, candidate.judgement, 0).direction !== undefined;
    const overruled = isOverruled(discourse, candidate, rivals);
    const isAside =
      overruled ||
      isWithinArm(discourse, statement) ||
      (isOfAnotherArm(statement) && rivals.some((rival) => rival.statement.arms.some(({ side }) => side > 0)));
    return {
      ...candidate,
      subgroup,
      overruled,
      relevance:
        learnt *
        subgroupWeight(alignment, subgroup, statement.outcome) *
        (isAside ? ASIDE_DISCOUNT : isLabelled ? 1 : UNLABELLED_DISCOUNT),
    };
  });
  ranked.sort((a, b) => b.relevance - a.relevance);
  return ranked.map((candidate) => ({ ...candidate, judgement: withBorrowedSign(candidate, ranked) }));
}

const isOfAnotherArm = ({ subject, arms }: Statement): boolean =>
  subject?.side === 0 && subject.strength !== 'word' && !arms.some(({ side }) => side > 0);

function subgroupWeight(
  { overlays, reading }: Alignment,
  subgroup: TokenRange | undefined,
  outcome: TokenRange,
): number {
  if (!subgroup) return 1;
  const { from } = reading.sentences.findLast((sentence) => sentence.from <= subgroup.from) ?? subgroup;
  const limits = { from: Math.max(from, subgroup.from - BEFORE_SUBGROUP), to: subgroup.to };
  const names = ({ terms, cover }: Overlay, range: TokenRange): boolean => {
    const inTitle = reading.sentences[0].role === 'title' ? termsIn(cover, reading.sentences[0]) : 0;
    return (termsIn(cover, range) & terms.telling & ~inTitle) !== 0;
  };
  const isAsked =
    [...overlays.population, ...overlays.problem].some((overlay) => names(overlay, limits)) ||
    (!overlaps(subgroup, outcome) && overlays.outcome.some((overlay) => names(overlay, subgroup)));
  return isAsked ? ASKED_SUBGROUP_WEIGHT : SUBGROUP_DISCOUNT;
}

const isSigned = ({ increased, decreased }: Judgement): boolean =>
  Math.abs(increased - decreased) > UNSIGNED * (increased + decreased);

/** "Pain differed (P = .01)" takes its sign from another statement on the same outcome, such as the conclusion. */
function withBorrowedSign({ judgement, located }: Ranked, all: readonly Ranked[]): Judgement {
  if (!located || isSigned(judgement)) return judgement;
  const lender = all.find(
    (other) =>
      other.located?.overlay === located.overlay &&
      other.located.coverage >= located.coverage * LOAN.coverage &&
      other.judgement['no-difference'] < 0.5 &&
      isSigned(other.judgement),
  )?.judgement;
  if (!lender) return judgement;
  const scale = ((1 - judgement['no-difference']) / (1 - lender['no-difference'])) * LOAN.confidence;
  return { ...judgement, increased: lender.increased * scale, decreased: lender.decreased * scale };
}
