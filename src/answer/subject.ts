import type { Reading, SentenceReading } from '../reading/layers.ts';
import type { Slot } from '../shapes/analysis.ts';
import { PhraseTable } from '../text/phrases.ts';
import { hasWord, overlaps, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { type Candidate, isReview } from './records.ts';
import { closenessIn, type Place, titleOf } from './topic.ts';

/** What only the aims or methods name counts for this share of what the title names. */
const OUTSIDE_TITLE = 0.85;
/** The same, for a disease, where the title names only other diseases. */
const BESIDE_ANOTHER = 0.6;
const PEOPLE_REACH = 8;
export const PEOPLE = wordSet(
  'patient participant subject individual adult child woman man infant people person outpatient survivor adolescent',
);

/** Words next to a treatment that make it the setting of a study: what all its patients take, or have stopped. */
const SETTINGS = new PhraseTable({
  before: `concomitant, added to, add-on to, add-on therapy to, add-on treatment to, adjunct to, adjunctive to, adjunctive therapy to, adjunctive treatment to, addition to, on top of, background, controlled with, controlled on, controlled by, control on, despite, failing, failed, failure of, response to, resistant to, refractory to, intolerant to, intolerant of, unresponsive to, patients on, receiving, taking, stable doses of, withdrawal of, discontinuation of, stopping, adherence to`,
  after:
    'cessation, withdrawal, discontinuation, -resistant, -refractory, -naive, -intolerant, nonresponders, failure, adherence',
});
const LONGEST_SETTING = 5;
const INDUCED = wordSet('induced');

export function isBackground(place: TokenRange, { passage }: Reading): boolean {
  const before = SETTINGS.findAll(passage, { from: Math.max(0, place.from - LONGEST_SETTING), to: place.from }).at(-1);
  return (before?.tag === 'before' && before.to === place.from) || SETTINGS.at(passage, place.to)?.tag === 'after';
}

const isTagged = (place: TokenRange, { slots }: SentenceReading, ...kinds: Slot[]): boolean =>
  slots.some((range) => kinds.includes(range.slot) && overlaps(range, place));

/** How squarely a study is about a slot: its title names it, or its aims or methods do in the right part. */
function subjectCloseness(
  { reading }: Candidate,
  places: readonly Place[],
  playsPart: (place: Place, sentence: SentenceReading) => boolean,
): number {
  const inSetUp = reading.sentences
    .filter(
      ({ role }) => role === 'aim' || role === 'methods' || (role === 'conclusion' && isReview(reading.study.design)),
    )
    .flatMap((sentence) => places.filter((place) => overlaps(place, sentence) && playsPart(place, sentence)));
  return Math.max(closenessIn(places, titleOf(reading)), ...inSetUp.map(({ closeness }) => closeness * OUTSIDE_TITLE));
}

/** Patients "without hypertension" do not have it, though some of those "with or without" it do. */
const isLacked = ({ passage: { words } }: Reading, { from }: TokenRange): boolean =>
  words[from - 1] === 'without' && words[from - 3] !== 'with';

/** A disease that the title names and the question does not. */
export function otherDiseaseOf({ reading, topics }: Candidate): string | undefined {
  const title = titleOf(reading);
  const asked = Object.values(topics).flat();
  const other = reading.concepts.find(
    (named) =>
      title &&
      overlaps(named, title) &&
      named.concept.group === 'disease' &&
      !isLacked(reading, named) &&
      closenessIn(asked, named) === 0 &&
      !isTagged(named, reading.sentences[0], 'outcome'),
  );
  return other && spanOf(reading.passage, other).text;
}

export const isAboutAnotherDisease = (candidate: Candidate): boolean => otherDiseaseOf(candidate) !== undefined;

/** How surely a study's patients are these. A disease that it only counts as an outcome is not theirs. */
export function patientCloseness(candidate: Candidate, slot: 'problem' | 'population'): number {
  const { reading, topics } = candidate;
  const { lexemes } = reading.passage;
  const isAboutAnother =
    slot === 'problem' && closenessIn(topics.problem, titleOf(reading)) === 0 && isAboutAnotherDisease(candidate);
  return (
    (isAboutAnother ? BESIDE_ANOTHER : 1) *
    subjectCloseness(candidate, candidate.topics[slot], (place, sentence) => {
      const before = lexemes.slice(Math.max(sentence.from, place.from - PEOPLE_REACH), place.to + 1);
      const describesPeople = isTagged(place, sentence, 'population') || before.some(({ lemma }) => PEOPLE.has(lemma));
      return describesPeople && !isTagged(place, sentence, 'outcome');
    })
  );
}

/** How surely a study tested this treatment, and did not only mention it. */
export function armCloseness(candidate: Candidate, slot: 'intervention' | 'comparator'): number {
  const { reading, topics } = candidate;
  const inTitle = topics[slot].filter((place) => closenessIn([place], titleOf(reading)) > 0);
  // A trial in "A-induced cough" tests a remedy for the cough.
  const isCause = (place: Place): boolean =>
    reading.study.design === 'randomised-trial' &&
    hasWord(reading.passage, { from: place.to, to: place.to + 2 }, INDUCED);
  if (inTitle.length > 0 && inTitle.every((place) => isBackground(place, reading) || isCause(place))) return 0;
  const places = topics[slot].filter((place) => !isBackground(place, reading));
  return subjectCloseness(candidate, places, (place, sentence) =>
    isTagged(place, sentence, 'intervention', 'comparator'),
  );
}
