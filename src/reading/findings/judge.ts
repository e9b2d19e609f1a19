import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import { type Direction, isRatio } from '../../shapes/analysis.ts';
import { hashText, mix } from '../../text/hash.ts';
import { contains } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import { isControl } from './arm-names.ts';
import type { Discourse } from './discourse.ts';
import { isWithinArm } from './flags.ts';
import type { OutcomeSense } from './sense.ts';
import { hasQualifier, type Statement } from './statement.ts';

/** The probability of each direction. */
export type Judgement = Record<Direction, number>;

const TREND_REACH = 6;
const SEEDS = { word: hashText('word'), pair: hashText('pair'), cue: hashText('cue'), near: hashText('near') };

const verdictOf = (test: { significant?: boolean } | undefined): string => (test ? String(test.significant) : 'absent');

/** Whether the arms differ at all. None of this depends on which arm is which. */
export function differenceFeatures(discourse: Discourse, statement: Statement): Features {
  const { lexemes } = discourse.passage;
  const { change, extent, outcome, subject, reference, figures } = statement;
  const sentence = discourse.sentences[statement.sentence];
  const features = new Features();
  const cue = change ? `${change.cue.kind}${change.negated ? ' negated' : ''}` : 'none';
  const numbers = `p ${verdictOf(statement.p)} interval ${verdictOf(statement.estimate)}`;
  features.add(`cue ${cue}`).add(`cue ${cue} ${change?.link}`).add(numbers).add(`${cue} ${numbers}`);
  features.add(`p ${verdictOf(statement.p)}`).add(`interval ${verdictOf(statement.estimate)}`);
  features.add(`within arm ${isWithinArm(discourse, statement)} ${cue}`);
  features.add(`cast ${cue} ${!!subject} ${!!reference}`).add(`compared ${change?.isCompared}`);
  features.add(
    'both sides are subjects',
    !reference && statement.arms.some(({ side }) => side > 0) && statement.arms.some(({ side }) => side < 0),
  );
  for (const { significant, from } of sentence.statistics.pValues) {
    features.add(`p ${significant} ${from >= extent.from && from < extent.to ? 'inside' : 'outside'}`, 0.4);
  }
  for (const qualifier of sentence.qualifiers) {
    const where = !contains(extent, qualifier) ? 'outside' : qualifier.from < outcome.from ? 'before' : 'after';
    features.add(`${qualifier.tag} ${where}`).add(`${qualifier.tag} ${where === 'outside'} ${cue}`, 0.5);
  }
  if (figures) {
    const [a, b] = [Math.abs(figures.intervention.value), Math.abs(figures.comparator.value)];
    const gap = Math.min(5, Math.floor((Math.abs(a - b) / Math.max(a, b, Number.EPSILON)) * 8));
    features.add(`gap ${gap} ${statement.p !== undefined}`);
  }
  if (change) features.addHash(mix(mix(SEEDS.cue, lexemes[change.cue.from].stemHash), Number(change.negated)), 0.7);
  const share = 1 / Math.sqrt(Math.max(8, extent.to - extent.from));
  for (let index = extent.from; index < extent.to; index++) {
    if (lexemes[index].kind !== 'word') continue;
    features.addHash(mix(SEEDS.word, lexemes[index].stemHash), share * 1.5);
    if (index > extent.from)
      features.addHash(mix(mix(SEEDS.pair, lexemes[index - 1].stemHash), lexemes[index].stemHash), share * 1.5);
  }
  return features;
}

/** Which way the words point, for the outcome as asked and the arm that the clause speaks of. */
function wordSign({ change, figures }: Statement, sense: OutcomeSense): number {
  if (!change || (change.link === 'loose' && figures?.basis === 'named')) return 0;
  const { kind, sign } = change.cue;
  if (kind === 'worth') return sign * change.turn * sense.valence;
  return sign * change.turn * sense.turn * (kind === 'speed' && sense.isTime ? -1 : 1);
}

/** A hazard ratio counts events, so one below 1 means more survival and a longer time. */
function estimateSign({ estimate }: Statement, sense: OutcomeSense): number {
  if (!estimate) return 0;
  return (
    estimate.side * sense.turn * (estimate.effect?.measure === 'HR' && (sense.isSurvival || sense.isTime) ? -1 : 1)
  );
}

const UNPLACED = new Set(['clash', 'other other']);

/** How surely the clause shows whose result it states. */
function castName({ subject, reference, arms }: Statement): string {
  if (subject?.side && subject.side === reference?.side) return 'clash';
  const describe = (arm: Statement['subject']): string =>
    !arm ? 'none' : arm.side === 0 ? 'other' : arm.isSure && arm.strength !== 'word' ? 'sure' : 'unsure';
  const isShared =
    !reference?.side &&
    arms.some(({ side, isReference }) => side !== 0 && side === -(subject?.side ?? 0) && !isReference);
  // "A and B were better than placebo" does not say how A stands to B.
  if (isShared && reference) return 'clash';
  return `${describe(subject)} ${isShared ? 'shared' : describe(reference)}`;
}

/** Which arm's figure shows more of the outcome. The figures of "fell by 12 v 8" are sizes of a change, not levels. */
function figureSign(statement: Statement, sense: OutcomeSense, words: readonly string[]): { sign: number; of: string } {
  const { figures, change } = statement;
  if (!figures) return { sign: 0, of: 'none' };
  const [own, other] = [figures.intervention.value, figures.comparator.value];
  const isChange =
    change && wordSign(statement, sense) !== 0 && change.cue.kind !== 'size' && Math.min(own, other) >= 0;
  const isAmount =
    words[Math.min(figures.intervention.from, figures.comparator.from) - 1] === 'by' ||
    (change?.cue.isNoun && (change.isCompared || !statement.reference));
  if (isChange && isAmount)
    return { sign: Math.sign(own - other) * wordSign(statement, sense) * change.turn, of: 'change' };
  return { sign: Math.sign(own - other) * sense.turn, of: 'level' };
}

/**
 * Which way the arms differ. Every feature is a vote that changes sign when the arms are swapped,
 * so that "A versus B" and "B versus A" can never be given the same direction.
 */
export function signFeatures(discourse: Discourse, statement: Statement, sense: OutcomeSense): Features {
  const { change, orientation, estimate, figures } = statement;
  const features = new Features();
  const cast = castName(statement);
  // Where the clause compares arms and none can be placed, its words say nothing of the pair asked about.
  const facing = UNPLACED.has(cast) ? 0 : orientation;
  const words = wordSign(statement, sense) * facing;
  if (change) {
    const { kind, sign, from } = change.cue;
    features
      .add('words', words)
      .add(`words ${kind}`, words)
      .add(`words ${change.link}`, words)
      .add(`words ${cast}`, words);
    features.add(`words compared ${change.isCompared} ${kind}`, words).add(`words turned ${sense.turn}`, words);
    features
      .add(`words ${kind} ${!!statement.reference} ${!!figures}`, words)
      .add(`words negated ${change.negated}`, words);
    features.addHash(mix(SEEDS.cue, discourse.passage.lexemes[from].stemHash), words * 0.5);
    if (kind === 'worth' && sense.valence === 0)
      features.add('better, of an unknown outcome', sign * change.turn * facing);
  }
  const hasWords = words !== 0;
  // A ratio is given for the treatment against its control, whichever the clause names first.
  const ratio =
    estimateSign(statement, sense) * (statement.subject && isControl(statement.subject.name) ? -facing : facing);
  if (estimate?.effect && isRatio(estimate.effect.measure))
    features.add('ratio', ratio).add(`ratio ${hasWords}`, ratio);
  if (estimate)
    features
      .add('estimate', ratio)
      .add(`estimate ${estimate.effect?.measure}`, ratio)
      .add(`estimate ${hasWords}`, ratio);
  const { sign, of } = figureSign(statement, sense, discourse.passage.words);
  if (figures)
    features
      .add(`figures ${of}`, sign)
      .add(`figures ${figures.basis}`, sign)
      .add(`figures ${of} ${figures.basis} ${hasWords}`, sign);
  return features;
}

export function judge(
  discourse: Discourse,
  statement: Statement,
  sense: OutcomeSense,
  knowledge: Knowledge,
): Judgement {
  const learnt = new LinearModel<'differs' | 'same'>(knowledge.weights('difference')).probabilities(
    differenceFeatures(discourse, statement),
  ).differs;
  const differs = withinReason(discourse, statement, learnt);
  const lean =
    new LinearModel<'up' | 'down'>(knowledge.weights('direction')).probabilities(
      signFeatures(discourse, statement, sense),
    ).up - 0.5;
  const up = 0.5 + heedingRatio(statement, sense, lean);
  return { increased: differs * up, decreased: differs * (1 - up), 'no-difference': 1 - differs };
}

/** The lean that a ratio gives where no word does, and the share of a lean that is left when a ratio contradicts it. */
const RATIO = { alone: 0.45, against: 0.2 };

function heedingRatio(statement: Statement, sense: OutcomeSense, lean: number): number {
  const { estimate, subject, reference, orientation } = statement;
  // "Higher with placebo than with A (RR 0.6)" gives the ratio for A, so its side is known only where A speaks.
  const isOriented = subject
    ? subject.side !== 0 && !isControl(subject.name)
    : reference !== undefined && isControl(reference.name);
  if (!isOriented || !isRatio(estimate?.effect?.measure ?? '')) return lean;
  const sign = estimateSign(statement, sense) * orientation;
  if (sign * lean < 0) return lean * RATIO.against;
  return sign && wordSign(statement, sense) === 0 ? sign * Math.max(Math.abs(lean), RATIO.alone) : lean;
}

/** Where arithmetic decides, it bounds what the words can claim. If the two disagree, the bound leaves little confidence. */
const BOUND = { againstNumbers: 0.25, withNumbers: 0.93, againstWords: 0.5 };

function withinReason(discourse: Discourse, statement: Statement, differs: number): number {
  const { estimate, p, clause, change } = statement;
  const saysNull =
    change?.negated || change?.cue.kind === 'same' || hasQualifier(discourse, statement, 'notSignificant');
  const isNonInferior = hasQualifier(discourse, statement, 'nonInferiority') && !(change && change.cue.sign !== 0);
  if (estimate?.significant && p?.significant !== false) {
    if (isNonInferior) return differs;
    return saysNull ? Math.min(differs, BOUND.againstWords) : Math.max(differs, BOUND.withNumbers);
  }
  // The P value of a non-inferiority trial tests its margin, and shows no difference.
  if (isNonInferior) return Math.min(differs, BOUND.againstNumbers);
  const deniesDifference = change?.negated && change.cue.kind === 'differ' && change.link === 'direct';
  if (p?.significant)
    return estimate?.significant === false || deniesDifference ? Math.min(differs, BOUND.againstWords) : differs;
  const isTrend =
    change !== undefined &&
    hasQualifier(discourse, statement, 'trend', {
      from: Math.max(clause.from, change.cue.from - TREND_REACH),
      to: change.cue.to,
    });
  return estimate?.significant === false || isTrend ? Math.min(differs, BOUND.againstNumbers) : differs;
}
