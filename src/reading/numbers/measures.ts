import type { Passage } from '../../text/passage.ts';
import { type PhraseMatch, PhraseTable } from '../../text/phrases.ts';
import { wordSet } from '../../text/words.ts';

const NAMES = new PhraseTable({
  RR: `rr, rrs, arrs, aRR, relative risk, relative risks, risk ratio, risk ratios, risk-ratio, relative rate,
    prevalence ratio, prevalence ratios`,
  OR: 'or, ors, aor, aors, odds ratio, odds ratios, odds-ratio, relative odds, odd ratio',
  HR: `hr, hrs, ahr, ahrs, shr, hazard ratio, hazard ratios, hazards ratio, hazards ratios, relative hazard,
    relative hazards, subhazard ratio`,
  'rate ratio': 'irr, irrs, airr, rate ratio, rate ratios, incidence ratio, incidence density ratio',
  ratio: `ratio, ratios, gmr, smr, sir, ratio of means, times as likely, times more likely, times as high, times higher,
    times greater, fold`,
  MD: `md, mds, wmd, wmds, amd, etd, difference, differences, mean difference, treatment effect, diff, delta, β,
    regression coefficient`,
  SMD: `smd, smds, standardized mean difference, standardized mean differences, standard mean difference, effect size,
    effect sizes, cohen's d, cohen d, hedges' g, hedges g, hedges's g`,
  RD: 'rd, ard, risk difference, risk differences, rate difference, absolute risk increase, absolute increase',
  ARR: 'ARR, absolute risk reduction, absolute reduction, absolute decrease',
  RRR: `rrr, risk reduction, relative risk reduction, relative reduction, reduction in risk, reduction in relative risk,
    odds reduction, vaccine efficacy, protective efficacy, vaccine effectiveness, proportional reduction`,
  NNT: `nnt, nnts, nntb, nnth, nnh, number needed to treat, numbers needed to treat, number needed to harm,
    number-needed-to-treat`,
});

export type Measure = NonNullable<ReturnType<typeof NAMES.at>>['tag'];

/** Also common words or units, so they count only in capitals. */
const CAPITALS_ONLY = wordSet('or ors hr hrs md mds amd rd sir');

const AFTER_COEFFICIENT = wordSet('= , :');

/** Words of a long form that show an abbreviation to be a measure, and not a heart rate or a response rate. */
const MEASURE_WORDS = wordSet('ratio risk odds hazard difference reduction needed relative');

/** The name of an effect measure that starts at this token. */
export function measureAt(passage: Passage, index: number, limit: number): PhraseMatch<Measure> | undefined {
  const name = NAMES.screenedAt(passage, index, limit);
  if (!name || name.to > index + 1) return name;
  const { word, text, shape } = passage.lexemes[index];
  // Most betas are blockers.
  if (word === 'beta' || word === 'delta') return AFTER_COEFFICIENT.has(passage.words[index + 1]) ? name : undefined;
  if (!shape.includes('XX')) return CAPITALS_ONLY.has(word) ? undefined : name;
  if (word === 'arr') return { ...name, tag: text === 'aRR' ? 'RR' : 'ARR' };
  return name;
}

/** Whether the text defines this one-word name as something else: "heart rate (HR)". */
export function isRedefined({ abbreviations, words, lexemes }: Passage, name: PhraseMatch<Measure>): boolean {
  const definition = abbreviations
    .slice(0, MOST_DEFINITIONS)
    .find(({ short }) => words[short.from] === words[name.from]);
  if (!definition || name.to > name.from + 1) return false;
  return !lexemes.slice(definition.long.from, definition.long.to).some(({ lemma }) => MEASURE_WORDS.has(lemma));
}

/** More than any abstract defines; the limit keeps a hostile text linear. */
const MOST_DEFINITIONS = 40;
