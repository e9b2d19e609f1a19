// Signs that a question was read in a way that leaves out what it is about, so that its answer is to another.
import type { Keyword, Question } from '../../question/question.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { holds } from './keywords.ts';

type Sign = (question: Question, lead: Candidate, vocabulary: Vocabulary) => boolean;

const STORY = /\w{3}[.;] +\w/;
const ANYONE = /^(?:women|people|patients|children|kids|adults)$/i;
const JOINED = /\b(?:and|plus)\b|\+/;
const STOPPING =
  /\b(?:to (?:stop|interrupt|discontinue|come off)|(?:is|of) (?:stopping|interrupting|discontinuing|coming off))\b(?! smoking)/i;
const STOPPED = /withdraw|discontinu|interrupt|cessation|stopping/i;

const SIGNS: Record<string, Sign> = {
  // After a patient's story, "Would it help?" is about something, even if that could not be read.
  noCondition: ({ asks, frame, text }) =>
    asks === 'effect' && frame.problem.length + frame.outcome.length === 0 && STORY.test(text),
  noFactor: ({ frame }) => frame.intervention.some(({ text }) => ANYONE.test(text)),
  // In "a small baby" the outcome is the size, and a fall in that is no fall in small babies.
  countsPeople: ({ frame }, _, vocabulary) =>
    frame.outcome.some(({ concept }) => vocabulary.concept(concept?.id ?? '')?.group === 'people'),
  leftOut: ({ keywords }, { reading }, vocabulary) =>
    keywords.some((keyword) => keyword.isLeftOut && !holds(reading, keyword, vocabulary)),
  partOfRegimen: ({ asWritten, keywords }, { reading }, vocabulary) => {
    const [regimen, other] = asWritten.intervention;
    if (!regimen || other || !JOINED.test(regimen.text)) return false;
    const isItsDrug = ({ start, concept = '' }: Keyword): boolean =>
      regimen.start <= start && start < regimen.end && !!vocabulary.concept(concept)?.types.includes(DRUG_TYPE);
    return keywords.some((keyword) => isItsDrug(keyword) && !holds(reading, keyword, vocabulary));
  },
  // The harms of taking a drug are not those of stopping it.
  notOfStopping: ({ asks, text }, { document }) =>
    asks === 'safety' && STOPPING.test(text) && !STOPPED.test(document.title),
};

/** A typed slot says what is meant, and cannot be misread. */
export function isMisread({ summary = [] }: Composition, { question, records, knowledge }: Inquiry): boolean {
  const lead = records.find(({ document }) => document.id === summary[0]?.doc);
  return (
    !!lead &&
    question.typed.length === 0 &&
    Object.values(SIGNS).some((sign) => sign(question, lead, knowledge.vocabulary))
  );
}
