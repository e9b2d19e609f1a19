import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import { mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { hasWord, isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import { countAt, type Numeral } from '../numbers/numerals.ts';
import { peopleAfter } from './people.ts';

export const SAMPLE_SIZE_MODEL = 'sample-size';

/** A count that may be the number of people studied. */
interface SizeCandidate extends Numeral {
  sentence: TokenRange;
  /** Whether the text says that it counts people. */
  isPeople: boolean;
  /** Written as "n = 40". */
  isN: boolean;
}

const SMALLEST_STUDY = 4;
/** The size comes early, and every later count would be compared with every other. */
const MOST_CANDIDATES = 24;
const LEAST_PROBABILITY = 0.2;
const CONTEXT = 3;
const VERB_REACH = 30;

const ENROLLING =
  wordSet(`randomized randomly enrolled recruited included entered assigned allocated participated studied
  analyzed evaluable assessable eligible screened completed accrued registered consented invited approached died`);
/** Those only looked at were not studied. */
const SCREENING = wordSet('screened invited approached');
/** "Copyright 2012 Physicians Postgraduate Press", "per 1000 women" and "at least 50 patients" count no one. */
const NO_COUNT = wordSet('copyright © per every / than least');
const STUDIES = wordSet('studies trials rcts cohorts total included');
const ALLOCATING = wordSet('randomized randomly assigned allocated divided');

const BEFORE_YEAR =
  wordSet(`to and through until since between during - january february march april may june july august
  september october november december`);

/** The 76 of "BLISS-76". */
const isName = (passage: Passage, { from }: Numeral): boolean =>
  passage.words[from - 1] === '-' && isJoined(passage, from) && passage.lexemes[from - 2]?.kind === 'word';

function isYear({ words }: Passage, { from, to }: Numeral): boolean {
  const isDated = BEFORE_YEAR.has(words[from - 1]) || words[to] === ',' || words[from - 1] === ',';
  return to === from + 1 && /^(?:19|20)\d\d$/.test(words[from]) && isDated;
}

/** The counts of people in a text, in order. */
export function sizeCandidates(passage: Passage): SizeCandidate[] {
  const { words } = passage;
  const candidates: SizeCandidate[] = [];
  for (const sentence of passage.sentences) {
    for (let index = sentence.from; index < sentence.to && candidates.length < MOST_CANDIDATES; index++) {
      const count = countAt(passage, index, sentence.to);
      if (!count) continue;
      index = count.to - 1;
      if (count.value < SMALLEST_STUDY || (words[count.to] === '-' && isJoined(passage, count.to))) continue;
      const isRate = words[count.to] === 'per';
      if (NO_COUNT.has(words[count.from - 1]) || isRate || isName(passage, count) || isYear(passage, count)) continue;
      const isN = words[count.from - 1] === '=' && words[count.from - 2] === 'n';
      const isPeople = peopleAfter(passage, count.to) >= 0;
      const isSubject =
        words[count.to] === 'were' || (words[count.from - 1] === 'of' && words[count.from - 2] === 'total');
      if (isN || isPeople || isSubject) candidates.push({ sentence, isPeople, isN, ...count });
    }
  }
  return candidates;
}

const verbAfter = ({ words }: Passage, { to, sentence }: SizeCandidate): string | undefined =>
  words.slice(to, Math.min(sentence.to, to + VERB_REACH)).find((word) => ENROLLING.has(word));

export function sizeFeatures(passage: Passage, candidates: readonly SizeCandidate[], index: number): Features {
  const { from, to, value, sentence, isPeople, isN } = candidates[index];
  const { lexemes, words } = passage;
  const features = new Features();
  for (let offset = 1; offset <= CONTEXT; offset++) {
    features.addHash(mix(-offset, from - offset < sentence.from ? 0 : lexemes[from - offset].wordHash));
    features.addHash(mix(offset, lexemes[to + offset - 1]?.wordHash ?? 0));
  }
  const verbBefore = words
    .slice(Math.max(sentence.from, from - VERB_REACH), from)
    .findLast((word) => ENROLLING.has(word));
  const values = candidates.map((candidate) => candidate.value);
  const distinct = [...new Set(values)].sort((a, b) => b - a);
  const hasPair = (test: (a: number, b: number) => boolean): boolean =>
    values.some((a, i) => values.slice(i + 1, i + 3).some((b) => test(a, b)));
  const neighbours = candidates.filter((other, at) => other.sentence === sentence && Math.abs(at - index) === 1);
  return features
    .add(`verb ${verbAfter(passage, candidates[index])}`)
    .add(`verb before ${verbBefore}`)
    .add(`kind ${isPeople} ${isN}`)
    .add(`order ${Math.min(index, 4)}`)
    .add(`size rank ${Math.min(distinct.indexOf(value), 3)}`)
    .add('share of largest', value / distinct[0])
    .add('first in sentence', candidates[index - 1]?.sentence !== sentence)
    .add(
      'is a sum',
      hasPair((a, b) => a + b === value),
    )
    .add(
      'is a part',
      neighbours.some((other) => values.includes(value + other.value)),
    )
    .add(
      'like its neighbour',
      neighbours.some((other) => isArmSized(value, other.value)),
    )
    .add('ends the count', words[peopleAfter(passage, to) + 1] === 'in');
}

const ARM_IMBALANCE = 1.2;
const isArmSized = (a: number, b: number): boolean => Math.max(a, b) <= ARM_IMBALANCE * Math.min(a, b);

/** How many people a primary study took in: the total that it states, or else the sum of its arms. */
export function trialSize(passage: Passage, knowledge: Knowledge): number | undefined {
  const candidates = sizeCandidates(passage);
  const model = new LinearModel<'total' | 'other'>(knowledge.weights(SAMPLE_SIZE_MODEL));
  const chances = candidates.map((candidate, index) =>
    SCREENING.has(verbAfter(passage, candidate) ?? '') && candidate !== candidates.at(-1)
      ? 0
      : model.probabilities(sizeFeatures(passage, candidates, index)).total,
  );
  const best = Math.max(0, ...chances);
  const stated = candidates[chances.indexOf(best)];
  const arms = armSizes(passage, candidates);
  if (best >= LEAST_PROBABILITY && !arms.includes(stated))
    return isOfEvents(passage, stated, candidates) || isOfScreening(passage, stated, candidates)
      ? undefined
      : stated.value;
  return arms.length > 0 ? arms.reduce((sum, { value }) => sum + value, 0) : undefined;
}

const EVENTS = wordSet('diagnosed developed died experienced had withdrew');
const FAR_LARGER = 5;

/** "47 participants were diagnosed with dementia" is a result, where the text also counts many more. */
function isOfEvents(passage: Passage, stated: SizeCandidate, candidates: readonly SizeCandidate[]): boolean {
  const isEvent = hasWord(passage, { from: stated.to, to: Math.min(stated.sentence.to, stated.to + CONTEXT) }, EVENTS);
  return isEvent && candidates.some(({ value }) => value > FAR_LARGER * stated.value);
}

/** A count far above that of a later sentence that allocates people is of those who were only examined. */
function isOfScreening(passage: Passage, stated: SizeCandidate, candidates: readonly SizeCandidate[]): boolean {
  const allocated = candidates.filter(
    ({ sentence, from }) => from > stated.from && hasWord(passage, sentence, ALLOCATING),
  );
  const largest = Math.max(...allocated.map(({ value }) => value));
  return (
    !hasWord(passage, stated.sentence, ALLOCATING) && allocated.length > 0 && stated.value > 2 * FAR_LARGER * largest
  );
}

const WIDEST_ALLOCATION = 3.3;

/** The "(n = 40)" of each arm, in the first sentence that allocates people. */
function armSizes({ words }: Passage, candidates: readonly SizeCandidate[]): SizeCandidate[] {
  for (const sentence of new Set(candidates.map((candidate) => candidate.sentence))) {
    const verb = words.slice(sentence.from, sentence.to).findIndex((word) => ALLOCATING.has(word));
    const arms = candidates.filter((arm) => arm.sentence === sentence && arm.isN && arm.from > sentence.from + verb);
    const sizes = arms.map(({ value }) => value);
    if (verb >= 0 && arms.length > 1 && Math.max(...sizes) <= WIDEST_ALLOCATION * Math.min(...sizes)) return arms;
  }
  return [];
}

/** A review's total is the largest number of people that it counts beside its studies. */
export function reviewSize(passage: Passage): number | undefined {
  const sizes = sizeCandidates(passage).filter(
    ({ isPeople, isN, sentence }) => (isPeople || isN) && hasWord(passage, sentence, STUDIES),
  );
  return sizes.length > 0 ? Math.max(...sizes.map(({ value }) => value)) : undefined;
}
