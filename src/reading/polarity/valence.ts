import type { Passage } from '../../text/passage.ts';
import { isJoined, overlaps, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import { bracketStep } from '../numbers/numerals.ts';
import { outcomeName } from './outcome-name.ts';
import { isScale, type OutcomeTerm, outcomeTerms, type TermKind } from './outcome-terms.ts';
import { measuresPain, signInSetting, usesInvertedScale } from './patient-setting.ts';

/** Whether more of an outcome is good or bad for patients. */
type Valence = 'good' | 'bad' | 'unknown';

/** 1 is good, -1 bad, and 0 a known term that is neither. Undefined where no term is known. */
type Sign = number | undefined;

/** An outcome's name, and the text that it was named in. */
interface Named {
  name: Tokens;
  passage: Passage;
}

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
  ambiguous: 0,
};

/** The worth of more of a term on its own: 1, -1, 0, or undefined for a word that names no outcome. */
const termSign = ({ kind }: OutcomeTerm, passage: Passage): Sign => SIGNS[kind] ?? signInSetting(kind, passage);

/** Good things that one waits for, so that their "time" is a wait; the "time" of survival or relief is its length. */
const AWAITED = wordSet(`recovery healing resolution union closure extubation weaning ambulation discharge clearance
  epithelialization expulsion completion hemostasis engraftment normalization cure flatus opening defecation`);

/** Heads that only measure what follows them, whatever the preposition: "change in pain", "patients with a stroke". */
const MEASURING =
  wordSet(`change difference increase rise gain score rate risk level effect patient participant woman man
  child people subject those infant day time week night visit ratio odds hazard scale index inventory questionnaire subscale
  result value outcome treated treatment impact`);

/** "Mean visual analogue scale scores"; anything longer says what was rated. */
const LONGEST_BARE_SCALE = 6;

/** Adjectives that settle the matter whatever follows: "poor sleep quality", "adverse reaction". */
const VERDICTS = wordSet(
  'poor impaired abnormal inadequate unfavorable adverse failed worsened improved target achieving normal',
);

/**
 * Whether more of the outcome named by these tokens is good for patients.
 *
 * @example
 * const passage = parsePassage('time to pain relief');
 * valence(passage, { from: 0, to: passage.count }, knowledge); // 'bad'
 */
export function valence(passage: Passage, range: TokenRange, knowledge: Knowledge): Valence {
  const name = outcomeName(passage, range);
  const terms = termsWithDisorders(name, knowledge);
  const sign = terms.length === 0 ? 0 : (signOfName(terms, { name, passage }) ?? 0);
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
  return disorders.length === 0 ? terms : [...terms, ...disorders].sort((a, b) => a.from - b.from);
}

function signOfName(terms: readonly OutcomeTerm[], named: Named): Sign {
  const { name, passage } = named;
  const depths = bracketDepths(name);
  const main = mainTerms(terms, name, depths);
  const scales = terms.filter(isScale);
  const isOperated = main.some(({ kind }) => kind === 'less' || kind === 'goodEvent' || kind === 'timeTo');
  if (scales.length > 0 && !isOperated)
    return scales.every(({ kind }) => kind === scales[0].kind) ? SIGNS[scales[0].kind] : 0;
  const isBareScore =
    main.some(({ kind }) => kind === 'wellbeing') && name.lexemes.some(({ lemma }) => lemma === 'score');
  if (isBareScore && !isOperated && usesInvertedScale(passage)) return 0;
  const isBareAnalog =
    terms.some(({ kind }) => kind === 'analogScale') && !isOperated && name.count <= LONGEST_BARE_SCALE;
  const sign =
    signOfPhrase(main, named) ??
    signOfPhrase(
      terms.filter(({ from }) => depths[from] > 0),
      named,
    );
  return sign ?? (isBareAnalog && measuresPain(passage) ? -1 : undefined);
}

/** For each token, how many brackets it stands in. */
function bracketDepths({ words }: Tokens): number[] {
  let depth = 0;
  return words.map((word) => {
    depth = Math.max(0, depth + bracketStep(word));
    return depth;
  });
}

/** Without remarks in brackets, and without the setting: "pain (VAS) | after recovery", "LDL | - in diabetes". */
function mainTerms(terms: readonly OutcomeTerm[], name: Tokens, depths: readonly number[]): OutcomeTerm[] {
  const outside = terms.filter(({ from }) => depths[from] === 0);
  const dash = name.words.findIndex(
    (word, at) => word === '-' && at > 0 && !isJoined(name, at) && !isJoined(name, at + 1),
  );
  const setting = outside.find(({ kind, from }) => kind === 'setting' && from > 0)?.from ?? name.count;
  return outside.filter(({ from }) => from < setting && (dash < 0 || from < dash));
}

/** A head and what it is of: "reduction | in pain". The head decides unless it only turns or passes on the rest. */
function signOfPhrase(terms: readonly OutcomeTerm[], named: Named): Sign {
  if (terms.length === 0) return undefined;
  const end = terms.findIndex(({ kind }) => kind === 'of' || kind === 'timeTo' || kind === 'and');
  const head = end < 0 ? terms : terms.slice(0, end);
  const rest = end < 0 ? [] : terms.slice(end + 1);
  const link: OutcomeTerm | undefined = terms[end];
  if (link?.kind === 'timeTo') return signOfWait(rest.length > 0 ? rest : head, named);
  const own = signOfCompound(head, named.passage);
  const other = signOfPhrase(rest, named);
  // A list of events that opens with a bad one counts any of them, whatever the rest are called.
  if (link?.lemma === 'or' && own === -1 && head.some(({ kind }) => kind === 'death')) return own;
  if (link?.kind === 'and') return joined(own, other, rest);
  if (own !== undefined) return own;
  const last = head.at(-1);
  if (head.some(({ kind, lemma }) => kind === 'less' || lemma === 'no' || lemma === 'reduced')) return turned(other);
  if (last?.kind === 'control' && other) return 1;
  if (last?.kind === 'time' && AWAITED.has(rest.findLast(({ kind }) => kind in SIGNS)?.lemma ?? '')) return -1;
  if (head.some(({ kind }) => kind === 'plainMarker') && (link?.lemma !== 'of' || other === undefined)) return 0;
  // "Readiness for bleeding" is not bleeding.
  const passesOn =
    !link || link.lemma === 'of' || link.from === 0 || MEASURING.has(named.name.lexemes[link.from - 1].lemma);
  return passesOn ? other : undefined;
}

const turned = (sign: Sign): Sign => sign && -sign;

function signOfWait(awaited: readonly OutcomeTerm[], named: Named): Sign {
  // "Time to first analgesia" is the time until more was needed, and "time to onset of analgesia" the opposite.
  if (awaited.at(-1)?.lemma === 'analgesia' && awaited.at(-1)?.kind === 'wellbeing') return 0;
  if (named.name.words.some((word) => AWAITED.has(word)) && !awaited.some(({ kind }) => kind in SIGNS)) return -1;
  return turned(signOfPhrase(awaited, named)) ?? 0;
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
  for (const [index, term] of terms.entries()) {
    const previous: OutcomeTerm | undefined = terms[index - 1];
    const own = termSign(term, passage);
    // In "survival without disability" the head has already spoken.
    if (term.lemma === 'without' && sign !== undefined) break;
    // Whatever is "pain-free" is good, be it a day or an ulcer.
    if (term.lemma === 'free' && sign === -1) return 1;
    if (term.kind === 'time' && previous?.to === term.from && AWAITED.has(previous.lemma)) sign = -1;
    else if (term.kind === 'less') sign = turned(sign);
    else if (term.kind === 'below')
      sign = /Marker|Scale|bloodPressure/.test(previous?.kind ?? '') ? turned(sign) : sign;
    else if (term.kind === 'control') sign = sign && 1;
    else if (own !== undefined && !takesSignOf(term, previous)) {
      sign = isTurnedBy(terms.slice(0, index), term, own) ? -own : own;
      if (VERDICTS.has(term.lemma) && !terms.some(({ kind }) => kind === 'less')) break;
    }
  }
  return sign;
}

/** Whether the words that open a compound deny this term of it: "no severe pain", "loss of memory", "non-response". */
function isTurnedBy(before: readonly OutcomeTerm[], term: OutcomeTerm, own: number): boolean {
  const [first] = before;
  const previous = before.at(-1);
  if (!previous) return false;
  if (previous.kind === 'spoilt' || previous.lemma === 'low')
    return previous.to === term.from && (own > 0 || previous.lemma === 'low' || term.lemma === 'smoking');
  return first.kind === 'less' || (first.kind === 'not' && first.lemma !== 'low');
}

/** Heads that take their worth from the term before them: a "glucose response" is no response to treatment. */
function takesSignOf(term: OutcomeTerm, previous: OutcomeTerm | undefined): boolean {
  if (!previous || term.to > term.from + 1) return false;
  if (term.lemma === 'response') return /Marker|bloodPressure/.test(previous.kind);
  return term.lemma === 'sensitivity' && previous.kind in SIGNS;
}
