// What leads to a condition: its risk factors, one named exposure, or the predictors of an outcome.
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Candidate, isTrial } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { namesPatients, type Statement, speaksOf, tagsIn, wordsIn } from './naming.ts';

/** Phrases that make an effect of the condition. `cause` and `risk` stand before it, the others after. */
const CAUSE_CUES = new PhraseTable({
  cause: `risk factor for, risk factors for, risk factor of, risk factors of, cause of, causes of, predictor of,
    predictors of, predictor for, predictors for, determinant of, determinants of, factors associated with,
    causative factor in, responsible for`,
  causedBy: 'is caused by, are caused by, is due to, are due to, results from, is attributable to',
  risk: `risk of, risk for, risks of, risks for, odds of, predictive of, prediction of, predicted, predicts, predict, associated with,
    to develop, likely to have, predispose to, predisposes to, linked to, hazard ratio for, hazard ratios for,
    hazard ratio of, odds ratio for, odds ratios for, odds ratio of, association with, related to`,
  ownRisk: 'risk',
});

const WORDING = new PhraseTable({
  null: `not, no, neither, nor, unrelated, nonsignificant, non-significant, little, similar, none`,
  lower: `lower risk, a lower, with lower, lowered, lowers, reducing, reduced, reduce, reduces, reduction, decreased, decrease, decreases, inverse, inversely,
    protective, protect, protects, prevent, prevents, prevention, lower incidence, lower odds`,
  listing: `risk factors were, risk factors included, risk factors include, risk factors are, predictors were,
    predictors included, independent predictors, independent risk factors, prognostic factors, prognostic factor`,
  predicting: 'predictor, predictors, predicted, predicts, predictive, prognostic',
  linking: `associated, association, associations, risk, risks, related, relation, relationship, linked, cause, causes,
    contribute, contributes, increased, increases, higher`,
  trial: 'supplementation, placebo, randomized, randomised',
  hedge: 'may, might, could, suggest, suggests',
  method: `were calculated, was calculated, were identified, were estimated, were assessed, were examined, was used,
    were used, are reviewed, is reviewed, are discussed, is discussed, hypothesis, hypothesized, whether, despite,
    interaction, should, needs to, we review, we then review, more prevalent, disparities, been studied, few studies, understood, uncertain`,
});

/** Before "risk factors for D", these speak of them without saying what they are. */
const IN_PASSING = wordSet('of with without other for have had established traditional known');
const ADJUSTS = wordSet('adjustment adjusting adjusted controlling independent independently subgroups regardless');
/** "Women at high risk of D" are a study's patients. */
const AT_RISK = wordSet('at');
const EXPOSURE_REACH = 14;
const WORTH = { cause: 1, risk: 0.6, noFigure: 0.6, hedged: 0.6, titled: 0.7, untitled: 0.35 };

/** How plainly a stretch makes an effect of the condition, from 0 to 1. */
function effectWorth(record: Candidate, range: TokenRange | undefined, effect: readonly Place[]): number {
  const cues = range ? CAUSE_CUES.findAll(record.reading.passage, range) : [];
  const worths = cues.map((cue) => {
    const lead = wordsIn(record, { from: cue.from - 2, to: cue.from });
    if (lead.some((word) => (cue.tag === 'cause' ? IN_PASSING : AT_RISK).has(word))) return 0;
    if (!speaksOf(record, cue, cue.tag === 'cause' || cue.tag === 'risk' ? 'after' : 'before', effect)) return 0;
    return cue.tag === 'cause' || cue.tag === 'causedBy' ? WORTH.cause : WORTH.risk;
  });
  return Math.max(0, ...worths);
}

/** A result counts in full where it gives its size, or is what the authors conclude. */
const figureWorth = ({ sentence }: Statement): number =>
  sentence.statistics.estimates.length > 0 || sentence.role === 'conclusion' ? 1 : WORTH.noFigure;

/** Whether a sentence says that something goes with more of an outcome, and not with less or none. */
function findsRisk({ record, sentence }: Statement): boolean {
  const { estimates } = sentence.statistics;
  const isNull = estimates.length > 0 && estimates.every(({ significant }) => significant === false);
  const isLower = estimates.length > 0 && estimates.every(({ side }) => side < 0);
  return (
    !isNull && !isLower && !tagsIn(WORDING, record, sentence).some((tag) => ['null', 'lower', 'method'].includes(tag))
  );
}

/** What are the risk factors for D? */
export function statesCause(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const title = titleOf(record.reading);
  if (!findsRisk(statement)) return 0;
  const isOnCauses = effectWorth(record, title, effect) > 0;
  const isListed = isOnCauses && tagsIn(WORDING, record, sentence).includes('listing');
  const worth = isListed ? WORTH.cause : effectWorth(record, sentence, effect);
  // A trial's "risk of D" is about its treatment.
  const isOfTrial = isTrial(record.reading.study.design) || tagsIn(WORDING, record, sentence).includes('trial');
  if (worth < WORTH.cause && (sentence.role === 'background' || isOfTrial)) return 0;
  const isTitled = closenessIn(effect, title) > 0;
  const ofTitle = isOnCauses ? 1 : isTitled ? WORTH.titled : WORTH.untitled;
  const isHedged = tagsIn(WORDING, record, sentence).includes('hedge');
  return worth * figureWorth(statement) * ofTitle * (isHedged ? WORTH.hedged : 1);
}

const isPredicting = (tag: string): boolean => tag === 'predicting' || tag === 'listing';

/** What predicts O in patients with D? With no O, any outcome will do. */
export function statesPredictor(statement: Statement, outcome?: readonly Place[]): number {
  const { record, sentence } = statement;
  if (!findsRisk(statement) || sentence.role === 'background') return 0;
  const predicts = tagsIn(WORDING, record, sentence).some(isPredicting);
  const ofTitle = tagsIn(WORDING, record, titleOf(record.reading)).some(isPredicting) ? 1 : WORTH.titled;
  if (predicts && (!outcome || closenessIn(outcome, sentence) > 0)) return ofTitle * figureWorth(statement);
  const hasFigure = sentence.statistics.estimates.length > 0;
  return outcome && hasFigure ? ofTitle * statesCause(statement, outcome) : 0;
}

const isAdjustedFor = (place: Place, { record, sentence }: Statement): boolean =>
  wordsIn(record, { from: sentence.from, to: place.from }).some(
    (word, index, words) =>
      ADJUSTS.has(word) && ['for', 'of'].includes(words[index + 1]) && words.length - index <= EXPOSURE_REACH,
  );

/** After an exposure, these make a treatment of it. */
const UNDONE = wordSet('eradication cessation lowering');

/** Is X linked to D? A finding of no link answers this as well as any. */
export function statesLink(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const { topics, reading } = record;
  const title = titleOf(reading);
  const exposure = topics.intervention.filter(
    (place) =>
      overlaps(place, sentence) && !isAdjustedFor(place, statement) && !UNDONE.has(reading.passage.words[place.to]),
  );
  if (exposure.length === 0 || tagsIn(WORDING, record, sentence).includes('method')) return 0;
  const inTitle = effect.filter((place) => title && overlaps(place, title));
  const isOfPatients = inTitle.some((place) => namesPatients(record, place));
  const isOnLink = inTitle.length > 0 && !isOfPatients && closenessIn(topics.intervention, title) > 0;
  const isNear = effect.some((place) => exposure.some(({ from }) => Math.abs(from - place.from) <= EXPOSURE_REACH));
  const stated = isNear ? effectWorth(record, sentence, effect) : 0;
  if (!isOnLink) {
    const counts = stated === WORTH.cause || (sentence.role !== 'background' && !isOfPatients);
    return counts ? stated * figureWorth(statement) * WORTH.untitled : 0;
  }
  const links = tagsIn(WORDING, record, sentence).some((tag) => tag === 'linking' || isPredicting(tag));
  const isResult = links && (sentence.role === 'conclusion' || sentence.statistics.estimates.length > 0);
  const worth = Math.max(stated, isResult && closenessIn(effect, sentence) > 0 ? WORTH.risk : 0);
  return worth * figureWorth(statement);
}
