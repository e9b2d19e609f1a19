// Words that match a name and mean something else, or only a kind of it.
import type { Reading } from '../../reading/layers.ts';
import type { Mention } from '../../shapes/analysis.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { contains, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Candidate } from '../records.ts';
import { DISPENSABLE, rewordingsOf } from '../rewordings.ts';
import { isTelling, namesAnotherConcept, titleOf } from '../topic.ts';
import type { Name } from './names.ts';

/** Matching passes over these small words, though they tell one condition from another. */
const QUALIFIER = /\b(?:out[- ]of[- ]|in-|non-)[a-z]+/gi;
const PROTEIN_TYPE = 'T116';

const squeezed = (text: string): string => text.toLowerCase().replace(/[-‐ ]/g, '');

/** A vocabulary may list "digital mammography" as one more name for mammography. */
function narrowingOf({ text, concept }: Mention): string[] {
  const name = ` ${concept?.name.toLowerCase()}`;
  const words = concept && text.toLowerCase().endsWith(name) ? text.slice(0, -name.length).toLowerCase() : '';
  return words && !DISPENSABLE.has(words) && rewordingsOf(text).length === 0 ? [words] : [];
}

export function hasQualifiers({ document }: Candidate, mention: Mention): boolean {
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
    drinking water, passive smoking, involuntary smoking, secondhand smoke, second-hand smoke, environmental tobacco,
    environmental tobacco smoke`,
});
const LONGEST_FALSE_FRIEND = 4;

const isFalseFriend = ({ passage }: Reading, run: TokenRange): boolean =>
  FALSE_FRIENDS.findAll(passage, {
    from: Math.max(0, run.from - LONGEST_FALSE_FRIEND),
    to: Math.min(passage.count, run.to + LONGEST_FALSE_FRIEND),
  }).some((phrase) => contains(phrase, run) && phrase.to - phrase.from > run.to - run.from);

/** Before a condition, these leave it whole. */
const UNNARROWING =
  wordSet(`incident new onset acute chronic subsequent future total all any overall cause clinical suspected
  first primary invasive major significant confirmed diagnosed undiagnosed documented prevalent lifetime adult human developed
  congestive ischemic increased higher lower excess`);

/** Gestational diabetes is a kind of diabetes, and says less about it than a study of the whole. */
export function isNarrower({ discourse, passage, syntax }: Reading, run: TokenRange, { terms }: Name): boolean {
  const asked = terms.concepts.filter(({ concept }) => concept.group === 'disease');
  const named = discourse.conceptAt[run.to - 1];
  if (asked.length === 0 || UNNARROWING.has(passage.words[run.from])) return false;
  const isModified = syntax.tags[run.from - 1] === 'JJ' && !UNNARROWING.has(passage.words[run.from - 1]);
  const { id, group } = named?.concept ?? {};
  return isModified || (!!id && group === 'disease' && asked.every(({ concept }) => concept.id !== id));
}

/** A vocabulary may list C-reactive protein among the albumins. Only a drug stands for its class. */
function isOtherSubstance({ discourse, passage }: Reading, run: TokenRange, { terms }: Name): boolean {
  const spelt = discourse.aliases[run.from] ?? run;
  const named = discourse.conceptAt[spelt.to - 1]?.concept;
  const asked = terms.concepts.filter(({ concept }) => concept.group === 'chemical');
  const isOwn = passage.lexemes.slice(spelt.from, spelt.to).some(({ stem }) => terms.byStem.has(stem));
  const isProtein = !!named?.id && named.types.includes(PROTEIN_TYPE) && !named.types.includes(DRUG_TYPE);
  return isProtein && !isOwn && asked.length > 0 && asked.every(({ concept }) => concept.id !== named.id);
}

/** Renography is angiography, and so is "subtraction angiography", but neither is short for "MR angiography". */
export function isOtherKind(reading: Reading, run: TokenRange, { terms }: Name): boolean {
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

export const isLookalike = (reading: Reading, run: TokenRange, name: Name, vocabulary: Vocabulary): boolean =>
  isGuessed(reading, run, name) ||
  isFalseFriend(reading, run) ||
  isOtherSubstance(reading, run, name) ||
  namesAnotherConcept(run, name.terms, reading, vocabulary);
