import type { Answer } from '../../shapes/answer.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { chanceOfYes, isResult, relevanceIn } from '../stance.ts';
import { summarise } from '../summary/summarise.ts';
import { stemsOf } from '../topic.ts';

const MOST_QUOTES = 5;
const LEANS: Record<'yes' | 'no', string> = {
  yes: 'By their wording alone, these results lean toward yes.',
  no: 'By their wording alone, these results lean toward "not shown".',
};

/** The results that share most words with the question, where no finding could be matched to it. */
export function answerByPassages(inquiry: Inquiry): Composition | undefined {
  const asked = stemsOf(inquiry.question.text);
  const excerpts = inquiry.records
    .flatMap((record) => resultsIn(record, asked))
    .sort((a, b) => b.relevance - a.relevance);
  if (excerpts.length === 0) return undefined;
  const studies = onePerStudy(excerpts).slice(0, MOST_QUOTES);
  return {
    verdict: 'unclear',
    bottomLine: 'No result could be matched to the question with confidence. The closest sentences are quoted.',
    summary: summarise(inquiry, { rest: studies.length > 1 ? studies : excerpts }, ({ relevance }) => relevance),
    groups: [{ outcome: 'Closest sentences', verdict: 'unclear', polarity: 'unclear', evidence: evidenceOf(studies) }],
  };
}

function resultsIn(record: Candidate, asked: readonly string[]): Excerpt[] {
  const relevanceOf = relevanceIn(record.reading, asked);
  return record.reading.sentences.flatMap((sentence, index) =>
    isResult(sentence) ? [quoteSentence(record, index, relevanceOf(sentence))] : [],
  );
}

/** A yes-or-no question put to one record gets a leaning where its findings gave no reply. It is worded as one. */
export function withLeaning(composition: Composition, { question, records, knowledge }: Inquiry): Composition {
  const isOpen = composition.verdict !== 'insufficient' && (composition.reply ?? 'maybe') === 'maybe';
  if (!isOpen || !question.isYesNo || question.claim === 'safe' || records.length !== 1) return composition;
  const reply: Answer['reply'] = chanceOfYes(question, records[0].reading, knowledge) > 0.5 ? 'yes' : 'no';
  return { ...composition, reply, bottomLine: `${composition.bottomLine} ${LEANS[reply]}` };
}
