// Among fifty abstracts some finding is always misread, so a label from a search must be borne out by a second sign.

import { isControl } from '../../reading/findings/arm-names.ts';
import type { Reading } from '../../reading/layers.ts';
import type { Finding, Polarity } from '../../shapes/analysis.ts';
import { isRatio } from '../../shapes/analysis.ts';
import { contains, hasWord, overlaps, spanOf, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { controlsIn, isInactive } from '../arms.ts';
import type { QuotableFinding } from '../match/types.ts';
import type { Candidate } from '../records.ts';
import { closenessIn, type Place, titleOf } from '../topic.ts';
import { ratioAgrees, withSoundFigures } from './figures.ts';

const LEAST_CONFIDENCE = { withRatio: 0.55, alone: 0.72, againstConclusion: 0.9 };
/** A finding in doubt keeps this share of its relevance, so that a surer one of the same study comes first. */
const DOUBTED = 0.5;

/** In "A was associated with B", A or B stands within this many tokens. */
const LINK_REACH = { before: 12, after: 5 };

interface Context {
  matched: QuotableFinding;
  reading: Reading;
  /** Where the text names the question's intervention. */
  treatment: readonly Place[];
  /** Where it names the question's comparator, unless that is a control. */
  rival: readonly Place[];
  /** Whether more of the outcome asked about is good: 1, -1, or 0 if that is not known. */
  valence: number;
}

const worthOf = (polarity: Polarity | string): number =>
  Number(polarity === 'positive') - Number(polarity === 'negative');

export const isTested = ({ p, effect }: Finding): boolean => p !== undefined || effect !== undefined;

function comparesArms({ matched: { finding, sentence }, reading }: Context): boolean {
  const { arms, qualifiers } = reading.discourse.sentences[sentence];
  const namesReference =
    arms.some(({ isReference }) => isReference) || qualifiers.some(({ tag }) => tag === 'betweenArms');
  return isTested(finding) || namesReference;
}

const COMPARING = wordSet('than compared');
const BEFOREHAND = wordSet('previous demographic demographics characteristics matched age gender sex');
const OPEN_LABEL = wordSet('open extension');
const BOTH = wordSet('both');
const INTERACTION = wordSet('interaction interactions presence subgroups');
const DOSES = wordSet('doses dosages dose dosage');

const NOT_SEEN =
  /\b(?:not|never) (?:been |be )?(?:recorded|observed|seen|found|shown|demonstrated|detected|evident|confirmed)\b/i;
const LOWER_DOSE = /\blowe(?:r|st) (?:daily )?dos(?:e|es|age)\b/i;
const ALIKE_CHANGES = /\b(?:comparable|similar) (?:reductions?|decreases?|increases?)\b/i;
const SIDE_ANALYSIS =
  /\b(?:analys[ie]s (?:was|were) (?:restricted|limited)|(?:in|on) (?:a )?sensitivity analys[ie]s|no longer significant)\b/i;

/** The reasons to withhold a label, each by name. */
const DOUBTS: Record<string, (context: Context) => boolean> = {
  unsure: ({ matched: { finding } }) =>
    finding.confidence < (ratioAgrees(finding) ? LEAST_CONFIDENCE.withRatio : LEAST_CONFIDENCE.alone),
  borderline: ({ matched: { finding, sentence }, reading }) => {
    const { effect, direction } = finding;
    const touchesNull = !!effect && isRatio(effect.measure) && (effect.low === 1 || effect.high === 1);
    const isSignificant = reading.sentences[sentence].statistics.pValues.some(({ significant }) => significant);
    return touchesNull && direction !== 'no-difference' && !isSignificant;
  },
  opinion: ({ matched: { finding, sentence }, reading }) => {
    const isBacked =
      isTested(finding) || reading.discourse.sentences[sentence].qualifiers.some(({ tag }) => tag === 'significant');
    const isObservedChange = finding.flags.includes('association') && finding.direction !== 'no-difference';
    return !isBacked && (reading.study.design === 'review' || isObservedChange);
  },
  denied: ({ matched: { direction, sentence }, reading }) =>
    direction !== 'no-difference' && reading.passage.words[reading.sentences[sentence].from] === 'neither',
  turnedWithoutCause: ({ matched: { finding, flipped } }) => {
    const isControlTested = !finding.intervention || isInactive(finding.intervention.text);
    return (
      flipped && finding.direction !== 'no-difference' && (isControlTested || (!isTested(finding) && !finding.arms))
    );
  },
  baseline: ({ matched: { direction, sentence, finding }, reading }) =>
    direction === 'no-difference' &&
    !finding.effect &&
    hasWord(reading.passage, reading.sentences[sentence], BEFOREHAND),
  // That an effect is alike in two subgroups, or at two doses, does not say that there is none.
  nullOfSubgroups: ({ matched: { direction, sentence }, reading }) =>
    direction === 'no-difference' && hasWord(reading.passage, reading.sentences[sentence], INTERACTION),
  nullOfDoses: ({ matched: { direction, sentence }, reading }) => {
    const range = reading.discourse.sentences[sentence];
    const title = titleOf(reading);
    const isDoseTrial = !!title && hasWord(reading.passage, title, DOSES) && hasWord(reading.passage, range, DOSES);
    return direction === 'no-difference' && isDoseTrial && controlsIn(reading.passage).length === 0;
  },
  // A trial's lowest dose may fail where the drug works.
  nullOfLowDose: ({ matched: { sentence, direction }, reading }) =>
    direction === 'no-difference' &&
    LOWER_DOSE.test(spanOf(reading.passage, reading.sentences[sentence]).text) &&
    reading.sentences.some(({ role, polarity }) => role !== 'background' && polarity === 'positive'),
  onePatient: ({ reading }) => reading.study.design === 'case-report',
  uncontrolled: ({ matched: { finding, sentence, direction }, reading }) => {
    const range = reading.discourse.sentences[sentence];
    const { design } = reading.study;
    const hasNoControl = design === 'trial' || design === 'unknown' || hasWord(reading.passage, range, OPEN_LABEL);
    const namesOtherArm = range.arms.some(({ isReference, name }) => isReference || isControl(name));
    const isBetween =
      range.qualifiers.some(({ tag }) => tag === 'betweenArms') || isRatio(finding.effect?.measure ?? '');
    return direction !== 'no-difference' && hasNoControl && !namesOtherArm && !isBetween && !finding.arms;
  },
  // An abstract opens with what was known before; a Cochrane one that opens with results has a heading.
  opening: ({ matched: { finding, sentence }, reading }) =>
    sentence === 1 && !reading.passage.sentences[sentence].section && !isTested(finding),
  deniedElsewhere: ({ matched: { finding, sentence, direction }, reading }) =>
    direction !== 'no-difference' &&
    !isTested(finding) &&
    reading.discourse.sentences[sentence].cues.some(({ negated }) => negated),
  // "Cognition-enhancing effects were not recorded".
  notSeen: ({ matched: { finding, direction } }) =>
    direction !== 'no-difference' && !isTested(finding) && NOT_SEEN.test(finding.text),
  // Of two drugs and a placebo, the change is against the placebo, and is not to be turned round.
  turnedAgainstControl: ({ matched: { finding, flipped, sentence, direction }, reading }) =>
    flipped &&
    direction !== 'no-difference' &&
    controlsIn(reading.passage, reading.sentences[sentence]).length > 0 &&
    ![finding.intervention, finding.comparator].some((arm) => arm && isInactive(arm.text)),
  // "Both did better than usual care" does not compare the two that were asked about.
  againstThirdArm: ({ matched: { sentence, direction }, reading, treatment, rival }) => {
    const range = reading.sentences[sentence];
    const isReference = ({ from }: TokenRange): boolean =>
      hasWord(reading.passage, { from: Math.max(range.from, from - 2), to: from }, COMPARING);
    const controls = controlsIn(reading.passage, range).filter(isReference);
    const asked = [...treatment, ...rival];
    const isThird = controls.length > 0 && controls.every((control) => closenessIn(asked, control) === 0);
    return direction !== 'no-difference' && isThird && rival.some((place) => contains(range, place));
  },
  // "Comparable reductions" are reductions.
  alikeChanges: ({ matched: { finding, direction } }) =>
    direction === 'no-difference' &&
    ALIKE_CHANGES.test(finding.text) &&
    !finding.p &&
    !!finding.effect &&
    finding.effect.low === undefined,
  sideAnalysis: ({ matched: { finding } }) => SIDE_ANALYSIS.test(finding.text),
  guessedDirection: ({ matched: { finding, polarity } }) =>
    polarity === 'unclear' && !isTested(finding) && !finding.arms,
  harmInPraise: ({ matched: { finding, sentence }, reading }) => {
    const signed = reading.discourse.sentences[sentence].cues.filter(({ sign }) => sign !== 0);
    const praise = signed.filter(({ kind, sign, negated }) => kind === 'worth' && sign > 0 && !negated);
    const isPraise = praise.length > 0 && (praise.length === signed.length || !isTested(finding));
    return finding.polarity === 'negative' && isPraise && !ratioAgrees(finding);
  },
  // "Less arrhythmic death but more nonarrhythmic death" says nothing of death.
  offset: ({ matched: { finding, sentence }, reading }) => {
    const headOf = ({ outcome }: Finding): string | undefined => outcome?.text.split(' ').at(-1);
    return reading.sentences[sentence].findings.some(
      (other) =>
        headOf(other) === headOf(finding) &&
        other.outcome?.text !== finding.outcome?.text &&
        worthOf(other.polarity) * worthOf(finding.polarity) < 0,
    );
  },
  withinArm: ({ matched: { finding } }) => finding.flags.includes('within-arm'),
  noCue: ({ matched: { finding, sentence }, reading }) =>
    !isTested(finding) && reading.discourse.sentences[sentence].cues.length === 0,
  noComparison: (context) => {
    const { sentence, direction } = context.matched;
    const { role } = context.reading.sentences[sentence];
    const saysSignificant = context.reading.discourse.sentences[sentence].qualifiers.some(
      ({ tag }) => tag === 'significant',
    );
    return direction !== 'no-difference' && role !== 'conclusion' && !saysSignificant && !comparesArms(context);
  },
  sentenceDiffers: ({ matched: { finding, sentence }, reading }) => {
    const worth = worthOf(reading.sentences[sentence].polarity);
    const { qualifiers, cues } = reading.discourse.sentences[sentence];
    const saysNull = qualifiers.some(({ tag }) => tag === 'notSignificant') || cues.some(({ kind }) => kind === 'same');
    const isBareNull = finding.direction === 'no-difference' && !finding.p && !saysNull && worth !== 0;
    return !ratioAgrees(finding) && (isBareNull || worth * worthOf(finding.polarity) < 0);
  },
  loneHarm: ({ matched: { finding, sentence }, reading }) => {
    const conclusions = reading.sentences.filter(({ role }) => role === 'conclusion').map(({ polarity }) => polarity);
    const praises =
      conclusions.includes('positive') && !conclusions.includes('negative') && !conclusions.includes('mixed');
    const isSeconded = ['negative', 'mixed'].includes(reading.sentences[sentence].polarity);
    const isSure =
      ratioAgrees(finding) ||
      (isSeconded && (!praises || finding.p || finding.confidence >= LEAST_CONFIDENCE.againstConclusion));
    return finding.polarity === 'negative' && !isSure;
  },
  nullOfOtherArms: ({ matched: { finding, sentence }, reading }) => {
    const { arms } = reading.discourse.sentences[sentence];
    const isAgainstControl = !!finding.comparator && isInactive(finding.comparator.text);
    const drugs = new Set(
      reading.concepts
        .filter(
          (named) =>
            named.concept.group === 'chemical' &&
            contains(reading.sentences[sentence], named) &&
            arms.some((arm) => overlaps(arm, named)),
        )
        .map(({ concept }) => concept.name),
    );
    return (
      finding.direction === 'no-difference' &&
      isAgainstControl &&
      drugs.size > 1 &&
      !arms.some(({ name }) => isControl(name))
    );
  },
  otherGroups: ({ matched: { direction, sentence, statement }, reading, treatment }) => {
    const range = reading.discourse.sentences[sentence];
    const namesAnArm =
      closenessIn(treatment, range) > 0 ||
      statement?.arms.some(({ side, strength }) => side > 0 && strength === 'group') ||
      range.arms.some((arm) => arm.name.role || arm.described.from !== arm.from);
    return (
      treatment.length > 0 && direction !== 'no-difference' && !namesAnArm && hasWord(reading.passage, range, COMPARING)
    );
  },
  bothArms: ({ matched: { finding, sentence }, reading }) => {
    const range = reading.discourse.sentences[sentence];
    const isOfBoth = hasWord(reading.passage, range, BOTH) && range.arms.some(({ name }) => isControl(name));
    return (
      isOfBoth &&
      finding.direction !== 'no-difference' &&
      !finding.effect &&
      !range.arms.some(({ isReference }) => isReference)
    );
  },
  otherFactor: ({ matched: { sentence }, reading, treatment }) => {
    const links = reading.discourse.sentences[sentence].qualifiers.filter(({ tag }) => tag === 'association');
    const isNear = (link: TokenRange): boolean =>
      closenessIn(treatment, { from: link.from - LINK_REACH.before, to: link.to + LINK_REACH.after }) > 0;
    return treatment.length > 0 && links.length > 0 && !links.some(isNear);
  },
  // The outcome asked about is plainly good or bad, so one that is neither is something else.
  otherWorth: ({ matched: { direction, polarity, finding }, valence }) =>
    valence !== 0 && direction !== 'no-difference' && polarity === 'unclear' && !ratioAgrees(finding),
  againstValence: ({ matched: { direction, polarity }, valence }) =>
    valence * (direction === 'increased' ? 1 : -1) * worthOf(polarity) < 0,
};

export function withoutLabel<Matched extends QuotableFinding>(matched: Matched): Matched {
  const unlabelled = { direction: undefined, polarity: 'unclear' } as const;
  const finding = { ...matched.finding, ...unlabelled, arms: undefined, effect: undefined };
  return { ...matched, ...unlabelled, finding, relevance: matched.relevance * DOUBTED };
}

/** The finding as it stands if its label is borne out, and otherwise with no label or figures. */
export function withoutDoubtfulLabel<Matched extends QuotableFinding>(
  matched: Matched,
  { reading, topics }: Candidate,
  valence: number,
): Matched {
  const rival = topics.comparator.filter((place) => controlsIn(reading.passage, place).length === 0);
  const context = { matched, reading, treatment: topics.intervention, rival, valence };
  const isSure = matched.direction && !Object.values(DOUBTS).some((doubts) => doubts(context));
  return isSure ? { ...matched, finding: withSoundFigures(matched, reading) } : withoutLabel(matched);
}
