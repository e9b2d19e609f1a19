// An answer that rests on studies of something else is the commonest way to mislead, so it is not given as an answer.
import type { Keyword } from '../../question/question.ts';
import type { Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import { evidenceOf, quoteSentence } from '../excerpts.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import { withdrawnNotes } from '../withdrawn.ts';
import type { Judged } from './aptness.ts';
import { holds } from './keywords.ts';

/** The least aptness of the leading study, and of the first few on average. Below it, most answers were judged to mislead. */
const LEAST_APT = { quoted: 0.4, labelled: 0.25 };
/** How much less apt than the best study all that an answer quotes must be for it to give way. */
const OUTCLASSED = { by: 0.3, least: 0.65 };

const STOPPING =
  /\b(?:to (?:stop|interrupt|discontinue|come off)|(?:is|of) (?:stopping|interrupting|discontinuing|coming off))\b(?! smoking)/i;
const STOPPED = /withdraw|discontinu|interrupt|cessation|stopping/i;
const ANYONE = /^(?:women|people|patients|children|kids|adults)$/i;
const STORY = /\w{3}[.;] +\w/;

export const MAY_BE_ASTRAY =
  'No study here was found to answer this. The nearest are quoted, but may be about something else: check their titles.';

const aptnessIn = (judged: readonly Judged[], { doc }: Evidence): number =>
  judged.find(({ record }) => record.document.id === doc)?.aptness ?? 0;

/** Whether the first quotes are likely to be off the question. What a study states as known need not be what it is about. */
export function isAstray({ summary = [] }: Composition, judged: readonly Judged[]): boolean {
  if (summary.length === 0 || summary[0].background) return false;
  const first = summary.slice(0, FIRST_QUOTES).flatMap((quote) => (quote.background ? [] : aptnessIn(judged, quote)));
  // A label has passed checks of its own.
  const least = LEAST_APT[summary[0].direction ? 'labelled' : 'quoted'];
  return Math.min(first[0], first.reduce((sum, aptness) => sum + aptness) / first.length) < least;
}

/** Whether the question was read in a way that leaves out what it is about, as far as the leading study shows. */
export function isMisread(
  { summary: [lead] = [] }: Composition,
  { question, records, knowledge: { vocabulary } }: Inquiry,
): boolean {
  const { frame, text, keywords, typed } = question;
  const study = records.find(({ document }) => document.id === lead?.doc);
  if (!study || typed.length > 0) return false;
  // After a patient's story, "Would it help?" is about something, even if that could not be read.
  const lacksCondition =
    question.asks === 'effect' && frame.problem.length + frame.outcome.length === 0 && STORY.test(text);
  // In "a small baby" the outcome is the size, and a fall in that is no fall in small babies.
  const countsPeople = frame.outcome.some(({ concept }) => vocabulary.concept(concept?.id ?? '')?.group === 'people');
  const [regimen, other] = question.asWritten.intervention;
  const isRegimen = !!regimen && !other && /\b(?:and|plus)\b|\+/.test(regimen.text);
  const isOneOfItsDrugs = ({ start, concept = '' }: Keyword): boolean =>
    isRegimen &&
    regimen.start <= start &&
    start < regimen.end &&
    !!vocabulary.concept(concept)?.types.includes(DRUG_TYPE);
  // The harms of taking a drug are not those of stopping it.
  const ignoresStopping = question.asks === 'safety' && STOPPING.test(text) && !STOPPED.test(study.document.title);
  return (
    lacksCondition ||
    ignoresStopping ||
    countsPeople ||
    frame.intervention.some((mention) => ANYONE.test(mention.text)) ||
    keywords.some(
      (keyword) => (keyword.isLeftOut || isOneOfItsDrugs(keyword)) && !holds(study.reading, keyword, vocabulary),
    )
  );
}

/** Whether an answer with no verdict quotes only studies that are far less on the question than another that was read. */
export function isOutclassed({ summary = [] }: Composition, judged: readonly Judged[]): boolean {
  const best = Math.max(0, ...judged.map(({ aptness }) => aptness));
  const quoted = Math.max(0, ...summary.map((quote) => aptnessIn(judged, quote)));
  const isUnlabelled = summary.every(({ direction, background }) => !direction && !background);
  return isUnlabelled && best >= Math.max(OUTCLASSED.least, quoted + OUTCLASSED.by);
}

/** The same quotes, the most apt first, with no label and no verdict. */
export function asNearMisses({ summary = [] }: Composition, judged: readonly Judged[]): Composition {
  const nearMisses = summary
    .slice(0, FIRST_QUOTES)
    .map(({ doc, start }) => {
      const { record, aptness } = judged.find((each) => each.record.document.id === doc) as Judged;
      const { passage, sentences } = record.reading;
      return quoteSentence(
        record,
        sentences.findLastIndex(({ from }) => passage.starts[from] <= start),
        aptness,
      );
    })
    .sort((a, b) => b.relevance - a.relevance);
  const caveats = withdrawnNotes(nearMisses.map(({ evidence }) => evidence.quote));
  return { verdict: 'insufficient', bottomLine: MAY_BE_ASTRAY, nearMisses: evidenceOf(nearMisses), caveats };
}
