import { reusedRoom } from '../../learn/features.ts';
import { SequenceModel } from '../../learn/sequence.ts';
import { fromTags, type LabelledRange } from '../../learn/spans.ts';
import type { Weights } from '../../learn/weights.ts';
import { contains, type Tokens } from '../../text/tokens.ts';
import type { Clues } from './clues.ts';
import { conceptFeatures } from './features.ts';

export const TAGGER_MODEL = 'concepts';

export type TaggedRange = LabelledRange<'disease' | 'chemical'>;

/** Taken from the score for "no concept": a tagger trained on little text is too shy of new names. */
const BOLDNESS = 0.7;
/** Bounds the work that a text of many names with one first word can cause. */
const MOST_NAMES_PER_WORD = 20;

const isSpeltAlike = ({ lexemes }: Tokens, name: TaggedRange, from: number): boolean =>
  lexemes.slice(name.from, name.to).every(({ text }, offset) => lexemes[from + offset]?.text === text);

/** A name that was tagged once is tagged wherever else it stands free. */
function withRepeats({ passage, matches }: Clues, tagged: TaggedRange[]): TaggedRange[] {
  const isTaken = new Uint8Array(passage.count);
  const byFirstWord = new Map<string, TaggedRange[]>();
  for (const range of tagged) {
    isTaken.fill(1, range.from, range.to);
    const { text } = passage.lexemes[range.from];
    const names = byFirstWord.get(text) ?? [];
    const isTooShort = text.length === 1 && range.to - range.from === 1;
    if (!isTooShort && names.length < MOST_NAMES_PER_WORD) byFirstWord.set(text, [...names, range]);
  }
  for (const { from, to } of matches) if (to - from > 1) isTaken.fill(1, from, to);
  const repeats: TaggedRange[] = [];
  for (const sentence of passage.sentences) {
    for (let from = sentence.from; from < sentence.to; from++) {
      const names = isTaken[from] ? undefined : byFirstWord.get(passage.lexemes[from].text);
      const name = names?.find((each) => isSpeltAlike(passage, each, from));
      const repeat = name && { from, to: from + name.to - name.from, kind: name.kind };
      if (!repeat || !contains(sentence, repeat) || isTaken.subarray(from, repeat.to).includes(1)) continue;
      repeats.push(repeat);
      from = repeat.to - 1;
    }
  }
  return [...tagged, ...repeats].sort((a, b) => a.from - b.from);
}

/** The diseases and chemicals that the trained tagger sees, in order. */
export function tagConcepts(clues: Clues, weights: Weights): TaggedRange[] {
  const model = new SequenceModel(weights);
  const outside = model.labels.indexOf('O');
  const tagged = conceptFeatures(clues, reusedRoom).flatMap((features, index) => {
    const emissions = model.emissions(features);
    for (let at = outside; at < emissions.length; at += model.labels.length) emissions[at] -= BOLDNESS;
    const tags: string[] = [];
    for (const label of model.bestPath(emissions)) tags.push(model.labels[label]);
    return fromTags<TaggedRange['kind']>(tags, clues.passage.sentences[index].from);
  });
  return withRepeats(clues, tagged);
}
