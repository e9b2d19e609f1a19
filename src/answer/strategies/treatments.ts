import type { TreatmentRow } from '../../shapes/answer.ts';
import { listed } from '../../shapes/wording.ts';
import { isInactive } from '../arms.ts';
import { treatmentConcept } from '../classes.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteFinding, quoteSentence } from '../excerpts.ts';
import { type Composition, fits, type Inquiry, type MatchedRecord, matchRecords, nothingFound } from '../inquiry.ts';
import { groupBy, toGroup, weighByOutcome } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { summarise } from '../summary/summarise.ts';
import { closenessIn, stemsOf, titleOf } from '../topic.ts';
import { strongestFirst, totalWeight } from '../verdict.ts';

const MOST = { reviews: 4, rows: 8, outcomesInRow: 2, quotesInCell: 2, namedInBottomLine: 5 };
const CONTROL = 'placebo or control';

/** What is the best treatment for D? Dated guidelines and reviews, then the comparisons that were made. */
export function answerBestTreatment(inquiry: Inquiry): Composition {
  const records = matchRecords(inquiry).filter(
    (record) => fits(record, 'outcome') && closenessIn(record.topics.problem, titleOf(record.reading)) > 0,
  );
  const reviews = records.flatMap(conclusionOf).sort((a, b) => (b.evidence.year ?? 0) - (a.evidence.year ?? 0));
  const comparisons = groupBy(records.flatMap(comparisonsIn), comparisonKey)
    .sort((a, b) => totalWeight(onePerStudy(b)) - totalWeight(onePerStudy(a)))
    .slice(0, MOST.rows);
  if (reviews.length + comparisons.length === 0) return nothingFound();
  const treatments = comparisons.map(toRow);
  const evidence = evidenceOf(reviews.slice(0, MOST.reviews));
  return {
    verdict: 'overview',
    bottomLine: describeTreatments(treatments),
    summary: summarise(inquiry, { leading: reviews.slice(0, 2), rest: comparisons.map(([best]) => best) }),
    treatments,
    groups:
      evidence.length > 0
        ? [{ outcome: 'Guidelines and reviews', verdict: 'overview', polarity: 'unclear', evidence }]
        : [],
  };
}

function conclusionOf(record: MatchedRecord): Excerpt[] {
  const { study, sentences } = record.reading;
  if (study.design !== 'guideline' && !isReview(study.design)) return [];
  const index = sentences.findIndex(
    ({ role, slots }) => role === 'conclusion' && slots.some(({ slot }) => slot === 'intervention'),
  );
  return index < 0 ? [] : [quoteSentence(record, index, 1)];
}

function comparisonsIn(record: MatchedRecord): Excerpt[] {
  const { design } = record.reading.study;
  if (!isTrial(design) && !isReview(design)) return [];
  return record.match.findings
    .map((found) => quoteFinding(record, found))
    .filter(
      ({ evidence: { direction, treatment, finding } }) =>
        direction && treatment && !isInactive(treatment) && finding?.outcome,
    );
}

const controlOf = ({ evidence: { against } }: Excerpt): string | undefined =>
  against && isInactive(against) ? CONTROL : against;

function comparisonKey(excerpt: Excerpt): string {
  const { evidence } = excerpt;
  return `${treatmentConcept(evidence)?.id || stemsOf(evidence.treatment ?? '')} v ${stemsOf(controlOf(excerpt) ?? '')}`;
}

function toRow(excerpts: readonly Excerpt[]): TreatmentRow {
  const [best] = strongestFirst(excerpts);
  const outcomes = weighByOutcome(excerpts).slice(0, MOST.outcomesInRow);
  return {
    treatment: best.evidence.treatment ?? '',
    against: controlOf(best),
    outcomes: outcomes.map((outcome) => toGroup(outcome, MOST.quotesInCell)),
  };
}

function describeTreatments(rows: readonly TreatmentRow[]): string {
  const helped = rows.filter(({ against, outcomes }) => against === CONTROL && outcomes[0]?.polarity === 'positive');
  const names = helped.slice(0, MOST.namedInBottomLine).map(({ treatment }) => treatment);
  const found = names.length > 0 ? `Studies here found a benefit over ${CONTROL} with ${listed(names)}. ` : '';
  return `${found}This is what the records read have tested, not a ranking: the usual first choice may be missing.`;
}
