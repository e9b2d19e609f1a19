// Whether a title is of patients whom a treatment has failed.
import type { Tried } from '../question/question.ts';
import { PhraseTable } from '../text/phrases.ts';
import type { TokenRange, Tokens } from '../text/tokens.ts';
import { isWithin, type TermMatch, type Vocabulary } from '../vocabulary/vocabulary.ts';

export const AFTER_FAILURE = `second-line, third-line, rescue therapy, salvage, refractory, resistant, treatment failure,
  treatment failures, failure of, failed, failing, inadequate, inadequately, insufficient response, nonresponders,
  non-responders, unresponsive, uncontrolled, poorly controlled, despite, add-on, added to, addition of,
  augmentation, relapsed, previously treated, retreatment`;

const CUES = new PhraseTable({ failure: AFTER_FAILURE });
/** What is left of a study's say if its title names none of the drugs that failed. */
const OF_OTHER_DRUGS = 0.35;

interface Title {
  tokens: Tokens;
  range?: TokenRange;
  named: readonly Pick<TermMatch, 'concept'>[];
}

/** From 0 to 1. */
export function failureShare(tried: readonly Tried[], { tokens, range, named }: Title, vocabulary: Vocabulary): number {
  if (CUES.findAll(tokens, range).length === 0) return 0;
  const isTried = ({ concept }: Title['named'][number]): boolean =>
    tried.some(({ id }) => isWithin(concept.id, id, vocabulary));
  return tried.length === 0 || named.some(isTried) ? 1 : OF_OTHER_DRUGS;
}
