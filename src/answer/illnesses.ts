// The illnesses that a sentence names as something that befell patients, and not as what they already had.
import type { ConceptRange } from '../reading/layers.ts';
import { outcomeTerms } from '../reading/polarity/outcome-terms.ts';
import { findNegated } from '../text/negation.ts';
import { contains, overlaps, spanOf, type TokenRange } from '../text/tokens.ts';
import { CUES, type Cue, RISK_OF, VAGUE } from './harm-words.ts';
import { FAMILIES } from './match/outcome-words.ts';
import type { Candidate } from './records.ts';
import { PEOPLE } from './subject.ts';
import { closenessIn, titleOf } from './topic.ts';

/** A harm in the study's words. */
export interface NamedHarm extends TokenRange {
  /** The same for every wording of one harm. */
  key: string;
  name: string;
}

/** The vocabulary takes "psychiatric" for a disease. */
const ADJECTIVE = /\w{3}(?:ric|tic|mic|ical)$/;
/** How far after "patients with" a disease is still theirs. */
const PATIENTS_REACH = 3;
/** "Extrapyramidal symptoms" and "extrapyramidal side effects" are one harm. */
const OF_A_SYSTEM = / (?:symptoms|disturbances|(?:side |adverse )?(?:effects|events))$/;

export const cuesIn = ({ reading }: Candidate, range: TokenRange): Cue[] =>
  CUES.findAll(reading.passage, range).map(({ tag }) => tag);

export const kindsIn = ({ reading }: Candidate, range: TokenRange): string[] =>
  outcomeTerms(reading.passage, range).map(({ kind }) => kind);

/** Whether a disease is named as what patients have, are treated for or fear. */
export const isHad = (record: Candidate, { from }: TokenRange): boolean =>
  cuesIn(record, { from: Math.max(0, from - PATIENTS_REACH), to: from }).includes('patients');

/** The diseases that the study's patients had, or that it set out to treat. */
export function treatedIn(record: Candidate): Set<string> {
  const { reading, topics } = record;
  // In an observational study the "patients with" a disease may be its cases. Only its title says whom it followed.
  const isObserved = reading.study.design === 'cohort' || reading.study.design === 'case-control';
  const isFollowed = (named: TokenRange): boolean =>
    named.to <= (titleOf(reading)?.to ?? 0) && ['for', 'in', 'with'].includes(reading.passage.words[named.from - 1]);
  const isTagged = (named: TokenRange): boolean =>
    reading.sentences.some(
      ({ role, slots }) =>
        role !== 'results' &&
        slots.some((filler) => (filler.slot === 'problem' || filler.slot === 'population') && overlaps(filler, named)),
    );
  const isTreated = (named: ConceptRange): boolean =>
    closenessIn([...topics.problem, ...topics.population], named) > 0 ||
    (isObserved ? isFollowed(named) : isHad(record, named) || isTagged(named));
  return new Set(
    reading.concepts
      .filter((named) => named.concept.group === 'disease' && named.concept.id !== '' && isTreated(named))
      .map(({ concept }) => concept.id),
  );
}

/** The illnesses that a clause names, other than those that the patients already had. */
export function illnessesIn(record: Candidate, clause: TokenRange): NamedHarm[] {
  const { concepts, passage } = record.reading;
  const treated = treatedIn(record);
  // In "hypertension raised the risk of chest pain", only what follows is a harm.
  const range = { from: RISK_OF.findAll(passage, clause)[0]?.to ?? clause.from, to: clause.to };
  const symptoms = CUES.findAll(passage, range).filter(({ tag }) => tag === 'symptom');
  const isIllness = (named: ConceptRange): boolean =>
    (named.concept.group === 'disease' && named.concept.id !== '') || kindsIn(record, named).includes('sideEffect');
  const isOfPatients = ({ from, to, concept }: ConceptRange): boolean =>
    treated.has(concept.id) ||
    PEOPLE.has(passage.lexemes[to]?.lemma) ||
    cuesIn(record, { from: clause.from, to: from }).findLast((cue) => cue !== 'common') === 'patients';
  const illnesses = concepts.filter(
    (named) =>
      contains(range, named) &&
      isIllness(named) &&
      !isOfPatients(named) &&
      !symptoms.some((symptom) => overlaps(symptom, named)) &&
      !passage.words.slice(named.from, named.to).includes('and') &&
      !ADJECTIVE.test(passage.words[named.to - 1]) &&
      !VAGUE.has(spanOf(passage, named).text.toLowerCase()) &&
      !cuesIn(record, named).includes('harm'),
  );
  const negated = findNegated(passage, [clause]);
  return [...illnesses, ...symptoms]
    .filter(({ from }) => !negated[from])
    .sort((a, b) => a.from - b.from)
    .map((harm) => {
      const { text } = spanOf(passage, harm);
      const name = /\p{Ll}{3}/u.test(text) ? text.toLowerCase() : text;
      const family = FAMILIES.at(passage, harm.from);
      const key =
        family?.to === harm.to ? family.tag : ('concept' in harm && harm.concept.id) || name.replace(OF_A_SYSTEM, '');
      return { from: harm.from, to: harm.to, key, name };
    });
}
