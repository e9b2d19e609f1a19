import { LinearModel } from '../../learn/linear.ts';
import {
  hasQualifier,
  isWithinArm,
  labelOf,
  opposite,
  oppositePolarity,
  subgroupOf,
  toFinding,
} from '../../reading/findings/finding.ts';
import { type Judgement, judge } from '../../reading/findings/judge.ts';
import { populationStems, statesComparison } from '../../reading/findings/places.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Slot } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { type Alignment, align, candidatesOf } from './candidates.ts';
import { comparatorFit, patientFit, treatmentFit } from './fit.ts';
import { type Judged, relevanceFeatures } from './relevance.ts';
import { termsIn } from './terms.ts';
import type { MatchedFinding, StudyMatch } from './types.ts';

/** A study misses a slot that it fits less well than this. */
const LEAST_FIT: Record<Slot, number> = {
  population: 0.5,
  problem: 0.5,
  intervention: 0.3,
  comparator: 0.25,
  outcome: 0.3,
};
/** A subgroup's result ranks below the whole trial's, unless the question is about that subgroup. */
const SUBGROUP_DISCOUNT = 0.2;

const NO_COMPARISON_DISCOUNT = 0.4;
/** A statement whose two signs differ by less than this share gives none. */
const UNSIGNED = 0.3;
const BORROWED = 0.9;

interface Weighed extends Judged {
  subgroup?: TokenRange;
  relevance: number;
}

/** The statements of a study that may answer the question, and those on other outcomes, each with its direction. */
export function judgedCandidates(alignment: Alignment, knowledge: Knowledge): { asked: Judged[]; others: Judged[] } {
  const { discourse } = alignment.reading;
  const judged = candidatesOf(alignment, knowledge)
    .filter((candidate) => isAboutPair(alignment, candidate))
    .map((candidate) => ({
      ...candidate,
      judgement: judge(discourse, candidate.statement, candidate.sense, knowledge),
    }));
  const compares = ({ statement }: Judged): boolean => statesComparison(discourse, statement);
  if (alignment.overlays.outcome.length === 0) return { asked: judged.filter(compares), others: [] };
  const isAsked = ({ located }: Judged): boolean => located !== undefined && located.coverage >= LEAST_FIT.outcome;
  return {
    asked: judged.filter(isAsked),
    others: judged.filter((candidate) => !isAsked(candidate) && compares(candidate)),
  };
}

/** A result of another drug, or of two arms that the question puts on one side, is not a result of the pair asked about. */
function isAboutPair({ reading, pair, overlays }: Alignment, { statement }: Pick<Judged, 'statement'>): boolean {
  const { subject, reference, arms } = statement;
  if (
    overlays.intervention.length === 0 ||
    (arms.some(({ side }) => side > 0) && !(subject && subject.side === reference?.side && !pair.comparator))
  )
    return true;
  const isDrug = (range: TokenRange): boolean =>
    reading.discourse.conceptAt.slice(range.from, range.to).some((named) => named?.concept.group === 'chemical');
  if (!pair.comparator)
    return subject
      ? (subject.side > 0 && subject.side !== reference?.side) ||
          (subject.name.role !== undefined && !reference && pair.tested > 0)
      : pair.tested > 0;
  return !(subject?.side === 0 && isDrug(subject.described));
}

/** How a study stands to a question: which slots it fits, and what it found. */
export function matchStudy(frame: Frame, reading: Reading, knowledge: Knowledge): StudyMatch {
  const alignment = align(frame, reading, knowledge);
  const { overlays } = alignment;
  const { asked, others } = judgedCandidates(alignment, knowledge);
  const fit: StudyMatch['fit'] = {};
  if (overlays.population.length > 0) fit.population = patientFit(alignment, overlays.population);
  if (overlays.problem.length > 0) fit.problem = patientFit(alignment, overlays.problem);
  if (overlays.intervention.length > 0) fit.intervention = treatmentFit(alignment, overlays.intervention);
  if (overlays.comparator.length > 0) fit.comparator = comparatorFit(alignment);
  if (overlays.outcome.length > 0) fit.outcome = Math.max(0, ...asked.map(({ located }) => located?.coverage ?? 0));
  const misses = (Object.keys(fit) as Slot[]).filter((slot) => (fit[slot] ?? 1) < LEAST_FIT[slot]);
  return { fit, misses, findings: ranked(alignment, asked, knowledge), others: ranked(alignment, others, knowledge) };
}

function ranked(alignment: Alignment, candidates: readonly Judged[], knowledge: Knowledge): MatchedFinding[] {
  const { discourse, passage, sentences } = alignment.reading;
  const model = new LinearModel<'answers' | 'other'>(knowledge.weights('relevance'));
  const population = candidates.length > 0 ? populationStems(passage, sentences) : new Set<string>();
  const weighed = candidates.map((candidate): Weighed => {
    const subgroup = subgroupOf(discourse, candidate.statement, population);
    const learnt = model.probabilities(relevanceFeatures(alignment, candidate, candidates)).answers;
    const comparesArms =
      !isWithinArm(discourse, candidate.statement) && !hasQualifier(discourse, candidate.statement, 'atBaseline');
    return {
      ...candidate,
      subgroup,
      relevance: learnt * subgroupWeight(alignment, subgroup) * (comparesArms ? 1 : NO_COMPARISON_DISCOUNT),
    };
  });
  return weighed
    .sort((a, b) => b.relevance - a.relevance)
    .map((candidate) => matched(alignment, { ...candidate, judgement: withBorrowedSign(candidate, weighed) }));
}

/** "Pain differed (P = .01)" takes its sign from another statement on the same outcome, such as the conclusion. */
function withBorrowedSign(candidate: Weighed, all: readonly Weighed[]): Judgement {
  const { judgement, located } = candidate;
  const lean = ({ increased, decreased }: Judgement): number =>
    Math.abs(increased - decreased) / (increased + decreased);
  if (!located || lean(judgement) > UNSIGNED) return judgement;
  const lender = all.find(
    (other) =>
      other.located?.overlay === located.overlay &&
      other.located.coverage >= located.coverage * 0.7 &&
      other.judgement['no-difference'] < 0.5 &&
      lean(other.judgement) > UNSIGNED,
  );
  if (!lender) return judgement;
  const scale = ((1 - judgement['no-difference']) / (1 - lender.judgement['no-difference'])) * BORROWED;
  return { ...judgement, increased: lender.judgement.increased * scale, decreased: lender.judgement.decreased * scale };
}

function subgroupWeight({ overlays, reading }: Alignment, subgroup: TokenRange | undefined): number {
  if (!subgroup) return 1;
  const { from } = reading.sentences.findLast((sentence) => sentence.from <= subgroup.from) ?? subgroup;
  const limits = { from: Math.max(from, subgroup.from - 8), to: subgroup.to };
  const isAsked = [...overlays.population, ...overlays.problem, ...overlays.outcome].some(({ terms, cover }) => {
    const inTitle = reading.sentences[0].role === 'title' ? termsIn(cover, reading.sentences[0]) : 0;
    return termsIn(cover, limits) & terms.telling & ~inTitle;
  });
  return isAsked ? 1 / SUBGROUP_DISCOUNT : SUBGROUP_DISCOUNT;
}

function matched(
  { reading, pair }: Alignment,
  { statement, sense, judgement, subgroup, relevance }: Weighed,
): MatchedFinding {
  const { discourse, arms: studyArms } = reading;
  const asked = labelOf(judgement, sense.valence);
  const flipped =
    (statement.reference ? statement.orientation : pair.tested) < 0 &&
    !(pair.tested > 0 && statement.subject?.name.role === 'inert');
  const named = (side: number): TokenRange | undefined =>
    statement.arms.find((arm) => arm.side === side && arm.name.role !== 'tested')?.described;
  const own = flipped ? -1 : 1;
  const direction = own * sense.turn < 0 ? opposite(asked.direction) : asked.direction;
  const figures =
    statement.figures && flipped
      ? { ...statement.figures, intervention: statement.figures.comparator, comparator: statement.figures.intervention }
      : statement.figures;
  const finding = toFinding(
    discourse,
    { ...statement, figures },
    {
      label: { ...asked, direction, polarity: flipped ? oppositePolarity(asked.polarity) : asked.polarity },
      design: reading.study.design,
      intervention: named(own) ?? (own === pair.tested ? studyArms.tested : studyArms.comparator)?.described,
      comparator:
        named(-own) ??
        statement.reference?.described ??
        (own === pair.tested ? studyArms.comparator : studyArms.tested)?.described,
      subgroup,
    },
  );
  return {
    finding,
    sentence: statement.sentence,
    direction: asked.direction,
    polarity: asked.polarity,
    flipped,
    relevance: Math.min(1, relevance),
  };
}
