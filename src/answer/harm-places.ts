// Where a study names the one harm that a question asks about.
import { type Frame, type Mention, SLOTS } from '../shapes/analysis.ts';
import { PhraseTable } from '../text/phrases.ts';
import { spanOf, type TokenRange, tokenize } from '../text/tokens.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { ANY_HARM, ORGAN_HARMS, organOf } from './harm-words.ts';
import { cuesIn, isHad, treatedIn } from './illnesses.ts';
import type { Candidate } from './records.ts';
import { areAlike } from './remedies.ts';
import { mentionOf, rewordingsOf } from './rewordings.ts';
import { namedInFull } from './strategies/naming.ts';
import { PEOPLE } from './subject.ts';
import { closenessIn, type Place, shareOfStems, titleOf } from './topic.ts';

const HARMS_BY_ORGAN = new PhraseTable(ORGAN_HARMS);

export const namesOrgan = ({ outcome }: Frame): boolean => outcome.every(({ text }) => organOf(text));

/** An organ's own name is no harm: "liver function monitoring". */
export function withOrganHarms(record: Candidate, outcomes: readonly Mention[]): Candidate {
  const organs = outcomes.flatMap(({ text }) => organOf(text) ?? []);
  if (organs.length < outcomes.length) return record;
  const outcome = HARMS_BY_ORGAN.findAll(record.reading.passage)
    .filter(({ tag }) => organs.includes(tag))
    .map(({ from, to }) => ({ from, to, closeness: 1 }));
  return { ...record, topics: { ...record.topics, outcome } };
}

/** "Calcium channel blockers" holds the word "calcium", and is another drug. */
function isAnotherDrug({ reading }: Candidate, place: TokenRange, frame: Frame, vocabulary: Vocabulary): boolean {
  const mention = reading.discourse.conceptAt[place.from];
  const named = mention?.concept;
  const asked = frame.intervention.flatMap(({ concept }) => concept?.id || []);
  return (
    named?.group === 'chemical' &&
    named.id !== '' &&
    asked.length > 0 &&
    // A combination has the concept of one of its parts only.
    !frame.intervention.some(({ text }) =>
      text.toLowerCase().includes(spanOf(reading.passage, mention ?? place).text.toLowerCase()),
    ) &&
    asked.every(
      (id) =>
        vocabulary.concept(id)?.group === 'chemical' &&
        !areAlike(id, named.id, vocabulary) &&
        !vocabulary.ancestors(named.id).has(id),
    )
  );
}

/** A record's places, without other drugs, and with its own words for a doctor's: "thromboembolism" for "blood clots". */
export function withRewordings(record: Candidate, frame: Frame, vocabulary: Vocabulary): Candidate {
  const intervention = record.topics.intervention.filter((place) => !isAnotherDrug(record, place, frame, vocabulary));
  const topics = { ...record.topics, intervention };
  const slots = SLOTS.filter((slot) => frame[slot].some(({ text }) => rewordingsOf(text).length > 0));
  const reworded = slots.length > 0 ? namedInFull(record, frame, vocabulary).topics : topics;
  for (const slot of slots) topics[slot] = [...topics[slot], ...reworded[slot]].sort((a, b) => a.from - b.from);
  // "Myopathy or rhabdo" is either of them.
  const either = frame.outcome.flatMap(({ text }) => (text.includes(' or ') ? text.split(' or ').map(mentionOf) : []));
  if (either.length > 0) topics.outcome = namedInFull(record, { ...frame, outcome: either }, vocabulary).topics.outcome;
  return { ...record, topics };
}

export const isTheirs = (record: Candidate, place: TokenRange): boolean =>
  isHad(record, place) || PEOPLE.has(record.reading.passage.lexemes[place.to]?.lemma);

/** The places of the question's outcome that are that harm. */
export function harmPlacesIn(record: Candidate, frame: Frame): Place[] {
  const { reading, topics } = record;
  // In a study of patients who have the harm already, it is what the drug treats.
  if (topics.outcome.some((place) => closenessIn([place], titleOf(reading)) > 0 && isTheirs(record, place))) return [];
  if (topics.outcome.length === 0) return [];
  const words = frame.outcome.flatMap(({ text }) => tokenize(text).lexemes);
  const telling = words.filter(({ lemma }) => !ANY_HARM.has(lemma)).map(({ stem }) => stem);
  const treated = treatedIn(record);
  const isAnother = (place: TokenRange): boolean => {
    const id = reading.discourse.conceptAt[place.from]?.concept.id ?? '';
    // "Side effects" are not "sexual side effects".
    const isAnyHarm =
      telling.length < words.length && cuesIn(record, place).some((cue) => cue === 'harm' || cue === 'safety');
    // The vocabulary files spondylitis under infections. In a trial that treats it, it is no harm.
    const isTreated = treated.has(id) && !frame.outcome.some(({ concept }) => concept?.id === id);
    return (isAnyHarm || isTreated) && shareOfStems(telling, reading, place) === 0 && !namesOrgan(frame);
  };
  // "Depressed ventricular function" is not depression.
  return topics.outcome.filter(
    (place) => !reading.passage.words[place.to - 1].endsWith('ed') && !isTheirs(record, place) && !isAnother(place),
  );
}
