import { freshRoom, type Room, type SequenceFeatures } from '../../learn/features.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import type { Concept } from '../../vocabulary/vocabulary.ts';
import type { Clues } from './clues.ts';

const WIDTH = 24;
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

type ConceptHashes = Record<'groupHash' | 'typesHash' | 'idHash', number>;
const conceptHashes = new WeakMap<Concept, ConceptHashes>();

function hashesOf(concept: Concept): ConceptHashes {
  let hashes = conceptHashes.get(concept);
  if (!hashes) {
    const { id, group, types } = concept;
    hashes = { groupHash: hashText(group), typesHash: hashText(types.join()), idHash: hashText(id) };
    conceptHashes.set(concept, hashes);
  }
  return hashes;
}

function marksOf({ passage, matches, guesses }: Clues): Marks {
  const blank = (): Int32Array => new Int32Array(passage.count);
  const marks = { groups: blank(), types: blank(), concepts: blank(), guesses: blank() };
  for (let index = 0; index < passage.count; index++) marks.guesses[index] = guesses[index].hash;
  for (const match of matches) {
    const { groupHash, typesHash, idHash } = hashesOf(match.concept);
    for (let index = match.from; index < match.to; index++) {
      const place = placeIn(match, index);
      marks.groups[index] = mix(groupHash, place);
      marks.types[index] = mix(typesHash, place);
      marks.concepts[index] = mix(idHash, place);
    }
  }
  // A short form is judged by the last word of its long form.
  for (const use of passage.shortForms) {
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

/** Writes the features of the token at `i` into its row, and returns how many there are. */
function describeToken(row: Int32Array, passage: Passage, marks: Marks, sentence: TokenRange, i: number): number {
  const { lexemes } = passage;
  const { groups, types, concepts, guesses } = marks;
  const own = lexemes[i];
  // At the edge of a sentence a token stands in for its missing neighbour.
  const before = Math.max(sentence.from, i - 1);
  const after = Math.min(sentence.to - 1, i + 1);
  const joins = Number(isJoined(passage, i)) + 2 * Number(isJoined(passage, after));
  let count = 0;
  row[count++] = mix(own.wordHash, joins);
  row[count++] = mix(mix(lexemes[before].shapeHash, own.shapeHash), mix(lexemes[after].shapeHash, joins));
  row[count++] = mix(lexemes[before].lemmaHash, own.wordHash);
  row[count++] = mix(own.wordHash, lexemes[after].lemmaHash);
  row[count++] = mix(own.wordHash, groups[after]);
  row[count++] = mix(groups[before], own.wordHash);
  row[count++] = mix(groups[i], Number(own.isContent));
  // Half of all tokens are signs, numbers and function words, and these few features settle them.
  if (own.kind !== 'word' || !own.isContent) return count;
  row[count++] = own.stemHash;
  row[count++] = own.prefixHash;
  row[count++] = own.suffix2Hash;
  row[count++] = own.suffix3Hash;
  row[count++] = own.suffix4Hash;
  row[count++] = lexemes[Math.max(sentence.from, i - 2)].stemHash;
  row[count++] = lexemes[before].stemHash;
  row[count++] = lexemes[after].stemHash;
  row[count++] = lexemes[Math.min(sentence.to - 1, i + 2)].stemHash;
  row[count++] = mix(types[i], own.shapeHash);
  row[count++] = concepts[i];
  row[count++] = mix(groups[before], groups[i]);
  row[count++] = mix(groups[i], groups[after]);
  row[count++] = mix(guesses[i], groups[i]);
  row[count++] = mix(guesses[before], guesses[i]);
  row[count++] = mix(guesses[i], guesses[after]);
  row[count++] = mix(guesses[i], lexemes[after].lemmaHash);
  return count;
}

/** The tagger's input for each sentence. */
export function conceptFeatures(clues: Clues, room: Room = freshRoom): SequenceFeatures[] {
  const { passage } = clues;
  const marks = marksOf(clues);
  const ids = room(passage.count * WIDTH);
  const row = new Int32Array(WIDTH);
  return passage.sentences.map((sentence) => {
    const { from, to } = sentence;
    for (let index = from; index < to; index++) {
      const count = describeToken(row, passage, marks, sentence, index);
      for (let slot = 0; slot < count; slot++) ids[index * WIDTH + slot] = mix(slot + 1, row[slot]);
    }
    return { length: to - from, width: WIDTH, ids: ids.subarray(from * WIDTH, to * WIDTH) };
  });
}
