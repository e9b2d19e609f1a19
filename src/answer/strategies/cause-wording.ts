// How a sentence says that one thing leads to another.
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Candidate } from '../records.ts';
import { type Place, titleOf } from '../topic.ts';
import { isItself, placesIn, type Statement, speaksOf, wordsIn } from './statement.ts';

/** Phrases that make an effect of the condition. `causedBy` and `ownRisk` stand after it, the others before. */
const CAUSE_CUES = new PhraseTable({
  cause: `risk factor for, risk factors for, risk factor of, risk factors of, cause of, causes of, predictor of,
    predictors of, predictor for, predictors for, determinant of, determinants of, factors associated with,
    causative factor in, responsible for, etiology of, risk factors associated with, risk factors for developing`,
  causedBy: 'is caused by, are caused by, is due to, are due to, results from, is attributable to',
  risk: `risk of, risk for, risks of, risks for, odds of, predictive of, prediction of, predicted, predicts, predict,
    to develop, likely to have, predispose to, predisposes to, hazard ratio for, hazard ratios for, hazard ratio of,
    odds ratio for, odds ratios for, odds ratio of, development of`,
  rate: 'incidence of, rate of, rates of, occurrence of, prevalence of',
  link: 'associated with, linked to, association with, related to',
  ownRisk: 'risk, incidence',
});

export const WORDING = new PhraseTable({
  null: `not, no, neither, nor, unrelated, nonsignificant, non-significant, little, similar, none`,
  lower: `lower risk, a lower, with lower, lowered, lowers, reducing, reduced, reduce, reduces, reduction, reductions,
    decreased, decrease, decreases, inverse, inversely, protective, protect, protects,
    prevent, prevents, prevention, lower incidence, lower odds, declined, decline, fell, fallen`,
  listing: `risk factors were, risk factors included, risk factors include, risk factors are, predictors were,
    predictors included, independent predictors, independent risk factors, prognostic factors, prognostic factor`,
  predicting: 'predictor, predictors, predicted, predicts, predict, predictive, prognostic',
  linking: `associated, association, associations, related, relation, relationship, linked, link, cause, causes,
    contribute, contributes, increased, increase, increases, higher, likely, odds, hazard, excess, correlated`,
  risk: 'risk, risks',
  // These deny nothing, and tell of no method.
  plain: 'risks were identified, risk was identified, with no, versus no, vs no, who do not, who did not, not only',
  trial: 'supplementation, placebo, efficacy, randomized, randomised',
  hedge: 'may, might, could, suggest, suggests',
  method: `were calculated, was calculated, were identified, were estimated, were assessed, were examined, was used,
    were used, are reviewed, is reviewed, are discussed, is discussed, hypothesized, been thought, would,
    whether, despite, interaction, should, needs to, we review, we then review, more prevalent, disparities,
    been studied, few studies, understood, uncertain, attention, c statistic, discrimination, models that included,
    explained by, it is possible, interact, interacted, interactions, this is the first, null finding, when simultaneously, when considered`,
});

/** Before "risk factors for D", these speak of them without saying what they are. */
const IN_PASSING = wordSet('of with without other for have had established traditional known recognized');
const STUDYING = wordSet('analysis study evaluation identification');
const ADJUSTS = wordSet(
  'adjustment adjusting adjusted controlling controlled control independent independently subgroups regardless irrespective accounting',
);
/** "Women at high risk of D" are a study's patients. */
const AT_RISK = wordSet('at');

/** What a sentence counts for if it names a `cause` or only a `risk`, and if it gives no figure. */
export const STRENGTH = { cause: 1, risk: 0.65, noFigure: 0.7 };

export const isPredicting = (tag: string): boolean => tag === 'predicting' || tag === 'listing';
export const isLinking = (tag: string): boolean => tag === 'linking' || isPredicting(tag);
export const hasFigure = ({ sentence }: Statement): boolean => sentence.statistics.estimates.length > 0;

/** "The incidence of D" says what leads to it only beside such words. */
const comparesGroups = (record: Candidate, range: TokenRange | undefined): boolean =>
  !!range && /\b(?:associated|ratio|relative risk|or =|rr|hr)\b/.test(wordsIn(record, range).join(' '));

const RANKING =
  /\b(?:is|are|as|be|remains?)\b[^;]*\b(?:major|main|leading|primary|principal|chief|important|strongest|strong|common|commonest|established|known|recognized|number one)(?: \S+)?$/;
/** "Is, besides age, the number one". */
const RANKING_REACH = 9;

/** Whether a cue follows "is the main", "are established" or the like. */
const isRanked = (record: Candidate, { from }: TokenRange): boolean =>
  RANKING.test(wordsIn(record, { from: from - RANKING_REACH, to: from }).join(' '));

const LIST = /^(?:(?:[a-z-]+ ){1,3}, )*(?:[a-z-]+ ){0,3}and$/;

/** "A major cause of gastritis, ulcers and D." */
const endsList = (record: Candidate, cue: TokenRange, { from, to }: Place): boolean =>
  from > cue.to &&
  record.reading.passage.words[to] === '.' &&
  LIST.test(wordsIn(record, { from: cue.to, to: from }).join(' '));

/** Whether a sentence calls something a chief or accepted cause of the condition. That holds whatever its study is about. */
export const statesChiefCause = ({ record, sentence }: Statement, effect: readonly Place[]): boolean =>
  CAUSE_CUES.findAll(record.reading.passage, sentence).some(
    (cue) =>
      cue.tag === 'cause' &&
      isRanked(record, cue) &&
      (speaksOf(record, cue, 'after', effect) || effect.some((place) => endsList(record, cue, place))),
  );

/** How plainly a stretch makes an effect of the condition, from 0 to 1. */
export function effectWorth(record: Candidate, range: TokenRange | undefined, effect: readonly Place[]): number {
  const cues = range ? CAUSE_CUES.findAll(record.reading.passage, range) : [];
  const worths = cues.map((cue) => {
    const lead = wordsIn(record, { from: cue.from - 2, to: cue.from });
    const isPassing =
      !STUDYING.has(lead[0]) && lead.some((word) => (cue.tag === 'cause' ? IN_PASSING : AT_RISK).has(word));
    if (isPassing && !isRanked(record, cue)) return 0;
    if (!speaksOf(record, cue, cue.tag === 'causedBy' || cue.tag === 'ownRisk' ? 'before' : 'after', effect)) return 0;
    if (cue.tag === 'rate' && !comparesGroups(record, range)) return 0;
    return cue.tag === 'cause' || cue.tag === 'causedBy' ? STRENGTH.cause : STRENGTH.risk;
  });
  return Math.max(0, ...worths);
}

/** "X and the risk of D", or just "X and D". */
export function isOnCauses(record: Candidate, effect: readonly Place[]): boolean {
  const title = titleOf(record.reading);
  const followsAnd = (place: Place): boolean =>
    isItself(record, place) &&
    /\band(?: incident| subsequent)?$/.test(wordsIn(record, { from: 0, to: place.from }).join(' '));
  return effectWorth(record, title, effect) > 0 || placesIn(effect, title).some(followsAnd);
}

/** A result counts in full where it gives its size, or is what the authors conclude. */
export const figureWorth = (statement: Statement): number =>
  hasFigure(statement) || statement.sentence.role === 'conclusion' ? 1 : STRENGTH.noFigure;

/** Where a sentence lists what an analysis was adjusted for, or -1. */
export const adjustmentIn = ({ record, sentence }: Statement, end = sentence.to): number =>
  wordsIn(record, { from: sentence.from, to: end }).findLastIndex(
    (word, index, words) => ADJUSTS.has(word) && ['for', 'of'].includes(words[index + 1]),
  );
