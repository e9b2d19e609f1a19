// A record that the asker chose is worth quoting even where the question is no comparison of treatments.
import type { Slot } from '../../shapes/analysis.ts';
import { namesRival } from '../arms.ts';
import { type Excerpt, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, type MatchedRecord, matchRecords } from '../inquiry.ts';
import { chanceOfYes, isResult, relevanceIn } from '../stance.ts';
import { summarise } from '../summary/summarise.ts';
import { shareOfStems, stemsOf } from '../topic.ts';

/** The record must hold this share of the question's words. */
const LEAST_SHARED = 0.3;
const EVEN = 0.5;
const CLOSEST = 'No result could be matched to the question with confidence. The closest sentences are quoted.';
const LEANINGS = {
  yes: 'By their wording alone, the results lean toward yes.',
  no: 'By their wording alone, the results lean toward "not shown".',
};

const NAMED_BY: Partial<Record<Slot, string>> = { intervention: 'chemical', problem: 'disease' };

/** A study of another drug or disease, or a comparison that was spelt out and is not there, is a plain miss. */
function isPlainMiss({ match }: MatchedRecord, { question: { frame }, knowledge }: Inquiry): boolean {
  const namesOne = (slot: Slot): boolean =>
    frame[slot].some(({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group === NAMED_BY[slot]);
  const isOnTreatment = namesOne('intervention');
  const isTrialLike = frame.comparator.length > 0 && (isOnTreatment || !namesRival(frame));
  return match.misses.some((slot) => isTrialLike || (isOnTreatment && namesOne(slot)));
}

function resultsIn(record: MatchedRecord, asked: readonly string[]): Excerpt[] {
  const { reading } = record;
  if (shareOfStems(asked, reading, { from: 0, to: reading.passage.count }) < LEAST_SHARED) return [];
  const relevanceOf = relevanceIn(reading, asked);
  return reading.sentences.flatMap((sentence, index) =>
    isResult(sentence) ? [quoteSentence(record, index, relevanceOf(sentence))] : [],
  );
}

function withClosestSentences(composition: Composition, inquiry: Inquiry): Composition {
  if (composition.summary?.length) return composition;
  const asked = stemsOf(inquiry.question.text);
  const records = matchRecords(inquiry).filter((record) => !isPlainMiss(record, inquiry));
  const results = records.flatMap((record) => resultsIn(record, asked));
  if (results.length === 0) return composition;
  const summary = summarise(inquiry, { rest: results }, ({ relevance }) => relevance + LEAST_SHARED);
  return { verdict: 'unclear', bottomLine: CLOSEST, summary };
}

/** A yes-or-no question put to one record gets a leaning where its findings gave no reply. It is worded as one. */
function withLeaning(composition: Composition, { question, records, knowledge }: Inquiry): Composition {
  const isOpen = composition.verdict !== 'insufficient' && (composition.reply ?? 'maybe') === 'maybe';
  const asksIfSafe = question.claim === 'safe' || (question.asks === 'safety' && question.frame.outcome.length === 0);
  if (!isOpen || !question.isYesNo || asksIfSafe || records.length !== 1) return composition;
  const reply = chanceOfYes(question, records[0].reading, knowledge) > EVEN ? 'yes' : 'no';
  return { ...composition, reply, bottomLine: `${composition.bottomLine} ${LEANINGS[reply]}` };
}

/** Fills in what a strategy left open, from the wording of the chosen records. */
export const fromChosenRecords = (composition: Composition, inquiry: Inquiry): Composition =>
  withLeaning(withClosestSentences(composition, inquiry), inquiry);
