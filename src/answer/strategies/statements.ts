import type { SentenceReading } from '../../reading/layers.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { countStudies } from '../bottom-line.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import type { Candidate } from '../records.ts';
import { summarise } from '../summary/summarise.ts';
import { closenessIn, titleOf } from '../topic.ts';

export type Stated = 'cause' | 'frequency' | 'prognosis';

/** How a sentence states each thing: with a cue just `before` or `after` the condition, or `anywhere`. */
const KINDS: Record<Stated, { heading: string; cues: PhraseTable<'before' | 'after' | 'anywhere'>; caveat: string }> = {
  cause: {
    heading: 'Causes and risk factors',
    cues: new PhraseTable({
      before: `risk of, risk for, risks of, risk factor for, risk factors for, cause of, causes of, odds of, predictor of,
        predictors of, predictive of, predicted, associated with, etiology of, to develop, development of, incidence of`,
      after: 'caused by, is due to, risk, results from, was attributable to',
      anywhere: '',
    }),
    caveat: 'Most of these are associations, which do not prove cause. The list is not complete.',
  },
  frequency: {
    heading: 'How common',
    cues: new PhraseTable({
      before: 'prevalence of, incidence of, rate of, rates of, frequency of, prevalence rate of, incidence rate of',
      after: 'affects, prevalence, incidence, occurs in, occurred in, was present in, was found in',
      anywhere: '',
    }),
    caveat: 'Each figure holds for the people and the time of its own study.',
  },
  prognosis: {
    heading: 'Outlook',
    cues: new PhraseTable({
      before: '',
      after: '',
      anywhere: `prognosis, survival, survived, mortality, died, death, recurrence, recovered, recovery, remission,
        relapse, resolved, life expectancy, case fatality`,
    }),
    caveat: 'Each figure holds for the people and the time of its own study.',
  },
};

/** A cue reaches over this many words to the condition. */
const REACH = 3;
const MOST_QUOTES = 6;

/** How common, what causes, what outlook? The few sentences that state it. */
export function answerByStatements(kind: Stated, inquiry: Inquiry): Composition {
  const found = inquiry.records.flatMap((record) => statementsIn(record, kind, inquiry));
  const studies = onePerStudy(found.sort((a, b) => b.relevance - a.relevance)).slice(0, MOST_QUOTES);
  if (studies.length === 0) return nothingFound();
  const { heading, caveat } = KINDS[kind];
  return {
    verdict: 'overview',
    bottomLine: `${heading}: what ${countStudies(studies.length)} in this library state, word for word.`,
    summary: summarise(inquiry, { leading: studies.slice(0, 1), rest: studies }, ({ relevance }) => relevance),
    groups: [{ outcome: heading, verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(studies) }],
    caveats: [caveat],
  };
}

function statementsIn(record: Candidate, kind: Stated, inquiry: Inquiry): Excerpt[] {
  const { frame } = inquiry.question;
  const { reading } = record;
  const slots = SLOTS.filter((slot) => frame[slot].length > 0).map((slot) => record.topics[slot]);
  const condition = record.topics[frame.outcome.length > 0 ? 'outcome' : 'problem'];
  const states = (sentence: SentenceReading): boolean =>
    KINDS[kind].cues.findAll(reading.passage, sentence).some((cue) => {
      if (cue.tag === 'anywhere') return true;
      return condition.some((place) => (cue.tag === 'before' ? isNear(cue, place) : isNear(place, cue)));
    });
  return reading.sentences.flatMap((sentence, index) => {
    if (sentence.role !== 'results' && sentence.role !== 'conclusion') return [];
    if (
      !slots.every((places) => closenessIn(places, sentence) || closenessIn(places, titleOf(reading))) ||
      !states(sentence)
    )
      return [];
    return [quoteSentence(record, index, closenessIn(condition, titleOf(reading)) ? 1 : 0.5)];
  });
}

const isNear = (first: TokenRange, second: TokenRange): boolean =>
  second.from >= first.to && second.from - first.to <= REACH;
