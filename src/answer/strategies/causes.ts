// What leads to a condition: its risk factors, one named exposure, or the predictors of an outcome.
import { PhraseTable } from '../../text/phrases.ts';
import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import {
  inAims,
  inTitle,
  isItself,
  isOfTreatment,
  namesPatients,
  placesIn,
  type Statement,
  speaksOf,
  tagsIn,
  wordsIn,
} from './statement.ts';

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

const WORDING = new PhraseTable({
  null: `not, no, neither, nor, unrelated, nonsignificant, non-significant, little, similar, none`,
  lower: `lower risk, a lower, with lower, lowered, lowers, reducing, reduced, reduce, reduces, reduction, decreased, decrease, decreases, inverse, inversely,
    protective, protect, protects, prevent, prevents, prevention, lower incidence, lower odds, declined, decline, fell, fallen`,
  listing: `risk factors were, risk factors included, risk factors include, risk factors are, predictors were,
    predictors included, independent predictors, independent risk factors, prognostic factors, prognostic factor`,
  predicting: 'predictor, predictors, predicted, predicts, predict, predictive, prognostic',
  linking: `associated, association, associations, related, relation, relationship, linked, link, cause, causes,
    contribute, contributes, increased, increase, increases, higher, likely, odds, hazard, excess, correlated`,
  risk: 'risk, risks',
  trial: 'supplementation, placebo, randomized, randomised',
  hedge: 'may, might, could, suggest, suggests',
  method: `were calculated, was calculated, were identified, were estimated, were assessed, were examined, was used,
    were used, are reviewed, is reviewed, are discussed, is discussed, hypothesized, whether, despite, interaction, should,
    needs to, we review, we then review, more prevalent, disparities, been studied, few studies, understood, uncertain,
    attention, c statistic, discrimination, models that included, explained by, this is the first, null finding, when simultaneously, when considered`,
});

/** What a clinician can ask about or measure at the bedside. A sentence that names several is an answer by itself. */
const EVERYDAY_FACTORS = new PhraseTable({
  age: 'older age, advancing age, increasing age, advanced age, maternal age, age',
  sex: 'male sex, female sex, male gender, female gender',
  smoking: 'smoking, smokers, tobacco, cigarette',
  alcohol: 'alcohol',
  weight: 'obesity, obese, overweight, body mass index, BMI, adiposity, weight gain',
  pressure: 'hypertension, blood pressure',
  diabetes: 'diabetes',
  lipids: 'cholesterol, hyperlipidemia, dyslipidemia',
  history: 'family history, familial, parental, history of, previous, prior',
  activity: 'physical activity, inactivity, sedentary, exercise',
  diet: 'diet, dietary',
  heart: 'atrial fibrillation, heart failure, heart disease, coronary disease',
  background: 'race, ethnicity, socioeconomic, education, deprivation',
});
const LABORATORY = new PhraseTable({
  gene: 'gene, genes, genetic, genotype, genotypes, polymorphism, polymorphisms, allele, variant, variants, mutation, mutations, locus, expression',
  assay:
    'levels, concentrations, biomarker, biomarkers, marker, markers, serum, plasma, hormones, protein, circulating, urinary',
});

/** Before "risk factors for D", these speak of them without saying what they are. */
const IN_PASSING = wordSet('of with without other for have had established traditional known recognized');
const ADJUSTS = wordSet(
  'adjustment adjusting adjusted controlling controlled control independent independently subgroups regardless irrespective accounting',
);
/** "Women at high risk of D" are a study's patients. */
const AT_RISK = wordSet('at');
const CONTRASTS = wordSet('but whereas while although');
/** After an exposure, these make a treatment of it. */
const UNDONE = wordSet('eradication cessation lowering reduction treatment');
const EXPOSURE_REACH = 22;
const MOST_FACTORS = 4;
const WORTH = {
  cause: 1,
  risk: 0.65,
  noFigure: 0.7,
  hedged: 0.7,
  titled: 0.6,
  inAims: 0.8,
  untitled: 0.35,
  halfNamed: 0.35,
  experiment: 0.5,
  perFactor: 0.4,
  uncued: 0.75,
  review: 1.25,
  concluded: 1.15,
  several: 1.3,
  ofTreatment: 0.55,
  gene: 0.3,
  assay: 0.45,
};

/** "The incidence of D" says what leads to it only beside such words. */
const comparesGroups = (record: Candidate, range: TokenRange | undefined): boolean =>
  !!range && /\b(?:associated|ratio|relative risk|or =|rr|hr)\b/.test(wordsIn(record, range).join(' '));

/** How plainly a stretch makes an effect of the condition, from 0 to 1. */
function effectWorth(record: Candidate, range: TokenRange | undefined, effect: readonly Place[]): number {
  const cues = range ? CAUSE_CUES.findAll(record.reading.passage, range) : [];
  const worths = cues.map((cue) => {
    const lead = wordsIn(record, { from: cue.from - 2, to: cue.from });
    if (lead.some((word) => (cue.tag === 'cause' ? IN_PASSING : AT_RISK).has(word))) return 0;
    if (!speaksOf(record, cue, cue.tag === 'causedBy' || cue.tag === 'ownRisk' ? 'before' : 'after', effect)) return 0;
    if (cue.tag === 'rate' && !comparesGroups(record, range)) return 0;
    return cue.tag === 'cause' || cue.tag === 'causedBy' ? WORTH.cause : WORTH.risk;
  });
  return Math.max(0, ...worths);
}

/** "X and the risk of D", or just "X and D". */
function isOnCauses(record: Candidate, effect: readonly Place[]): boolean {
  const title = titleOf(record.reading);
  const followsAnd = (place: Place): boolean =>
    isItself(record, place) &&
    /\band(?: incident| subsequent)?$/.test(wordsIn(record, { from: 0, to: place.from }).join(' '));
  return effectWorth(record, title, effect) > 0 || placesIn(effect, title).some(followsAnd);
}

/** A result counts in full where it gives its size, or is what the authors conclude. */
const figureWorth = ({ sentence }: Statement): number =>
  sentence.statistics.estimates.length > 0 || sentence.role === 'conclusion' ? 1 : WORTH.noFigure;

function firstClause({ record, sentence }: Statement): TokenRange {
  const turn = wordsIn(record, sentence).findIndex((word, index) => index > 0 && CONTRASTS.has(word));
  return { from: sentence.from, to: turn < 0 ? sentence.to : sentence.from + turn };
}

/** Whether a sentence starts by saying that something goes with more of an outcome, with less, or neither. */
function directionOf(statement: Statement): 'more' | 'less' | undefined {
  const { record, sentence } = statement;
  const clause = firstClause(statement);
  const wording = tagsIn(WORDING, record, clause);
  const estimates = sentence.statistics.estimates.filter((estimate) => contains(clause, estimate));
  const found = estimates.filter(({ significant }) => significant !== false);
  if (wording.includes('null') || wording.includes('method') || (estimates.length > 0 && found.length === 0))
    return undefined;
  const isFraction = /\bwere 0[.·]\d.* times as\b/.test(wordsIn(record, clause).join(' '));
  return wording.includes('lower') || isFraction || (found.length > 0 && found.every(({ side }) => side < 0))
    ? 'less'
    : 'more';
}

/** Where a sentence lists what an analysis was adjusted for, or -1. */
const adjustmentIn = ({ record, sentence }: Statement, end = sentence.to): number =>
  wordsIn(record, { from: sentence.from, to: end }).findLastIndex(
    (word, index, words) => ADJUSTS.has(word) && ['for', 'of'].includes(words[index + 1]),
  );

/** How many everyday factors these stretches name, besides what was asked about. */
function factorsIn({ reading, topics }: Candidate, ranges: readonly (TokenRange | undefined)[]): number {
  const asked = Object.values(topics).flat();
  const factors = ranges.flatMap((range) => (range ? EVERYDAY_FACTORS.findAll(reading.passage, range) : []));
  return new Set(factors.filter((factor) => closenessIn(asked, factor) === 0).map(({ tag }) => tag)).size;
}

/** More for factors met in the clinic, and less for those met in the laboratory. */
function usefulness(statement: Statement): number {
  const { record, sentence } = statement;
  const title = titleOf(record.reading);
  const isSetAside = adjustmentIn(statement) >= 0 || wordsIn(record, sentence).includes('without');
  const count = Math.min(MOST_FACTORS, factorsIn(record, [title, isSetAside ? undefined : sentence]));
  const remoteness =
    count > 2 ? [] : [title, sentence].flatMap((range) => tagsIn(LABORATORY, record, range)).map((tag) => WORTH[tag]);
  return (1 + WORTH.perFactor * count) * Math.min(isOfTreatment(record) ? WORTH.ofTreatment : 1, ...remoteness);
}

const isPredicting = (tag: string): boolean => tag === 'predicting' || tag === 'listing';
const isLinking = (tag: string): boolean => tag === 'linking' || isPredicting(tag);

/** What are the risk factors for D? */
export function statesCause(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const direction = effect.length > 0 ? directionOf(statement) : undefined;
  if (!direction) return 0;
  const wording = tagsIn(WORDING, record, sentence);
  const isTitled = isOnCauses(record, effect);
  // What protects is worth knowing where it is a way of life, and is a treatment's effect otherwise.
  const isOfLife = isTitled && factorsIn(record, [titleOf(record.reading)]) > 0 && !isOfTreatment(record);
  if (direction === 'less' && !isOfLife) return 0;
  const isOnFactors = effectWorth(record, titleOf(record.reading), effect) === WORTH.cause;
  const isImplied =
    isOnFactors &&
    (wording.includes('listing') || (wording.some(isLinking) && sentence.statistics.estimates.length > 0));
  const worth = isImplied ? WORTH.cause : effectWorth(record, sentence, effect);
  const isLinked = wording.some((tag) => isLinking(tag) || tag === 'lower') || sentence.statistics.estimates.length > 0;
  // A trial's "risk of D" is about its treatment.
  const isOfTrial = isTrial(record.reading.study.design) || wording.includes('trial');
  if (worth < WORTH.cause && (sentence.role === 'background' || isOfTrial || !isLinked)) return 0;
  const ofTitle = isTitled ? 1 : inTitle(record, effect) > 0 ? WORTH.titled : WORTH.untitled;
  const closeness = closenessIn(effect, sentence) || inTitle(record, effect);
  const ofWording = figureWorth(statement) * (wording.includes('hedge') || direction === 'less' ? WORTH.hedged : 1);
  return worth * closeness * ofTitle * ofWording * usefulness(statement);
}

/** What predicts O in patients with D? With no O, any outcome will do. */
export function statesPredictor(statement: Statement, outcome?: readonly Place[]): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  if (wording.includes('method')) return 0;
  if (sentence.role === 'background') return outcome ? statesCause(statement, outcome) : 0;
  const isOnPrediction = tagsIn(WORDING, record, titleOf(record.reading)).some(isPredicting);
  const isOfOutcome =
    !outcome || closenessIn(outcome, sentence) > 0 || (isOnPrediction && inTitle(record, outcome) > 0);
  const hasFigure = sentence.statistics.estimates.length > 0;
  const isDenied = tagsIn(WORDING, record, firstClause(statement)).includes('null');
  const isList = wording.includes('listing') || wordsIn(record, sentence).includes('predictors');
  const predicts = isList
    ? WORTH.several
    : wording.some(isPredicting)
      ? 1
      : isOnPrediction && wording.some(isLinking)
        ? WORTH.risk
        : 0;
  if (predicts > 0 && isOfOutcome && !isDenied && !wording.includes('trial'))
    return predicts * (isOnPrediction ? 1 : WORTH.titled) * figureWorth(statement) * usefulness(statement);
  return outcome && (hasFigure || sentence.role === 'conclusion') ? WORTH.titled * statesCause(statement, outcome) : 0;
}

/** Where a sentence names the exposure as something studied: not adjusted for, and not being treated. */
function exposureIn(statement: Statement): Place[] {
  const { record, sentence } = statement;
  return placesIn(record.topics.intervention, sentence).filter(({ from, to }) => {
    const adjustment = adjustmentIn(statement, from);
    const { words } = record.reading.passage;
    const isListed = [words[from - 1], words[to]].some((word) => word === ',' || word === 'for');
    return !(adjustment >= 0 && isListed) && ![words[from - 2], words[to]].some((word) => UNDONE.has(word));
  });
}

/** How squarely a study is about this link, in this direction. 0 where it only touches on it. */
function linkFocus(record: Candidate, effect: readonly Place[]): number {
  const title = titleOf(record.reading);
  const exposure = record.topics.intervention;
  const [titledExposure, titledEffect] = [inTitle(record, exposure), inTitle(record, effect)];
  const isReversed = effectWorth(record, title, exposure) > effectWorth(record, title, effect);
  const isOfPatients = titledEffect > 0 && placesIn(effect, title).every((place) => namesPatients(record, place));
  if (isReversed || isOfPatients) return 0;
  if (titledExposure > 0 && titledEffect > 0) return titledExposure * titledEffect;
  const isAimedAt = titledExposure * inAims(record, effect) + titledEffect * inAims(record, exposure);
  return isAimedAt * WORTH.inAims;
}

/** Is X linked to D? A finding of no link answers this as well as any. */
export function statesLink(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  if (effect.length === 0 || record.topics.intervention.length === 0) return 0;
  const wording = tagsIn(WORDING, record, sentence);
  if (wording.includes('method')) return 0;
  // The effect of a drug in the exposed says nothing of the exposure.
  if (isOfTreatment(record) && isOfTreatment(record, sentence)) return 0;
  const exposure = exposureIn(statement);
  const effects = placesIn(effect, sentence).filter(
    (place) => isItself(record, place) && !namesPatients(record, place),
  );
  const isNear = effects.some((place) => exposure.some(({ from }) => Math.abs(from - place.from) <= EXPOSURE_REACH));
  const stated = isNear ? effectWorth(record, sentence, effect) : 0;
  const focus = linkFocus(record, effect);
  const { design } = record.reading.study;
  const ofDesign = isTrial(design) || isOfTreatment(record) ? WORTH.experiment : isReview(design) ? WORTH.review : 1;
  if (focus === 0 || sentence.role === 'background') {
    const isOfPatients = placesIn(effect, titleOf(record.reading)).some((place) => namesPatients(record, place));
    const counts = stated === WORTH.cause || (sentence.role === 'background' ? focus > 0 : !isOfPatients);
    return counts ? stated * figureWorth(statement) * ofDesign * WORTH.untitled : 0;
  }
  const hasFigure = sentence.statistics.estimates.length > 0;
  if (!hasFigure && !wording.some((tag) => isLinking(tag) || tag === 'lower' || tag === 'risk')) return 0;
  if (exposure.length > 0 && effects.length > 0) {
    const closeness = Math.max(...effects.map((place) => place.closeness));
    // One result of no link may be a subgroup's, so the authors' own summary comes first.
    const ofRole = sentence.role === 'conclusion' ? WORTH.concluded : wording.includes('null') ? WORTH.hedged : 1;
    return focus * closeness * (stated > 0 ? 1 : WORTH.uncued) * figureWorth(statement) * ofRole * ofDesign;
  }
  // Under "X and the risk of D", a ratio or a conclusion need name only one of the two.
  const isImplied = exposure.length + effects.length > 0 && (hasFigure || sentence.role === 'conclusion');
  return isImplied && ofDesign >= 1 && isOnCauses(record, effect) ? focus * WORTH.halfNamed : 0;
}
