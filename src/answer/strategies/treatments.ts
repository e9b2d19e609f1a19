import type { Frame } from '../../shapes/analysis.ts';
import type { Evidence, OutcomeGroup, TreatmentRow } from '../../shapes/answer.ts';
import type { Design } from '../../shapes/document.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { listed } from '../../shapes/wording.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { appraisalOf, isSurvey } from '../appraisal.ts';
import { datesOf, SMALL_STUDY } from '../caveats.ts';
import { reviewGroup } from '../conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { isFavourable, polarityOf } from '../favour.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { capitalised, groupBy, toGroup, weighOutcome } from '../outcomes.ts';
import { resultOf } from '../plain-result.ts';
import { isReview, isTrial } from '../records.ts';
import { areAlike, isClass, standingAmong, varied } from '../remedies.ts';
import { mentionOf } from '../rewordings.ts';
import { remediesIn, type Tested, testedIn } from '../tested.ts';
import { topicsOf } from '../topic.ts';
import { asksForDrug, type TreatedRecord, treatedRecords } from '../treated.ts';
import { mayStateUsual, statesUsual } from '../usual.ts';
import { withdrawnIn, withdrawnNotes } from '../withdrawn.ts';
import { type Attempt, mayNotBeAbout, ofAnyone, standingOf } from './overview.ts';

const MOST = { rows: 5, usual: 2, surveys: 2, unquoted: 3 };
/** What is left of a study's say if it is of no drug where one is asked for. */
const SHARE = { notADrug: 0.3, noBenefit: 0.45, sameKind: 0.45, nameless: 0.4 };
/** A quote that fits less than this share as well as the best one is left out. */
const LEAST_FIT = 0.3;
const LEAST_OF_SURVEY = 0.55;
/** A drug is often named if this many records, and this share of them, name it. */
const OFTEN = { records: 5, share: 0.2 };
/** A study that differs from a row's lead is shown if it has this share of its worth. */
const LEAST_DIFFERING = 0.3;
/** The fit of a statement of the usual treatment, in a study of something else. */
const IN_PASSING = 0.2;

/** A trial with less than this share of a review's patients cannot outweigh it. */
const OVERRULED_SIZE = 0.2;

/** Observational studies have no say. */
const DESIGN_SAY: Partial<Record<Design, number>> = {
  guideline: 2,
  'meta-analysis': 1.5,
  'systematic-review': 1.5,
  'randomised-trial': 1,
  review: 0.8,
  trial: 0.5,
  unknown: 0.4,
};

const SLIGHT_QUALIFIER =
  /^(?:newly diagnosed|new[- ]onset|new|early|mild|moderate|uncomplicated|simple|bad|bothersome) /i;

/** It names no winner: the studies differ in their patients, controls and outcomes. */
const WHAT_FOLLOWS = 'What each study found is quoted below, whether it was a benefit or not.';
const AFTER_ANOTHER =
  'These studies are of patients whom a treatment had failed: check in each title which one that was. Each is quoted whether it found a benefit or not.';
const ORDER =
  'Treatments that the records name most often come first, which is not a ranking of how well they work: the usual first choice may be missing.';
const SCANT =
  'This library has very little on it, so this is not a ranking, and the usual treatments are likely to be missing.';

interface Conclusion extends Excerpt {
  record: TreatedRecord;
  /** The first is the sentence's subject. */
  tested: Tested[];
  /** Its fit, design and size together. */
  worth: number;
}

/** The conclusions on one treatment, the strongest first. One whose treatment has no plain name is only quoted. */
interface Row {
  key: string;
  conclusions: Conclusion[];
  worth: number;
}

type Standing = (key: string) => number;

/** What is the best treatment for D? Failing that, for anyone with D, or for D of any kind, as the bottom line then says. */
export function answerBestTreatment(inquiry: Inquiry): Composition {
  const exact = treatmentsFor(inquiry);
  if (exact.verdict !== 'insufficient' || inquiry.areChosen) return exact;
  const { question, knowledge } = inquiry;
  for (const { frame, warning } of [...ofAnyone(inquiry), ...ofAnyKind(inquiry)]) {
    const records = inquiry.records.map((each) => ({ ...each, topics: topicsOf(frame, each.reading, knowledge) }));
    const wider = treatmentsFor({ ...inquiry, question: { ...question, frame }, records });
    if (wider.verdict !== 'insufficient')
      return {
        ...wider,
        bottomLine: `${warning} ${wider.bottomLine}`,
      };
  }
  return exact;
}

/** "Newly diagnosed gout" is treated as gout is. A qualifier such as "metastatic" may change the treatment, and stays. */
function ofAnyKind({ question: { frame } }: Inquiry): Attempt[] {
  const [{ text } = { text: '' }] = frame.problem;
  if (!SLIGHT_QUALIFIER.test(text)) return [];
  const problem = [mentionOf(text.replace(SLIGHT_QUALIFIER, ''))];
  return [{ frame: { ...frame, problem }, warning: mayNotBeAbout(frame.problem) }];
}

/** What authors call usual, then their conclusions on the most studied treatments. */
function treatmentsFor(inquiry: Inquiry): Composition {
  const { vocabulary } = inquiry.knowledge;
  const naming = treatedRecords(inquiry);
  const records = naming.filter(({ closeness }) => closeness > 0);
  const named = records.map(remediesOf);
  const standing = standingAmong(
    named.map((each) => each.map(({ key }) => key)),
    vocabulary,
  );
  const concluded = conclusionsIn(records, asksForDrug(inquiry.question));
  const isNextStep = !!inquiry.question.tried;
  const usual = isNextStep ? [] : usualIn(naming, standing, inquiry.question.frame);
  const surveys = concluded
    .filter(({ record, relevance }) => isSurvey(record) && relevance >= LEAST_OF_SURVEY)
    .slice(0, MOST.surveys);
  const rows = rowsOf(concluded, standing, vocabulary, FIRST_QUOTES - Math.min(1, usual.length));
  const leads = rows.map(({ conclusions: [lead] }) => lead);
  const opening = [
    ...usual.slice(0, 1),
    ...surveys.slice(0, 1),
    ...leads
      .filter(
        (lead) =>
          isFavourable(lead) && isReview(lead.evidence.design) && lead.worth >= LEAST_DIFFERING * leads[0].worth,
      )
      .slice(0, 1),
    ...leads.filter(isFavourable),
    ...leads,
  ];
  const others = concluded.filter((each) => !isOverruled(each, concluded, vocabulary));
  const summary = evidenceOf(onePerStudy([...opening, ...others]).slice(0, FIRST_QUOTES));
  if (summary.length === 0) return nothingFound();
  const treatments = rows.filter(({ conclusions: [lead] }) => lead.tested.length > 0).map(toRow);
  const groups = [...unlabelled('What authors call the usual treatment', usual), ...reviewGroup(surveys)];
  const grouped = [...groups, ...treatments.flatMap(({ outcomes }) => outcomes)].flatMap(({ evidence }) => evidence);
  const isScant = concluded.length < FIRST_QUOTES && usual.length === 0;
  return {
    verdict: 'overview',
    bottomLine: `${isNextStep ? AFTER_ANOTHER : WHAT_FOLLOWS} ${isScant ? SCANT : ORDER}`,
    caveats: limitsOf(
      [...summary, ...grouped],
      treatments,
      named.map((each) => each.filter(({ key, isDrug }) => isDrug && !isClass(key, vocabulary))),
    ),
    summary,
    treatments,
    groups,
  };
}

function limitsOf(shown: readonly Evidence[], rows: readonly TreatmentRow[], named: readonly Tested[][]): string[] {
  const quotes = shown.map(({ quote }) => quote);
  return [
    ...withdrawnNotes(quotes),
    ...unquotedAmong(named, [...quotes, ...rows.map(({ treatment }) => treatment)].join(' ').toLowerCase()),
    ...datesOf(shown, 'A treatment may since have been replaced or withdrawn.'),
  ];
}

/** An old first choice is the control or the background of many trials, and the subject of none. */
function unquotedAmong(named: readonly Tested[][], quoted: string): string[] {
  const least = Math.max(OFTEN.records, OFTEN.share * named.length);
  const names = groupBy(named.flat(), ({ key }) => key)
    .filter((mentions) => mentions.length >= least)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST.unquoted)
    .map((mentions) => mentions.map(({ name }) => name.toLowerCase()))
    .filter((wordings) => !wordings.some((name) => quoted.includes(name)))
    .map((wordings) => groupBy(wordings, (name) => name).sort((a, b) => b.length - a.length)[0][0]);
  return names.length > 0 ? [`Often named in these studies, but in no conclusion quoted here: ${listed(names)}.`] : [];
}

/** An established treatment is also named as the control, and as what patients already take. */
const remediesOf = (record: TreatedRecord): Tested[] =>
  remediesIn(record, { from: 0, to: record.reading.passage.count });

const unlabelled = (outcome: string, excerpts: readonly Excerpt[]): OutcomeGroup[] =>
  excerpts.length > 0 ? [{ outcome, verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(excerpts) }] : [];

function usualIn(records: readonly TreatedRecord[], standing: Standing, frame: Frame): Excerpt[] {
  const statements = records
    .filter(({ document }) => mayStateUsual(document))
    .flatMap((record) =>
      record.reading.sentences.flatMap((sentence, index) => {
        if (!statesUsual(record, sentence, frame)) return [];
        const [{ key }] = remediesIn(record, sentence);
        const fit = Math.max(record.closeness, IN_PASSING);
        return [{ ...quoteSentence(record, index, fit), key, worth: fit * standing(key) }];
      }),
    );
  return onePerStudy(varied(statements, MOST.usual, (a, b) => (a.key === b.key ? SHARE.sameKind : 1)));
}

/** With no conclusion that it could contradict, a trial's plain result stands in. */
function excerptOf(record: TreatedRecord): Excerpt | undefined {
  const appraisal = appraisalOf(record);
  if (appraisal) return quoteSentence(record, appraisal.sentence, appraisal.share);
  const [titled] = remediesIn(record, record.title);
  return titled && record.reading.sentences.every(({ role }) => role !== 'conclusion')
    ? resultOf(record, titled)
    : undefined;
}

/** Each study's conclusion, the strongest first. A withdrawn drug is shown only for want of any other. */
function conclusionsIn(records: readonly TreatedRecord[], wantsDrug: boolean): Conclusion[] {
  const all = records.flatMap((record) => {
    const say = DESIGN_SAY[record.reading.study.design];
    const excerpt = say && excerptOf(record);
    if (!say || !excerpt) return [];
    const tested = isSurvey(record) ? [] : testedIn(record, record.reading.sentences[excerpt.sentence]);
    // A reader can make nothing of a quote that names neither a treatment nor the condition.
    const isCryptic =
      tested.length === 0 && !isSurvey(record) && !record.namesTarget(record.reading.sentences[excerpt.sentence]);
    const relevance =
      (isCryptic ? SHARE.nameless : 1) *
      excerpt.relevance *
      record.closeness *
      (wantsDrug && !remediesIn(record, record.reading.sentences[excerpt.sentence])[0]?.isDrug ? SHARE.notADrug : 1);
    const standing = isTrial(record.reading.study.design) ? standingOf(record) ** 2 : standingOf(record);
    return [{ ...excerpt, relevance, record, tested, worth: relevance ** 2 * say * standing }];
  });
  const current = all.filter(({ evidence }) => withdrawnIn(evidence.quote).length === 0);
  const kept = current.length > 0 ? current : all;
  const least = LEAST_FIT * Math.max(...kept.map(({ relevance }) => relevance));
  return onePerStudy(kept.filter(({ relevance }) => relevance >= least).sort((a, b) => b.worth - a.worth));
}

/** One small study's good word for a treatment is the likeliest to be wrong. */
const isThin = ({ conclusions: [{ evidence }, ...others] }: Row): boolean =>
  others.length === 0 && !isReview(evidence.design) && (evidence.sampleSize ?? 0) < SMALL_STUDY;

/** One trial's success does not stand against a review of the drug's class that found no benefit. */
function isOverruled(trial: Conclusion, concluded: readonly Conclusion[], vocabulary: Vocabulary): boolean {
  const [{ key } = { key: '' }] = trial.tested;
  return (
    isTrial(trial.evidence.design) &&
    concluded.some(
      (review) =>
        isReview(review.evidence.design) &&
        review.worth > trial.worth &&
        review.tested.length > 0 &&
        vocabulary.ancestors(key).has(review.tested[0].key) &&
        !isFavourable(review) &&
        (review.evidence.year ?? Infinity) >= (trial.evidence.year ?? 0) &&
        (trial.evidence.sampleSize ?? 0) < (review.evidence.sampleSize ?? 0) * OVERRULED_SIZE,
    )
  );
}

/** A treatment's lead is its strongest study, whatever that found. One that did not work is worth less to the asker. */
function rowsOf(concluded: readonly Conclusion[], standing: Standing, vocabulary: Vocabulary, least: number): Row[] {
  const rows = groupBy(
    concluded.filter((each) => !isOverruled(each, concluded, vocabulary)),
    ({ tested, record }) => tested[0]?.key ?? (isSurvey(record) ? undefined : record.document.id),
  ).map((conclusions) => {
    const [lead] = conclusions;
    const key = lead.tested[0]?.key ?? lead.evidence.doc;
    const share = (isFavourable(lead) ? 1 : SHARE.noBenefit) * (lead.tested.length > 0 ? 1 : SHARE.nameless);
    return { key, conclusions, worth: lead.worth * standing(key) * share };
  });
  const pick = (among: readonly Row[], most: number): Row[] =>
    varied(among, most, (a, b) => (areAlike(a.key, b.key, vocabulary) ? SHARE.sameKind : 1));
  const solid = pick(
    rows.filter((row) => !isThin(row)),
    MOST.rows,
  );
  return [...solid, ...pick(rows.filter(isThin), least - solid.length)];
}

/** The strongest conclusion, the strongest that differs from it, and a result that bears the first out. */
function toRow({ conclusions }: Row): TreatmentRow {
  const [lead] = conclusions;
  const differing = conclusions.filter((other) =>
    isFavourable(lead) ? !isFavourable(other) : polarityOf(other) === 'positive',
  );
  // One weak study's dissent is left out, but not that of several.
  const isTelling = (other: Conclusion): boolean =>
    other !== lead &&
    (differing.length > 1 ||
      (other.worth >= LEAST_DIFFERING * lead.worth && other.record.closeness >= lead.record.closeness));
  const trial = conclusions.find((each) => isTrial(each.evidence.design) && isFavourable(each) === isFavourable(lead));
  const found = trial && resultOf(trial.record, trial.tested[0]);
  const isBorneOut = trial && (found?.sentence === trial.sentence || found?.evidence.polarity === polarityOf(trial));
  const result = isBorneOut && (found?.evidence.polarity === 'positive') === isFavourable(lead) ? found : undefined;
  const shown = [lead, ...differing.filter(isTelling).slice(0, 1)];
  return {
    treatment: capitalised(lead.tested.map(({ name }) => name).join(', ')),
    outcomes: [
      ...unlabelled(
        'What the authors conclude',
        shown.filter(({ evidence }) => evidence.quote !== result?.evidence.quote),
      ),
      ...(result ? [toGroup(weighOutcome([result]), 1)] : []),
    ],
  };
}
