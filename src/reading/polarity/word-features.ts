import { Features } from '../../learn/features.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { Cue } from '../findings/cues.ts';
import type { ConceptRange, Reading } from '../layers.ts';
import { APPRAISALS } from './appraisals.ts';

/** Some words of a text, with what is known of them. */
export interface PolarityInput extends TokenRange {
  passage: Passage;
  concepts: readonly ConceptRange[];
  cues: readonly Cue[];
}

/** A sentence, or a part of one, with the concepts and cues that lie in it. */
export function polarityInput({ passage, discourse }: Reading, sentence: number, range?: TokenRange): PolarityInput {
  const { from, to } = range ?? discourse.sentences[sentence];
  const concepts = discourse.conceptAt.slice(from, to).filter((concept) => concept !== undefined);
  const cues = discourse.sentences[sentence].cues.filter((cue) => cue.from >= from && cue.from < to);
  return { passage, from, to, concepts, cues };
}

/** Gives the ids of the features that are present; one that repeats counts once. */
export type FeatureGroup = (input: PolarityInput, ids: Set<number>) => void;

const [MORE, LESS, NO, TYPE] = ['_MORE', '_LESS', '_NO', 'type'].map(hashText);
/** How many words from "more" or "less" a good or bad word may stand. */
const CHANGE_WINDOW = 4;

const isPunctuation = ({ lexemes }: Passage, index: number): boolean =>
  lexemes[index].kind === 'sign' && lexemes[index].word !== '-';

const unigrams: FeatureGroup = ({ passage, from, to }, ids) => {
  for (let index = from; index < to; index++) ids.add(passage.lexemes[index].wordHash);
};

const bigrams: FeatureGroup = ({ passage: { lexemes }, from, to }, ids) => {
  for (let index = from + 1; index < to; index++) ids.add(mix(lexemes[index - 1].wordHash, lexemes[index].wordHash));
};

/** Tags the words from "more" or "less" up to the next punctuation, and pairs each with a good or bad word nearby. */
const changePhrases: FeatureGroup = (input, ids) => {
  const { passage, cues } = input;
  const changes = cues.filter(({ kind }) => kind === 'size' || kind === 'change');
  const judging = [
    ...cues.filter(({ kind }) => kind === 'worth'),
    ...APPRAISALS.findAll(passage, input).map(({ from, tag }) => ({
      from,
      sign: Number(tag === 'praise') - Number(tag === 'blame'),
    })),
  ];
  changes.forEach((change, index) => {
    const tag = change.sign > 0 ? MORE : LESS;
    const end = changes[index + 1]?.from ?? input.to;
    for (let at = change.from; at < end && !isPunctuation(passage, at); at++)
      ids.add(mix(tag, passage.lexemes[at].stemHash));
    for (const { from, sign } of judging) {
      if (sign !== 0 && Math.abs(from - change.from) <= CHANGE_WINDOW) ids.add(mix(tag, sign));
    }
  });
};

/** Tags the rest of each noun phrase that "no" opens. */
const negations: FeatureGroup = ({ passage: { lexemes }, from, to }, ids) => {
  let isNegated = false;
  for (let index = from; index < to; index++) {
    const { word, isContent, stemHash } = lexemes[index];
    isNegated = word === 'no' || (isNegated && (isContent || word === '-'));
    if (isNegated && isContent) ids.add(mix(NO, stemHash));
  }
};

const semanticTypes: FeatureGroup = ({ concepts }, ids) => {
  for (const { concept } of concepts) for (const type of concept.types) ids.add(mix(TYPE, hashText(type)));
};

/** The features of Niu's chapter 5, in the order in which it adds them. */
export const WORD_FEATURES = { unigrams, bigrams, changePhrases, negations, semanticTypes };

/** Presence features: each has the same value, however often it occurs. */
export function wordFeatures(input: PolarityInput, groups: readonly FeatureGroup[], value = 1): Features {
  const ids = new Set<number>();
  for (const group of groups) group(input, ids);
  const features = new Features();
  for (const id of ids) features.addHash(id, value);
  return features;
}
