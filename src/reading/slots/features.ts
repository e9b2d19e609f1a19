import { freshRoom, type Room, type SequenceFeatures } from '../../learn/features.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { type Columns, MARGIN, type SlotInput } from './columns.ts';

const WIDTH = 34;
/** Sentences of an abstract without headings are placed by the part of it that they fall in. */
const PARTS = 6;
/** A text with fewer sentences is a fragment: its first is no title. */
const FEWEST_SENTENCES = 3;
const CUE_REACH = 12;

/** Where a sentence stands: in the title, under a heading, or so far through the text. */
export function zoneOf({ sentences }: Passage, index: number): number {
  const { section } = sentences[index];
  if (section) return hashText(section);
  if (sentences.length < FEWEST_SENTENCES) return 1 + PARTS / 2;
  return index === 0 ? -1 : 1 + Math.floor((index * PARTS) / sentences.length);
}

/** 0, 1, 2, 3 for 3 and 4, 4 for 5 to 8, and so on. */
export const magnitude = (count: number): number => (count <= 1 ? count : 33 - Math.clz32(count - 1));

/** For each term, how often the text uses it and whether the title does. */
function prominence(passage: Passage, { term, termCount }: Columns): Int32Array {
  const uses = new Int32Array(termCount);
  for (let cell = 0; cell < term.length; cell++) uses[term[cell]]++;
  for (let at = 0; at < termCount; at++) uses[at] = 2 * Math.min(magnitude(uses[at]), 5);
  const titleEnd = passage.sentences.length < FEWEST_SENTENCES ? 0 : passage.sentences[0].to;
  for (let index = 0; index < titleEnd; index++) uses[term[index + MARGIN]] |= 1;
  uses[0] = 0;
  return uses;
}

/** For each cell, the next cell of its sentence that holds a verb, and the next that holds a cue; 0 if none. */
function lookAhead({ passage, syntax }: SlotInput, { cue }: Columns): { verbs: Int32Array; cues: Int32Array } {
  const verbs = new Int32Array(cue.length);
  const cues = new Int32Array(cue.length);
  for (const { from, to } of passage.sentences) {
    for (let index = to - 1, cell = index + MARGIN; index > from; index--, cell--) {
      verbs[cell - 1] = isMainVerb(passage, syntax.tags, index) ? cell : verbs[cell];
      cues[cell - 1] = cue[cell] ? cell : cues[cell];
    }
  }
  return { verbs, cues };
}

const isMainVerb = ({ lexemes }: Passage, tags: readonly string[], index: number): boolean =>
  lexemes[index].isContent && (tags[index][0] === 'V' || tags[index] === 'JJR');

/** Each token's features, from its own sentence and from how the whole text uses its word. */
export function wordFeatures(input: SlotInput, columns: Columns, room: Room = freshRoom): SequenceFeatures {
  const { passage, syntax } = input;
  const { word, stem, tag, cue, group, type, abbreviation, term, head, opening } = columns;
  const ids = room(passage.count * WIDTH);
  const prominent = prominence(passage, columns);
  const ahead = lookAhead(input, columns);
  for (let number = 0; number < passage.sentences.length; number++) {
    const { from, to } = passage.sentences[number];
    const zone = zoneOf(passage, number);
    let sentenceCues = 0;
    for (let index = from; index < to; index++) sentenceCues |= 1 << cue[index + MARGIN];
    let verb = 0;
    let lastCue = 0;
    let depth = 0;
    for (let index = from, cell = from + MARGIN; index < to; index++, cell++) {
      const lexeme = passage.lexemes[index];
      const before = opening[cell] - 1;
      const after = head[cell] + 1;
      const nextCue = ahead.cues[cell] - cell < CUE_REACH ? ahead.cues[cell] : 0;
      if (cell - lastCue > CUE_REACH) lastCue = 0;
      if (lexeme.word === '(') depth = 1;
      let at = index * WIDTH;
      ids[at++] = mix(1, word[cell]);
      ids[at++] = mix(2, stem[cell]);
      ids[at++] = mix(3, lexeme.suffix3Hash);
      ids[at++] = mix(4, lexeme.prefixHash);
      ids[at++] = mix(5 + abbreviation[cell] * WIDTH, mix(lexeme.shapeHash, depth));
      ids[at++] = mix(6, word[cell - 1]);
      ids[at++] = mix(7, word[cell + 1]);
      ids[at++] = mix(8, stem[cell - 2]);
      ids[at++] = mix(9, stem[cell + 2]);
      ids[at++] = mix(10 + stem[cell - 1], stem[cell]);
      ids[at++] = mix(11 + stem[cell], stem[cell + 1]);
      ids[at++] = mix(12 + tag[cell - 1], mix(tag[cell], tag[cell + 1]));
      ids[at++] = mix(13 + zone, stem[cell]);
      ids[at++] = mix(14 + zone, mix(group[cell], tag[cell]));
      ids[at++] = mix(15, type[cell]);
      ids[at++] = mix(16 + group[cell - 1], mix(group[cell], group[cell + 1]));
      ids[at++] = mix(17, stem[head[cell]]);
      ids[at++] = mix(18 + word[before], group[head[cell]]);
      ids[at++] = mix(19 + word[before], stem[before - 1]);
      ids[at++] = mix(20 + word[after], stem[after + 1]);
      ids[at++] = mix(21 + word[before], word[after]);
      ids[at++] = mix(22, stem[verb]);
      ids[at++] = mix(23, stem[ahead.verbs[cell]]);
      ids[at++] = mix(24 + cue[lastCue], mix(lastCue && magnitude(cell - lastCue), word[lastCue + 1]));
      ids[at++] = mix(25 + cue[nextCue] * WIDTH, nextCue && magnitude(nextCue - cell));
      ids[at++] = mix(26 + cue[lastCue] * WIDTH, mix(cue[nextCue], group[head[cell]]));
      ids[at++] = mix(27 + prominent[term[cell]] * WIDTH, group[cell]);
      ids[at++] = mix(28 + prominent[term[cell]] * WIDTH, mix(lexeme.shapeHash, tag[cell]));
      ids[at++] = mix(29, sentenceCues);
      ids[at++] = mix(30 + stem[from + MARGIN], Math.min(magnitude(index - from), 5));
      ids[at++] = mix(31, lexeme.suffix4Hash);
      ids[at++] = mix(32, stem[lastCue]);
      ids[at++] = mix(33, stem[nextCue]);
      ids[at++] = mix(34 + zone, mix(cue[head[cell]], Number(verb === 0)));
      if (lexeme.word === ')') depth = 0;
      if (cue[cell]) lastCue = cell;
      if (isMainVerb(passage, syntax.tags, index)) verb = cell;
    }
  }
  return { length: passage.count, width: WIDTH, ids };
}
