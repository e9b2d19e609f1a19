// A sentence may hold the words of the outcome asked about and report another: "diabetic nephropathy" for "diabetes".

import type { Statement } from '../../reading/findings/statement.ts';
import type { Reading } from '../../reading/layers.ts';
import { isNoun } from '../../reading/syntax/word-classes.ts';
import type { Frame, Mention } from '../../shapes/analysis.ts';
import {
  contains,
  hasWord,
  overlaps,
  rangeOf,
  spanOf,
  type TokenRange,
  type Tokens,
  tokenize,
} from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { CHANGE_WORDS, FAMILIES, INVERTERS } from '../match/outcome-words.ts';
import type { MatchedFinding } from '../match/types.ts';
import type { Candidate } from '../records.ts';
import { PEOPLE } from '../subject.ts';
import { closenessIn, isTelling, type Place, stemsOf } from '../topic.ts';

/** How a finding's outcome stands to the one asked about: that one, a kind of it, a count that it is part of, or another. */
type OutcomeFit = 'same' | 'narrower' | 'composite' | 'other';

/** By lemma: words that only say how, when or how completely an outcome was counted. */
const MEASURES = wordSet(`
  intensity diagnosis onset new first subsequent cumulative annual annualized crude adjusted absolute relative ratio hazard
  rating subscale item domain questionnaire reading count parameter variable outcome end-point attack all all-cause cause
  fatal nonfatal non-fatal non confirmed documented clinically lower higher greater fewer reason own self-reported
  post operative postoperative binary continuous sustained severe moderate mild prolonged progression duration success improvement healed control experience efficacy
`);
const LINKS = wordSet('of from for to with in on after');
const CIRCUMSTANCES = wordSet('despite history when');
const NEEDING = wordSet('required used treated treatment treatments therapy screened screening');
const MODIFIER_REACH = 4;
const CUE_REACH = 5;
const DESCRIBES_PATIENTS = wordSet('with without');
const COMBINING = wordSet('composite combined');
const AUXILIARIES = wordSet('were was been being had');
/** The other part of a composite stands within this many tokens. */
const COMPOSITE_REACH = 8;

const namesDeath = (tokens: Tokens, range?: TokenRange): boolean =>
  FAMILIES.findAll(tokens, range).some(({ tag }) => tag === 'death');

/** Where a study names the outcome as an outcome: not as its patients, nor inside the name of its treatment. */
export const outcomePlaces = ({ reading, topics }: Candidate): Place[] =>
  topics.outcome.filter(
    (place) => !describesPatients(reading, place) && !topics.intervention.some((name) => contains(name, place)),
  );

/** The telling words of a stretch that the question lacks, by position. */
function extraWords({ reading: { passage }, topics }: Candidate, { from, to }: TokenRange): number[] {
  const named = Object.values(topics).flat();
  return passage.lexemes.slice(from, to).flatMap((lexeme, offset) => {
    const at = from + offset;
    const isExtra = isTelling(lexeme) && ![MEASURES, INVERTERS, CHANGE_WORDS].some((words) => words.has(lexeme.lemma));
    return isExtra && closenessIn(named, { from: at, to: at + 1 }) === 0 ? [at] : [];
  });
}

/** "Patients with diabetes" and "diabetic patients" say who was studied. */
function describesPatients({ passage: { words, lexemes } }: Reading, { from, to }: TokenRange): boolean {
  const link = words
    .slice(0, from)
    .findLastIndex((word, at) => from - at <= MODIFIER_REACH && DESCRIBES_PATIENTS.has(word));
  const follows =
    link > 0 &&
    PEOPLE.has(lexemes[link - 1].lemma) &&
    lexemes
      .slice(link + 1, from)
      .every(({ isContent, word }) => isContent || ['-', 'or', 'no', 'little'].includes(word));
  const isCounted = words
    .slice(Math.max(0, link - MODIFIER_REACH), from)
    .some((word) => word === 'proportion' || word === 'number');
  return PEOPLE.has(lexemes[to]?.lemma) || (follows && !isCounted);
}

/** Words that nothing marks as an outcome, in a phrase of time or setting: "at this stage of diabetes". */
function isCircumstance({ passage, discourse }: Reading, { outcome, sentence, change }: Statement): boolean {
  const { outcomes, from } = discourse.sentences[sentence];
  const before = { from: Math.max(from, outcome.from - 2), to: outcome.from };
  const isPurpose = passage.words[outcome.from - 1] === 'for' && NEEDING.has(passage.words[outcome.from - 2]);
  if (isPurpose || hasWord(passage, before, CIRCUMSTANCES)) return true;
  const isTagged = outcomes.some((tagged) => overlaps(tagged, outcome));
  const followsCue = !!change && change.cue.to <= outcome.from && outcome.from - change.cue.to <= CUE_REACH;
  return !isTagged && !followsCue && outcomes.length > 0 && hasWord(passage, before, LINKS);
}

/** Whether the words asked about only qualify another noun: "stroke volume", "complications of diabetes". */
function hasOtherHead({ passage, syntax }: Reading, place: TokenRange, extra: readonly number[]): boolean {
  const phrase = syntax.nounPhrases.find((range) => contains(range, { from: place.to - 1, to: place.to }));
  const isFollowed = extra.includes(place.to) && !!phrase && place.to < phrase.to && isNoun(syntax.tags[place.to]);
  const isGoverned = extra.some(
    (at) => at < place.from && isNoun(syntax.tags[at]) && hasWord(passage, { from: at + 1, to: place.from }, LINKS),
  );
  return isFollowed || isGoverned;
}

/** "Death from any cause or hospitalization", which the reader may have taken as two outcomes. */
function standsInComposite({ passage }: Reading, place: TokenRange, clause: TokenRange): boolean {
  const { words } = passage;
  const before = { from: Math.max(clause.from, place.from - COMPOSITE_REACH), to: place.from };
  const after = { from: place.to, to: Math.min(clause.to, place.to + COMPOSITE_REACH) };
  const joins = (word: string): boolean => word === 'or' || word === '/';
  const isGrave = (range: TokenRange): boolean =>
    FAMILIES.findAll(passage, range).some(({ tag }) => tag === 'death' || tag === 'admission');
  const opener = AUXILIARIES.has(words[place.from - 1]) ? place.from - 2 : place.from - 1;
  return (
    (hasWord(passage, before, COMBINING) && words.slice(before.from, before.to).includes('of')) ||
    (joins(words[opener]) && isGrave(before)) ||
    (joins(words[place.to]) && isGrave(after))
  );
}

/** Stroke is one kind of cardiovascular disease, and haemorrhagic stroke one kind of stroke. */
function isKindOf({ discourse }: Reading, place: TokenRange, { outcome }: Frame): boolean {
  const named = discourse.conceptAt[place.to - 1]?.concept;
  const words = stemsOf(spanOf(discourse.passage, place).text);
  const isSynonym = FAMILIES.findAll(discourse.passage, place).length > 0;
  const isOther = ({ concept, text }: Mention): boolean => {
    const asked = stemsOf(text);
    const shared = asked.filter((stem) => words.includes(stem)).length;
    const isQualified = shared === asked.length && words.length > shared;
    return !!concept?.id && concept.id !== named?.id && ((shared === 0 && !isSynonym) || isQualified);
  };
  return !!named?.id && named.group === 'disease' && outcome.every(isOther);
}

const asksOfDeath = ({ outcome }: Frame): boolean => outcome.every(({ text }) => namesDeath(tokenize(text)));

const asksComposite = ({ outcome }: Frame): boolean =>
  outcome.length > 1 || outcome.some(({ text }) => /\b(?:events?|composite|or|complications|outcomes)\b/i.test(text));

export function outcomeFitOf(
  candidate: Candidate,
  { finding, statement, named }: MatchedFinding,
  frame: Frame,
): OutcomeFit {
  const { reading } = candidate;
  const { discourse } = reading;
  const range = finding.outcome ? rangeOf(reading.passage, finding.outcome) : statement.outcome;
  const isShortForm = discourse.passage.lexemes
    .slice(statement.outcome.from, statement.outcome.to)
    .some(({ shape }) => shape === 'XX');
  const widest = contains(reading.sentences[statement.sentence], range) ? reading.sentences[statement.sentence] : range;
  const place =
    outcomePlaces(candidate).findLast((topic) => overlaps(topic, range)) ?? (named?.wording === 1 ? named : undefined);
  if (!place || describesPatients(reading, place) || isCircumstance(reading, statement)) return 'other';
  if (asksOfDeath(frame) && !namesDeath(reading.passage, widest) && !isShortForm) return 'other';
  // "The primary outcome occurred in…" does not show the reader what else that outcome holds.
  const isShown = contains(reading.sentences[statement.sentence], range);
  const isComposite = finding.flags.includes('composite') || standsInComposite(reading, place, statement.clause);
  if (isComposite) return asksComposite(frame) ? 'same' : isShown ? 'composite' : 'other';
  const extra = extraWords(candidate, { from: range.from, to: Math.max(range.to, place.to + 1) }).filter(
    (at) => at !== named?.from,
  );
  if (hasOtherHead(reading, place, extra)) return 'other';
  if (!extra.some((at) => at < range.to) && !isKindOf(reading, place, frame)) return 'same';
  return isShown ? 'narrower' : 'other';
}
