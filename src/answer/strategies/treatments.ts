import type { Evidence, OutcomeGroup, TreatmentRow } from '../../shapes/answer.ts';
import type { Design } from '../../shapes/document.ts';
import { rangeOf } from '../../text/tokens.ts';
import { appraisalOf, drugsIn, type Tested, testedIn } from '../appraisal.ts';
import { isInactive } from '../arms.ts';
import { reviewGroup, tellsResult } from '../conclusions.ts';
import { withoutDoubtfulLabel } from '../doubt.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteFinding, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { capitalised, groupBy, measuresBenefit, toGroup, weighOutcome } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { asksForDrug, type TreatedRecord, treatedRecords } from '../treated.ts';
import { strongestFirst } from '../verdict.ts';

const MOST = { rows: 6, reviewsInSummary: 2 };
/** A record's say halves at this rank of the search, which puts the question's own wording first. */
const HALVING_RANK = 40;
/** The say of another kind of treatment, where a drug is asked for. */
const NOT_A_DRUG = 0.3;
/** A quote with less than this share of the best one's relevance is left out. */
const LEAST_RELEVANCE = 0.35;
/** A review with less than this share does not lead. */
const LEADING_RELEVANCE = 0.5;

/** It names no winner: the studies differ in their patients, controls and outcomes. */
const BOTTOM_LINE =
  'What each study found is quoted below, whether it was a benefit or not. This is what the records read have tested, not a ranking: the usual first choice may be missing.';

const OBSERVED: readonly Design[] = ['cohort', 'case-control', 'cross-sectional', 'case-report'];

interface Conclusion extends Excerpt {
  record: TreatedRecord;
  tested: Tested[];
}

/** What is the best treatment for D? The conclusions of guidelines and reviews, then those of trials, by treatment. */
export function answerBestTreatment(inquiry: Inquiry): Composition {
  const all = conclusionsIn(inquiry).filter(({ evidence }) => !OBSERVED.includes(evidence.design));
  const best = Math.max(...all.map(({ relevance }) => relevance));
  const concluded = onePerStudy(byStanding(all.filter(({ relevance }) => relevance >= LEAST_RELEVANCE * best)));
  const reviews = concluded.filter(({ evidence: { design } }) => design === 'guideline' || isReview(design));
  const rows = byTreatment(concluded.filter(({ evidence }) => isTrial(evidence.design)));
  const leading = reviews.filter(({ relevance }) => relevance >= LEADING_RELEVANCE * best);
  const leads = [...leading.slice(0, MOST.reviewsInSummary), ...unlike(rows.map(([lead]) => lead)), ...concluded];
  if (leads.length === 0) return nothingFound();
  return {
    verdict: 'overview',
    bottomLine: BOTTOM_LINE,
    caveats: datesOf(evidenceOf([...reviews, ...rows.map(([lead]) => lead)])),
    summary: evidenceOf([...new Set(leads)].slice(0, SUMMARY_LENGTH)),
    treatments: rows.map(toRow),
    groups: reviewGroup(reviews),
  };
}

function datesOf(evidence: readonly Evidence[]): string[] {
  const years = evidence.flatMap(({ year }) => year ?? []);
  if (years.length === 0) return [];
  const span = [...new Set([Math.min(...years), Math.max(...years)])].join(' to ');
  return [`The studies with a date are from ${span}. A treatment may since have been replaced or withdrawn.`];
}

function conclusionsIn(inquiry: Inquiry): Conclusion[] {
  const wantsDrug = asksForDrug(inquiry.question);
  return treatedRecords(inquiry).flatMap((record, rank) => {
    const appraisal = appraisalOf(record);
    const tested = testedIn(record, appraisal && record.reading.sentences[appraisal.sentence]);
    // A result stands in only where there is no conclusion that it could contradict.
    const concludes = record.reading.sentences.some(({ role }) => role === 'conclusion');
    const excerpt = concludes ? appraisal && quoteSentence(record, appraisal.sentence, 1) : resultOf(record, tested);
    if (!excerpt) return [];
    const { sentence } = excerpt;
    const namesDrug = [record.title, record.reading.sentences[sentence]].some(
      (part) => drugsIn(record, part).length > 0,
    );
    const share = (appraisal?.share ?? 1) * (wantsDrug && !namesDrug ? NOT_A_DRUG : 1);
    const relevance = (share * record.closeness) / (1 + rank / HALVING_RANK);
    return [{ ...excerpt, relevance, record, tested }];
  });
}

/** Fit counts for more than size, and a treatment that many studies test comes before one that was tried once. */
function byStanding(conclusions: readonly Conclusion[]): Conclusion[] {
  const keys = conclusions.flatMap(keysOf);
  const timesTested = ({ tested }: Conclusion): number =>
    Math.max(1, ...tested.map(({ key }) => keys.filter((other) => other === key).length));
  const weighed = conclusions.map((conclusion) => ({
    ...conclusion,
    relevance: conclusion.relevance ** 2 * Math.sqrt(timesTested(conclusion)),
    conclusion,
  }));
  return strongestFirst(weighed).map(({ conclusion }) => conclusion);
}

const keysOf = ({ tested }: Conclusion): string[] => tested.map(({ key }) => key).sort();

/** The trials that share no treatment with one before them. */
const unlike = (trials: readonly Conclusion[]): Conclusion[] =>
  trials.filter(
    (trial, index) =>
      !trials
        .slice(0, index)
        .flatMap(keysOf)
        .some((key) => keysOf(trial).includes(key)),
  );

/** Trials of the same treatments, strongest first. Each list brings a treatment that those before it lack. */
function byTreatment(trials: readonly Conclusion[]): Conclusion[][] {
  return groupBy(trials, (trial) => keysOf(trial).join())
    .filter(([lead], index, all) => {
      const earlier = all.slice(0, index).flatMap(([other]) => keysOf(other));
      return keysOf(lead).some((key) => !earlier.includes(key));
    })
    .slice(0, MOST.rows);
}

/** A sure result on the condition itself, in a sentence that names one drug, its placebo and nothing else. */
function resultOf(record: TreatedRecord, tested: readonly Tested[]): Excerpt | undefined {
  const { reading, namesTarget } = record;
  return reading.sentences.flatMap((sentence, index) => {
    const [finding, ...others] = sentence.findings;
    const isPlain =
      sentence.role === 'results' &&
      tellsResult(reading, sentence) &&
      reading.passage.words.slice(sentence.from, sentence.to).includes('placebo') &&
      tested.length === 1 &&
      drugsIn(record, sentence)
        .map(({ key }) => key)
        .join() === tested[0].key;
    if (
      !isPlain ||
      !finding?.outcome ||
      finding.subgroup ||
      finding.outcome.text.endsWith('at baseline') ||
      others.length > 0
    )
      return [];
    const { direction, polarity } = finding;
    const matched = { finding, sentence: index, direction, polarity, flipped: false, relevance: 1 };
    const excerpt = quoteFinding(record, withoutDoubtfulLabel(matched, record, 0));
    const outcome = rangeOf(reading.passage, finding.outcome);
    const isAsked =
      namesTarget(outcome) || (!record.needsTarget && /\b(?:mortality|deaths?)\b/i.test(finding.outcome.text));
    return isAsked && measuresBenefit(excerpt) && isInactive(excerpt.evidence.against ?? '') ? [excerpt] : [];
  })[0];
}

const polarityOf = ({ record, sentence }: Excerpt): string | undefined => record.reading.sentences[sentence].polarity;

/** The strongest trial's conclusion, the strongest that differs from it, and a result that bears the first out. */
function toRow(trials: readonly Conclusion[]): TreatmentRow {
  const [lead] = trials;
  const shown = [lead, ...trials.filter((trial) => polarityOf(trial) !== polarityOf(lead)).slice(0, 1)];
  const found = resultOf(lead.record, lead.tested);
  const result = found?.sentence === lead.sentence || found?.evidence.polarity === polarityOf(lead) ? found : undefined;
  const concluding = evidenceOf(shown.filter(({ evidence }) => evidence.quote !== result?.evidence.quote));
  const conclusions: OutcomeGroup[] =
    concluding.length > 0
      ? [{ outcome: 'What the authors conclude', verdict: 'overview', polarity: 'unclear', evidence: concluding }]
      : [];
  const results = result ? [toGroup(weighOutcome([result]), 1)] : [];
  return {
    treatment: capitalised(lead.tested.map(({ name }) => name).join(', ')),
    outcomes: [...conclusions, ...results],
  };
}
