import { hashText } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { ConceptRange, Syntax } from '../layers.ts';
import { cueNumber } from './cues.ts';

/** The layers that slots are read from. */
export interface SlotInput {
  passage: Passage;
  concepts: readonly ConceptRange[];
  syntax: Syntax;
}

/** Empty cells around the tokens, so that a window needs no bounds check. */
export const MARGIN = 3;

const COLUMNS = [
  'word',
  'stem', // for a short form, that of its long form's last word
  'tag',
  'cue',
  'group',
  'type',
  'abbreviation',
  'term', // the same small number for every use of a stem in this text; 0 for signs and function words
  'head', // the cell of the last word of the noun phrase that holds the token, or else its own
  'opening', // and that of the first
] as const;

/** What is known of each token, as integers. Token `i` is in cell `i + MARGIN`. */
export type Columns = Record<(typeof COLUMNS)[number], Int32Array> & { termCount: number };

export const SHORT_FORM = 1;
const LONG_FORM = 2;

const fill = (column: Int32Array, { from, to }: TokenRange, value: number): void => {
  for (let index = from; index < to; index++) column[index + MARGIN] = value;
};

export function toColumns({ passage, concepts, syntax }: SlotInput): Columns {
  const size = passage.count + 2 * MARGIN;
  const cells = new Int32Array(size * COLUMNS.length);
  const columns = { termCount: 1 } as Columns;
  COLUMNS.forEach((name, index) => {
    columns[name] = cells.subarray(index * size, (index + 1) * size);
  });
  addWords(columns, passage, syntax.tags);
  for (const phrase of syntax.nounPhrases) {
    fill(columns.head, phrase, phrase.to - 1 + MARGIN);
    fill(columns.opening, phrase, phrase.from + MARGIN);
  }
  for (const range of concepts) {
    fill(columns.group, range, hashText(range.concept.group));
    fill(columns.type, range, hashText(range.concept.types[0] ?? ''));
  }
  for (const use of passage.shortForms) {
    const { long } = use.abbreviation;
    fill(columns.abbreviation, use, SHORT_FORM);
    fill(columns.abbreviation, long, LONG_FORM);
    fill(columns.stem, use, passage.lexemes[long.to - 1].stemHash);
  }
  return columns;
}

function addWords(columns: Columns, { lexemes }: Passage, tags: readonly string[]): void {
  const { word, stem, tag, cue, term, head, opening } = columns;
  const terms = new Map<number, number>();
  for (let index = 0, cell = MARGIN; index < lexemes.length; index++, cell++) {
    const { wordHash, stemHash, isContent, kind } = lexemes[index];
    word[cell] = wordHash;
    stem[cell] = stemHash;
    tag[cell] = hashText(tags[index]);
    head[cell] = cell;
    opening[cell] = cell;
    if (kind !== 'word') continue;
    cue[cell] = cueNumber(stemHash);
    if (!isContent) continue;
    term[cell] = terms.get(stemHash) ?? 0;
    if (term[cell] === 0) {
      term[cell] = columns.termCount++;
      terms.set(stemHash, term[cell]);
    }
  }
}
