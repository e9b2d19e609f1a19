import type { Knowledge } from '../src/reading/knowledge.ts';
import type { Reading } from '../src/reading/layers.ts';
import { readDocument } from '../src/reading/read.ts';
import { overlaps, rangeOf } from '../src/text/tokens.ts';
import { type DataFolder, documentRow } from './data.ts';

import { promptRow } from './evidence-inference.ts';

/** An abstract of Evidence Inference, with the sentences that doctors marked as the evidence for each prompt. */
export interface MarkedAbstract {
  reading: Reading;
  prompts: { question: string; marked: boolean[] }[];
}

function markedIn({ passage, sentences }: Reading, evidence: readonly string[]): boolean[] {
  const ranges = evidence.flatMap((text) => {
    const start = passage.text.lastIndexOf(text);
    return start < 0 ? [] : rangeOf(passage, { start, end: start + text.length });
  });
  return sentences.map((sentence) => ranges.some((range) => overlaps(range, sentence)));
}

/** The first `limit` abstracts of a split that have a marked sentence, read with each knowledge in turn. */
export function markedAbstracts(
  data: DataFolder,
  split: 'train' | 'dev',
  knowledges: readonly Knowledge[],
  limit: number = Infinity,
): MarkedAbstract[] {
  const rows = data.rows(`evidence-inference/${split}`, promptRow).filter(({ inAbstract }) => inAbstract);
  const asked = new Set(rows.map(({ doc }) => doc));
  const documents = data.rows('evidence-inference/documents', documentRow).filter(({ id }) => asked.has(id));
  return documents.slice(0, limit).flatMap((document, index) => {
    const reading = readDocument(document, knowledges[index % knowledges.length]);
    const prompts = rows
      .filter(({ doc }) => doc === document.id)
      .map(({ intervention, comparator, outcome, evidence }) => ({
        question: `${intervention} ${comparator} ${outcome}`,
        marked: markedIn(reading, evidence),
      }))
      .filter(({ marked }) => marked.includes(true));
    return prompts.length > 0 ? [{ reading, prompts }] : [];
  });
}
