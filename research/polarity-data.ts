import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { type Passage, parsePassage, recordText } from '../src/text/passage.ts';
import { overlaps, rangeOf } from '../src/text/tokens.ts';
import { DataFolder, documentRow } from './data.ts';

const LABELS = ['positive', 'negative', 'neutral', 'mixed', 'unclear', 'no-outcome'] as const;
export type SentenceLabel = (typeof LABELS)[number];

const polarityRow = z.object({
  id: z.string(),
  text: z.string(),
  sentences: z.array(z.object({ start: z.number(), end: z.number(), polarity: z.enum(LABELS) })),
});

/** An abstract with a label for each of the sentences that curbside cuts it into, where the data gives one. */
export interface LabelledAbstract {
  id: string;
  passage: Passage;
  labels: (SentenceLabel | undefined)[];
}

function labelled({ id, text, sentences }: z.infer<typeof polarityRow>): LabelledAbstract {
  const passage = parsePassage(text);
  const marked = sentences.map((sentence) => ({ ...rangeOf(passage, sentence), label: sentence.polarity }));
  const labels = passage.sentences.map((sentence) => {
    const under = marked.filter((mark) => overlaps(mark, sentence));
    // A label says nothing sure of a sentence that is a small part of what was labelled.
    const isWhole = under.length === 1 && 2 * (sentence.to - sentence.from) > under[0].to - under[0].from;
    return isWhole || under[0]?.label === 'no-outcome' ? under[0].label : undefined;
  });
  return { id, passage, labels };
}

export const polarityAbstracts = (data: DataFolder, split: 'train' | 'dev'): LabelledAbstract[] =>
  data.rows(`polarity/${split}`, polarityRow).map(labelled);

const extraRow = z.object({ id: z.string(), labels: z.array(z.tuple([z.number(), z.number(), z.enum(LABELS)])) });

/** Hard sentences of other abstracts, model-labelled for this project. Only their offsets into `recordText` are kept. */
export function modelLabelledAbstracts(data: DataFolder): LabelledAbstract[] {
  const documents = new Map(freeAbstracts(data).map((document) => [document.id, document]));
  const rows = new DataFolder(dirname(fileURLToPath(import.meta.url))).rows('polarity-labels', extraRow);
  return rows.flatMap(({ id, labels }) => {
    const document = documents.get(id);
    const sentences = labels.map(([start, end, polarity]) => ({ start, end, polarity }));
    return document ? labelled({ id, text: recordText(document), sentences }) : [];
  });
}

const idRow = z.object({ id: z.string(), doc: z.string().optional() });
const sourcedRow = documentRow.extend({ source: z.string().optional() });
type SourcedDocument = z.infer<typeof sourcedRow>;

const HELD_OUT = ['polarity/dev', 'polarity/train', 'pico-corpus/dev', 'evidence-inference/dev', 'ebm-nlp/dev'];

/** Abstracts that may be learned from without labels: none is one that a model is scored or stacked on. */
export function freeAbstracts(data: DataFolder): SourcedDocument[] {
  const idsOf = (name: string): string[] => data.rows(name, idRow).map(({ id, doc }) => doc ?? id);
  const heldOut = new Set(HELD_OUT.flatMap(idsOf));
  const training = new Set(idsOf('evidence-inference/train'));
  const trials = data.rows('evidence-inference/documents', sourcedRow).filter(({ id }) => training.has(id));
  return [...trials, ...data.rows('more-abstracts/documents', sourcedRow)].filter(({ id }) => !heldOut.has(id));
}
