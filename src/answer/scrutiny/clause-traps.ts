// Ways of wording a clause that lead the reader to the wrong label, or to a right one for the wrong arms.

import { isControl } from '../../reading/findings/arm-names.ts';
import type { SidedMention } from '../../reading/findings/sides.ts';
import { hasQualifier, type Statement } from '../../reading/findings/statement.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Finding } from '../../shapes/analysis.ts';
import { contains, hasWord, overlaps, spanOf } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { controlsIn, isAgainstRival, isInactive, nameArms, namesControl, treatmentIn } from '../arms.ts';
import type { MatchedFinding } from '../match/types.ts';
import { type Candidate, isReview } from '../records.ts';
import { isBackground } from '../subject.ts';
import { closenessIn } from '../topic.ts';
import { isTested } from './doubt.ts';
import { ratioAgrees } from './figures.ts';
import { isBacked } from './plainness.ts';

interface Clause {
  candidate: Candidate;
  matched: MatchedFinding;
  reading: Reading;
  statement: Statement;
  finding: Finding;
}
type Traps = Record<string, (clause: Clause) => boolean>;

const ATTAINING = wordSet('achieve achieved achieving attain attained attaining reached reaching target goal');
const DENYING = wordSet('no without');
const BETWEEN_PATIENTS =
  /\b(?:than|similar|comparable|between) (?:in |among |for )?(?:patients|those|women|men|subjects) (?:with|without)\b/;
const OPPOSING = wordSet('compared versus vs');
const UNRELATED = wordSet('unrelated related');
const EVERY = wordSet('all both each every');
/** "In all three treatment groups" is this long. */
const EVERY_REACH = 5;
/** "Similar" speaks of an outcome that follows within this many tokens. */
const SAME_REACH = 4;

const namesBothSides = ({ arms }: Statement): boolean =>
  [1, -1].every((side) => arms.some((arm) => arm.side === side && !isControl(arm.name)));

const isOtherTreatment = (arm: SidedMention, { reading, topics }: Candidate): boolean =>
  !isControl(arm.name) && !!treatmentIn(reading, arm.described) && closenessIn(topics.comparator, arm.described) === 0;

/** For any label. */
const OF_ANY: Traps = {
  // "Higher in patients with diabetes than in those without" compares patients, not treatments.
  betweenPatients: ({ statement: { extent, reference }, reading: { passage } }) =>
    !reference?.isSure && BETWEEN_PATIENTS.test(passage.words.slice(extent.from, extent.to).join(' ')),
  // Without a number or a conclusion behind it, a remark on some related outcome is too easily misread.
  looseRemark: ({ matched, finding, statement, reading }) =>
    !!matched.isInexact &&
    !isTested(finding) &&
    !hasQualifier(reading.discourse, statement, 'notSignificant') &&
    !statement.figures &&
    reading.sentences[statement.sentence].role !== 'conclusion' &&
    !reading.discourse.sentences[statement.sentence].arms.length,
  // "After withdrawal of A".
  ofSetting: ({ statement, reading, candidate: { topics } }) => {
    const named = topics.intervention.filter((place) => contains(reading.sentences[statement.sentence], place));
    return named.length > 0 && isBackground(named[0], reading);
  },
  // One P value for three arms' figures does not say which two differ.
  manyArms: ({ statement: { arms, change, extent, sentence, reference }, finding, reading }) =>
    !change &&
    !reference &&
    !finding.effect &&
    arms.length > 2 &&
    reading.sentences[sentence].statistics.pValues.filter((p) => contains(extent, p)).length < 2,
};

/** For a label that says that the outcome rose or fell. */
const OF_CHANGE: Traps = {
  // More patients with "no symptoms", or with "HbA1c < 7%", is less of the outcome.
  turnedByWording: ({ statement: { outcome, clause }, finding, reading: { passage } }) => {
    const isTime = passage.words.slice(clause.from, outcome.to).includes('time');
    const isTarget = finding.flags.includes('surrogate') && hasWord(passage, clause, ATTAINING) && !isTime;
    return isTarget || DENYING.has(passage.words[outcome.from - 1]) || passage.words[outcome.from - 2] === 'free';
  },
  // "A greater effect on pain" does not say which way.
  sizeOfEffect: ({ statement: { change, outcome }, finding, reading: { passage } }) =>
    change?.cue.kind === 'size' &&
    passage.lexemes.slice(change.cue.to, outcome.from).some(({ lemma }) => lemma === 'effect') &&
    !ratioAgrees(finding),
  // "An improvement comparable to that with B".
  alikeInWords: ({ statement: { reference, sentence }, finding, reading }) => {
    const before = reference && reading.discourse.sentences[sentence].cues.findLast((cue) => cue.to <= reference.from);
    return before?.kind === 'same' && !ratioAgrees(finding);
  },
  inEveryArm: ({ statement: { extent, reference }, finding, reading: { passage } }) => {
    const words = passage.words.slice(extent.from, extent.to);
    const isOfAll = words.some((word, at) => EVERY.has(word) && words.slice(at, at + EVERY_REACH).includes('groups'));
    return isOfAll && !reference && !finding.effect;
  },
  againstBaseline: ({ statement, finding, reading }) =>
    hasQualifier(reading.discourse, statement, 'withinArm', statement.clause) &&
    !statement.arms.some((arm) => arm.side !== statement.subject?.side && arm.from < statement.clause.to) &&
    !hasQualifier(reading.discourse, statement, 'betweenArms') &&
    !finding.effect,
  // Two treatments that are each tested against a control are not tested against each other.
  eachAgainstControl: ({ statement }) =>
    namesBothSides(statement) &&
    statement.arms.some(({ name }) => name.role === 'control' || name.role === 'inert') &&
    (!statement.reference || isControl(statement.reference.name)) &&
    !!statement.p,
  // "More effective than B" is no result against the study's placebo.
  thanAnother: ({ candidate, matched, statement, reading }) => {
    const sentence = reading.discourse.sentences[statement.sentence];
    const hasControl =
      sentence.arms.some(({ name }) => isControl(name)) || controlsIn(reading.passage, sentence).length > 0;
    const than = reading.passage.words.indexOf('than', statement.extent.from);
    const isOfArm =
      than >= 0 &&
      than < statement.extent.to &&
      reading.passage.lexemes[than + 1].kind === 'word' &&
      !statement.reference;
    return isOfArm && !hasControl && nameArms(candidate, matched).against === 'placebo';
  },
  // A loss to an arm that cannot be named may be no harm at all.
  lossToUnknown: ({ candidate, matched, reading }) =>
    matched.polarity === 'negative' &&
    matched.flipped &&
    !isReview(reading.study.design) &&
    !nameArms(candidate, matched).against,
  // "A is safe and effective" favours it over nothing.
  praiseAlone: ({ candidate, matched, statement, finding, reading }) =>
    !isTested(finding) &&
    !statement.reference &&
    !statement.figures &&
    isAgainstRival(candidate, matched) &&
    !statement.arms.some(({ side }) => side < 0) &&
    reading.sentences[statement.sentence].role === 'conclusion',
  // With a placebo arm too, a result that does not name the rival may be against either.
  rivalUnnamed: ({ statement, reading, candidate: { topics } }) =>
    topics.comparator.length > 0 &&
    topics.comparator.every(
      (place) =>
        treatmentIn(reading, place)?.concept.group === 'chemical' && !isInactive(spanOf(reading.passage, place).text),
    ) &&
    reading.passage.words.includes('placebo') &&
    !reading.passage.words.includes('dummy') &&
    closenessIn(topics.comparator, reading.sentences[statement.sentence]) === 0,
  // Two treatments in one sentence may both have helped, or have been given together.
  rivalNotOpposed: ({ candidate, matched, statement, finding, reading }) => {
    const { arms } = reading.discourse.sentences[statement.sentence];
    const isCombined = arms.length > 2 && arms.some(({ name }) => name.role === 'combined');
    const isOpposed = statement.reference || statement.figures || ratioAgrees(finding);
    return (isCombined || (namesBothSides(statement) && !isOpposed)) && isAgainstRival(candidate, matched);
  },
  // Words and numbers that point opposite ways are about different things.
  againstWords: ({ matched, finding, statement: { change, orientation } }) => {
    if (change?.link !== 'direct' || change.negated || !['size', 'change'].includes(change.cue.kind)) return false;
    const sign = change.cue.sign * change.turn * orientation * (matched.flipped ? -1 : 1);
    return sign * (finding.direction === 'increased' ? 1 : -1) < 0;
  },
  // Only for survival and times is a ratio below one a rise.
  againstRatio: ({ finding }) =>
    ratioAgrees(finding) === false && !/surviv|free|time|alive|\b[A-Z]*S\b/.test(finding.outcome?.text ?? ''),
  // "Higher" or "lower" of some other measure may be the same news.
  unknownWorth: ({ matched }) => !!matched.isInexact && matched.polarity === 'unclear' && !ratioAgrees(matched.finding),
  doubtedByAuthors: ({ statement, finding, reading }) =>
    hasQualifier(reading.discourse, statement, 'uncertain') && !ratioAgrees(finding),
};

/** For a label of no significant difference. */
const OF_NULL: Traps = {
  // "The difference was not significant" does not show the reader in what.
  outcomeUnseen: ({ statement: { outcome, sentence }, reading }) => !contains(reading.sentences[sentence], outcome),
  // Arms that all got the treatment, in some form or beside something else, cannot show that it does nothing.
  nothingOpposed: ({ candidate, matched, reading }) =>
    !isReview(reading.study.design) &&
    candidate.topics.comparator.length === 0 &&
    !namesControl(candidate) &&
    !nameArms(candidate, matched).against &&
    !hasWord(reading.passage, matched.statement.extent, OPPOSING),
  ofOtherArms: ({ statement: { arms }, candidate }) =>
    arms.some((arm) => isOtherTreatment(arm, candidate)) && arms.length > 1 && !arms.some(({ side }) => side > 0),
  saysSignificant: ({ statement, finding, reading }) =>
    hasQualifier(reading.discourse, statement, 'significant', statement.clause) &&
    !hasQualifier(reading.discourse, statement, 'notSignificant') &&
    !statement.change?.negated &&
    statement.change?.cue.kind !== 'same' &&
    !isTested(finding),
  // To be like something that cannot be named may be to work as well as another drug.
  likeUnknown: ({ candidate, matched, statement, reading }) =>
    candidate.topics.comparator.length === 0 &&
    (statement.change?.cue.kind === 'same'
      ? statement.arms.length > 1
      : reading.passage.words.slice(statement.extent.from, statement.extent.to).includes('other')) &&
    !nameArms(candidate, matched).against,
  // "Similar at one hour, but lower thereafter".
  changesLater: ({ statement, reading }) => {
    const { clauses, cues, outcomes } = reading.discourse.sentences[statement.sentence];
    return clauses.some(
      (clause) =>
        clause.from >= statement.clause.to &&
        !outcomes.some((outcome) => overlaps(outcome, clause)) &&
        cues.some((cue) => contains(clause, cue) && cue.sign !== 0 && !cue.negated) &&
        reading.sentences[statement.sentence].statistics.pValues.some((p) => p.significant && contains(clause, p)),
    );
  },
  // Two doses or routes of the treatment, with no control in sight.
  againstItself: ({ statement, reading, candidate: { topics } }) =>
    topics.comparator.length === 0 &&
    topics.intervention.filter((place) => contains(statement.extent, place)).length > 1 &&
    !statement.arms.some(({ name }) => isControl(name)) &&
    controlsIn(reading.passage, reading.sentences[statement.sentence]).length === 0 &&
    statement.change?.cue.kind === 'same',
  withinControl: ({ statement, reading }) =>
    statement.arms.length === 1 &&
    isControl(statement.arms[0].name) &&
    !statement.reference &&
    reading.passage.words.slice(Math.max(0, statement.arms[0].from - 2), statement.arms[0].from).includes('in') &&
    !hasQualifier(reading.discourse, statement, 'betweenArms'),
  // A death that was "unrelated to the drug" is no comparison.
  ofOneEvent: ({ statement: { change }, finding, reading }) =>
    !!change && hasWord(reading.passage, change.cue, UNRELATED) && !isTested(finding),
  // "Although growth slowed, this was not related to height".
  besideChange: ({ statement, reading, candidate: { topics } }) => {
    const { clauses, cues } = reading.discourse.sentences[statement.sentence];
    return clauses.some(
      (clause) =>
        clause.to <= statement.clause.from &&
        closenessIn(topics.outcome, clause) > 0 &&
        hasQualifier(reading.discourse, statement, 'significant', clause) &&
        cues.some((cue) => contains(clause, cue) && cue.sign !== 0 && !cue.negated),
    );
  },
  saysChange: ({ statement, finding, reading }) =>
    statement.change?.link === 'direct' &&
    statement.change.cue.sign !== 0 &&
    !statement.change.negated &&
    !isTested(finding) &&
    !hasQualifier(reading.discourse, statement, 'notSignificant'),
  // "…in diabetic patients but not in others" is an effect in some.
  otherHalf: ({ statement: { clause }, reading: { passage } }) =>
    /^(?:, )?but not (?:in|among) /.test(`${passage.words.slice(clause.from, clause.from + EVERY_REACH).join(' ')} `),
  // "Patients of similar age had a suicide rate of…".
  farCue: ({ statement: { change, outcome }, finding }) =>
    change?.cue.kind === 'same' &&
    change.cue.facesForward &&
    (change.link === 'loose' || outcome.from - change.cue.to > SAME_REACH) &&
    !isTested(finding),
};

/** Whether a finding's label rests on nothing that its sentence shows, or on a known trap. */
export function isMisleadingClause(candidate: Candidate, matched: MatchedFinding): boolean {
  const { statement, finding, direction } = matched;
  if (!direction) return false;
  const clause = { candidate, matched, reading: candidate.reading, statement, finding };
  const traps = { ...OF_ANY, ...(direction === 'no-difference' ? OF_NULL : OF_CHANGE) };
  return !isBacked(candidate, matched) || Object.values(traps).some((catches) => catches(clause));
}
