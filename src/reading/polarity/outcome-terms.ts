import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
import * as clinical from './clinical-outcomes.ts';
import * as surrogate from './surrogate-outcomes.ts';

/** Words that change what the terms around them mean. */
const OPERATORS = {
  /** Turns round the term before it or, failing that, what follows: "pain reduction", "freedom from pain". */
  less: `reduction, decrease, decline, drop, lowering, decrement, diminution, preventing, reducing, avoiding, free, freedom, absence, lack, avoidance, sparing,
    suppression, inhibition, attenuation, elimination, disappearance, clearance, reversal, shrinkage, fall in, loss of,
    loss in`,
  /** Turns round a measurement before it: more patients with "HbA1c < 7%" is good. */
  below: '<, <=, below, less than',
  /** Turns round the term right after it. */
  not: 'no, not, without, reduced, decreased, low',
  /** Spoils a good thing right after it, and leaves a bad one bad: "non-response", but "non-fatal stroke". */
  spoilt: 'non, non-, incomplete, delayed, insufficient',
  /** Good after any outcome: "itch control". */
  control: 'control',
  /** Scales scored upwards by some and downwards by others, and heads that are not the disease named before them. */
  ambiguous:
    'clinician, clinic, testing, education, titer, performance status, clinical global impression, global assessment, menopause-specific',
  /** A wait for what follows: more of it is good if the thing awaited is bad. */
  timeTo: `time to, time until, time till, time before, time for, time taken, time required, time needed, day to, day until,
    latency to, interval to, delay in, delay of, delay to, time of first, onset time, onset of action, time of onset`,
  time: 'time, duration, period, latency',
  /** Parts a head from what it is of. */
  of: 'of, in, from, for, with, on, to, against, about, into, that',
  /** What follows is the setting, not the outcome. */
  setting: `after, during, following, at, among, before, within, due to, because of, compared, than, versus, vs, who,
    in patient, in woman, in child, in people, in those, in subject, in participant, measured, assessed, using, according to`,
  and: 'and, or, ;, /',
  /** Looks like a term and is none. */
  blank: `control group, normal saline, primary end point, primary endpoint, secondary end point, secondary endpoint,
    dose response, dose-response, as well, flow rate, fluid balance, stress response, stress test, breast cancer-specific,
    high sensitivity, high-sensitivity, survival analysis, sensory regression, weight lifted, target vessel, target-vessel, target lesion, target-lesion, target organ, target-organ, health care, health service, health center, rem sleep, non-rem sleep, light sleep, weight bearing, weight-bearing`,
};

const TERMS = new PhraseTable({
  ...OPERATORS,
  death: clinical.DEATH,
  survival: clinical.SURVIVAL,
  event: clinical.EVENTS,
  goodEvent: clinical.GOOD_EVENTS,
  symptom: clinical.SYMPTOMS,
  wellbeing: clinical.WELLBEING,
  sideEffect: clinical.SIDE_EFFECTS,
  burden: clinical.BURDENS,
  goodCare: clinical.GOOD_CARE,
  badMarker: surrogate.BAD_MARKERS,
  goodMarker: surrogate.GOOD_MARKERS,
  plainMarker: surrogate.PLAIN_MARKERS,
  badScale: surrogate.BAD_SCALES,
  goodScale: surrogate.GOOD_SCALES,
  bloodPressure: surrogate.BLOOD_PRESSURE,
  weight: surrogate.BODY_WEIGHT,
  weightLoss: 'lose weight, losing weight, lost weight, weight loss, weight-loss, loss of weight, loss of body weight',
  pregnancy: 'pregnancy, pregnant',
  stools: 'stool frequency, bowel movement, stool output, number of stool, stool per',
  analogScale: 'vas, nrs, visual analog, visual analogue, numerical rating scale, numeric rating scale',
});

export type TermKind = NonNullable<ReturnType<typeof TERMS.at>>['tag'];

/** A known term in an outcome's name. */
export interface OutcomeTerm extends TokenRange {
  kind: TermKind;
  /** Of its last word. */
  lemma: string;
}

/** Endings that name a disorder. */
const DISORDER_ENDING = /(?:itis|algia|emia|penia|pathy|rrhea|rrhagia|plegia|paresis|uria|oma|iasis|toxicity|phobia)$/;

export const isScale = ({ kind }: OutcomeTerm): boolean => kind === 'badScale' || kind === 'goodScale';

/** The known terms in a range, left to right. */
export function outcomeTerms(tokens: Tokens, range: TokenRange = { from: 0, to: tokens.count }): OutcomeTerm[] {
  const words = tokens.lexemes.slice(range.from, range.to).map(({ lemma }) => lemma);
  const lemmas = { words, count: words.length };
  const terms: OutcomeTerm[] = [];
  for (let from = 0; from < words.length; ) {
    const match = TERMS.at(lemmas, from);
    const kind = match?.tag ?? (namesDisorder(words[from]) ? 'event' : undefined);
    const to = match?.to ?? from + 1;
    if (kind && kind !== 'blank')
      terms.push({ from: range.from + from, to: range.from + to, kind, lemma: words[to - 1] });
    from = to;
  }
  return terms;
}

const SHORTEST_DISORDER = 6;
const namesDisorder = (word: string): boolean => word.length >= SHORTEST_DISORDER && DISORDER_ENDING.test(word);
