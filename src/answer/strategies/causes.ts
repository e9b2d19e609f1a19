// What leads to a condition, and what predicts how its patients fare, where the question names no factor.
import { PhraseTable } from '../../text/phrases.ts';
import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Candidate, isTrial } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import {
  adjustmentIn,
  effectWorth,
  figureWorth,
  hasFigure,
  isLinking,
  isOnCauses,
  isPredicting,
  STRENGTH,
  statesChiefCause,
  WORDING,
} from './cause-wording.ts';
import { inTitle, isOfTreatment, type Statement, tagsIn, wordsIn } from './statement.ts';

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
  gene: `gene, genes, genetic, genotype, genotypes, polymorphism, polymorphisms, allele, alleles, variant, variants,
    mutation, mutations, locus, expression`,
  assay:
    'levels, concentrations, biomarker, biomarkers, marker, markers, serum, plasma, hormones, protein, circulating, urinary',
});

const CONTRASTS = wordSet('but whereas while although');
const MOST_FACTORS = 4;
/** With this many everyday factors, a sentence is of the clinic whatever else it names. */
const MANY_FACTORS = 3;
const WORTH = {
  chief: 1.5,
  titled: 0.6,
  untitled: 0.35,
  hedged: 0.7,
  protective: 0.4,
  several: 1.3,
  perFactor: 0.4,
  ofTreatment: 0.55,
  gene: 0.3,
  assay: 0.45,
};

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
    count >= MANY_FACTORS
      ? []
      : [title, sentence].flatMap((range) => tagsIn(LABORATORY, record, range)).map((tag) => WORTH[tag]);
  return (1 + WORTH.perFactor * count) * Math.min(isOfTreatment(record) ? WORTH.ofTreatment : 1, ...remoteness);
}

/** How squarely a sentence's study is about what leads to the condition. */
function subjectWorth(statement: Statement, effect: readonly Place[]): number {
  if (statesChiefCause(statement, effect)) return WORTH.chief;
  if (isOnCauses(statement.record, effect)) return 1;
  return inTitle(statement.record, effect) > 0 ? WORTH.titled : WORTH.untitled;
}

/** How plainly a sentence names a factor. Under "Risk factors for D", it need not name D. */
function strengthOf(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  const isOnFactors = effectWorth(record, titleOf(record.reading), effect) === STRENGTH.cause;
  if (isOnFactors && (wording.includes('listing') || (wording.some(isLinking) && hasFigure(statement))))
    return STRENGTH.cause;
  const strength = effectWorth(record, firstClause(statement), effect);
  const isLinked = hasFigure(statement) || wording.some((tag) => isLinking(tag) || tag === 'lower');
  // A trial's "risk of D" is about its treatment.
  const isOfTrial = isTrial(record.reading.study.design) || wording.includes('trial');
  return strength < STRENGTH.cause && (sentence.role === 'background' || isOfTrial || !isLinked) ? 0 : strength;
}

/** What protects is worth knowing where it is a way of life, and is a treatment's effect otherwise. */
function directionWorth(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const direction = directionOf(statement);
  if (direction === 'more') return tagsIn(WORDING, record, sentence).includes('hedge') ? WORTH.hedged : 1;
  const isOfLife =
    isOnCauses(record, effect) && factorsIn(record, [titleOf(record.reading)]) > 0 && !isOfTreatment(record);
  return direction === 'less' && isOfLife ? WORTH.protective : 0;
}

/** What are the risk factors for D? */
export function statesCause(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  const closeness = closenessIn(effect, sentence) || inTitle(record, effect);
  const worth = closeness && closeness * strengthOf(statement, effect);
  return (
    worth &&
    worth *
      directionWorth(statement, effect) *
      subjectWorth(statement, effect) *
      figureWorth(statement) *
      usefulness(statement)
  );
}

/** How plainly a sentence names predictors. */
function predictionWorth(statement: Statement, isOnPrediction: boolean): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  if (wording.includes('trial') || tagsIn(WORDING, record, firstClause(statement)).includes('null')) return 0;
  if (wording.includes('listing') || wordsIn(record, sentence).includes('predictors')) return WORTH.several;
  if (wording.some(isPredicting)) return 1;
  return isOnPrediction && wording.some(isLinking) ? STRENGTH.risk : 0;
}

/** What predicts O in patients with D? With no O, any outcome will do. */
export function statesPredictor(statement: Statement, outcome?: readonly Place[]): number {
  const { record, sentence } = statement;
  const wording = tagsIn(WORDING, record, sentence);
  const isOfDrug = isOfTreatment(record) && isOfTreatment(record, sentence) && !wording.includes('listing');
  if (wording.includes('method') || isOfDrug) return 0;
  if (sentence.role === 'background') return outcome ? statesCause(statement, outcome) : 0;
  const isOnPrediction = tagsIn(WORDING, record, titleOf(record.reading)).some(isPredicting);
  const isOfOutcome =
    !outcome || closenessIn(outcome, sentence) > 0 || (isOnPrediction && inTitle(record, outcome) > 0);
  const predicts = isOfOutcome ? predictionWorth(statement, isOnPrediction) : 0;
  if (predicts > 0)
    return predicts * (isOnPrediction ? 1 : WORTH.titled) * figureWorth(statement) * usefulness(statement);
  const isFactor = outcome && (figureWorth(statement) === 1 || isOnCauses(record, outcome));
  return isFactor ? WORTH.titled * statesCause(statement, outcome) : 0;
}
