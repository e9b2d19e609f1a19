import type { SlotRange } from '../../reading/layers.ts';
import { isNoun } from '../../reading/syntax/word-classes.ts';
import type { TreatmentRow } from '../../shapes/answer.ts';
import { listed } from '../../shapes/wording.ts';
import { overlaps, spanOf } from '../../text/tokens.ts';
import { armsOf, drugsOfArm, isInactive } from '../arms.ts';
import { countStudies } from '../bottom-line.ts';
import { reviewGroup, tellsResult } from '../conclusions.ts';
import { withoutDoubtfulLabel } from '../doubt.ts';
import { type Excerpt, quoteFinding, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { groupBy, measuresBenefit, toGroup, type WeighedOutcome, weighOutcome } from '../outcomes.ts';
import { type Candidate, isReview } from '../records.ts';
import { subjectOf } from '../scrutiny.ts';
import { isAboutAnotherDisease } from '../subject.ts';
import { summarise } from '../summary/summarise.ts';
import { closenessIn, shareOfStems, stemsOf, tellingWords, titleOf } from '../topic.ts';
import { strongestFirst, totalWeight } from '../verdict.ts';

const MOST = { rows: 8, quotesInRow: 2, namedInBottomLine: 6, reviewsInSummary: 2 };
const CONTROL = 'placebo or control';
/** A record's say halves at this rank of the search, which puts the question's own wording first. */
const HALVING_RANK = 15;
/** The say of a record whose title has the condition only under another or a narrower name, or beside another disease. */
const NARROWER = 0.2;
const UNCOMMITTED = 0.3;

/** What is the best treatment for D? Dated guidelines and reviews, then the comparisons that were made. */
export function answerBestTreatment(inquiry: Inquiry): Composition {
  const { frame } = inquiry.question;
  const names = [...frame.problem, ...frame.outcome]
    .flatMap(({ text, concept }) => (/\p{Ll}/u.test(text) ? [text] : [text, concept?.name ?? text]))
    .map(stemsOf);
  const relevanceOf = (record: Candidate, rank: number): number => {
    const title = titleOf(record.reading);
    if (!title) return 0;
    const wording = Math.max(NARROWER, ...names.map((stems) => shareOfStems(stems, record.reading, title) ** 2));
    const condition =
      wording *
      (isAboutAnotherDisease(record) ? NARROWER : 1) *
      closenessIn([...record.topics.problem, ...record.topics.outcome], title);
    return (
      Object.values(subjectOf(record, frame)).reduce((product, value) => product * value, condition) /
      (1 + rank / HALVING_RANK)
    );
  };
  const records = inquiry.records
    .map((record, rank) => ({ record, relevance: relevanceOf(record, rank) }))
    .filter(({ relevance }) => relevance > 0);
  const reviews = strongestFirst(records.flatMap(({ record, relevance }) => conclusionOf(record, relevance)));
  const results = records.flatMap(({ record, relevance }) => mainResultOf(record, relevance));
  const comparisons = groupBy(strongestFirst(results), comparisonKey)
    .map((studies) => weighOutcome(studies))
    .sort(
      (a, b) => Number(isControlled(b)) - Number(isControlled(a)) || totalWeight(b.studies) - totalWeight(a.studies),
    )
    .slice(0, MOST.rows);
  if (reviews.length + comparisons.length === 0) return nothingFound();
  return {
    verdict: 'overview',
    bottomLine: describeTreatments(comparisons),
    summary: summarise(inquiry, {
      leading: reviews.slice(0, MOST.reviewsInSummary),
      rest: comparisons.filter(({ verdict }) => verdict !== 'mixed').map(({ lead }) => lead),
    }),
    treatments: comparisons.map(toRow),
    groups: reviewGroup(reviews),
  };
}

const isTreatment = ({ slot }: SlotRange): boolean => slot === 'intervention' || slot === 'comparator';

/** A review's conclusion on a treatment: the first that says whether it works, or else the first. */
function conclusionOf(record: Candidate, relevance: number): Excerpt[] {
  const { reading } = record;
  if (reading.study.design !== 'guideline' && !isReview(reading.study.design)) return [];
  const conclusions = reading.sentences.filter(
    (sentence) => sentence.role === 'conclusion' && tellsResult(reading, sentence) && sentence.slots.some(isTreatment),
  );
  const committed = conclusions.find(
    (sentence) =>
      (sentence.polarity === 'positive' || sentence.polarity === 'neutral') &&
      reading.discourse.sentences[reading.sentences.indexOf(sentence)].cues.some(({ kind }) => kind !== 'differ'),
  );
  const sentence = committed ?? conclusions[0];
  return sentence
    ? [
        quoteSentence(
          record,
          reading.sentences.indexOf(sentence),
          relevance * (committed?.polarity === 'positive' ? 1 : UNCOMMITTED),
        ),
      ]
    : [];
}

/** The treatment as the title has it, which is its plainest name. */
function titledName({ reading, topics }: Candidate, treatment: string): string | undefined {
  const stems = stemsOf(tellingWords(treatment).join(' '));
  const title = titleOf(reading);
  const names = [
    ...reading.concepts.filter(({ concept }) => concept.group === 'chemical'),
    ...(reading.sentences[0]?.slots.filter(isTreatment) ?? []),
  ]
    .filter(
      (range) =>
        title &&
        overlaps(range, title) &&
        isNoun(reading.syntax.tags[range.to - 1]) &&
        closenessIn(topics.problem, range) === 0,
    )
    .map((range) => spanOf(reading.passage, range).text)
    .filter((name) => !isInactive(name) && stemsOf(name).some((stem) => stems.includes(stem)));
  const shared = (name: string): number => stemsOf(name).filter((stem) => stems.includes(stem)).length;
  return names.toSorted((a, b) => shared(b) - shared(a))[0];
}

/** A study's first sure result that says whether a treatment of its title helps. */
function mainResultOf(record: Candidate, relevance: number): Excerpt[] {
  const { reading } = record;
  if (reading.study.design !== 'randomised-trial' && !isReview(reading.study.design)) return [];
  const results = reading.sentences.flatMap((sentence, index) =>
    (tellsResult(reading, sentence) ? sentence.findings : []).flatMap((finding) => {
      const { direction, polarity } = finding;
      const matched = { finding, sentence: index, direction, polarity, flipped: false, relevance };
      const excerpt = quoteFinding(record, withoutDoubtfulLabel(matched, record, 0));
      const treatment = titledName(record, excerpt.evidence.treatment ?? '');
      const isUsable = treatment && excerpt.evidence.against && !finding.subgroup && measuresBenefit(excerpt);
      return isUsable ? [{ ...excerpt, evidence: { ...excerpt.evidence, treatment } }] : [];
    }),
  );
  return results.slice(0, 1);
}

const controlOf = ({ evidence: { against = '' } }: Excerpt): string => (isInactive(against) ? CONTROL : against);
const isControlled = ({ lead }: WeighedOutcome): boolean => controlOf(lead) === CONTROL;

function drugsOf({ evidence, record }: Excerpt): string {
  const { treatment } = armsOf(evidence);
  return [...new Set(drugsOfArm(record, treatment))].sort().join();
}

const comparisonKey = (excerpt: Excerpt): string =>
  `${drugsOf(excerpt) || stemsOf(excerpt.evidence.treatment ?? '')} v ${stemsOf(controlOf(excerpt))}`;

const toRow = (comparison: WeighedOutcome): TreatmentRow => ({
  treatment: comparison.lead.evidence.treatment ?? '',
  against: controlOf(comparison.lead),
  outcomes: [toGroup(comparison, MOST.quotesInRow)],
});

function describeTreatments(comparisons: readonly WeighedOutcome[]): string {
  const names = comparisons
    .filter((comparison) => isControlled(comparison) && comparison.polarity === 'positive')
    .slice(0, MOST.namedInBottomLine)
    .map(({ lead, studies }) => `${lead.evidence.treatment} (${countStudies(studies.length)})`);
  const found = names.length > 0 ? `Better than ${CONTROL} in the studies read: ${listed(names)}. ` : '';
  return `${found}This is what the records read have tested, not a ranking: the usual first choice may be missing.`;
}
