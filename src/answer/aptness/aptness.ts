// Whether a study is on a question at all, judged by a model that does not depend on every slot being read rightly.
import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import type { Question } from '../../question/question.ts';
import type { Knowledge } from '../../reading/knowledge.ts';
import type { SentenceReading } from '../../reading/layers.ts';
import { SLOTS } from '../../shapes/analysis.ts';
import type { Strategy } from '../../shapes/answer.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import type { Candidate } from '../records.ts';
import { hasOppositePatients, specialPatientsOf } from '../scrutiny/patients.ts';
import { isBackground } from '../subject.ts';
import { closenessIn, isTelling, shareOfStems, stemsOf, titleOf } from '../topic.ts';
import { mayStateUsual } from '../usual.ts';
import { keywordFeatures } from './keywords.ts';
import { type SlotShare, slotShares } from './shares.ts';

export const APTNESS_MODEL = 'aptness';
export type Aptness = 'apt' | 'beside';

/** What a title says that its study is for. */
const PURPOSES = new PhraseTable({
  harm: 'safety, adverse, side effects, toxicity, tolerability, induced, complications',
  risk: 'risk, risks, risk factors, associated, association, predictors, predictor, predict, predicts, prediction, determinants',
  course: 'prognosis, prognostic, outcome, outcomes, natural history, long-term, follow-up, survival, course',
  count: 'prevalence, incidence, epidemiology, frequency',
  test: 'accuracy, diagnosis, diagnostic, diagnosing, detection, detecting, sensitivity, screening, validation',
  treatment: 'treatment, therapy, efficacy, effectiveness, management, trial, placebo, versus, comparison',
  prevention: 'prevention, preventing, prevent, prophylaxis, prophylactic',
  aside: `cost, costs, cost-effectiveness, economic, pharmacokinetics, pharmacokinetic, rationale, design, baseline,
    polymorphism, polymorphisms, genetic, expression, survey, attitudes, prescribing, adherence, volunteers, mechanism`,
});

const NO_TOKENS: TokenRange = { from: 0, to: 0 };
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** How much of the question each part of the record holds: on average, at the least, and slot by slot. */
function wordingFeatures({ reading, topics }: Candidate, shares: readonly SlotShare[]): [string, number][] {
  const title = titleOf(reading) ?? NO_TOKENS;
  const inRole = (...roles: SentenceReading['role'][]): TokenRange[] =>
    reading.sentences.filter(({ role }) => roles.includes(role));
  const told = inRole('results', 'conclusion');
  const parts = {
    title: [title],
    aims: [title, ...inRole('aim')],
    conclusions: [title, ...inRole('conclusion')],
    results: told,
    all: reading.sentences,
  };
  const main = shares.filter(({ slot }) => slot !== 'population' || shares.length === 1);
  const together = told.map((sentence) => mean(main.map(({ shareIn }) => shareIn(sentence))));
  const mentions = main.map(({ shareIn }) => reading.sentences.filter((each) => shareIn(each) > 0.5).length);
  return [
    ...Object.entries(parts).flatMap(([part, ranges]): [string, number][] => {
      const values = main.map(({ shareIn }) => shareIn(...ranges));
      return [
        [`mean ${part}`, mean(values)],
        [`least ${part}`, Math.min(1, ...values)],
        ...shares.map(({ slot, shareIn }): [string, number] => [`lacks ${slot} ${part}`, 1 - shareIn(...ranges)]),
      ];
    }),
    ['one sentence', Math.max(0, ...together)],
    ['fewest mentions', Math.log1p(Math.min(reading.sentences.length, ...mentions)) / 2],
    ['mentions', mean(mentions) / reading.sentences.length],
    ...shares.flatMap(({ slot }): [string, number][] => [
      [`given ${slot}`, 1],
      [`unnamed ${slot}`, Number(topics[slot].length === 0)],
      [`titled ${slot}`, closenessIn(topics[slot], title)],
    ]),
  ];
}

/** What the title holds besides the question. */
function titleFeatures({ reading, topics }: Candidate, shares: readonly SlotShare[]): [string, number][] {
  const title = titleOf(reading) ?? NO_TOKENS;
  const isAsked = (index: number): boolean => shares.some(({ covers }) => covers(index));
  const telling = reading.passage.lexemes
    .slice(0, title.to)
    .flatMap((lexeme, index) => (isTelling(lexeme) ? index : []));
  const others = reading.concepts.filter(
    (named) => overlaps(named, title) && !isAsked(named.from) && !isAsked(named.to - 1),
  );
  const agents = topics.intervention.filter((place) => overlaps(place, title));
  return [
    ['title asked', mean(telling.map((index) => Number(isAsked(index))))],
    ['title opens', Number(telling.slice(0, 2).some(isAsked))],
    ['setting', Number(agents.length > 0 && agents.every((place) => isBackground(place, reading)))],
    ...[...new Set(others.map(({ concept }) => concept.group))].map((group): [string, number] => [`other ${group}`, 1]),
  ];
}

export function aptnessFeatures(record: Candidate, question: Question, knowledge: Knowledge): Features {
  const { reading } = record;
  const { asks, frame, text } = question;
  const shares = slotShares(frame, reading, knowledge);
  const title = titleOf(reading) ?? NO_TOKENS;
  const stems = stemsOf(text);
  const all: [string, number][] = [
    ...wordingFeatures(record, shares),
    ...titleFeatures(record, shares),
    ...keywordFeatures(reading, shares, question, knowledge),
    ['question in title', shareOfStems(stems, reading, title)],
    ['question in text', shareOfStems(stems, reading, { from: 0, to: reading.passage.count })],
    ['opposite', Number(SLOTS.some((slot) => hasOppositePatients(record, frame, slot)))],
    ['special', Number(!!specialPatientsOf(record))],
    [`slots ${shares.length}`, 1],
    [`design ${reading.study.design}`, 1],
    ...PURPOSES.findAll(reading.passage, title).map(({ tag }): [string, number] => [`purpose ${tag}`, 1]),
  ];
  const features = new Features();
  // Each kind of question may depart from what holds for all.
  for (const [name, value] of new Map(all)) features.add(name, value).add(`${asks} ${name}`, value / 2);
  return features;
}

/** The chance that a doctor would find the study to be on the question. */
export const aptnessOf = (record: Candidate, question: Question, knowledge: Knowledge): number =>
  new LinearModel<Aptness>(knowledge.weights(APTNESS_MODEL)).probabilities(aptnessFeatures(record, question, knowledge))
    .apt;

export interface Judged {
  record: Candidate;
  aptness: number;
}

/** The least aptness for a say. A verdict must hear the studies that disagree, and a warning may be on a drug's class. */
const LEAST_APT: Partial<Record<Strategy, number>> = { effect: 0.05, comparison: 0.05, safety: 0 };
const LEAST_APT_TO_QUOTE = 0.25;
/** The model underrates a study of one factor, where the question asks for all. */
const LEAST_APT_TO_LIST = 0.15;
/** Nor has a study a say that is this much less apt than the best. */
const WIDEST_GAP = 0.6;

/** The records that a strategy may draw on. */
export function withASay(judged: readonly Judged[], strategy: Strategy, { frame }: Question): Candidate[] {
  const best = Math.max(0, ...judged.map(({ aptness }) => aptness));
  const least = LEAST_APT[strategy] ?? Math.max(LEAST_APT_TO_QUOTE, best - WIDEST_GAP);
  // What is well known of a condition is mostly stated at the start of studies of something else.
  const mayStateKnown = ({ document }: Candidate): boolean =>
    strategy === 'best-treatment'
      ? mayStateUsual(document)
      : strategy !== 'test-accuracy' && frame.intervention.length === 0;
  return judged.flatMap(({ record, aptness }) => {
    if (aptness >= least) return record;
    return mayStateKnown(record) ? { ...record, isAside: aptness < LEAST_APT_TO_LIST } : [];
  });
}
