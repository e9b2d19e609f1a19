import { z } from 'zod';
import { SLOTS, type Slot } from '../../src/shapes/analysis.ts';
import { DataFolder } from '../data.ts';
import { type Asked, askedRows } from './asked.ts';

interface SlotSpan {
  slot: Slot;
  start: number;
  end: number;
}

export interface Framed {
  question: string;
  spans: SlotSpan[];
}

const labelRow = z.object({ id: z.string(), spans: z.array(z.tuple([z.enum(SLOTS), z.number(), z.number()])) });

/** The set gives a frame as words, not offsets. Of several places, the one nearest the question mark is meant. */
function locate({ question, frame }: Asked): SlotSpan[] {
  const mark = question.includes('?') ? question.indexOf('?') : question.length;
  return SLOTS.flatMap((slot) =>
    (frame?.[slot] ?? []).flatMap((text) => {
      const start = question.lastIndexOf(text, mark) >= 0 ? question.lastIndexOf(text, mark) : question.indexOf(text);
      return start < 0 ? [] : { slot, start, end: start + text.length };
    }),
  );
}

/** The training questions that come with a frame, and those model-labelled in `frame-labels.jsonl`, by id and offsets. */
export function framedQuestions(data: DataFolder): Framed[] {
  const labels = new Map(
    new DataFolder(import.meta.dirname).rows('frame-labels', labelRow).map(({ id, spans }) => [id, spans]),
  );
  return askedRows(data, 'train').flatMap((row) => {
    const spans = row.frame ? locate(row) : labels.get(row.id)?.map(([slot, start, end]) => ({ slot, start, end }));
    return spans ? { question: row.question, spans } : [];
  });
}
