// A quote with no label has only its wording to stand on, so it must name the very thing that was asked about.
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { coverOf, type TermSet, type Terms, termsIn, termsOf, weightOf } from '../match/terms.ts';
import type { Candidate } from '../records.ts';
import { DISPENSABLE, mentionOf, renamed, rewordingsOf } from '../rewordings.ts';
import { isTelling, namesAnotherConcept, type Place, runsOf, titleOf } from '../topic.ts';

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
const LEAST_IN_TEXT = 0.65;
const SETTING_WORDS = wordSet('at on in after during');
const PROTEIN_TYPE = 'T116';
const CODE = /^[A-Z]{2,}\d+$/;
const AGENTS: readonly Slot[] = ['intervention', 'comparator'];

const holds = (found: TermSet, wanted: TermSet): boolean => (found & wanted) === wanted;
const isSeveral = (set: TermSet): boolean => (set & (set - 1)) !== 0;
const lastOf = (set: TermSet): TermSet => 1 << (31 - Math.clz32(set));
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
  // The "on the treadmill" of "heart rate recovery on the treadmill" only sets the scene.
  const { lexemes } = terms.passage;
  const setting = lexemes.findIndex(({ word }, index) => SETTING_WORDS.has(word) && lexemes[index + 1]?.word !== '-');
  const head =
    setting > 0 ? union(lexemes.slice(0, setting).map(({ stem }) => terms.byStem.get(stem) ?? 0)) & needed : 0;
  const core = head || (concepts.findLast((set) => set & needed) ?? lastOf(needed)) & needed;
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
  const isMost =
    core === needed &&
    terms.concepts.every(({ concept }) => concept.group === 'procedure') &&
    weightOf(terms, found) > weightOf(terms, needed & ~found);
  return holds(found, core) || isMost || isTest || group === 'chemical';
}

/** A vocabulary may list C-reactive protein among the albumins. Only a drug stands for its class. */
function isOtherSubstance({ name: { terms }, reading: { discourse, passage } }: Overlay, run: TokenRange): boolean {
  const spelt = discourse.aliases[run.from] ?? run;
  const named = discourse.conceptAt[spelt.to - 1]?.concept;
  const asked = terms.concepts.filter(({ concept }) => concept.group === 'chemical');
  const isOwn = passage.lexemes.slice(spelt.from, spelt.to).some(({ stem }) => terms.byStem.has(stem));
  const isProtein = !!named?.id && named.types.includes(PROTEIN_TYPE) && !named.types.includes(DRUG_TYPE);
  return isProtein && !isOwn && asked.length > 0 && asked.every(({ concept }) => concept.id !== named.id);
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
      return !!title && (isAgent ? has(title) && !isOtherKind(overlay, run) : runsOf(cover, title).some(has));
    // "Peptic ulcer is a cause of bleeding" speaks of two things, whatever the title.
    const from = Math.max(sentence.from, run.from - CONDITION_REACH);
    return isAgent || has({ from, to: Math.min(sentence.to, run.to + CONDITION_REACH) });
  };
  return runs
    .filter((run) => isCode(run) || (isMainPart(overlay, run) && isCompleted(run)))
    .map((run) => ({ ...run, closeness: CLOSENESS.inParts }));
}

/** The stretches that hold the core of a name of several parts, in a text that holds most of it. */
function runsNamingPart({ name: { terms, needed, core }, cover }: Overlay, sentence: TokenRange): Place[] {
  const inText = weightOf(terms, termsIn(cover, { from: 0, to: cover.length }) & needed) / weightOf(terms, needed);
  if (core === needed || inText < LEAST_IN_TEXT || holds(termsIn(cover, sentence), needed)) return [];
  return runsOf(cover, sentence)
    .filter((run) => holds(termsIn(cover, run), core))
    .map((run) => ({ ...run, closeness: CLOSENESS.inParts }));
}

type Manner = Pick<Overlay, 'isAgent' | 'isLoose'>;

function placesOf(name: Name, manner: Manner, reading: Reading, vocabulary: Vocabulary): Place[] {
  const overlay = { name, ...manner, reading, cover: coverOf(name.terms, reading.discourse, vocabulary) };
  return reading.sentences
    .flatMap((sentence) => [
      ...runsNaming(overlay, sentence),
      ...(manner.isLoose ? runsNamingPart(overlay, sentence) : []),
    ])
    .filter(
      (run) =>
        !isGuessed(reading, run, name) &&
        !isFalseFriend(reading, run) &&
        !isOtherSubstance(overlay, run) &&
        !namesAnotherConcept(run, name.terms, reading, vocabulary),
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

function placesOfMention(record: Candidate, mention: Mention, manner: Manner, vocabulary: Vocabulary): Place[] {
  if (!hasQualifiers(record, mention)) return [];
  const places = namesOf(mention, vocabulary).flatMap((name, index) =>
    placesOf(name, manner, record.reading, vocabulary).map((place) => ({
      ...place,
      closeness: place.closeness * (index > 0 ? CLOSENESS.reworded : 1),
    })),
  );
  return [...places, ...(manner.isAgent ? shortFormsOf(places, record.reading) : [])]
    .sort((a, b) => b.closeness - a.closeness || a.from - b.from || b.to - a.to)
    .filter((place, index, all) => all.findIndex((other) => overlaps(other, place)) === index);
}

/** The record, with only those places that name a slot in full. Patients may be described more loosely, unless they are the subject. */
export function namedInFull(record: Candidate, frame: Frame, vocabulary: Vocabulary, isLoose = false): Candidate {
  const placesIn = (slot: Slot): Place[] =>
    frame[slot].flatMap((mention) =>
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
