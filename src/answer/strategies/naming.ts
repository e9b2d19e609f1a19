// A quote with no label has only its wording to stand on, so it must name the very thing that was asked about.
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { coverOf, type TermSet, type Terms, termsIn, termsOf, weightOf } from '../match/terms.ts';
import type { Candidate } from '../records.ts';
import { DISPENSABLE, mentionOf, renamed, rewordingsOf } from '../rewordings.ts';
import { isTelling, namesAnotherDisease, type Place, runsOf, titleOf } from '../topic.ts';

/** One way to write what fills a slot. */
interface Name {
  terms: Terms;
  /** "Peptic ulcer" is not "peptic ulcer bleeding", but "DVT" will do for "first DVT". */
  needed: TermSet;
  /** What stands for the whole once the rest has been said: the "antigen" of "stool antigen test". */
  core: TermSet;
  /** A code such as "NMP22", which names a test whatever other words go with it. */
  code: TermSet;
}

const CLOSENESS = { inParts: 0.85, narrower: 0.75, reworded: 0.95 };
/** The words of a condition's name may stand this far from its core. */
const CONDITION_REACH = 4;
/** Matching passes over these small words, though they tell one condition from another. */
const QUALIFIER = /\b(?:out[- ]of[- ]|in-|non-)[a-z]+/gi;
const CODE = /^[A-Z]{2,}\d+$/;
const AGENTS: readonly Slot[] = ['intervention', 'comparator'];

const holds = (found: TermSet, wanted: TermSet): boolean => (found & wanted) === wanted;
const isSeveral = (set: TermSet): boolean => (set & (set - 1)) !== 0;
const union = (sets: readonly TermSet[]): TermSet => sets.reduce((all, set) => all | set, 0);

function nameOf(mention: Mention, vocabulary: Vocabulary): Name {
  const all = termsOf(mention, vocabulary);
  // A vocabulary files "pulse pressure" under blood pressure, so a measure of the body goes by its words alone.
  const isLumped = ({ concept, terms: set }: Terms['concepts'][number]): boolean =>
    concept.group === 'physiology' &&
    isSeveral(set) &&
    !mention.text.toLowerCase().includes(concept.name.toLowerCase());
  const terms = { ...all, concepts: all.concepts.filter((each) => !isLumped(each)) };
  const spare = terms.passage.lexemes.flatMap(({ lemma, stem }) =>
    DISPENSABLE.has(lemma) ? (terms.byStem.get(stem) ?? 0) : [],
  );
  const concepts = all.concepts.map(({ terms: set }) => set);
  const needed = (terms.telling & ~union(spare)) | union(concepts.filter(isSeveral)) || terms.telling;
  const core = (concepts.findLast((set) => set & needed) ?? 1 << (31 - Math.clz32(needed))) & needed;
  const codes = terms.passage.lexemes
    .filter(({ text }) => CODE.test(text))
    .map(({ stem }) => terms.byStem.get(stem) ?? 0);
  return { terms, needed, core, code: union(codes) };
}

const knownNames = new WeakMap<Mention, Name[]>();

/** The asker's own wording comes first. */
function namesOf(mention: Mention, vocabulary: Vocabulary): Name[] {
  const known = knownNames.get(mention);
  if (known) return known;
  const isMeasure = !!mention.concept && vocabulary.concept(mention.concept.id)?.group === 'physiology';
  const reworded = [...rewordingsOf(mention.text), ...(isMeasure ? [] : renamed(mention))].map(mentionOf);
  const [own, ...others] = [mention, ...reworded].map((each) => nameOf(each, vocabulary));
  // What is one term in the asker's words has no core in any others.
  const names = [own, ...others.map((name) => (own.core === own.needed ? { ...name, core: name.needed } : name))];
  knownNames.set(mention, names);
  return names;
}

const squeezed = (text: string): string => text.toLowerCase().replace(/[-‐ ]/g, '');

/** A vocabulary may list "digital mammography" as one more name for mammography. */
function narrowingOf({ text, concept }: Mention): string[] {
  const name = ` ${concept?.name.toLowerCase()}`;
  const words = concept && text.toLowerCase().endsWith(name) ? text.slice(0, -name.length).toLowerCase() : '';
  return words && !DISPENSABLE.has(words) && rewordingsOf(text).length === 0 ? [words] : [];
}

function hasQualifiers({ document }: Candidate, mention: Mention): boolean {
  const qualifiers = [...(mention.text.match(QUALIFIER) ?? []), ...narrowingOf(mention)];
  return qualifiers.every((qualifier) => squeezed(document.title + document.abstract).includes(squeezed(qualifier)));
}

/** Two capitals that a study never spells out, as in "ST segment", are too easily taken for "strep test". */
function isGuessed({ passage, discourse }: Reading, { from, to }: TokenRange, { terms }: Name): boolean {
  return passage.lexemes.slice(from, to).some(({ text, stem }, index) => {
    const isKnown = discourse.aliases[from + index] || discourse.conceptAt[from + index]?.concept.id;
    return /^[A-Z]{2}s?$/.test(text) && !isKnown && !terms.byStem.has(stem);
  });
}

/** Phrases that hold a condition's name and mean something else. */
const FALSE_FRIENDS = new PhraseTable({
  other: `ST depression, ST-segment depression, ST segment depression, respiratory depression, oxidative stress, shear stress,
    stress test, stress testing, stress echocardiography, stress incontinence, stroke volume, heat stroke, heart rate,
    drinking water`,
});
const LONGEST_FALSE_FRIEND = 4;

const isFalseFriend = ({ passage }: Reading, run: TokenRange): boolean =>
  run.to - run.from === 1 &&
  FALSE_FRIENDS.findAll(passage, {
    from: Math.max(0, run.from - LONGEST_FALSE_FRIEND),
    to: Math.min(passage.count, run.to + LONGEST_FALSE_FRIEND),
  }).some((phrase) => overlaps(phrase, run));

/** Before a condition, these leave it whole. */
const UNNARROWING =
  wordSet(`incident new onset acute chronic subsequent future total all any overall cause clinical suspected
  first primary invasive major significant confirmed diagnosed undiagnosed documented prevalent lifetime adult human developed
  congestive ischemic increased higher lower excess`);

/** Gestational diabetes is a kind of diabetes, and says less about it than a study of the whole. */
function isNarrower({ discourse, passage, syntax }: Reading, run: TokenRange, { terms }: Name): boolean {
  const asked = terms.concepts.filter(({ concept }) => concept.group === 'disease');
  const named = discourse.conceptAt[run.to - 1];
  if (asked.length === 0 || UNNARROWING.has(passage.words[run.from])) return false;
  const isModified = syntax.tags[run.from - 1] === 'JJ' && !UNNARROWING.has(passage.words[run.from - 1]);
  const { id, group } = named?.concept ?? {};
  return isModified || (!!id && group === 'disease' && asked.every(({ concept }) => concept.id !== id));
}

/** One name laid over one text. */
interface Overlay {
  name: Name;
  isAgent: boolean;
  reading: Reading;
  /** For each token, the terms of the name that it expresses. */
  cover: Int32Array;
}

const TESTING = wordSet('test testing assay serology');

const isOfTest = ({ passage }: Terms): boolean => passage.lexemes.some(({ lemma }) => TESTING.has(lemma));

/** Whether part of a name could stand for the whole: its core, most of its words, or "the rapid test". */
function isMainPart({ name: { terms, needed, core }, isAgent, reading, cover }: Overlay, run: TokenRange): boolean {
  const found = termsIn(cover, run) & needed;
  if (!isAgent || found === 0) return holds(found, core);
  const { group } = reading.discourse.conceptAt[run.to - 1]?.concept ?? {};
  const isTest = [run.to - 1, run.to].some((index) => TESTING.has(reading.passage.lexemes[index]?.lemma));
  // The "HIV" of "rapid HIV test" is what the test looks for.
  if (group === 'disease' || group === 'organism') return isTest || (holds(found, core) && !isOfTest(terms));
  const isMost =
    core === needed &&
    !terms.concepts.some(({ concept }) => concept.group === 'disease') &&
    weightOf(terms, found) > weightOf(terms, needed & ~found);
  return holds(found, core) || isMost || isTest || group === 'chemical';
}

/** Renography is angiography, and so is "subtraction angiography", but neither is short for "MR angiography". */
function isOtherKind({ name: { terms }, reading }: Overlay, run: TokenRange): boolean {
  const { passage, discourse, syntax } = reading;
  const spelt = discourse.aliases[run.from] ?? run;
  const id = discourse.conceptAt[spelt.to - 1]?.concept.id;
  const isOwnWord = terms.byStem.has(passage.lexemes[spelt.to - 1].stem);
  if (!isOwnWord && id && !terms.concepts.some(({ concept }) => concept.id === id)) return true;
  const titled = new Set(passage.lexemes.slice(0, titleOf(reading)?.to ?? 0).map(({ stem }) => stem));
  const from = spelt === run && /^(?:JJ|NN)/.test(syntax.tags[run.from - 1] ?? '') ? run.from - 1 : spelt.from;
  const isNew = (lexeme: Lexeme): boolean =>
    isTelling(lexeme) && !terms.byStem.has(lexeme.stem) && !titled.has(lexeme.stem) && !DISPENSABLE.has(lexeme.lemma);
  return passage.lexemes.slice(from, isOwnWord ? spelt.to : spelt.from).some(isNew);
}

/** Where a sentence has a name whole, or else has its main part with the rest close by or in the title. */
function runsNaming(overlay: Overlay, sentence: TokenRange): Place[] {
  const { name, isAgent, reading, cover } = overlay;
  const has = (range: TokenRange): boolean => holds(termsIn(cover, range), name.needed);
  const runs = runsOf(cover, sentence);
  if (runs.some(has)) return runs.filter(has).map((run) => ({ ...run, closeness: 1 }));
  const isCode = (run: TokenRange): boolean => isAgent && (termsIn(cover, run) & name.code) !== 0;
  const title = titleOf(reading);
  const isCompleted = (run: TokenRange): boolean => {
    if (!has(sentence))
      return !!title && (isAgent ? has(title) && !isOtherKind(overlay, run) : runsOf(cover, title).some(has));
    // "Peptic ulcer is a cause of bleeding" speaks of two things, whatever the title.
    const from = Math.max(sentence.from, run.from - CONDITION_REACH);
    return isAgent || has({ from, to: Math.min(sentence.to, run.to + CONDITION_REACH) });
  };
  return runs
    .filter((run) => isCode(run) || (isMainPart(overlay, run) && isCompleted(run)))
    .map((run) => ({ ...run, closeness: CLOSENESS.inParts }));
}

function placesOf(name: Name, isAgent: boolean, reading: Reading, vocabulary: Vocabulary): Place[] {
  const overlay = { name, isAgent, reading, cover: coverOf(name.terms, reading.discourse, vocabulary) };
  return reading.sentences
    .flatMap((sentence) => runsNaming(overlay, sentence))
    .filter(
      (run) =>
        !isGuessed(reading, run, name) &&
        !isFalseFriend(reading, run) &&
        !namesAnotherDisease(run, name.terms, reading, vocabulary),
    )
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

function placesOfMention(record: Candidate, mention: Mention, slot: Slot, vocabulary: Vocabulary): Place[] {
  if (!hasQualifiers(record, mention)) return [];
  const isAgent = AGENTS.includes(slot);
  const places = namesOf(mention, vocabulary).flatMap((name, index) =>
    placesOf(name, isAgent, record.reading, vocabulary).map((place) => ({
      ...place,
      closeness: place.closeness * (index > 0 ? CLOSENESS.reworded : 1),
    })),
  );
  return [...places, ...(isAgent ? shortFormsOf(places, record.reading) : [])]
    .sort((a, b) => b.closeness - a.closeness || a.from - b.from || b.to - a.to)
    .filter((place, index, all) => all.findIndex((other) => overlaps(other, place)) === index);
}

/** The record, with only those places that name a slot in full. Patients may be described more loosely, unless they are the subject. */
export function namedInFull(record: Candidate, frame: Frame, vocabulary: Vocabulary): Candidate {
  const placesIn = (slot: Slot): Place[] =>
    frame[slot].flatMap((mention) => placesOfMention(record, mention, slot, vocabulary));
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
