// Which harms a sentence lays to the question's treatment. It names none where the wording leaves room for doubt.

import type { ConceptRange, SentenceReading } from '../reading/layers.ts';
import { isFiniteVerb } from '../reading/syntax/word-classes.ts';
import type { PhraseMatch } from '../text/phrases.ts';
import { contains, hasWord, overlaps, spanOf, type TokenRange, tokenize } from '../text/tokens.ts';
import { controlsIn, isInactive } from './arms.ts';
import {
  ANY_HARM,
  ARM_NOUNS,
  COMPARING,
  CUES,
  type Cue,
  DENIALS,
  FORMS,
  JOINERS,
  NUMBERED_ARM,
  OCCURRENCE,
  UNDECIDED,
} from './harm-words.ts';
import { cuesIn, illnessesIn, kindsIn, type NamedHarm } from './illnesses.ts';
import type { Candidate } from './records.ts';
import { saysRemedy } from './remedies.ts';
import { armCloseness } from './subject.ts';
import { closenessIn, titleOf } from './topic.ts';

/** What may stand between a drug's name and that of its class. */
const BEFORE_NAME = /^(?:|drug|agent|(?:efficacy|effects?|activity) of|such as)$/;
const AFTER_NAME = /^(?:,|:|is) an?\b/;
const DESCRIPTION_REACH = 5;

/** "The beta-blocker carvedilol" and "carvedilol is a beta-blocker" name one drug. */
function describesTreatment({ reading: { passage }, topics }: Candidate, named: ConceptRange): boolean {
  const between = (from: number, to: number): string => passage.words.slice(from, to).join(' ');
  return (
    named.group === 'drug class' &&
    topics.intervention.some(({ from, to }) =>
      from >= named.to
        ? from - named.to <= DESCRIPTION_REACH && BEFORE_NAME.test(between(named.to, from))
        : named.from - to <= DESCRIPTION_REACH && AFTER_NAME.test(between(to, named.from)),
    )
  );
}

/** The other drugs that a stretch names. What the body makes, such as prolactin, is no drug. */
export function rivalsIn(record: Candidate, range: TokenRange): ConceptRange[] {
  const { reading, topics } = record;
  return reading.concepts.filter(
    (named) =>
      overlaps(named, range) &&
      named.concept.group === 'chemical' &&
      named.group !== 'protein' &&
      named.group !== 'substance' &&
      closenessIn([...topics.intervention, ...topics.outcome], named) === 0 &&
      saysRemedy(reading.passage, named) &&
      !isInactive(named.concept.name) &&
      !describesTreatment(record, named),
  );
}

/** A quote about "group 2" does not tell its reader which treatment is meant. */
export const namesArmByNumber = ({ reading }: Candidate, sentence: TokenRange): boolean =>
  NUMBERED_ARM.test(spanOf(reading.passage, sentence).text);

/** Whether some words mean adverse effects in general. */
export function meansAnyHarm(text: string): boolean {
  const tokens = tokenize(text);
  const cue = CUES.at(tokens, 0);
  return (cue?.tag === 'harm' && cue.to === tokens.count) || tokens.lexemes.every(({ lemma }) => ANY_HARM.has(lemma));
}

/** Whether the treatment is the first that a study's title names, and is not what another was added to. */
export function leadsTitle(record: Candidate): boolean {
  const title = titleOf(record.reading);
  const first = title && record.topics.intervention.find((place) => contains(title, place));
  return (
    !!first && armCloseness(record, 'intervention') > 0 && rivalsIn(record, { from: 0, to: first.from }).length === 0
  );
}

/** A class, as in "opioid-naive patients", is an arm only where it is read as the comparator. */
const mayBeArm = (rival: ConceptRange, { slots }: SentenceReading): boolean =>
  rival.group !== 'drug class' || slots.some((filler) => filler.slot === 'comparator' && overlaps(filler, rival));

/** Whether a study gave nothing but the treatment and perhaps a placebo, so that a harm with no arm named is its. */
export function isOfTreatmentAlone(record: Candidate): boolean {
  const { reading } = record;
  const title = titleOf(reading);
  const words = reading.passage.words.slice(title?.from ?? 0, title?.to ?? 0);
  return (
    leadsTitle(record) &&
    (words.some((word) => word === 'placebo' || FORMS.has(word)) || !words.some((word) => COMPARING.has(word))) &&
    !NUMBERED_ARM.test(reading.passage.text) &&
    reading.sentences.every(
      (sentence) =>
        !['title', 'aim', 'methods'].includes(sentence.role) ||
        !rivalsIn(record, sentence).some((rival) => mayBeArm(rival, sentence)),
    )
  );
}

function isBracketed({ reading }: Candidate, sentence: TokenRange, { from }: TokenRange): boolean {
  const before = reading.passage.words.slice(sentence.from, from);
  const count = (signs: string): number => before.filter((word) => signs.includes(word)).length;
  return count('([') > count(')]');
}

/** The cues of a sentence's running text: not those in brackets, nor the "decreased" of "decreased appetite". */
const runningCues = (record: Candidate, sentence: TokenRange): PhraseMatch<Cue>[] =>
  CUES.findAll(record.reading.passage, sentence).filter(
    (cue) =>
      !isBracketed(record, sentence, cue) &&
      (cue.tag === 'harm' ||
        !record.reading.concepts.some((named) => named.concept.group === 'disease' && contains(named, cue))),
  );

const isCombined = ({ reading: { passage } }: Candidate, { from, to }: TokenRange): boolean =>
  JOINERS.has(passage.words[from - 1]) || JOINERS.has(passage.words[to]);

/** Whether a clause puts its harms on the treatment's side. */
function blamesTreatment(record: Candidate, clause: TokenRange, cues: PhraseMatch<Cue>[]): boolean {
  const has = (tag: Cue): boolean => cues.some((cue) => cue.tag === tag);
  if (has('blameless') || has('benefit') || (has('up') && has('down'))) return false;
  const words = record.reading.passage.lexemes.slice(clause.from, clause.to);
  if (words.some(({ word }) => word === 'respectively')) return false;
  if (!has('harm') && !has('symptom') && !words.some(({ lemma }) => OCCURRENCE.has(lemma))) return false;
  const isRunning = (range: TokenRange): boolean => overlaps(range, clause) && !isBracketed(record, clause, range);
  const own = record.topics.intervention.filter(isRunning);
  const controls = controlsIn(record.reading.passage, clause);
  const others = [...rivalsIn(record, clause), ...controls.filter(isRunning)];
  if (own.some((place) => isCombined(record, place))) return false;
  const than = cues.find(({ tag }) => tag === 'than');
  if (!than) {
    const isOwn = others.length === 0 && (own.length > 0 || isOfTreatmentAlone(record));
    return isOwn && !has('down') && (has('harm') || (has('up') && own.length > 0) || (has('common') && has('symptom')));
  }
  // "Compared with placebo, ..." names the arms the other way round.
  const end = than.from === clause.from ? record.reading.passage.words.indexOf(',', than.to) : clause.to;
  const isReference = ({ from }: TokenRange): boolean => from >= than.to && from < end;
  if (
    own.length === 0 ||
    cues.some(({ tag, from }) => (tag === 'up' || tag === 'down') && isReference({ from, to: from }))
  )
    return false;
  return has('up')
    ? !own.some(isReference) && others.every(isReference)
    : has('down') && own.every(isReference) && others.length > 0 && !others.some(isReference);
}

/** Where "and" stands between two verbs, after a comma or after the treatment's name: what follows may be of another arm. */
function secondStatements({ reading: { passage, syntax }, topics }: Candidate, { from, to }: TokenRange): number[] {
  const tags = syntax.tags.slice(from, to);
  const [first, last] = [from + tags.findIndex(isFiniteVerb), from + tags.findLastIndex(isFiniteVerb)];
  const endsArm = (at: number): boolean =>
    topics.intervention.some(
      (place) => place.to === at || (place.to === at - 1 && ARM_NOUNS.has(passage.words[at - 1])),
    );
  return tags
    .map((_, index) => from + index)
    .filter(
      (at) => at > first && at < last && passage.words[at] === 'and' && (passage.words[at - 1] === ',' || endsArm(at)),
    );
}

/** The clauses of a sentence that put something on the treatment's side. */
export function blamingClauses(record: Candidate, sentence: TokenRange): TokenRange[] {
  const cues = runningCues(record, sentence);
  if (cues.some(({ tag }) => tag === 'doubt') || namesArmByNumber(record, sentence)) return [];
  const turns = cues.filter(({ tag }) => tag === 'turn').map(({ from }) => from);
  const starts = [sentence.from, ...turns, ...secondStatements(record, sentence)].sort((a, b) => a - b);
  return starts
    .map((from, index) => ({ from, to: starts[index + 1] ?? sentence.to }))
    .filter(
      (clause) =>
        record.reading.passage.words[clause.from] !== 'without' &&
        blamesTreatment(
          record,
          clause,
          cues.filter((cue) => contains(clause, cue)),
        ),
    );
}

/** The harms that a sentence lays to the treatment. */
export const harmsLaidIn = (record: Candidate, sentence: SentenceReading): NamedHarm[] =>
  blamingClauses(record, sentence).flatMap((clause) => {
    // More of a symptom than with another drug may only mean that it works less well.
    const isHarm = cuesIn(record, clause).includes('harm') || rivalsIn(record, clause).length === 0;
    return illnessesIn(record, clause).filter((named) => isHarm || kindsIn(record, named).includes('sideEffect'));
  });

/** Whether a sentence speaks of the treatment by itself, or beside the comparator that was asked about. */
export const isOfTreatment = (record: Candidate, sentence: TokenRange): boolean =>
  !namesArmByNumber(record, sentence) &&
  !record.reading.passage.words.slice(sentence.from, sentence.to).some((word) => UNDECIDED.has(word)) &&
  rivalsIn(record, sentence).every((rival) => closenessIn(record.topics.comparator, rival) > 0) &&
  (closenessIn(record.topics.intervention, sentence) > 0 || isOfTreatmentAlone(record));

/** Whether the treatment is the first drug that a sentence names. */
export function leadsSentence(record: Candidate, sentence: TokenRange): boolean {
  const own = record.topics.intervention.find((place) => overlaps(place, sentence));
  if (!own || isCombined(record, own)) return false;
  const before = { from: sentence.from, to: own.from };
  return rivalsIn(record, before).length === 0 && cuesIn(record, before).at(-1) !== 'than';
}

/** Whether a sentence says outright that the treatment should not be given to someone. */
export function warnsAgainst(record: Candidate, sentence: SentenceReading): boolean {
  const cues = runningCues(record, sentence);
  // "Is not effective and should be avoided" is no warning of harm.
  if (cues.some(({ tag }) => tag === 'benefit')) return false;
  return cues.some((warning) => {
    if (warning.tag !== 'warning') return false;
    // "Should no longer be contraindicated."
    if (hasWord(record.reading.passage, { from: warning.from - 2, to: warning.from }, DENIALS)) return false;
    const subject = record.topics.intervention.findLast((place) =>
      contains({ from: sentence.from, to: warning.from }, place),
    );
    const isConditional = cues.some(({ tag, from }) => tag === (from < warning.from ? 'condition' : 'elsewhere'));
    return !!subject && !isConditional && rivalsIn(record, { from: subject.to, to: warning.from }).length === 0;
  });
}
