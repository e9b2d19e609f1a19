import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { SYMPTOM_TYPE, TREATING_GROUPS } from '../../vocabulary/semantic-types.ts';
import type { SemanticGroup } from '../../vocabulary/vocabulary.ts';
import { conceptsIn, findToken, type Wording } from '../wording.ts';

/** Words for people that say nothing about who they are. */
const ANYONE = wordSet('patient pt pts people person individual subject participant those someone somebody anyone one');
const PEOPLE =
  wordSet(`adult child kid infant baby neonate newborn toddler adolescent preadolescent teen teenager youth woman man girl boy
  male female lady mother parent elderly senior old older olds smoker athlete resident inpatient outpatient survivor
  worker student veteran user recipient carrier donor traveler traveller drinker runner fetus preemie preemy population
  pregnant childhood infancy adolescence trimester icu postpartum`);
/** People named by their disease. */
const SUFFERERS = wordSet('diabetic asthmatic hypertensive epileptic alcoholic schizophrenic cirrhotic');
const SETTINGS = wordSet('home care ed er hospital community practice setting department unit clinic school country');
const STATES = wordSet('pregnancy breastfeeding lactation labor');
const TIME_UNITS = wordSet(
  'minute min hour hr hrs h day week wk wks month year decade yr yrs term run up baseline discharge',
);
const NUMBER_WORDS = wordSet(
  'one two three four five six seven eight nine ten twelve first long short follow several few',
);
const MEASURES =
  wordSet(`mortality survival death morbidity rate risk score level time duration length incidence outcome
  event relief control function quality remission response recovery healing cure recurrence relapse admission readmission
  hospitalization stay loss gain reduction improvement prevention symptom severity frequency adherence satisfaction success
  failure complication exacerbation flare pressure weight hba1c a1c cholesterol ldl bmi fev1 capacity distance cessation
  abstinence progression cost efficacy effectiveness day count volume density clearance eradication birth visit`);
const PREPOSITIONS = wordSet(
  'of in on for with at to from after during by under over below above aged who taking given receiving treated using undergoing allergic according ( ,',
);
const PRONOUNS = wordSet('it they them this that these either one both former which');
const INERT = wordSet('placebo sham saline control care nothing none no');

/** The phrase up to its first preposition: the "older women" of "older women with gout". */
export function headOf(wording: Wording, range: TokenRange): TokenRange {
  const end = findToken(
    { from: range.from + 1, to: range.to },
    (index) => wording.ties[index] === 'free' && PREPOSITIONS.has(wording.words[index]),
  );
  return end < 0 ? range : { from: range.from, to: end };
}

const headLemma = (wording: Wording, range: TokenRange): string => wording.lexemes[headOf(wording, range).to - 1].lemma;

export const headGroup = (wording: Wording, range: TokenRange): SemanticGroup | undefined =>
  wording.conceptAt[headOf(wording, range).to - 1]?.concept.group;

export const isAnyone = (wording: Wording, range: TokenRange): boolean => ANYONE.has(headLemma(wording, range));

export const isSetting = (wording: Wording, range: TokenRange): boolean => SETTINGS.has(headLemma(wording, range));

export const isSufferer = (wording: Wording, range: TokenRange): boolean => SUFFERERS.has(headLemma(wording, range));

const isNursing = ({ lexemes }: Wording, { to }: TokenRange): boolean =>
  lexemes[to - 1].stem === 'feed' && lexemes.slice(Math.max(0, to - 3), to).some(({ word }) => word === 'breast');

export const isPerson = (wording: Wording, range: TokenRange): boolean =>
  isAnyone(wording, range) ||
  isSufferer(wording, range) ||
  ((PEOPLE.has(headLemma(wording, range)) || isState(wording, range)) &&
    !(headGroup(wording, range) === 'disease' && wording.ties[headOf(wording, range).to - 1] === 'term')) ||
  /^\d+s$/.test(headLemma(wording, range)) ||
  wording.words.slice(range.from, range.to).join(' ') === 'old age' ||
  headGroup(wording, range) === 'people';

/** It names people after "in", but as a subject it is an exposure: "Does breastfeeding protect…?" */
export const isState = (wording: Wording, range: TokenRange): boolean =>
  isNursing(wording, range) || STATES.has(headLemma(wording, range));

export const isMeasure = (wording: Wording, range: TokenRange): boolean => MEASURES.has(headLemma(wording, range));

export const isSymptom = (wording: Wording, range: TokenRange): boolean =>
  wording.conceptAt[headOf(wording, range).to - 1]?.concept.types.includes(SYMPTOM_TYPE) === true;

export const hasGroup = (wording: Wording, range: TokenRange, group: SemanticGroup): boolean =>
  conceptsIn(wording, range).some(({ concept }) => concept.group === group);

export function isOutcomeLike(wording: Wording, range: TokenRange): boolean {
  const group = headGroup(wording, range);
  return isMeasure(wording, range) || group === 'disease' || group === 'physiology';
}

export function isTreatmentLike(wording: Wording, range: TokenRange): boolean {
  if (INERT.has(wording.words[range.from]) || INERT.has(wording.words[range.to - 1])) return true;
  if (isOutcomeLike(wording, range) || isPerson(wording, range)) return false;
  return TREATING_GROUPS.some((group) => hasGroup(wording, headOf(wording, range), group));
}

/** A treatment, or words that the vocabulary cannot place. */
export const couldBeTreatment = (wording: Wording, range: TokenRange): boolean =>
  isTreatmentLike(wording, range) ||
  !(
    isOutcomeLike(wording, range) ||
    isPerson(wording, range) ||
    TIME_UNITS.has(headLemma(wording, range)) ||
    isNumber(wording, range)
  );

export function isNumber({ lexemes }: Wording, range: TokenRange): boolean {
  return findToken(range, (index) => lexemes[index].kind === 'word' && !NUMBER_WORDS.has(lexemes[index].word)) < 0;
}

/** "12 weeks", "the first year", "the long term". */
export function isTime(wording: Wording, range: TokenRange): boolean {
  const counts = (index: number): boolean =>
    wording.lexemes[index].kind !== 'sign' && isNumber(wording, { from: index, to: index + 1 });
  const last = wording.lexemes[wording.lexemes[range.to - 1].kind === 'sign' ? range.to - 2 : range.to - 1];
  return TIME_UNITS.has(last?.lemma) && findToken(range, counts) >= 0;
}

export function isPronoun({ words }: Wording, { from, to }: TokenRange): boolean {
  return PRONOUNS.has(words[to - 1]) && (to - from === 1 || (to - from === 2 && words[from] === 'the'));
}
