// A quote with no label has only its wording to stand on, so it must name the very thing that was asked about.
import type { Reading } from '../../reading/layers.ts';
import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { overlaps, type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { coverOf, type TermSet, type Terms, termsIn, weightOf } from '../match/terms.ts';
import type { Candidate } from '../records.ts';
import { DISPENSABLE, rewordingsOf } from '../rewordings.ts';
import { isTelling, namesAnotherConcept, type Place, runsOf, titleOf } from '../topic.ts';
import { lastOf, type Name, namesOf } from './names.ts';

const CLOSENESS = { inParts: 0.85, narrower: 0.75, reworded: 0.95 };
/** The words of a condition's name may stand this far from its core. */
const CONDITION_REACH = 4;
/** Matching passes over these small words, though they tell one condition from another. */
const QUALIFIER = /\b(?:out[- ]of[- ]|in-|non-)[a-z]+/gi;
/** "Cholestasis" nearly names obstetric cholestasis, as "cancer" does not name any one cancer. */
const LEAST_IN_TEXT = { any: 0.65, particular: 0.5 };
const BROAD = wordSet(`cancer carcinoma tumor neoplasm fracture infection injury pain bleeding hemorrhage failure ulcer
  stenosis thrombosis aneurysm deficiency death rupture obstruction`);
const PROTEIN_TYPE = 'T116';
const AGENTS: readonly Slot[] = ['intervention', 'comparator'];

const holds = (found: TermSet, wanted: TermSet): boolean => (found & wanted) === wanted;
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
  if ((found & terms.telling) === 0) return false;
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
function runsNamingPart({ name: { terms, needed, core }, isAgent, cover }: Overlay, sentence: TokenRange): Place[] {
  const inText = weightOf(terms, termsIn(cover, { from: 0, to: cover.length }) & needed) / weightOf(terms, needed);
  const isParticular =
    terms.concepts.some(({ concept, terms: set }) => set === core && concept.group === 'disease') &&
    !BROAD.has(terms.passage.lexemes.at(-1)?.lemma ?? '');
  // People "admitted at the weekend" with a disease differ from others in the rest of the name.
  if (isAgent && inText < 1 && terms.concepts.some(({ concept }) => concept.group === 'disease')) return [];
  if (
    core === needed ||
    inText < LEAST_IN_TEXT[!isAgent && isParticular ? 'particular' : 'any'] ||
    holds(termsIn(cover, sentence), needed)
  )
    return [];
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
