// Whose figures a sentence gives: the test's, or those of its rival, its reference or its target.
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { TREATING_GROUPS } from '../../vocabulary/semantic-types.ts';
import { type Candidate, isReview } from '../records.ts';
import { type Place, titleOf } from '../topic.ts';
import { hasOtherShortName, inAims, inTitle, placesIn, type Statement, tagsIn, wordsIn } from './statement.ts';

const WORTH = { testUnnamed: 0.8, notOwner: 0.75, testInAims: 0.65, testInPassing: 0.4 };

export const WORDING = new PhraseTable({
  measure: `detection rate, detection rates, rate of detection, rates of detection, false positive, false-positive,
    false negative, false-negative, false positives, false negatives, likelihood ratio, likelihood ratios, sensitivity,
    sensitivities, specificity, specificities, accuracy, accuracies, predictive value, predictive values,
    overestimation, underestimation, more sensitive, less sensitive, more specific, less specific`,
  detecting: 'detected, missed, identified, diagnosed, yield',
  judgement: `ruled out, rule out, ruling out, rules out, exclude, excludes, excluding, accurate, accurately,
    be sensitive, sensitive for, sensitive and, specific, reliable, reliably, valid, validity, useful, usefulness,
    superior, inferior, performance, performed, detect, detects, detection, detecting, diagnosis, diagnosing, diagnostic,
    identify, identifies, identifying, predicts, discriminates, implies, as effective as,
    overestimates, overestimate, underestimates, underestimate`,
  pooled: 'pooled, summary, overall, average',
  rival:
    'addition, adding, comparison, increased, vs, versus, than, compared, whereas, while, respectively, unlike, difference, combined, combination, plus',
});

/** Around a test, these make it the way that patients were picked, or the standard that another is held to. */
const NOT_UNDER_TEST = new PhraseTable({
  after: `-positive, -negative, -proven, -confirmed, as the gold standard, as gold standard, as the reference, as reference,
    as a reference, as the criterion standard, as the standard, was used as the gold standard, was the reference,
    was the gold standard, was used as the reference`,
  before: `findings on, confirmed by, confirmed with, confirmed on, verified by, determined by, defined by, assessed by, to detect,
    for detecting, criterion standard of, gold standard of, reference standard of, referred for, underwent, undergoing, independent of`,
});
const LONGEST_CUE = 5;
/** Words between such a cue and the test. */
const CUE_REACH = 1;

function isUnderTest({ reading: { passage } }: Candidate, { from, to }: Place): boolean {
  const before = NOT_UNDER_TEST.findAll(passage, { from: Math.max(0, from - LONGEST_CUE), to: from }).at(-1);
  const isAfterCue = before?.tag === 'before' && from - before.to <= CUE_REACH;
  // The rest of a hyphened name, as in "pH-metry", may stand between.
  const ends = passage.words[to] === '-' ? [to, to + 2] : [to];
  return !isAfterCue && ends.every((end) => NOT_UNDER_TEST.at(passage, end)?.tag !== 'after');
}

const GIVES_TO = wordSet('of for with by using');
const HAS = wordSet(
  'had has was were showed yielded gave provided achieved demonstrated implies detected identified :',
);
/** "Sensitivity of the plasma BNP level". */
const OWNER_REACH = 3;

/** Whether a sentence gives figures to the test: "the sensitivity of T", "T had", "T, 91%". */
function ownsFigures({ record, sentence }: Statement, { from, to }: Place): boolean {
  const before = wordsIn(record, { from: Math.max(sentence.from, from - OWNER_REACH), to: from });
  const after = record.reading.passage.lexemes.slice(to, to + OWNER_REACH);
  const isGiven = before.some((word, index) => GIVES_TO.has(word) && before[index - 1] !== 'compared');
  if (isOwnedByAnother({ record, sentence }, from))
    return before.at(-1) === 'and' || (isGiven && after.some(isFigureOrBracket));
  const isSubject = from - sentence.from <= OWNER_REACH || before.includes(',') || before.includes('and');
  return (
    isGiven ||
    from === sentence.from ||
    (isSubject && after.some((lexeme) => HAS.has(lexeme.word) || isFigureOrBracket(lexeme)))
  );
}

const isFigureOrBracket = ({ word, kind }: Lexeme): boolean => kind === 'number' || word === '(' || word === ',';

const OWNED =
  /\b(?:sensitivit|specificit|accurac|value)\w* of (?:the |an? )?(?!the\b|an?\b)[a-z]+ .+ |(?<!\b(?:test|assay|it|which)) (?:has|had) (?:\S+ ){0,3}(?:sensitivit|specificit|accurac)/;

/** Whether, before this token, a sentence has given its figures to something: "the sensitivity of X", "X had a specificity". */
const isOwnedByAnother = ({ record, sentence }: Statement, end: number): boolean =>
  OWNED.test(`${wordsIn(record, { from: sentence.from, to: end }).join(' ')} `);

/** Whether a sentence names a test, or something measured, that was not asked about. */
function namesAnotherTest(statement: Statement): boolean {
  const { record, sentence } = statement;
  const { concepts, passage } = record.reading;
  const asked = Object.values(record.topics).flat();
  const namesOneIn = (range: TokenRange | undefined): boolean =>
    concepts.some(
      (named) =>
        range &&
        contains(range, named) &&
        TREATING_GROUPS.includes(named.concept.group) &&
        !WORDING.at(passage, named.from) &&
        !asked.some((place) => overlaps(place, named)),
    );
  // What a review of one test pools are its variants.
  const isPooled =
    isReview(record.reading.study.design) &&
    tagsIn(WORDING, record, sentence).includes('pooled') &&
    !namesOneIn(titleOf(record.reading));
  const isRival = namesOneIn(titleOf(record.reading)) && hasOtherShortName(record, sentence);
  return isRival || (namesOneIn(sentence) && !isPooled) || isOwnedByAnother(statement, sentence.to);
}

/** Figures that name no test are those of the first in the title. */
function unnamedWorth(statement: Statement, places: readonly Place[]): number {
  const { record, sentence } = statement;
  const [first] = placesIn(places, titleOf(record.reading)).sort((a, b) => a.from - b.from);
  const isSecond = !first || tagsIn(WORDING, record, { from: 0, to: first.from }).includes('rival');
  const { accuracy } = sentence.statistics;
  const isAreaOnly = accuracy.length > 0 && accuracy.every(({ measure }) => measure === 'AUC');
  const isOfLastNamed = ['their', 'its'].includes(record.reading.passage.words[sentence.from]);
  return isSecond || isAreaOnly || isOfLastNamed || sentence.role !== 'results' || namesAnotherTest(statement)
    ? 0
    : WORTH.testUnnamed;
}

/** How surely a sentence's figures are those of the test at these places, from 0 to 1. */
export function testWorth(statement: Statement, named: readonly Place[]): number {
  const { record, sentence } = statement;
  const places = named.filter((place) => isUnderTest(record, place));
  const [here, titled] = [placesIn(places, sentence), inTitle(record, places)];
  if (here.length === 0) return titled * unnamedWorth(statement, places);
  const isOwner = here.some((place) => ownsFigures(statement, place));
  if (titled > 0 && isOwner) return titled;
  if (titled > 0) return here.every(({ from }) => isOwnedByAnother(statement, from)) ? 0 : titled * WORTH.notOwner;
  const isStandard = named.some((place) => !places.includes(place));
  if (isStandard || !isOwner) return 0;
  return inAims(record, places) > 0 ? WORTH.testInAims : WORTH.testInPassing;
}
