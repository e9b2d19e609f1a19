import type { SequenceFeatures } from '../../learn/features.ts';
import { hashText, mix } from '../../text/hash.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import type { Clues } from './clues.ts';

const WIDTH = 25;
const PLACE = { alone: 1, first: 2, inside: 3, last: 4 };
const SHORT_FORM = hashText('short form');

/** For each token, hashes of what the vocabulary says of it; 0 where it says nothing. */
interface Marks {
  /** The group, and the token's place in the term. */
  groups: Int32Array;
  types: Int32Array;
  concepts: Int32Array;
  guesses: Int32Array;
}

function placeIn({ from, to }: TokenRange, index: number): number {
  if (index === from) return to - from === 1 ? PLACE.alone : PLACE.first;
  return index === to - 1 ? PLACE.last : PLACE.inside;
}

function marksOf({ passage, matches, shortForms, guesses }: Clues): Marks {
  const blank = (): Int32Array => new Int32Array(passage.count);
  const marks = { groups: blank(), types: blank(), concepts: blank(), guesses: blank() };
  for (let index = 0; index < passage.count; index++) marks.guesses[index] = guesses[index].hash;
  for (const match of matches) {
    const { id, group, types } = match.concept;
    for (let index = match.from; index < match.to; index++) {
      const place = placeIn(match, index);
      marks.groups[index] = mix(hashText(group), place);
      marks.types[index] = types.reduce((hash, type) => mix(hash, hashText(type)), place);
      marks.concepts[index] = mix(hashText(id), place);
    }
  }
  // A short form is judged by the last word of its long form.
  for (const use of shortForms) {
    const head = use.abbreviation.long.to - 1;
    for (let index = use.from; index < use.to; index++) {
      if (marks.groups[index] !== 0) continue;
      marks.groups[index] = mix(mix(SHORT_FORM, marks.groups[head]), placeIn(use, index));
      marks.guesses[index] = mix(SHORT_FORM, marks.guesses[head]);
      marks.concepts[index] = mix(SHORT_FORM, passage.lexemes[head].lemmaHash);
    }
  }
  return marks;
}

/** The tagger's input for each sentence. */
export function conceptFeatures(clues: Clues): SequenceFeatures[] {
  const { passage } = clues;
  const { lexemes } = passage;
  const { groups, types, concepts, guesses } = marksOf(clues);
  const all = new Int32Array(passage.count * WIDTH);
  return passage.sentences.map(({ from, to }) => {
    const lemma = (index: number): number => (index < from || index >= to ? 0 : lexemes[index].lemmaHash);
    const shape = (index: number): number => (index < from || index >= to ? 0 : lexemes[index].shapeHash);
    const mark = (marks: Int32Array, index: number): number => (index < from || index >= to ? 1 : marks[index]);
    for (let i = from; i < to; i++) {
      const lexeme = lexemes[i];
      const joins = Number(isJoined(passage, i)) + 2 * Number(i + 1 < to && isJoined(passage, i + 1));
      const at = i * WIDTH;
      let slot = 0;
      all[at + slot++] = lexeme.wordHash;
      all[at + slot++] = lexeme.stemHash;
      all[at + slot++] = lexeme.prefixHash;
      all[at + slot++] = lexeme.suffix2Hash;
      all[at + slot++] = lexeme.suffix3Hash;
      all[at + slot++] = lexeme.suffix4Hash;
      all[at + slot++] = mix(lexeme.shapeHash, joins);
      all[at + slot++] = mix(mix(shape(i - 1), lexeme.shapeHash), mix(shape(i + 1), joins));
      all[at + slot++] = lemma(i - 2);
      all[at + slot++] = lemma(i - 1);
      all[at + slot++] = lemma(i + 1);
      all[at + slot++] = lemma(i + 2);
      all[at + slot++] = mix(lemma(i - 1), lexeme.lemmaHash);
      all[at + slot++] = mix(lexeme.lemmaHash, lemma(i + 1));
      all[at + slot++] = groups[i];
      all[at + slot++] = mix(types[i], lexeme.shapeHash);
      all[at + slot++] = concepts[i];
      all[at + slot++] = mix(mark(groups, i - 1), groups[i]);
      all[at + slot++] = mix(groups[i], mark(groups, i + 1));
      all[at + slot++] = mix(lexeme.lemmaHash, mark(groups, i + 1));
      all[at + slot++] = mix(mark(groups, i - 1), lexeme.lemmaHash);
      all[at + slot++] = mix(guesses[i], groups[i]);
      all[at + slot++] = mix(mark(guesses, i - 1), guesses[i]);
      all[at + slot++] = mix(guesses[i], mark(guesses, i + 1));
      all[at + slot++] = mix(guesses[i], lemma(i + 1));
      for (slot = 0; slot < WIDTH; slot++) all[at + slot] = mix(slot + 1, all[at + slot]);
    }
    return { length: to - from, width: WIDTH, ids: all.subarray(from * WIDTH, to * WIDTH) };
  });
}
