import type { SentenceReading } from '../../reading/layers.ts';
import type { Slot } from '../../shapes/analysis.ts';
import { listed, studyOf } from '../../shapes/wording.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { namesRival } from '../arms.ts';
import { cuesIn, isOfTreatment } from '../blame.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Harm, harmsIn, mostTellingFirst } from '../harms.ts';
import { type Composition, fits, type Inquiry, type MatchedRecord, matchRecords, nothingFound } from '../inquiry.ts';
import { groupBy } from '../outcomes.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { closenessIn, titleOf } from '../topic.ts';
import { standingOf } from './overview.ts';

const MOST = { quotes: 4, named: 6, warnings: 2, conclusions: 2 };
/** A conclusion counts for less if the title does not say that the study is of safety. */
const SAFETY_IN_PASSING = 0.4;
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
  const order = !isYesNo && !namesRival(frame) ? [named, warnings, conclusions] : [warnings, conclusions, named];
  const telling = distinct(order.flat());
  const shown = distinct([...telling, ...onePerStudy(found)]).slice(0, Math.max(telling.length, MOST.quotes));
  if (shown.length === 0) return nothingFound();
  const names = commonest.map(([{ name }]) => name);
  const statements = [
    ...(isYesNo ? warnings.slice(0, 1) : []).map(
      ({ evidence }) => `A warning (${studyOf(evidence)}): "${evidence.quote}"`,
    ),
    ...(names.length > 0 && !namesRival(frame)
      ? [`Harms reported with it in the quotes below: ${listed(names)}.`]
      : []),
  ];
  return {
    verdict: 'overview',
    reply: isYesNo ? 'maybe' : undefined,
    bottomLine: `${statements.join(' ') || 'What these abstracts say of its safety is quoted below.'} ${NOT_PROOF}`,
    summary: evidenceOf(shown.slice(0, SUMMARY_LENGTH)),
    harms: evidenceOf(shown),
  };
}

const distinct = (excerpts: readonly Excerpt[]): Excerpt[] =>
  groupBy(excerpts, ({ evidence }) => evidence.quote).map(([first]) => first);

/** The mentions of each harm, the best first. Harms that several studies name come first. */
function commonestHarms(found: readonly Harm[]): { harm: Harm; name: string }[][] {
  const worth = (mentions: readonly { harm: Harm }[]): number =>
    onePerStudy(mentions.map(({ harm }) => harm)).reduce((sum, { relevance }) => sum + relevance, 0);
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
  return (
    (isStudied || isNamed('intervention')) &&
    (!namesRival(frame) || isNamed('comparator') || (isStudied && isTitled('comparator'))) &&
    PATIENTS.every((slot) => frame[slot].length === 0 || isNamed(slot) || isTitled(slot) || isWarned(slot))
  );
}

/** What authors conclude of the treatment's safety, or state of it in the patients asked about. */
function conclusionsOnSafety(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  const title = titleOf(reading);
  const patients = PATIENTS.flatMap((slot) => topics[slot]);
  const isTitled = closenessIn(topics.intervention, title) > 0;
  const isOfSafety = (range: TokenRange): boolean =>
    cuesIn(record, range).some((cue) => cue === 'safety' || cue === 'harm');
  const speaks = (sentence: SentenceReading): boolean => {
    const isConclusion = isTitled && sentence.role === 'conclusion';
    const isOfPatients = closenessIn(patients, sentence) > 0;
    // A study of a drug in pregnancy concludes on a risk, and seldom with the word "safe".
    const isOfRisk =
      isConclusion &&
      closenessIn(patients, title) > 0 &&
      sentence.polarity !== 'positive' &&
      reading.passage.words.slice(sentence.from, sentence.to).includes('risk');
    return isOfRisk || ((isConclusion || isOfPatients) && isOfSafety(sentence));
  };
  const worth = standingOf(record) * (title && isTitled && isOfSafety(title) ? 1 : SAFETY_IN_PASSING);
  return reading.sentences
    .flatMap((sentence, index) =>
      closenessIn(topics.intervention, sentence) > 0 &&
      speaks(sentence) &&
      statesFact(reading, sentence) &&
      isOfTreatment(record, sentence)
        ? [quoteSentence(record, index, worth)]
        : [],
    )
    .filter((excerpt) => isOnTheQuestion(excerpt, record, inquiry));
}
