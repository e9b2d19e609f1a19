// Whether one named exposure goes with an outcome.
import type { ConceptRange } from '../../reading/layers.ts';
import { contains, overlaps } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { FAMILIES } from '../match/outcome-words.ts';
import { type Candidate, isReview, isTrial } from '../records.ts';
import { DISPENSABLE } from '../rewordings.ts';
import { PEOPLE } from '../subject.ts';
import { closenessIn, isTelling, type Place, titleOf } from '../topic.ts';
import {
  adjustmentIn,
  effectWorth,
  figureWorth,
  hasFigure,
  isLinking,
  STRENGTH,
  statesChiefCause,
  WORDING,
} from './cause-wording.ts';
import {
  hasOtherShortName,
  inAims,
  inTitle,
  isItself,
  isOfTreatment,
  namesPatients,
  otherTreatmentsIn,
  placesIn,
  type Statement,
  tagsIn,
  wordsIn,
} from './statement.ts';

/** Beside an exposure, these make a treatment of it. */
const UNDONE = wordSet('eradication cessation group lowering reduction treatment treating');
const ARMS = wordSet('arm arms intervention supplementation responders');
const GIVEN = wordSet('treatment therapy');
const LISTING = wordSet(', for and including');
const MAIN_VERBS = wordSet('was were remained is are');
const COMPARING = wordSet('than compared versus vs');
const PREPOSITIONS = wordSet('in with among for of');
/** In tokens, from the exposure to the outcome. */
const EXPOSURE_REACH = 22;
const SUBJECT_REACH = 5;
const LINK_REACH = 4;
const WORTH = {
  inAims: 0.8,
  inPassing: 0.35,
  halfNamed: 0.4,
  uncued: 0.75,
  ofPatients: 0.25,
  concluded: 1.15,
  noLink: 0.7,
  experiment: 0.5,
  review: 1.25,
};

/** The "depressed" of "depressed ventricular function" is no depression, as that of "depressed patients" is. */
function describesOther({ reading: { passage, syntax, discourse } }: Candidate, { to }: Place): boolean {
  const next = passage.lexemes[to];
  return (
    /^(?:JJ|VBN)/.test(syntax.tags[to - 1]) &&
    /^(?:JJ|NN|VBN|VBD)/.test(syntax.tags[to] ?? '') &&
    isTelling(next) &&
    !PEOPLE.has(next.lemma) &&
    !DISPENSABLE.has(next.lemma) &&
    discourse.conceptAt[to - 1]?.concept.group !== 'chemical'
  );
}

/** In "allergic asthma and rhinitis", neither leads to the other. */
const isPaired = (record: Candidate, place: Place): boolean =>
  wordsIn(record, place).some((word) => word === 'and' || word === 'or') &&
  record.topics.outcome.some((outcome) => contains(place, outcome));

const exposureOf = (record: Candidate): Place[] =>
  record.topics.intervention.filter((place) => !describesOther(record, place) && !isPaired(record, place));

/** Whether a place is only one of the things that an analysis was adjusted for. */
function isAdjustedFor(statement: Statement, { from, to }: Place): boolean {
  const { words } = statement.record.reading.passage;
  const adjustment = adjustmentIn(statement, from);
  const isListed =
    LISTING.has(words[from - 1]) || LISTING.has(words[to]) || (words[from - 2] === ',' && words[to + 1] === ',');
  // The list has ended where ", the risk" or ", X was" takes up the sentence.
  const since = words.slice(statement.sentence.from + adjustment, from).join(' ');
  if (/ , the /.test(`${since} `) || (words[from - 1] === ',' && MAIN_VERBS.has(words[to]))) return false;
  return adjustment >= 0 && (isListed || statement.sentence.from + adjustment + 2 === from);
}

/** Where a sentence names the exposure as something studied: not adjusted for, and not being treated. */
function exposureIn(statement: Statement): Place[] {
  const { record, sentence } = statement;
  const { words } = record.reading.passage;
  const isUndone = ({ from, to }: Place): boolean =>
    [from - 2, from - 1, to, ...(words[from - 2] === 'of' ? [from - 3] : [])].some((index) => UNDONE.has(words[index]));
  const arePatients = (place: Place): boolean =>
    isTrial(record.reading.study.design) &&
    /\bin \w+ with(?: an?)?(?: \S+)?$/.test(wordsIn(record, { from: sentence.from, to: place.from }).join(' '));
  return placesIn(exposureOf(record), sentence).filter(
    (place) => !isAdjustedFor(statement, place) && !isUndone(place) && !arePatients(place),
  );
}

/** "Adults treated for X" and "X is not being treated" tell of its care. */
function isTreated({ record, sentence }: Statement, { from, to }: Place): boolean {
  const before = wordsIn(record, { from: sentence.from, to: from }).join(' ');
  const after = wordsIn(record, { from: to, to: sentence.to }).join(' ');
  return /\btreated for(?: \S+){0,2}$/.test(before) || /^(?:\S+ ){0,3}(?:is|was) (?:\S+ ){0,2}treated\b/.test(after);
}

/** "Among smokers, …" and "more so among smokers" are about what something else does to them. */
function isSetting({ record, sentence }: Statement, { from }: Place): boolean {
  const before = wordsIn(record, { from: sentence.from, to: from });
  const isDisease = record.reading.discourse.conceptAt[from]?.concept.group === 'disease';
  const isOpening = ['in', 'among'].includes(before[0]) && !before.includes(',');
  const isCompared = wordsIn(record, sentence).some((word) => COMPARING.has(word));
  return (
    isOpening || (!isCompared && before.slice(-2).some((word) => word === 'among' || (word === 'in' && isDisease)))
  );
}

/** In "Y was associated with X and with D", both are outcomes of something else. */
function isFellowOutcome({ record, sentence }: Statement, place: Place, effects: readonly Place[]): boolean {
  const before = wordsIn(record, { from: sentence.from, to: place.from }).join(' ');
  return (
    /\b(?:associated with|diagnosis of)(?: \S+){0,3}$/.test(before) &&
    effects.length > 0 &&
    effects.every(({ from }) => from > place.from) &&
    record.reading.passage.words[place.to] === 'and'
  );
}

const isSubject = ({ record, sentence }: Statement, places: readonly Place[]): boolean =>
  places.some(({ from }) => !wordsIn(record, { from: sentence.from, to: from }).some((word) => PREPOSITIONS.has(word)));

/** A case-control study of "X in D" starts from patients, and still asks what brought their condition on. */
const isOfCases = (record: Candidate, effect: readonly Place[]): boolean =>
  record.reading.study.design === 'case-control' &&
  inTitle(record, effect) > 0 &&
  !/\b(?:outcomes?|mortality|survival|prognos\w+|patients|relatives)\b/i.test(record.document.title);

/** How closely a study's purpose names one end of the link: its aims do, or its conclusion does with good reason. */
function inPurpose(record: Candidate, places: readonly Place[], effect: readonly Place[]): number {
  const { sentences } = record.reading;
  const isAnnounced = sentences.some((sentence) => sentence.role === 'background' && closenessIn(places, sentence) > 0);
  const concluding = sentences.filter(
    (sentence) =>
      sentence.role === 'conclusion' &&
      (isAnnounced ||
        effectWorth(record, sentence, effect) > 0 ||
        (!isOfTreatment(record) && [effect, exposureOf(record)].every((end) => closenessIn(end, sentence) > 0))),
  );
  return inAims(record, places) || Math.max(0, ...concluding.map((sentence) => closenessIn(places, sentence)));
}

/** How squarely a study is about this link, in this direction. 0 where it only touches on it. */
function linkFocus(record: Candidate, effect: readonly Place[]): number {
  const title = titleOf(record.reading);
  const exposure = exposureOf(record);
  const [titledExposure, titledEffect] = [inTitle(record, exposure), inTitle(record, effect)];
  const isReversed = effectWorth(record, title, exposure) > effectWorth(record, title, effect);
  const isOfPatients =
    titledEffect > 0 &&
    !isOfCases(record, effect) &&
    placesIn(effect, title).every((place) => namesPatients(record, place));
  if (isReversed || isOfPatients) return 0;
  if (titledExposure > 0 && titledEffect > 0) return titledExposure * titledEffect;
  const outcomes = effect.filter((place) => !namesPatients(record, place));
  const isOfDeath = outcomes.some((place) => tagsIn(FAMILIES, record, place).includes('death'));
  const ofEffect = isOfDeath && /prognos/i.test(record.document.title) ? 1 : inPurpose(record, outcomes, effect);
  return (titledExposure * ofEffect + titledEffect * inPurpose(record, exposure, effect)) * WORTH.inAims;
}

function designWorth(record: Candidate): number {
  const { design } = record.reading.study;
  if (isTrial(design) || isOfTreatment(record)) return WORTH.experiment;
  return isReview(design) ? WORTH.review : 1;
}

/** Where a sentence names each end of the link, and how plainly it makes the one an effect of the other. */
interface Ends {
  exposure: Place[];
  effects: Place[];
  strength: number;
}

function endsIn(statement: Statement, effect: readonly Place[]): Ends {
  const { record, sentence } = statement;
  const exposure = exposureIn(statement);
  const isCases = isOfCases(record, effect);
  const effects = placesIn(effect, sentence).filter(
    (place) =>
      !isAdjustedFor(statement, place) && (isCases || (isItself(record, place) && !namesPatients(record, place))),
  );
  const isNear = effects.some((place) => exposure.some(({ from }) => Math.abs(from - place.from) <= EXPOSURE_REACH));
  return { exposure, effects, strength: isNear ? effectWorth(record, sentence, effect) : 0 };
}

const isAimedAt = ({ reading }: Candidate, { concept }: ConceptRange): boolean =>
  reading.sentences.some(
    (sentence) =>
      sentence.role === 'aim' &&
      reading.concepts.some((other) => contains(sentence, other) && other.concept.name === concept.name),
  );

/** Under "X and the risk of D", a ratio or the first conclusion need name only one of the two. */
function impliedWorth(statement: Statement, effect: readonly Place[], { exposure, effects }: Ends): number {
  const { record, sentence } = statement;
  const { sentences } = record.reading;
  const isStudied = inTitle(record, exposureOf(record)) > 0 || (exposure.length > 0 && isOfCases(record, effect));
  const isOnLink = isStudied && inTitle(record, effect) > 0 && designWorth(record) >= 1;
  if (!isOnLink || exposure.length + effects.length === 0) return 0;
  const isFirst = sentence === sentences.find(({ role }) => role === 'conclusion');
  const isFinding =
    effectWorth(record, sentence, effect) > 0 || (isFirst && tagsIn(WORDING, record, sentence).length > 0);
  if (sentence.role === 'conclusion') return isFinding ? WORTH.halfNamed : 0;
  // A ratio for the exposure alone may be of another outcome.
  const asked = Object.values(record.topics).flat();
  const isOfOther = record.reading.concepts.some(
    (named) =>
      contains(sentence, named) &&
      named.concept.group === 'disease' &&
      closenessIn(asked, named) === 0 &&
      !isAimedAt(record, named),
  );
  return hasFigure(statement) && !isOfOther ? WORTH.halfNamed : 0;
}

/** A result of a study of this very link. */
function resultWorth(statement: Statement, effect: readonly Place[], ends: Ends): number {
  const { record, sentence } = statement;
  const { exposure, effects, strength } = ends;
  if (exposure.length === 0 || effects.length === 0) return impliedWorth(statement, effect, ends);
  const wording = tagsIn(WORDING, record, sentence);
  const isLinked = hasFigure(statement) || wording.some((tag) => isLinking(tag) || tag === 'lower' || tag === 'risk');
  const isTold = sentence.statistics.pValues.length > 0 || (sentence.role === 'conclusion' && designWorth(record) >= 1);
  if (!isLinked && !isTold) return 0;
  // One result of no link may be a subgroup's, so the authors' own summary comes first.
  const ofResult = wording.includes('null') ? WORTH.noLink : 1;
  return (
    Math.max(...effects.map(({ closeness }) => closeness)) *
    (strength > 0 ? 1 : WORTH.uncued) *
    (sentence.role === 'conclusion' ? WORTH.concluded : ofResult) *
    figureWorth(statement) *
    designWorth(record)
  );
}

/** "D was associated with X" may stand either way round, as "predicted X" may not. */
const isLinkedTo = ({ record, sentence }: Statement, exposure: readonly Place[]): boolean =>
  wordsIn(record, sentence).includes('between') ||
  exposure.some(({ from }) =>
    wordsIn(record, { from: from - LINK_REACH, to: from }).some((word) => word === 'with' || word === 'to'),
  );

/** Whether a sentence is about a substance that was not asked about, which it names before the exposure. */
function opensWithOther({ record, sentence }: Statement): boolean {
  const opening = { from: sentence.from, to: sentence.from + SUBJECT_REACH };
  const asked = Object.values(record.topics).flat();
  const isOther = record.reading.concepts.some(
    (named) => overlaps(opening, named) && named.concept.group === 'chemical' && closenessIn(asked, named) === 0,
  );
  const [first] = placesIn(record.topics.intervention, sentence).sort((a, b) => a.from - b.from);
  const isShort = hasOtherShortName(record, opening) && inTitle(record, record.topics.intervention) === 0;
  return (isOther || isShort) && (first?.from ?? sentence.to) > opening.to + SUBJECT_REACH;
}

/** Is X linked to D? A finding of no link answers this as well as any. */
export function statesLink(statement: Statement, effect: readonly Place[]): number {
  const { record, sentence } = statement;
  if (effect.length === 0 || record.topics.intervention.length === 0) return 0;
  // The effect of a drug in the exposed says nothing of the exposure.
  const isOfArms = wordsIn(record, sentence).some((word) => ARMS.has(word));
  const isAfterDrug = otherTreatmentsIn(record, sentence).some(({ to }) => GIVEN.has(record.reading.passage.words[to]));
  const isOfDrug =
    isOfArms ||
    (isAfterDrug && inTitle(record, record.topics.intervention) === 0) ||
    (isOfTreatment(record) && isOfTreatment(record, sentence));
  const aside = wordsIn(record, sentence).indexOf('suggesting');
  const claim = { from: sentence.from, to: aside > 0 ? sentence.from + aside : sentence.to };
  if (isOfDrug || tagsIn(WORDING, record, claim).includes('method')) return 0;
  if (opensWithOther(statement)) return 0;
  const ends = endsIn(statement, effect);
  const { exposure, strength } = ends;
  if (exposure.length > 0 && exposure.every((place) => isTreated(statement, place))) return 0;
  if (strength === 0 && effectWorth(record, sentence, exposure) === STRENGTH.risk && !isLinkedTo(statement, exposure))
    return 0;
  const isAgent = strength > 0 ? isSubject(statement, exposure) : exposure.some(({ from }) => from === sentence.from);
  if (isAgent && statesChiefCause(statement, effect)) return STRENGTH.risk;
  const ofSetting =
    exposure.length > 0 &&
    exposure.every((place) => isSetting(statement, place) || isFellowOutcome(statement, place, ends.effects))
      ? WORTH.ofPatients
      : 1;
  const focus = linkFocus(record, effect);
  if (focus > 0 && sentence.role !== 'background') return focus * ofSetting * resultWorth(statement, effect, ends);
  const isOfPatients = placesIn(effect, titleOf(record.reading)).some((place) => namesPatients(record, place));
  const isMeasured = sentence.role === 'conclusion' || sentence.statistics.estimates.some(({ side }) => side !== 0);
  // Outside a study of the link, no link in one of its groups is no answer.
  const isDenied = tagsIn(WORDING, record, sentence).includes('null');
  const counts =
    strength === STRENGTH.cause ||
    (sentence.role === 'background' ? focus > 0 : !isOfPatients && isMeasured && !isDenied);
  return counts ? strength * ofSetting * figureWorth(statement) * designWorth(record) * WORTH.inPassing : 0;
}
