import { conditionalRandomField } from '../src/learn/crf.ts';
import { Features, type SequenceFeatures } from '../src/learn/features.ts';
import { logisticRegression } from '../src/learn/logistic.ts';
import type { Weights } from '../src/learn/weights.ts';
import { agreementFeatures, type SlotClass } from '../src/reading/slots/agreement.ts';
import { firstPass } from '../src/reading/slots/classes.ts';
import { toColumns } from '../src/reading/slots/columns.ts';
import { wordFeatures, zoneOf } from '../src/reading/slots/features.ts';
import { hashText, mix } from '../src/text/hash.ts';
import type { TokenRange } from '../src/text/tokens.ts';
import type { SlotExample } from './slot-examples.ts';

/** Texts labelled to one set of conventions. */
export interface SlotCorpus {
  /** Absent for the corpus whose conventions the product follows. */
  name?: string;
  examples: readonly SlotExample[];
  /** Whether the annotators looked at the sentence of that number. */
  isLabelled?(example: SlotExample, sentence: number): boolean;
}

const CORPUS_FEATURES = 4;

/**
 * A sentence's features, and some that name its corpus. These soak up what is peculiar to the corpus, such as a class
 * that it never marks, and are absent when the model is used.
 */
function sentenceFeatures(
  example: SlotExample,
  all: SequenceFeatures,
  number: number,
  corpus?: string,
): SequenceFeatures {
  const { from, to } = example.passage.sentences[number];
  const width = all.width + CORPUS_FEATURES;
  const ids = new Int32Array((to - from) * width);
  const mark = hashText(corpus ?? '');
  for (let index = from, at = 0; index < to; index++, at += width) {
    ids.set(all.ids.subarray(index * all.width, (index + 1) * all.width), at);
    if (!corpus) continue;
    const { wordHash, isContent } = example.passage.lexemes[index];
    const zone = zoneOf(example.passage, number);
    const tag = hashText(example.syntax.tags[index]);
    ids.set([mark, mix(mark, zone), mix(mark, tag), mix(mark + 1, isContent ? tag : wordHash)], at + all.width);
  }
  return { length: to - from, width, ids };
}

const classesIn = ({ classes }: SlotExample, { from, to }: TokenRange): SlotClass[] => classes.slice(from, to);

export function trainFirstPass(corpora: readonly SlotCorpus[]): Weights {
  const inputs: SequenceFeatures[] = [];
  const labels: SlotClass[][] = [];
  for (const { name, examples, isLabelled } of corpora) {
    for (const example of examples) {
      const features = wordFeatures(example, toColumns(example));
      example.passage.sentences.forEach((sentence, number) => {
        if (isLabelled && !isLabelled(example, number)) return;
        inputs.push(sentenceFeatures(example, features, number, name));
        labels.push(classesIn(example, sentence));
      });
    }
  }
  return conditionalRandomField({ bits: 19, epochs: 3, rate: 0.03, dropout: 0.2 }).fit(inputs, labels).weights;
}

/** The examples must be new to the first pass, so that the second sees it err as it will in use. */
export function trainSecondPass(examples: readonly SlotExample[], first: Weights): Weights {
  const inputs: Features[] = [];
  const labels: SlotClass[] = [];
  for (const example of examples) {
    const columns = toColumns(example);
    const { ids, width } = agreementFeatures(
      example.passage,
      columns,
      firstPass(first, wordFeatures(example, columns)),
    );
    for (const { from, to } of example.passage.sentences) {
      for (let index = from; index < to; index++) {
        const features = new Features();
        for (let at = index * width; at < (index + 1) * width; at++) features.addHash(ids[at]);
        inputs.push(features);
        labels.push(example.classes[index]);
      }
    }
  }
  return logisticRegression({ bits: 14, epochs: 2, rate: 0.1, l2: 10 }).fit(inputs, labels).weights;
}
