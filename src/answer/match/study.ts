import { judge } from '../../reading/findings/judge.ts';
import { isAtBaseline, statesComparison } from '../../reading/findings/places.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Slot } from '../../shapes/analysis.ts';
import { once } from '../../text/memo.ts';
import { isAboutPair } from './arms.ts';
import { type Alignment, align, candidatesOf } from './candidates.ts';
import { comparatorFit, patientFit, treatmentFit } from './fit.ts';
import { toMatched } from './matched.ts';
import type { Located } from './outcome.ts';
import { rank } from './rank.ts';
import type { Judged } from './relevance.ts';
import type { MatchedFinding, StudyMatch } from './types.ts';

/** A study misses a slot that it fits less well than this. */
const LEAST_FIT: Record<Slot, number> = {
  population: 0.5,
  problem: 0.5,
  intervention: 0.3,
  comparator: 0.25,
  outcome: 0.3,
};

/** One item of a long list of outcomes is as good as a third of a short outcome. */
const outcomeFit = ({ coverage, weight }: Located): number => Math.max(coverage, Math.min(weight, 3) / 5);

/** The statements of a study that may answer the question, and those on other outcomes, each with its direction. */
export function judgedCandidates(alignment: Alignment, knowledge: Knowledge): { asked: Judged[]; others: Judged[] } {
  const { reading, overlays, pair } = alignment;
  const { discourse } = reading;
  const judged = candidatesOf(alignment, knowledge)
    .filter(({ statement }) => overlays.intervention.length === 0 || isAboutPair(reading, pair, statement))
    .map(({ statement, sense, located }) => ({
      statement,
      sense,
      located,
      judgement: judge(discourse, statement, sense, knowledge),
    }));
  const compares = ({ statement }: Judged): boolean => statesComparison(discourse, statement);
  if (overlays.outcome.length === 0) return { asked: judged.filter(compares), others: [] };
  const isAsked = ({ located, statement }: Judged): boolean =>
    located !== undefined &&
    outcomeFit(located) >= LEAST_FIT.outcome &&
    (!isAtBaseline(discourse, statement) || located.overlay.terms.passage.words.includes('baseline'));
  return {
    asked: judged.filter(isAsked),
    others: judged.filter((candidate) => !isAsked(candidate) && compares(candidate)),
  };
}

/** How a study stands to a question: which slots it fits, and what it found. */
export function matchStudy(frame: Frame, reading: Reading, knowledge: Knowledge): StudyMatch {
  const alignment = align(frame, reading, knowledge);
  const { overlays } = alignment;
  const { asked, others } = judgedCandidates(alignment, knowledge);
  const fit: StudyMatch['fit'] = {};
  if (overlays.population.length > 0) fit.population = patientFit(alignment, overlays.population, knowledge.vocabulary);
  if (overlays.problem.length > 0) fit.problem = patientFit(alignment, overlays.problem, knowledge.vocabulary);
  if (overlays.intervention.length > 0) fit.intervention = treatmentFit(alignment, overlays.intervention);
  if (overlays.comparator.length > 0) fit.comparator = comparatorFit(alignment);
  if (overlays.outcome.length > 0)
    fit.outcome = Math.max(0, ...asked.map(({ located }) => (located ? outcomeFit(located) : 0)));
  const misses = (Object.keys(fit) as Slot[]).filter((slot) => (fit[slot] ?? 1) < LEAST_FIT[slot]);
  const best = (candidates: Judged[]): MatchedFinding[] =>
    rank(alignment, candidates, knowledge).map((ranked) => toMatched(alignment, ranked));
  return { fit, misses, findings: best(asked), others: once(() => best(others)) };
}
