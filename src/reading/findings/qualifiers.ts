import type { Passage } from '../../text/passage.ts';
import { type PhraseMatch, PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';

/** Phrases that say what kind of result a clause states, or how firmly. */
const QUALIFIERS = new PhraseTable({
  notSignificant: `not significant, not significantly, not statistically, no significant, no statistically, nonsignificant,
    non-significant, nonsignificantly, non-significantly, insignificant, insignificantly, not reach, not achieve statistical,
    failed to reach, not attain, no statistical, without significant, without statistical, without reaching, ns, n.s.,
    not a significant, not statistical, no clear, no evidence, little or no, not show a significant, nor significantly,
    not show significant, not show any significant, no important, not differ, no difference, no differences`,
  significant: 'significant, significantly, statistically, significance',
  trend: 'trend, trends, trended, tended, tendency, numerically, approached',
  slight: 'borderline, marginally, marginal, slightly, slight, somewhat, minimal',
  withinArm: `from baseline, with baseline, to baseline, versus baseline, vs baseline, vs. baseline, than baseline,
    than at baseline, over baseline, than before, within-group, within group, within groups, within each, within the,
    intragroup, intra-group, over time, from pre, pretreatment, pre-treatment, pretest, pre-test, before and after,
    to pre, with pre, with before`,
  bothArms: `both groups, both arms, both treatment groups, both treatments, all groups, all three groups, each group,
    both treatment arms, all treatment groups, both drugs, both regimens, both study groups, either group, either arm, neither group, neither of the groups, any group, any of the groups,
    either treatment group, both interventions,
    both conditions, all 3 groups, all four groups, in three groups, each treatment group, each of the groups,
    regardless of, in the two groups, both the groups, both therapies`,
  betweenArms: `between groups, between the groups, between the two, between-group, between group, between the 2,
    between arms, between the arms, between treatment, between treatments, between the treatment, among the groups,
    among groups, among the three, intergroup, inter-group, between both, between the study, between the three, across groups,
    group by time, group x time, between-groups, between-arm, treatment difference, the groups did not, for the comparison,
    from each other, between them, groups differed`,
  atBaseline: `at baseline, baseline characteristics, demographic, demographics, at entry, at enrollment, at randomization,
    well matched, well balanced, at the beginning, at the start, at study entry, baseline values were, baseline data, before intervention,
    before the intervention, before therapy, before treatment, pre-study`,
  subgroup: `subgroup, subgroups, sub-group, subset, post hoc, post-hoc, stratum, subpopulation, only among, only in, exploratory analysis`,
  wholeTrial:
    'as a whole, whole trial, overall population, entire cohort, intention-to-treat, intention to treat, all patients, full cohort, whole cohort, all participants, whole population, total population, entire population, overall cohort, full trial',
  otherStudies: `previous trial, previous trials, previous study, previous studies, previous small, earlier trial, earlier trials,
    earlier study, earlier studies, earlier reports, previous reports, prior studies, prior trials, other studies, other trials,
    earlier open, has been shown, have been shown, previously shown, previously reported, we hypothesized, widely believed`,
  nonInferiority: 'non-inferior, noninferior, not inferior, non-inferiority, noninferiority, non inferior',
  uncertain: `uncertain, very low-certainty, very low certainty, very low-quality, very low quality, insufficient evidence,
    inconclusive, unclear whether, do not know, imprecise, underpowered`,
  association:
    'associated, association, associations, correlated, predictor, predictors, predicted, risk factor, risk factors',
});

export type Qualifier = NonNullable<ReturnType<typeof QUALIFIERS.at>>['tag'];

export const findQualifiers = (passage: Passage, range: TokenRange): PhraseMatch<Qualifier>[] =>
  QUALIFIERS.findAll(passage, range);

export const TIME_UNITS = wordSet('minute min hour h hr day d week wk month mo year yr');
const BEFORE_TIMEPOINT = wordSet('at after by over within during through');
export const NUMBER_WORDS = new Map(
  'one two three four five six seven eight nine ten eleven twelve'.split(' ').map((word, i) => [word, i + 1]),
);
const DAYS: Record<string, number> = {
  minute: 1 / 1440,
  min: 1 / 1440,
  hour: 1 / 24,
  h: 1 / 24,
  hr: 1 / 24,
  day: 1,
  d: 1,
  week: 7,
  wk: 7,
  month: 30,
  mo: 30,
  year: 365,
  yr: 365,
};

interface Timepoint extends TokenRange {
  days: number;
}

/** "at 12 weeks", "by day 28", "5-year". */
export function findTimepoints({ words, lexemes }: Pick<Passage, 'words' | 'lexemes'>, range: TokenRange): Timepoint[] {
  const found: Timepoint[] = [];
  for (let index = range.from; index < range.to; index++) {
    const amount = NUMBER_WORDS.get(words[index]) ?? lexemes[index].value;
    if (Number.isNaN(amount)) continue;
    const unitAfter = words[index + 1] === '-' ? index + 2 : index + 1;
    const isLed =
      BEFORE_TIMEPOINT.has(words[index - 1]) ||
      words[index - 1] === 'first' ||
      (words[index - 1] === 'and' && lexemes[index - 2]?.kind === 'number');
    if (
      unitAfter < range.to &&
      TIME_UNITS.has(lexemes[unitAfter].lemma) &&
      (isLed || unitAfter > index + 1) &&
      words[unitAfter + 2] !== 'old'
    ) {
      found.push({ from: index, to: unitAfter + 1, days: amount * DAYS[lexemes[unitAfter].lemma] });
    } else if (index > range.from && lexemes[index - 1].lemma.length > 2 && TIME_UNITS.has(lexemes[index - 1].lemma)) {
      found.push({ from: index - 1, to: index + 1, days: amount * DAYS[lexemes[index - 1].lemma] });
    }
  }
  return found;
}
