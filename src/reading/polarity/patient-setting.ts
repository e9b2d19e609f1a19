import type { Passage } from '../../text/passage.ts';
import { wordSet } from '../../text/words.ts';
import type { TermKind } from './outcome-terms.ts';

const GROWING =
  wordSet(`infant neonate newborn preterm malnutrition malnourished undernutrition cachexia wasting anorexia
  stunting stunted underweight undernourished`);
const OVERWEIGHT = wordSet('obese obesity overweight diabetes diabetic antipsychotic bariatric metabolic waist');
const CANCER = wordSet('cancer chemotherapy radiotherapy');
const LOW_PRESSURE = wordSet('hypotension shock anesthesia anesthetic sepsis vasopressor orthostatic sedation');
const HIGH_PRESSURE = wordSet('hypertension hypertensive antihypertensive');
const INFERTILE = wordSet('infertility infertile subfertility subfertile ivf icsi embryo ovulation insemination');
const AVOIDING = wordSet('contraception contraceptive unintended unplanned unwanted teenage');
const CONSTIPATED = wordSet('constipation constipated laxative');
const LOOSE = wordSet('diarrhea gastroenteritis cholera colitis');
const PAINFUL = wordSet('pain analgesia analgesic');
/** Scales of function or quality of life on which a higher score is worse. */
const INVERTED_SCALES = wordSet(`womac sgrq george dlqi mlhfq minnesota rqlq rhinoconjunctivitis pdq ohip menqol fiq haq
  oswestry adas iciq`);

/** How many tokens from a text's start say what its patients are like. */
const SETTING_REACH = 400;

function mentions({ lexemes, count }: Passage, words: ReadonlySet<string>): boolean {
  for (let index = 0; index < Math.min(count, SETTING_REACH); index++) if (words.has(lexemes[index].lemma)) return true;
  return false;
}

/** 1, -1 or 0 for terms whose worth depends on the patients: weight is good for a preterm infant and bad in obesity. */
export function signInSetting(kind: TermKind, passage: Passage): number | undefined {
  const has = (words: ReadonlySet<string>): boolean => mentions(passage, words);
  switch (kind) {
    case 'weight':
      return has(GROWING) ? Number(!has(OVERWEIGHT)) : -1;
    case 'weightLoss':
      return (has(GROWING) || has(CANCER)) && !has(OVERWEIGHT) ? -1 : 1;
    case 'bloodPressure':
      return has(LOW_PRESSURE) && !has(HIGH_PRESSURE) ? 0 : -1;
    case 'pregnancy':
      return Number(has(INFERTILE)) - Number(has(AVOIDING));
    case 'stools':
      return Number(has(CONSTIPATED)) - Number(has(LOOSE));
    default:
      return undefined;
  }
}

/** Whether a bare "function score" in this text may be counted downwards. */
export const usesInvertedScale = (passage: Passage): boolean => mentions(passage, INVERTED_SCALES);

/** Whether a bare "VAS score" in this text is one of pain. */
export const measuresPain = (passage: Passage): boolean => mentions(passage, PAINFUL);
