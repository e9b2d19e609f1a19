import type { Passage } from '../../text/passage.ts';
import { overlaps, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import { isScale, type OutcomeTerm, outcomeName, outcomeTerms, type TermKind } from './outcome-terms.ts';

/** Whether more of an outcome is good or bad for patients. */
export type Valence = 'good' | 'bad' | 'unknown';

/** 1 is good, -1 bad, and 0 a known term that is neither. Undefined where no term is known. */
type Sign = number | undefined;

const SIGNS: Partial<Record<TermKind, number>> = {
  death: -1,
  survival: 1,
  event: -1,
  goodEvent: 1,
  symptom: -1,
  wellbeing: 1,
  sideEffect: -1,
  burden: -1,
  goodCare: 1,
  badMarker: -1,
  goodMarker: 1,
  badScale: -1,
  goodScale: 1,
};

const GROWING =
  wordSet(`infant neonate newborn preterm malnutrition malnourished undernutrition cachexia wasting anorexia
  stunting stunted underweight undernourished`);
const OVERWEIGHT = wordSet('obese obesity overweight diabetes diabetic antipsychotic bariatric metabolic waist');
const LOW_PRESSURE = wordSet('hypotension shock anesthesia anesthetic sepsis vasopressor orthostatic sedation');
const HIGH_PRESSURE = wordSet('hypertension hypertensive antihypertensive');
const INFERTILE = wordSet('infertility infertile subfertility subfertile ivf icsi embryo ovulation insemination');
const AVOIDING = wordSet('contraception contraceptive unintended unplanned unwanted teenage');

/** How many tokens from a text's start say what its patients are like. */
const SETTING_REACH = 400;

/** Terms whose worth depends on the patients: weight is good for a preterm infant and bad in obesity. */
function signInSetting(kind: TermKind, passage: Passage): Sign {
  const mentions = (words: ReadonlySet<string>): boolean =>
    passage.lexemes.slice(0, SETTING_REACH).some(({ lemma }) => words.has(lemma));
  switch (kind) {
    case 'weight':
      return mentions(GROWING) ? (mentions(OVERWEIGHT) ? 0 : 1) : -1;
    case 'weightLoss':
      return mentions(GROWING) || passage.words.includes('cancer') ? (mentions(OVERWEIGHT) ? 1 : -1) : 1;
    case 'bloodPressure':
      return mentions(LOW_PRESSURE) && !mentions(HIGH_PRESSURE) ? 0 : -1;
    case 'pregnancy':
      return Number(mentions(INFERTILE)) - Number(mentions(AVOIDING));
    default:
      return undefined;
  }
}

/** Good things that one waits for, so that their "time" is a wait; the "time" of survival or relief is its length. */
const AWAITED = wordSet(`recovery healing resolution union closure extubation weaning ambulation discharge clearance
  epithelialization expulsion completion hemostasis engraftment normalization cure`);

/**
 * Whether more of the outcome named by these tokens is good for patients.
 *
 * @example
 * const passage = parsePassage('time to pain relief');
 * valence(passage, { from: 0, to: passage.count }, knowledge); // 'bad'
 */
export function valence(passage: Passage, range: TokenRange, knowledge: Knowledge): Valence {
  const terms = termsWithDisorders(outcomeName(passage, range), knowledge);
  const sign = signOfName(terms, passage) ?? 0;
  return sign > 0 ? 'good' : sign < 0 ? 'bad' : 'unknown';
}

/** Where the tables know no outcome, any disorder that the vocabulary knows is a bad one. */
function termsWithDisorders(name: Tokens, { vocabulary }: Knowledge): OutcomeTerm[] {
  const terms = outcomeTerms(name);
  if (terms.some(({ kind }) => kind in SIGNS)) return terms;
  const disorders = vocabulary
    .match(name)
    .filter((match) => match.concept.group === 'disease' && !terms.some((term) => overlaps(term, match)))
    .map(({ from, to }): OutcomeTerm => ({ from, to, kind: 'event', lemma: '' }));
  return [...terms, ...disorders].sort((a, b) => a.from - b.from);
}

function signOfName(terms: readonly OutcomeTerm[], passage: Passage): Sign {
  const setting = terms.findIndex(({ kind }) => kind === 'setting');
  const named = setting < 0 ? terms : terms.slice(0, setting);
  const scale = terms.find(isScale);
  const isOperated = named.some(({ kind }) => kind === 'less' || kind === 'goodEvent' || kind === 'timeTo');
  if (scale && !isOperated) return SIGNS[scale.kind];
  const sign = signOfPhrase(named, passage);
  // "At rest, pain" and the like put the setting first.
  return sign === undefined && terms[setting]?.from === 0 ? signOfName(terms.slice(1), passage) : sign;
}

/** A head and what it is of: "reduction | in pain". The head decides unless it only turns or passes on the rest. */
function signOfPhrase(terms: readonly OutcomeTerm[], passage: Passage): Sign {
  if (terms.length === 0) return undefined;
  const end = terms.findIndex(({ kind }) => kind === 'of' || kind === 'timeTo' || kind === 'and');
  const head = end < 0 ? terms : terms.slice(0, end);
  const rest = end < 0 ? [] : terms.slice(end + 1);
  const link = terms[end]?.kind;
  if (link === 'timeTo') return signOfWait(rest.length > 0 ? rest : head, passage);
  const own = signOfCompound(head, passage);
  const other = signOfPhrase(rest, passage);
  if (link === 'and') return joined(own, other, rest);
  if (own !== undefined) return own;
  if (head.some(({ kind }) => kind === 'less' || kind === 'not')) return turned(other);
  if (head.at(-1)?.kind === 'time' && AWAITED.has(rest.findLast(({ kind }) => kind in SIGNS)?.lemma ?? '')) return -1;
  return other ?? (head.some(({ kind }) => kind === 'plainMarker') ? 0 : undefined);
}

const turned = (sign: Sign): Sign => sign && -sign;

/** Waits that are not known to be for something bad are nearly all for a step of recovery, but that is a guess. */
function signOfWait(awaited: readonly OutcomeTerm[], passage: Passage): Sign {
  // "Time to first analgesia" is the time until more was needed, and "time to onset of analgesia" the opposite.
  if (awaited.at(-1)?.lemma === 'analgesia' && awaited.at(-1)?.kind === 'wellbeing') return 0;
  return turned(signOfPhrase(awaited, passage)) ?? 0;
}

/** Two outcomes that disagree have no one valence, unless they share a head: "pain and stiffness relief". */
function joined(first: Sign, second: Sign, rest: readonly OutcomeTerm[]): Sign {
  if (first === undefined || second === undefined) return first ?? second;
  const sharesHead = rest.length > 1 && (rest.at(-1)?.kind === 'less' || rest.at(-1)?.lemma === 'relief');
  return first === second || sharesHead ? second : 0;
}

/** A run of nouns and adjectives, in which the last term decides: "sleep quality", "sleep disturbance". */
function signOfCompound(terms: readonly OutcomeTerm[], passage: Passage): Sign {
  let sign: Sign;
  let isDenied = false;
  let isFixed = false;
  for (const [index, term] of terms.entries()) {
    const own = SIGNS[term.kind] ?? signInSetting(term.kind, passage);
    if (term.kind === 'not' || (term.kind === 'less' && sign === undefined)) {
      // In "survival without disability" the head has already spoken.
      if (sign !== undefined && term.lemma === 'without') break;
      isDenied = true;
    } else if (term.kind === 'less') sign = turned(sign);
    else if (term.kind === 'time' && AWAITED.has(terms[index - 1]?.lemma) && terms[index - 1].to === term.from)
      sign = -1;
    else if (own !== undefined && !isFixed && !passesOn(term, terms[index - 1], sign)) {
      sign = isDenied ? -own : own;
      isFixed = VERDICTS.has(term.lemma);
    }
  }
  return sign;
}

/** Adjectives that settle the matter whatever follows: "poor sleep quality", "adverse reaction". */
const VERDICTS = wordSet('poor impaired abnormal inadequate unfavorable adverse failed worsened improved');

/** Heads that take their worth from the term before them: a "glucose response" is no response to treatment. */
function passesOn(term: OutcomeTerm, previous: OutcomeTerm | undefined, sign: Sign): boolean {
  if (term.lemma === 'response') return !!previous && /Marker|bloodPressure/.test(previous.kind);
  return sign !== undefined && (term.lemma === 'endpoint' || term.lemma === 'point' || term.lemma === 'sensitivity');
}
