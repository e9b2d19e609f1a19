import { freshRoom, type Room, type SequenceFeatures } from '../../learn/features.ts';
import { mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { type Columns, MARGIN } from './columns.ts';
import { magnitude, zoneOf } from './features.ts';

/** What the taggers tell apart, in the order of their labels. Problem and comparator are split off afterwards. */
export const CLASSES = ['intervention', 'none', 'outcome', 'population'] as const;
export type SlotClass = (typeof CLASSES)[number];
const COUNT = CLASSES.length;
const FILLED = [...CLASSES.keys()].filter((label) => CLASSES[label] !== 'none');

const TEMPLATES = 8;
const WIDTH = TEMPLATES * FILLED.length;
const LEVELS = 10;
/** The level of something that is not there. */
const ABSENT = LEVELS + 1;
/** How much of a running mean is kept at each token. */
const MEMORY = 0.6;

/** A probability as a small integer, finer near 0, where most lie. */
const level = (probability: number): number => (Math.sqrt(probability) * LEVELS) | 0;
const pair = (first: number, second: number): number => first * (ABSENT + 1) + second;

/** For each term, its number of uses and the sum and the highest of their probabilities of one class. */
export function tally(
  { term, termCount }: Columns,
  probabilities: Float64Array,
  label: number,
): Record<'uses' | 'sums' | 'peaks', number[]> {
  const [uses, sums, peaks] = [0, 0, 0].map(() => new Array<number>(termCount).fill(0));
  for (let at = label, cell = MARGIN; at < probabilities.length; at += COUNT, cell++) {
    const row = term[cell];
    uses[row]++;
    sums[row] += probabilities[at];
    if (probabilities[at] > peaks[row]) peaks[row] = probabilities[at];
  }
  return { uses, sums, peaks };
}

/**
 * Features for the second tagger: what the first made of each token, of its neighbours, and of the same word elsewhere
 * in the text. A name that is plainly an arm in the methods is then an arm in the results too.
 */
export function agreementFeatures(
  passage: Passage,
  columns: Columns,
  first: Float64Array,
  room: Room = freshRoom,
): SequenceFeatures {
  const { term, tag, head, abbreviation } = columns;
  const ids = room(passage.count * WIDTH);
  const levels = new Uint8Array(passage.count);
  const onward = new Uint8Array(passage.count);
  FILLED.forEach((label, place) => {
    const { uses, sums, peaks } = tally(columns, first, label);
    const template = place * TEMPLATES;
    for (let number = 0; number < passage.sentences.length; number++) {
      const { from, to } = passage.sentences[number];
      const zone = zoneOf(passage, number);
      let total = 0;
      for (let index = to - 1, running = 0; index >= from; index--) {
        const own = first[index * COUNT + label];
        levels[index] = level(own);
        onward[index] = level(running);
        running = MEMORY * running + (1 - MEMORY) * own;
        total += own;
      }
      const ofSentence = level(total / (to - from));
      for (let index = from, cell = from + MARGIN, running = 0; index < to; index++, cell++) {
        const own = first[index * COUNT + label];
        const row = term[cell];
        const headRow = term[head[cell]];
        const others = row === 0 ? 0 : uses[row] - 1;
        const elsewhere = others === 0 ? ABSENT : level(Math.max(0, sums[row] - own) / others);
        let at = index * WIDTH + template;
        ids[at++] = mix(template + 1, pair(levels[index], elsewhere));
        ids[at++] = mix(template + 2, mix(levels[index], tag[cell]));
        ids[at++] = mix(template + 3, pair(pair(elsewhere, Math.min(magnitude(others), 4)), abbreviation[cell]));
        ids[at++] = mix(template + 4, mix(row === 0 ? ABSENT : level(peaks[row]), zone));
        ids[at++] = mix(
          template + 5,
          pair(headRow === 0 ? ABSENT : level(sums[headRow] / uses[headRow]), Number(row === 0)),
        );
        ids[at++] = mix(
          template + 6,
          pair(index > from ? levels[index - 1] : ABSENT, index + 1 < to ? levels[index + 1] : ABSENT),
        );
        ids[at++] = mix(template + 7, pair(level(running), onward[index]));
        ids[at++] = mix(template + 8, pair(ofSentence, levels[index]));
        running = MEMORY * running + (1 - MEMORY) * own;
      }
    }
  });
  return { length: passage.count, width: WIDTH, ids };
}
