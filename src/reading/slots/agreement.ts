import type { SequenceFeatures } from '../../learn/features.ts';
import { mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { wordSet } from '../../text/words.ts';
import { type Columns, MARGIN, SHORT_FORM, type SlotInput } from './columns.ts';
import { CUE_WORDS } from './cues.ts';
import { magnitude, zoneOf } from './features.ts';

/** What the taggers tell apart, in the order of their labels. Problem and comparator are split off afterwards. */
export const CLASSES = ['intervention', 'none', 'outcome', 'population'] as const;
export type SlotClass = (typeof CLASSES)[number];
const COUNT = CLASSES.length;
const ARM = CLASSES.indexOf('intervention');
const FILLED = [...CLASSES.keys()].filter((label) => CLASSES[label] !== 'none');

const WIDTH = 5 * FILLED.length;
const LEVELS = 10;

/** A probability as a small integer, finer near 0, where most lie. */
const level = (probability: number): number => (Math.sqrt(probability) * LEVELS) | 0;

/** For each term its number of uses, and for each of its classes the sum and the highest of their probabilities. */
function tally({ term, termCount }: Columns, first: Float64Array): Record<'uses' | 'sums' | 'peaks', Float32Array> {
  const uses = new Float32Array(termCount);
  const sums = new Float32Array(termCount * COUNT);
  const peaks = new Float32Array(termCount * COUNT);
  for (let index = 0; index * COUNT < first.length; index++) {
    const row = term[index + MARGIN];
    uses[row]++;
    for (let label = 0; label < COUNT; label++) {
      const probability = first[index * COUNT + label];
      sums[row * COUNT + label] += probability;
      if (probability > peaks[row * COUNT + label]) peaks[row * COUNT + label] = probability;
    }
  }
  return { uses, sums, peaks };
}

/**
 * Features for the second tagger: what the first made of each token, and of the same word elsewhere in the text.
 * A name that is plainly an arm in the methods is then an arm in the results too.
 */
export function agreementFeatures(passage: Passage, columns: Columns, first: Float64Array): SequenceFeatures {
  const { term, tag, head, abbreviation } = columns;
  const { uses, sums, peaks } = tally(columns, first);
  const ids = new Int32Array(passage.count * WIDTH);
  for (let number = 0; number < passage.sentences.length; number++) {
    const { from, to } = passage.sentences[number];
    const zone = zoneOf(passage, number);
    for (let index = from, cell = from + MARGIN; index < to; index++, cell++) {
      const row = term[cell];
      const headRow = term[head[cell]];
      const others = row === 0 ? 0 : uses[row] - 1;
      let at = index * WIDTH;
      for (const label of FILLED) {
        const own = first[index * COUNT + label];
        const elsewhere = others === 0 ? -1 : level(Math.max(0, sums[row * COUNT + label] - own) / others);
        const peak = row === 0 ? -1 : level(peaks[row * COUNT + label]);
        const ofHead = headRow === 0 ? -1 : level(sums[headRow * COUNT + label] / uses[headRow]);
        const template = label * WIDTH;
        ids[at++] = mix(template + 1, level(own) * LEVELS * LEVELS + elsewhere);
        ids[at++] = mix(template + 2, mix(level(own), tag[cell]));
        ids[at++] = mix(template + 3, mix(elsewhere, Math.min(magnitude(others), 4) * 4 + abbreviation[cell]));
        ids[at++] = mix(template + 4, mix(peak, zone));
        ids[at++] = mix(template + 5, mix(ofHead, Number(row === 0)));
      }
    }
  }
  return { length: passage.count, width: WIDTH, ids };
}

const UNNAMED_ARMS = wordSet('treatment therapy intervention treated study control dose active');
/** The share of a name's best probability that its other mentions are raised to. */
const ECHO = 0.5;

/**
 * Annotators tire of marking an arm again and again, and the taggers learn that from them. So a drug, a short form or
 * the name of a group that is an arm in one place is made one wherever nothing else claims it.
 */
export function echoArms({ passage, concepts }: SlotInput, columns: Columns, probabilities: Float64Array): void {
  const { term, abbreviation, termCount } = columns;
  const { peaks } = tally(columns, probabilities);
  const isName = new Uint8Array(termCount);
  for (const { to, concept } of concepts) if (concept.group === 'chemical') isName[term[to - 1 + MARGIN]] = 1;
  for (let index = 0; index < passage.count; index++) {
    const next = passage.lexemes[index + 1]?.lemma;
    if (abbreviation[index + MARGIN] === SHORT_FORM || next === 'group' || next === 'arm')
      isName[term[index + MARGIN]] = 1;
  }
  for (let index = 0; index < passage.count; index++) {
    const row = term[index + MARGIN];
    if (row === 0 || !isName[row] || CUE_WORDS.people.has(passage.lexemes[index].lemma)) continue;
    const at = index * COUNT + ARM;
    if (!UNNAMED_ARMS.has(passage.words[index]))
      probabilities[at] = Math.max(probabilities[at], ECHO * peaks[row * COUNT + ARM]);
  }
}
