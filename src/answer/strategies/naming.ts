// A quote with no label has only its wording to stand on, so it must name the very thing that was asked about.
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import { contains, overlaps, type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { coverOf, type TermSet, type Terms, termsIn, weightOf } from '../match/terms.ts';
import type { Candidate } from '../records.ts';
import { DISPENSABLE } from '../rewordings.ts';
import { isTelling, type Place, runsOf, titleOf } from '../topic.ts';
import { hasQualifiers, isLookalike, isNarrower, isOtherKind } from './lookalikes.ts';
import { lastOf, type Name, namesOf } from './names.ts';

const CLOSENESS = { inParts: 0.85, narrower: 0.75, reworded: 0.95 };
/** The words of a condition's name may stand this far from its core. */
const CONDITION_REACH = 4;
/** "Cholestasis" nearly names obstetric cholestasis, as "cancer" does not name any one cancer. */
const LEAST_IN_TEXT = { any: 0.65, particular: 0.5 };
const BROAD = wordSet(`cancer carcinoma tumor neoplasm fracture infection injury pain bleeding hemorrhage failure ulcer
  stenosis thrombosis aneurysm deficiency death rupture obstruction`);
const AGENTS: readonly Slot[] = ['intervention', 'comparator'];

const holds = (found: TermSet, wanted: TermSet): boolean => (found & wanted) === wanted;

/** One name laid over one text. */
interface Overlay {
  name: Name;
  isAgent: boolean;
  /** A third of a long name may be missing from the text, and the rest stand anywhere in it. */
  isLoose: boolean;
  reading: Reading;
  /** For each token, the terms of the name that it expresses. */
  cover: Int32Array;
}

const TESTING = wordSet('test testing assay serology');

const isOfTest = ({ passage }: Terms): boolean => passage.lexemes.some(({ lemma }) => TESTING.has(lemma));

/** Whether part of a name could stand for the whole: its core, most of its words, or "the rapid test". */
function isMainPart({ name: { terms, needed, core }, isAgent, reading, cover }: Overlay, run: TokenRange): boolean {
  const found = termsIn(cover, run) & needed;
  const { group } = reading.discourse.conceptAt[run.to - 1]?.concept ?? {};
  // Under "Abdominal aortic aneurysms", "an aneurysm" is one of them.
  const isHead =
    found === lastOf(needed) &&
    group === 'disease' &&
    !/^(?:JJ|NN)/.test(reading.syntax.tags[run.from - 1] ?? '') &&
    terms.byStem.has(reading.passage.lexemes[run.from].stem);
  if (!isAgent || found === 0) return holds(found, core) || isHead;
  const isTest = [run.to - 1, run.to].some((index) => TESTING.has(reading.passage.lexemes[index]?.lemma));
  // The "HIV" of "rapid HIV test" is what the test looks for.
  if (group === 'disease' || group === 'organism') return isTest || (holds(found, core) && !isOfTest(terms));
  if ((found & terms.telling) === 0) return false;
  const isMost =
    core === needed &&
    terms.concepts.every(({ concept }) => concept.group === 'procedure') &&
    weightOf(terms, found) > weightOf(terms, needed & ~found);
  return holds(found, core) || isMost || isTest || group === 'chemical';
}

/** "Size at birth, low weight gain" has no "low birth weight" in it. */
function betweenCommas({ passage: { words } }: Reading, { from, to }: TokenRange): TokenRange[] {
  const parts = [{ from, to }];
  for (let index = from; index < to; index++) {
    if (words[index] !== ',' && words[index] !== ';') continue;
    parts[parts.length - 1].to = index;
    parts.push({ from: index + 1, to });
  }
  return parts;
}

/** Where a sentence has a name whole, or else has its main part with the rest close by or in the title. */
function runsNaming(overlay: Overlay, sentence: TokenRange): Place[] {
  const { name, isAgent, reading, cover } = overlay;
  const has = (range: TokenRange): boolean => holds(termsIn(cover, range), name.needed);
  const runs = betweenCommas(reading, sentence).flatMap((part) => runsOf(cover, part));
  if (runs.some(has)) return runs.filter(has).map((run) => ({ ...run, closeness: 1 }));
  const isCode = (run: TokenRange): boolean => isAgent && (termsIn(cover, run) & name.code) !== 0;
  const title = titleOf(reading);
  const isCompleted = (run: TokenRange): boolean => {
    if (!has(sentence))
      return !!title && (isAgent ? has(title) && !isOtherKind(reading, run, name) : runsOf(cover, title).some(has));
    // "Peptic ulcer is a cause of bleeding" speaks of two things, whatever the title.
    const from = Math.max(sentence.from, run.from - CONDITION_REACH);
    return isAgent || has({ from, to: Math.min(sentence.to, run.to + CONDITION_REACH) });
  };
  return runs
    .filter((run) => isCode(run) || (isMainPart(overlay, run) && isCompleted(run)))
    .map((run) => ({ ...run, closeness: CLOSENESS.inParts }));
}

/** Whether a text holds enough of a name of several parts for its core to stand for it. */
function holdsEnough({ name: { terms, needed, core }, isAgent, cover }: Overlay): boolean {
  const found = termsIn(cover, { from: 0, to: cover.length }) & needed;
  const diseases = terms.concepts.filter(({ concept }) => concept.group === 'disease').map(({ terms: set }) => set);
  // Without its disease, or without what sets these patients apart from others who have it, a name is another name.
  const isOther = isAgent ? found !== needed : diseases.every((set) => !holds(core, set & needed));
  if (diseases.length > 0 && isOther) return false;
  const isParticular = !isAgent && diseases.includes(core) && !BROAD.has(terms.passage.lexemes.at(-1)?.lemma ?? '');
  return (
    core !== needed &&
    weightOf(terms, found) / weightOf(terms, needed) >= LEAST_IN_TEXT[isParticular ? 'particular' : 'any']
  );
}

/** The stretches that hold a name's core, in a sentence that lacks some of the rest. */
function runsNamingPart({ name: { needed, core }, cover }: Overlay, sentence: TokenRange): Place[] {
  if (holds(termsIn(cover, sentence), needed)) return [];
  return runsOf(cover, sentence)
    .filter((run) => holds(termsIn(cover, run), core))
    .map((run) => ({ ...run, closeness: CLOSENESS.inParts }));
}

type Manner = Pick<Overlay, 'isAgent' | 'isLoose'>;

function placesOf(name: Name, manner: Manner, reading: Reading, vocabulary: Vocabulary): Place[] {
  const overlay = { name, ...manner, reading, cover: coverOf(name.terms, reading.discourse, vocabulary) };
  const takesPart = manner.isLoose && holdsEnough(overlay);
  return reading.sentences
    .flatMap((sentence) => [...runsNaming(overlay, sentence), ...(takesPart ? runsNamingPart(overlay, sentence) : [])])
    .filter((run) => !isLookalike(reading, run, name, vocabulary))
    .map((run) => (isNarrower(reading, run, name) ? { ...run, closeness: run.closeness * CLOSENESS.narrower } : run));
}

/** Uses of the capitals in brackets after a name, where they do not spell it: "Canadian C-Spine Rule (CCR)". */
function shortFormsOf(places: readonly Place[], { passage: { words, lexemes } }: Reading): Place[] {
  return places.flatMap(({ to, closeness }) => {
    const open = words.indexOf('(', to);
    if (open < 0 || open > to + 1 || words[open + 2] !== ')' || lexemes[open + 1].shape !== 'XX') return [];
    return words.flatMap((word, from) => (word === words[open + 1] ? { from, to: from + 1, closeness } : []));
  });
}

/** Where a text spells out a name that the question gives by its letters, as a title does before they are defined. */
function longFormsOf(places: readonly Place[], { passage: { abbreviations, lexemes } }: Reading): Place[] {
  return abbreviations.flatMap(({ short, long }) => {
    const place = places.find((each) => contains(each, short));
    const stems = place ? lexemes.slice(long.from, long.to).map(({ stem }) => stem) : [];
    return lexemes.flatMap((_, from) =>
      place && stems.every((stem, index) => lexemes[from + index]?.stem === stem)
        ? { from, to: from + stems.length, closeness: place.closeness }
        : [],
    );
  });
}

function placesOfMention(record: Candidate, mention: Mention, manner: Manner, vocabulary: Vocabulary): Place[] {
  if (!hasQualifiers(record, mention)) return [];
  const places = namesOf(mention, vocabulary).flatMap((name, index) =>
    placesOf(name, manner, record.reading, vocabulary).map((place) => ({
      ...place,
      closeness: place.closeness * (index > 0 ? CLOSENESS.reworded : 1),
    })),
  );
  return [
    ...places,
    ...longFormsOf(places, record.reading),
    ...(manner.isAgent ? shortFormsOf(places, record.reading) : []),
  ]
    .sort((a, b) => b.closeness - a.closeness || a.from - b.from || b.to - a.to)
    .filter((place, index, all) => all.findIndex((other) => overlaps(other, place)) === index);
}

/** A stray "screening" beside a test is no second test. */
function telling(mentions: Mention[]): Mention[] {
  const named = mentions.filter(({ text }) =>
    tokenize(text).lexemes.some((lexeme) => isTelling(lexeme) && !DISPENSABLE.has(lexeme.lemma)),
  );
  return named.length > 0 ? named : mentions;
}

/** The record, with only those places that name a slot in full. Patients may be described more loosely, unless they are the subject. */
export function namedInFull(record: Candidate, frame: Frame, vocabulary: Vocabulary, isLoose = false): Candidate {
  const placesIn = (slot: Slot): Place[] =>
    telling(frame[slot]).flatMap((mention) =>
      placesOfMention(record, mention, { isAgent: AGENTS.includes(slot), isLoose }, vocabulary),
    );
  const isSubject = frame.problem.length + frame.outcome.length + frame.intervention.length === 0;
  const people = record.topics.population.filter(({ closeness }) => !isSubject || closeness >= CLOSENESS.inParts);
  const topics = {
    population: frame.population.length > 0 ? [...people, ...placesIn('population')] : [],
    problem: placesIn('problem'),
    intervention: placesIn('intervention'),
    comparator: placesIn('comparator'),
    outcome: placesIn('outcome'),
  };
  return { ...record, topics };
}
