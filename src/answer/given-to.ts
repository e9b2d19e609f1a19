// Whether a quote on safety is about the patients asked about, and not about their condition as an outcome.

import type { Slot } from '../shapes/analysis.ts';
import { PhraseTable } from '../text/phrases.ts';
import { hasWord, overlaps, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isWithin } from '../vocabulary/vocabulary.ts';
import { namesRival } from './arms.ts';
import type { Excerpt } from './excerpts.ts';
import { isTheirs } from './harm-places.ts';
import { TOGETHER } from './harm-words.ts';
import type { Harm } from './harms.ts';
import { fits, type Inquiry, type MatchedRecord } from './inquiry.ts';
import { prepare } from './match/asked.ts';
import { groupBy } from './outcomes.ts';
import type { Candidate } from './records.ts';
import { PEOPLE } from './subject.ts';
import { closenessIn, titleOf } from './topic.ts';

export const PATIENTS = ['population', 'problem'] as const;

/** The last of these before a condition says whether patients have it, or may come to. */
const SETTINGS = new PhraseTable({
  patients: 'in, with, during, for, among, after, who have, treatment of, therapy of, management of, history of',
  /** Patients in a title ("the psychosis of dementia"), and as likely an outcome anywhere else. */
  titular: 'of, associated with',
  outcome: `on, as, without, including, included, were, was, risk for, risk of, risks of, factors for, factor for,
    incidence of, development of, prevention of, increase in, increases in, reduction in`,
});
const SETTING_REACH = 6;
/** Methods also name the patients who were kept out. */
const KEEPING_OUT = wordSet('excluded exclusion excluding without no not or');

/** "In kidney disease" and "breast cancer survivors" name patients. "The risk of breast cancer" does not. */
function namesPatients({ reading }: Candidate, place: TokenRange): boolean {
  const { passage } = reading;
  const isTitled = place.to <= (titleOf(reading)?.to ?? 0);
  const from = isTitled ? 0 : Math.max(0, place.from - SETTING_REACH);
  const before = SETTINGS.findAll(passage, { from, to: place.from }).at(-1);
  const next = passage.lexemes[place.to]?.lemma;
  return (
    PEOPLE.has(next) || ((before?.tag === 'patients' || (before?.tag === 'titular' && isTitled)) && next !== 'risk')
  );
}

/** The vocabulary takes "aged 20" and "middle aged" for the elderly. */
const isAnyAge = ({ reading: { passage } }: Candidate, { from, to }: TokenRange): boolean =>
  to - from === 1 && passage.words[from] === 'aged';

export function isGivenTo(record: Candidate, slot: Slot, range: TokenRange | undefined): boolean {
  return record.topics[slot].some(
    (place) =>
      range &&
      overlaps(place, range) &&
      (slot === 'population' ? !isAnyAge(record, place) : namesPatients(record, place)),
  );
}

/** Whether a study's title, or for a condition its account of who took part, names these patients. */
function enrols(record: MatchedRecord, slot: Slot): boolean {
  const { reading, topics, match } = record;
  if (isGivenTo(record, slot, titleOf(reading))) return true;
  // "Elderly" need not be in the title of a study of dementia.
  if (slot === 'population') return topics[slot].length > 0 && closenessIn(topics.problem, titleOf(reading)) > 0;
  return (
    !match.misses.includes(slot) &&
    reading.sentences.some(
      (sentence) =>
        (sentence.role === 'aim' || sentence.role === 'methods') &&
        topics[slot].some((place) => overlaps(place, sentence) && isTheirs(record, place)) &&
        !hasWord(reading.passage, sentence, KEEPING_OUT),
    )
  );
}

/** A warning on ischaemic heart disease holds for coronary disease. */
function namesWider({ reading }: MatchedRecord, slot: Slot, sentence: TokenRange, inquiry: Inquiry): boolean {
  const wider = inquiry.question.frame[slot].flatMap(({ concept }) =>
    concept?.id ? [...inquiry.knowledge.vocabulary.ancestors(concept.id)] : [],
  );
  return reading.concepts.some(
    (named) => overlaps(named, sentence) && named.concept.group === 'disease' && wider.includes(named.concept.id),
  );
}

/** What is said of one drug, or of one against another, does not tell whether they can be given together. */
export function namesEveryDrug(
  { reading }: Candidate,
  sentence: TokenRange,
  { question, knowledge }: Inquiry,
): boolean {
  const ranges = [sentence, titleOf(reading) ?? sentence];
  const isIn = (range: TokenRange, id: string): boolean =>
    reading.concepts.some((named) => overlaps(named, range) && isWithin(named.concept.id, id, knowledge.vocabulary));
  return prepare(question.frame, knowledge).terms.intervention.some(({ concepts }) => {
    // A word may have several senses.
    const drugs = groupBy(concepts, ({ concept, terms }) =>
      concept.group === 'chemical' ? String(terms) : undefined,
    ).map(([first]) => first);
    return (
      drugs.length < 2 ||
      ranges.some(
        (range) => hasWord(reading.passage, range, TOGETHER) && drugs.every(({ concept }) => isIn(range, concept.id)),
      )
    );
  });
}

/** A quote must be of the patients asked about by its own words or its study's, and name any rival. */
export function isOnTheQuestion(quote: Excerpt | Harm, record: MatchedRecord, inquiry: Inquiry): boolean {
  const { frame } = inquiry.question;
  const { reading, topics } = record;
  const sentence = reading.sentences[quote.sentence];
  const isNamed = (slot: Slot): boolean => closenessIn(topics[slot], sentence) > 0;
  const isStudied = fits(record, 'outcome');
  const isOfThem = (slot: Slot): boolean => {
    // A warning or a background statement is of those whom it names, whoever took part in the study.
    if ('kind' in quote && quote.kind === 'warning')
      return (
        isNamed(slot) ||
        namesWider(record, slot, sentence, inquiry) ||
        (sentence.role === 'conclusion' && enrols(record, slot))
      );
    return isGivenTo(record, slot, sentence) || (sentence.role !== 'background' && enrols(record, slot));
  };
  return (
    (isStudied || isNamed('intervention')) &&
    namesEveryDrug(record, sentence, inquiry) &&
    (!namesRival(frame) ||
      isNamed('comparator') ||
      (isStudied && closenessIn(topics.comparator, titleOf(reading)) > 0)) &&
    PATIENTS.every((slot) => frame[slot].length === 0 || isOfThem(slot))
  );
}
