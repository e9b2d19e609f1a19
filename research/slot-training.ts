import type { SequenceFeatures } from '../src/learn/features.ts';
import { type PositionModel, positionClassifier } from '../src/learn/position-classifier.ts';
import { agreementFeatures, type SlotClass } from '../src/reading/slots/agreement.ts';
import { toColumns } from '../src/reading/slots/columns.ts';
import { wordFeatures, zoneOf } from '../src/reading/slots/features.ts';
import { hashText, mix } from '../src/text/hash.ts';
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

/** The labelled sentences of some corpora, as a learner takes them. */
export function labelledSentences(
  corpora: readonly SlotCorpus[],
  featuresOf: (example: SlotExample) => SequenceFeatures,
): [inputs: SequenceFeatures[], labels: SlotClass[][]] {
  const inputs: SequenceFeatures[] = [];
  const labels: SlotClass[][] = [];
  for (const { name, examples, isLabelled } of corpora) {
    for (const example of examples) {
      const features = featuresOf(example);
      example.passage.sentences.forEach(({ from, to }, number) => {
        if (isLabelled && !isLabelled(example, number)) return;
        inputs.push(sentenceFeatures(example, features, number, name));
        labels.push(example.classes.slice(from, to));
      });
    }
  }
  return [inputs, labels];
}

export const firstPassFeatures = (example: SlotExample): SequenceFeatures => wordFeatures(example, toColumns(example));

export const FIRST_PASS_LEARNER = positionClassifier<SlotClass>({ bits: 19 });

export function trainFirstPass(corpora: readonly SlotCorpus[]): PositionModel<SlotClass> {
  return FIRST_PASS_LEARNER.fit(...labelledSentences(corpora, firstPassFeatures));
}

/** The examples must be new to the first pass, so that the second sees it err as it will in use. */
export function trainSecondPass(
  examples: readonly SlotExample[],
  first: PositionModel<SlotClass>,
): PositionModel<SlotClass> {
  const featuresOf = (example: SlotExample): SequenceFeatures =>
    agreementFeatures(example.passage, toColumns(example), first.probabilities(firstPassFeatures(example)));
  return positionClassifier<SlotClass>({ bits: 15, rate: 0.05 }).fit(...labelledSentences([{ examples }], featuresOf));
}
