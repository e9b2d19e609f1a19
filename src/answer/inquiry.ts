import type { Question } from '../question/question.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Slot } from '../shapes/analysis.ts';
import type { Answer, Evidence } from '../shapes/answer.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteFinding } from './excerpts.ts';
import { matchStudy } from './match/study.ts';
import type { StudyMatch } from './match/types.ts';
import type { Candidate } from './records.ts';
import { isInTitle } from './scrutiny/focus.ts';
import { scrutinise } from './scrutiny/scrutinise.ts';
import { strongestFirst } from './verdict.ts';

/** What a strategy works from. The records are evidence for patients, best first. */
export interface Inquiry {
  question: Question;
  records: Candidate[];
  /** The asker named the records, and no search found them. */
  areChosen: boolean;
  knowledge: Knowledge;
}

/** The parts of an answer that a strategy gives. */
export type Composition = Pick<Answer, 'verdict' | 'bottomLine'> &
  Partial<
    Pick<
      Answer,
      'reply' | 'summary' | 'groups' | 'harms' | 'harmsNote' | 'nearMisses' | 'treatments' | 'definition' | 'caveats'
    >
  >;

export interface MatchedRecord extends Candidate {
  match: StudyMatch;
}

/** A record that never names the intervention is no answer and no near miss, whatever else it holds. */
const OF_ANOTHER_TREATMENT: StudyMatch = {
  fit: { intervention: 0 },
  misses: ['intervention'],
  findings: [],
  others: () => [],
};

const MOST_NEAR_MISSES = 3;

export const matchRecords = ({ question: { frame }, records, areChosen, knowledge }: Inquiry): MatchedRecord[] =>
  records.map((record) => {
    if (!areChosen && frame.intervention.length > 0 && record.topics.intervention.length === 0)
      return { ...record, match: OF_ANOTHER_TREATMENT };
    const match = matchStudy(frame, record.reading, knowledge);
    return { ...record, match: areChosen ? match : scrutinise(record, match, frame, knowledge) };
  });

/** Whether a study fits every slot of the question, leaving aside the one named. */
export const fits = ({ match }: MatchedRecord, apartFrom?: Slot): boolean =>
  match.misses.every((slot) => slot === apartFrom);

/** Studies of the intervention that differ from the question in one slot. Those of another outcome come last. */
export function nearMissesOf(records: readonly MatchedRecord[]): Answer['nearMisses'] {
  const excerpts = records.flatMap((record): Excerpt[] => {
    const { fit, misses, findings, others } = record.match;
    // Sharing the intervention and a placebo does not make a study near.
    const shares = (['problem', 'outcome'] as const).some((slot) => slot in fit && !misses.includes(slot));
    if (misses.length !== 1 || misses[0] === 'intervention' || !shares) return [];
    const matched = findings[0] ?? (misses[0] === 'outcome' ? others()[0] : undefined);
    if (!matched) return [];
    const isOfTreatment = record.topics.intervention.length === 0 || isInTitle(record, record.topics.intervention);
    const isFigured = misses[0] !== 'outcome' || matched.finding.effect || matched.finding.arms;
    if (!isOfTreatment || !matched.direction || !isFigured) return [];
    const excerpt = quoteFinding(record, matched);
    return [{ ...excerpt, evidence: { ...excerpt.evidence, misses } }];
  });
  return evidenceOf(onePerStudy(strongestFirst(excerpts)).slice(0, MOST_NEAR_MISSES));
}

/** The answer when nothing matches. It speaks of this library, never of what has been studied. */
export function nothingFound(nearMisses: Answer['nearMisses'] = []): Composition {
  const bottomLine =
    'No answer in this library: none of the records read matches the question. Studies may exist elsewhere.';
  return { verdict: 'insufficient', bottomLine, nearMisses };
}

/** Every quote of an answer, in the order of showing. */
export function citedIn({
  summary = [],
  treatments = [],
  groups = [],
  harms = [],
  nearMisses = [],
}: Composition): Evidence[] {
  const grouped = [...treatments.flatMap(({ outcomes }) => outcomes), ...groups].flatMap(({ evidence }) => evidence);
  return [...summary, ...grouped, ...harms, ...nearMisses];
}
