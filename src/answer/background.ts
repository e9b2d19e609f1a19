// A condition or drug in a patient's story may change the answer: the psychosis of Parkinson's is not treated as others are.

import type { Mention } from '../shapes/analysis.ts';
import type { Strategy } from '../shapes/answer.ts';
import { isWithin } from '../vocabulary/vocabulary.ts';
import type { Composition, Inquiry } from './inquiry.ts';
import type { Candidate } from './records.ts';
import { compose } from './strategies/choose.ts';
import { mayNotBeAbout } from './strategies/overview.ts';
import { titleOf, topicsOf } from './topic.ts';

export interface Composed {
  composition: Composition;
  /** What of the story the answer keeps to. */
  heeded: Mention[];
}

/** The same inquiry, of the studies whose titles name this, and with this for its population. */
function amongThoseWith(mention: Mention, inquiry: Inquiry): Inquiry {
  const { question, knowledge } = inquiry;
  const frame = { ...question.frame, population: [mention] };
  const id = mention.concept?.id ?? '';
  // A child with epilepsy is still a child.
  const isOfHer = ({ topics }: Candidate): boolean =>
    topics.population.length > 0 || question.frame.population.every(({ concept }) => !concept);
  const records = inquiry.records
    .filter(isOfHer)
    .filter(({ reading }) =>
      reading.concepts.some(
        ({ concept, from }) => from < (titleOf(reading)?.to ?? 0) && isWithin(concept.id, id, knowledge.vocabulary),
      ),
    )
    .map((record): Candidate => ({ ...record, topics: topicsOf(frame, record.reading, knowledge) }));
  return { ...inquiry, question: { ...question, frame }, records };
}

/** The answer from studies of such patients if they give one. If not, the general answer, which says what it may miss. */
export function composeWithBackground(strategy: Strategy, inquiry: Inquiry): Composed {
  const { question, areChosen, knowledge } = inquiry;
  const background = areChosen ? [] : question.background;
  for (const mention of background) {
    const narrowed = amongThoseWith(mention, inquiry);
    const composition = narrowed.records.length > 0 ? compose(strategy, narrowed) : undefined;
    if (composition && composition.verdict !== 'insufficient') return { composition, heeded: [mention] };
  }
  const composition = compose(strategy, inquiry);
  const missed = background.filter(
    ({ concept }) => knowledge.vocabulary.concept(concept?.id ?? '')?.group !== 'chemical',
  );
  if (composition.verdict === 'insufficient' || missed.length === 0) return { composition, heeded: [] };
  return {
    composition: { ...composition, bottomLine: `${mayNotBeAbout(missed)} ${composition.bottomLine}` },
    heeded: [],
  };
}
