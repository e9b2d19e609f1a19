import type { Question } from '../../question/question.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { listed, studyOf } from '../../shapes/wording.ts';
import { namesRival } from '../arms.ts';
import { leadsTitle, rivalsIn } from '../blame.ts';
import { countStudies } from '../bottom-line.ts';
import { datesOf } from '../caveats.ts';
import { type Excerpt, evidenceOf, onePerStudy } from '../excerpts.ts';
import { ofItsClass, titledConclusion } from '../fallbacks.ts';
import { isGivenTo, isOnTheQuestion, PATIENTS } from '../given-to.ts';
import { withRewordings } from '../harm-places.ts';
import { PRECAUTIONS } from '../harm-words.ts';
import { distinctQuotes, type Harm, harmsIn, mostTellingFirst } from '../harms.ts';
import { cuesIn } from '../illnesses.ts';
import { type Composition, type Inquiry, matchRecords, nothingFound } from '../inquiry.ts';
import { groupBy } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { isClass } from '../remedies.ts';
import { conclusionsOnSafety, raisesRisk } from '../safety-conclusions.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { titleOf } from '../topic.ts';
import { withdrawnAmong } from '../withdrawn.ts';

const MOST = { reports: 4, reportsIfSafe: 2, named: 7, warnings: 2, conclusions: 2 };
/** Vaguer quotes make an answer up to this many. */
const LEAST_QUOTES = { ifSafe: 4, ofSideEffects: 2 };

const LARGE_STUDY = 200;

export const NOT_PROOF =
  'Abstracts leave out most harms, and trials miss rare and late ones: nothing here shows that a treatment is safe.';
const NO_LIST = 'No list of its side effects could be read here: see its label for them.';
const LONE_REPORT = 'A harm that only one study reports may be a chance finding.';
const ONLY_OF_CLASS =
  'Nothing could be read on the safety of this drug itself in these patients. What is said of its class is quoted below, and may not hold for it.';
const ONLY_STUDIED =
  'Little on its safety in these patients could be read. The quotes below are from studies in them, and may be about benefit alone.';
const OF_MEMBERS = 'A quote on one drug of this class may not hold for the others.';

/** One harm as each quote names it, the best first. */
type Mentions = { harm: Harm; key: string; name: string }[];

/** What the records say of a treatment's safety. Each list has a study once, the most telling first. */
interface Said {
  warnings: Harm[];
  conclusions: Excerpt[];
  commonest: Mentions[];
  reports: Harm[];
  rates: Harm[];
}

/** Is A safe? What are its side effects? The reply is never "yes". */
export function answerSafety(inquiry: Inquiry): Composition {
  const { question } = inquiry;
  const said = saidIn(inquiry);
  const shown = quotesOf(said, question);
  const withdrawn = withdrawnAmong(question.frame.intervention, shown);
  if (shown.length === 0) return { ...withoutStatements(inquiry), caveats: withdrawn };
  const told = [...withdrawn, describe(said, shown, question)].join(' ');
  return { ...quoting(told, shown, question), caveats: limitsOf(said, shown, inquiry), harms: evidenceOf(shown) };
}

const quoting = (told: string, shown: readonly Excerpt[], { isYesNo }: Question): Composition => ({
  verdict: 'overview',
  reply: isYesNo ? 'maybe' : undefined,
  bottomLine: `${told} ${NOT_PROOF}`,
  summary: evidenceOf(shown.slice(0, SUMMARY_LENGTH)),
});

/** A warning on the drug's class, or else what studies of the drug in these patients conclude, or else more on its class. */
function withoutStatements(inquiry: Inquiry): Composition {
  const { question, records } = inquiry;
  const slots = PATIENTS.filter((slot) => question.frame[slot].length > 0);
  if (slots.length === 0) return nothingFound();
  const said = saidIn(ofItsClass(inquiry));
  const ofClass = quotesOf(said, question).filter(
    ({ record, sentence, evidence }) =>
      !evidence.background && rivalsIn(record, record.reading.sentences[sentence]).length === 0,
  );
  const given = records.filter(
    (record) => leadsTitle(record) && slots.every((slot) => isGivenTo(record, slot, titleOf(record.reading))),
  );
  const studied = onePerStudy(
    mostTellingFirst(
      given.flatMap((record) => titledConclusion(record, [record.topics.intervention])).filter(bearsOnSafety),
    ),
  );
  const isWarned = said.warnings.some((warning) => ofClass.includes(warning));
  if (studied.length > 0 && !isWarned) return quoting(ONLY_STUDIED, studied.slice(0, FIRST_QUOTES), question);
  return ofClass.length > 0 ? quoting(ONLY_OF_CLASS, ofClass.slice(0, FIRST_QUOTES), question) : nothingFound();
}

/** A small study's word on benefit would only reassure: it could not have seen a harm. */
function bearsOnSafety({ record, sentence, evidence }: Excerpt): boolean {
  const range = record.reading.sentences[sentence];
  return (
    (evidence.sampleSize ?? 0) >= LARGE_STUDY ||
    cuesIn(record, range).some((cue) => cue === 'harm' || cue === 'safety') ||
    PRECAUTIONS.findAll(record.reading.passage, range).length > 0
  );
}

function saidIn(inquiry: Inquiry): Said {
  const { question, knowledge } = inquiry;
  const reworded = inquiry.records.map((record) => withRewordings(record, question.frame, knowledge.vocabulary));
  const records = matchRecords({ ...inquiry, records: reworded });
  const found = mostTellingFirst(
    records.flatMap((record) => harmsIn(record).filter((harm) => isOnTheQuestion(harm, record, inquiry))),
  );
  const ofKind = (...kinds: Harm['kind'][]): Harm[] => onePerStudy(found.filter(({ kind }) => kinds.includes(kind)));
  return {
    warnings: ofKind('warning').slice(0, MOST.warnings),
    conclusions: onePerStudy(mostTellingFirst(records.flatMap((record) => conclusionsOnSafety(record, inquiry)))),
    commonest: commonestHarms(found),
    reports: ofKind('named', 'listed').slice(0, MOST.reports),
    rates: ofKind('measured').slice(0, 1),
  };
}

const namesPatients = ({ frame }: Question): boolean => PATIENTS.some((slot) => frame[slot].length > 0);

/** A warning leads only where it is on the patients asked about. A harm comes before any reassurance. */
function quotesOf({ warnings, conclusions, commonest, reports, rates }: Said, question: Question): Excerpt[] {
  const named = commonest.map(([{ harm }]) => harm);
  const raised = conclusions.filter(raisesRisk).slice(0, 1);
  const asksIfSafe = question.isYesNo || namesRival(question.frame) || namesPatients(question);
  const order = asksIfSafe
    ? [
        namesPatients(question) ? warnings : [],
        raised,
        [...named, ...reports].slice(0, 1),
        conclusions.slice(0, MOST.conclusions),
        named,
        reports.slice(0, MOST.reportsIfSafe),
        warnings,
      ]
    : [
        named,
        raised.filter(({ evidence: { design } }) => isTrial(design) || isReview(design)),
        reports,
        warnings.slice(0, 1),
      ];
  const telling = distinctQuotes(order.flat());
  const least = asksIfSafe ? LEAST_QUOTES.ifSafe : LEAST_QUOTES.ofSideEffects;
  return distinctQuotes([...telling, ...rates, ...conclusions]).slice(0, Math.max(telling.length, least));
}

function describe(
  { warnings: [warning], commonest, reports }: Said,
  shown: readonly Excerpt[],
  question: Question,
): string {
  if (warning && namesPatients(question)) {
    const { evidence } = warning;
    return `A warning (${evidence.background ? 'stated as background: ' : ''}${studyOf(evidence)}): "${evidence.quote}"`;
  }
  const quoted = `What is said of its safety is quoted below, from ${countStudies(onePerStudy(shown).length)}.`;
  if (namesRival(question.frame)) return quoted;
  if (commonest.length > 0)
    return `Harms reported with it in the quotes below: ${listed(commonest.map(([{ name }]) => name))}.`;
  return question.isYesNo || reports.length > 0 ? quoted : `${NO_LIST} ${quoted}`;
}

function limitsOf({ reports, commonest }: Said, shown: readonly Excerpt[], { question, knowledge }: Inquiry): string[] {
  const common = commonest.map(([{ key }]) => key);
  const isLone = reports.some(
    (harm) => shown.includes(harm) && harm.named.length > 0 && !harm.named.some(({ key }) => common.includes(key)),
  );
  const namesClass = question.frame.intervention.some(
    ({ concept }) => concept?.id && isClass(concept.id, knowledge.vocabulary),
  );
  const dates = datesOf(evidenceOf(shown), 'Harms found since then are missing.');
  return [...(isLone ? [LONE_REPORT] : []), ...(namesClass ? [OF_MEMBERS] : []), ...dates];
}

const studiesOf = (mentions: Mentions): Excerpt[] => onePerStudy(mentions.map(({ harm }) => harm));

const callsCommon = ({ record, sentence, evidence }: Harm): boolean =>
  !evidence.background && cuesIn(record, record.reading.sentences[sentence]).includes('common');

/** The harms that several studies name, or that one calls common. A lone report may be chance, so it is only quoted. */
function commonestHarms(found: readonly Harm[]): Mentions[] {
  const worth = (mentions: Mentions): number => studiesOf(mentions).reduce((sum, { relevance }) => sum + relevance, 0);
  return groupBy(
    found.flatMap((harm) => harm.named.map(({ key, name }) => ({ harm, key, name }))),
    // Initials tell the reader of a bottom line nothing.
    ({ key, name }) => (name === name.toUpperCase() ? undefined : key),
  )
    .filter((mentions) => studiesOf(mentions).length > 1 || mentions.some(({ harm }) => callsCommon(harm)))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST.named);
}
