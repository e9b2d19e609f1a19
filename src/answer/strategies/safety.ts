import type { SentenceReading } from '../../reading/layers.ts';
import type { Slot } from '../../shapes/analysis.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { listed, studyOf } from '../../shapes/wording.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { namesRival } from '../arms.ts';
import { cuesIn, isOfTreatment, leadsTitle } from '../blame.ts';
import { statesFact, tellsResult } from '../conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Harm, harmsIn, mostTellingFirst } from '../harms.ts';
import { type Composition, fits, type Inquiry, type MatchedRecord, matchRecords, nothingFound } from '../inquiry.ts';
import { groupBy } from '../outcomes.ts';
import { isTrial } from '../records.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { standingOf } from './overview.ts';

const MOST = { quotes: 4, named: 6, warnings: 2, conclusions: 2 };
/** A conclusion counts for less if the title does not say that the study is of safety. */
const SAFETY_IN_PASSING = 0.4;
const SETTING = wordSet('in with during for among by to not');
const SETTING_REACH = 4;
const RISK_WORDS = wordSet('risk risks association causes');
export const NOT_PROOF =
  'Abstracts leave out most harms, and trials miss rare and late ones: nothing here shows that a treatment is safe.';

/** Is A safe? Warnings first, then harms by name and what authors conclude. The reply is never "yes". */
export function answerSafety(inquiry: Inquiry): Composition {
  const { frame, isYesNo } = inquiry.question;
  const records = matchRecords(inquiry);
  const found = mostTellingFirst(
    records.flatMap((record) => harmsIn(record).filter((harm) => isOnTheQuestion(harm, record, inquiry))),
  );
  const warnings = onePerStudy(found.filter(({ isWarning }) => isWarning)).slice(0, MOST.warnings);
  const conclusions = onePerStudy(
    mostTellingFirst(records.flatMap((record) => conclusionsOnSafety(record, inquiry))),
  ).slice(0, MOST.conclusions);
  const commonest = commonestHarms(found);
  const named = commonest.map(([{ harm }]) => harm);
  const listing = onePerStudy(found.filter((harm) => harm.named.length > 0)).slice(0, FIRST_QUOTES);
  const order = isYesNo || namesRival(frame) ? [warnings, conclusions, named] : [named, warnings, listing, conclusions];
  const telling = distinct(order.flat());
  const rest = telling.length + found.length > 0 ? found : records.flatMap((record) => mentionsOfHarm(record, inquiry));
  const shown = distinct([...telling, ...onePerStudy(rest)]).slice(0, Math.max(telling.length, MOST.quotes));
  if (shown.length === 0) return nothingFound();
  const warning = isYesNo ? warnings[0]?.evidence : undefined;
  const told = warning
    ? `A warning (${studyOf(warning)}): "${warning.quote}"`
    : describeHarms(namesRival(frame) ? [] : commonest);
  return {
    verdict: 'overview',
    reply: isYesNo ? 'maybe' : undefined,
    bottomLine: `${told} ${NOT_PROOF}`,
    summary: evidenceOf(shown.slice(0, SUMMARY_LENGTH)),
    harms: evidenceOf(shown),
  };
}

/** One harm as each quote names it, the best first. */
type Mentions = { harm: Harm; name: string }[];

const studiesOf = (mentions: Mentions): Excerpt[] => onePerStudy(mentions.map(({ harm }) => harm));

function describeHarms(harms: readonly Mentions[]): string {
  const namesOf = (isRepeated: boolean): string =>
    listed(harms.filter((mentions) => studiesOf(mentions).length > 1 === isRepeated).map(([{ name }]) => name));
  const [repeated, once] = [namesOf(true), namesOf(false)];
  const parts = [
    repeated && `Harms reported with it in more than one study: ${repeated}.`,
    once && `${repeated ? 'In' : 'Harms reported with it in'} one study only: ${once}.`,
  ];
  return parts.filter(Boolean).join(' ') || 'What these abstracts say of its safety is quoted below.';
}

const distinct = (excerpts: readonly Excerpt[]): Excerpt[] =>
  groupBy(excerpts, ({ evidence }) => evidence.quote).map(([first]) => first);

/** Harms that several studies name come first. */
function commonestHarms(found: readonly Harm[]): Mentions[] {
  const worth = (mentions: Mentions): number => studiesOf(mentions).reduce((sum, { relevance }) => sum + relevance, 0);
  return groupBy(
    found.flatMap((harm) => harm.named.map(({ key, name }) => ({ harm, key, name }))),
    ({ key }) => key,
  )
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST.named);
}

const PATIENTS = ['population', 'problem'] as const;

/** A quote must be of the patients asked about by its own words or its study's title, and name any rival. */
function isOnTheQuestion(quote: Excerpt | Harm, record: MatchedRecord, { question: { frame } }: Inquiry): boolean {
  const { reading, topics, match } = record;
  const isNamed = (slot: Slot): boolean => closenessIn(topics[slot], reading.sentences[quote.sentence]) > 0;
  const isTitled = (slot: Slot): boolean => closenessIn(topics[slot], titleOf(reading)) > 0;
  const isStudied = fits(record, 'outcome');
  // A warning names its patients in its own way: "ischaemic heart disease" for coronary disease.
  const isWarned = (slot: Slot): boolean => 'isWarning' in quote && quote.isWarning && !match.misses.includes(slot);
  // "In kidney disease" names patients; a list of adverse events that holds it does not.
  const isGivenTo = (slot: Slot): boolean =>
    topics[slot].some(
      (place) =>
        overlaps(place, reading.sentences[quote.sentence]) &&
        reading.passage.words
          .slice(Math.max(0, place.from - SETTING_REACH), place.from)
          .some((word) => SETTING.has(word)),
    );
  const listsHarms = 'named' in quote && quote.named.length > 0;
  const isImplied = (slot: Slot): boolean => slot === 'population' && isTitled('problem') && topics[slot].length > 0;
  return (
    (isStudied || isNamed('intervention')) &&
    (!namesRival(frame) || isNamed('comparator') || (isStudied && isTitled('comparator'))) &&
    PATIENTS.every(
      (slot) =>
        frame[slot].length === 0 ||
        (listsHarms ? isGivenTo(slot) : isNamed(slot)) ||
        isTitled(slot) ||
        isWarned(slot) ||
        isImplied(slot),
    )
  );
}

const isOfSafety = (record: MatchedRecord, range: TokenRange | undefined): boolean =>
  !!range && cuesIn(record, range).some((cue) => cue === 'safety' || cue === 'harm');

/** Whether a sentence is the authors' conclusion on the treatment's safety, or speaks of it in the patients asked about. */
function judgesSafety(record: MatchedRecord, sentence: SentenceReading): boolean {
  const { reading, topics } = record;
  const title = titleOf(reading);
  const patients = PATIENTS.flatMap((slot) => topics[slot]);
  const isConclusion = sentence.role === 'conclusion' && leadsTitle(record);
  const isSafetyStudy = !!title && isOfSafety(record, title) && closenessIn(patients, title) > 0;
  const isOfSafetyAlone = isSafetyStudy && !cuesIn(record, title).includes('benefit');
  if (isConclusion && (isOfSafetyAlone || (isSafetyStudy && isOfSafety(record, sentence)))) return true;
  if (!isOfTreatment(record, sentence)) return false;
  // An observational study concludes on a risk, and seldom with the word "safe".
  const isOfRisk =
    !isTrial(reading.study.design) &&
    !cuesIn(record, sentence).includes('benefit') &&
    reading.passage.words.slice(sentence.from, sentence.to).some((word) => RISK_WORDS.has(word));
  return isOfSafety(record, sentence) ? isConclusion || closenessIn(patients, sentence) > 0 : isConclusion && isOfRisk;
}

function conclusionsOnSafety(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  const worth =
    standingOf(record) * (leadsTitle(record) && isOfSafety(record, titleOf(reading)) ? 1 : SAFETY_IN_PASSING);
  return reading.sentences
    .flatMap((sentence, index) =>
      closenessIn(topics.intervention, sentence) > 0 && statesFact(reading, sentence) && judgesSafety(record, sentence)
        ? [quoteSentence(record, index, worth)]
        : [],
    )
    .filter((excerpt) => isOnTheQuestion(excerpt, record, inquiry));
}

/** The last resort: results that name the treatment and adverse effects, perhaps beside other treatments. */
function mentionsOfHarm(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  return reading.sentences
    .flatMap((sentence, index) =>
      tellsResult(reading, sentence) && closenessIn(topics.intervention, sentence) > 0 && isOfSafety(record, sentence)
        ? [quoteSentence(record, index, standingOf(record))]
        : [],
    )
    .filter((excerpt) => fits(record, 'outcome') && isOnTheQuestion(excerpt, record, inquiry));
}
