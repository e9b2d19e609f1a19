// "Does A work?" names no outcome, and a study reports many. These rules pick those that say whether it works.

import { endpointsIn } from '../../reading/findings/aliases.ts';
import { hasWord, rangeOf } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Excerpt } from '../excerpts.ts';
import type { Inquiry, MatchedRecord } from '../inquiry.ts';
import { isDeath, isMajorEvent } from '../outcomes.ts';
import { isReview, isTrial } from '../records.ts';
import { closenessIn, isTelling, shareOfStems, stemsOf, titleOf } from '../topic.ts';

const HOW_PATIENTS_FARE = wordSet(
  'response responder remission symptom relapse recovery cure relief success failure pain healing function',
);

const SIDE_ISSUES =
  wordSet(`safety adverse tolerability toxicity immunogenicity pharmacokinetics pharmacokinetic cost costs
  economic adherence acceptability pregnancy withdrawal switching predictors characteristics`);
const WORKING = wordSet('efficacy effectiveness effective treatment');

/** A study of a treatment's safety or cost does not say whether it works. */
export function isOfSideIssue({ reading, topics }: MatchedRecord, { question, areChosen }: Inquiry): boolean {
  const title = titleOf(reading);
  if (areChosen || !title || question.frame.outcome.length > 0) return false;
  const issues = reading.passage.words
    .slice(title.from, title.to)
    .flatMap((word, at) => (SIDE_ISSUES.has(word) ? [title.from + at] : []));
  const isUnasked = issues.some((at) => closenessIn(Object.values(topics).flat(), { from: at, to: at + 1 }) === 0);
  const isOfCost = issues.some((at) => reading.passage.words[at] === 'cost');
  return isUnasked && (isOfCost || !hasWord(reading.passage, title, WORKING));
}

/** Whether an outcome says how the problem itself went, and is not something else that the study measured. */
export function isOfProblem(excerpt: Excerpt): boolean {
  const { evidence, record, sentence } = excerpt;
  const { reading, topics } = record;
  if (!evidence.finding?.outcome) return false;
  const outcome = rangeOf(reading.passage, evidence.finding.outcome);
  const problem = topics.problem.map(({ to }) => reading.passage.lexemes[to - 1].stem);
  // "No increase in miscarriage" is of safety.
  const { cues } = reading.discourse.sentences[sentence];
  if (
    evidence.direction === 'no-difference' &&
    cues.some(({ negated, kind, sign }) => negated && kind === 'change' && sign > 0) &&
    !cues.some(({ sign }) => sign < 0)
  )
    return false;
  // "Remission of depression", in a trial of insomnia with depression.
  const isOfAnother = shareOfStems(stemsOf(evidence.alsoAbout ?? ''), reading, outcome) > 0;
  if (isOfAnother && !isDeath(excerpt)) return false;
  return (
    isMajorEvent(excerpt) ||
    endpointsIn(reading.passage, reading.sentences[sentence]).length > 0 ||
    reading.passage.lexemes
      .slice(outcome.from, outcome.to)
      .some(
        (lexeme) =>
          HOW_PATIENTS_FARE.has(lexeme.lemma) ||
          lexeme.lemma === 'score' ||
          (isTelling(lexeme) && problem.includes(lexeme.stem)),
      )
  );
}

/** With no outcome to go by, any of a study's many results might be picked. One counts if the conclusion says the same. */
export function isSummedUp(excerpt: Excerpt, { reading, match }: MatchedRecord): boolean {
  const { evidence, sentence } = excerpt;
  if (!isTrial(evidence.design) && !isReview(evidence.design)) return false;
  if (evidence.finding?.subgroup || evidence.finding?.flags.includes('association')) return false;
  const conclusions = reading.sentences.filter(({ role }) => role === 'conclusion');
  if (conclusions.length === 0) return true;
  const isDeclared = endpointsIn(reading.passage, reading.sentences[sentence]).length > 0;
  const concluded = match.findings.filter(({ sentence: index }) => reading.sentences[index].role === 'conclusion');
  const praises = [...concluded, ...conclusions].some(
    ({ polarity }) => polarity === 'positive' || polarity === 'mixed',
  );
  if (evidence.direction === 'no-difference') {
    const isGainsaid = evidence.headToHead
      ? concluded.some(({ direction }) => direction && direction !== 'no-difference')
      : praises;
    const isMain = isDeclared || isDeath(excerpt) || reading.sentences[sentence].role === 'conclusion';
    return isMain && !isGainsaid;
  }
  const said = concluded.some(({ direction }) => direction)
    ? concluded.map(({ polarity }) => polarity)
    : evidence.headToHead
      ? []
      : conclusions.map(({ polarity }) => polarity);
  return isDeclared || (isDeath(excerpt) && !!evidence.finding?.effect) || said.includes(evidence.polarity);
}
