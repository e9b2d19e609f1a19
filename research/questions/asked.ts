import { z } from 'zod';
import { LADDER } from '../../src/question/triage.ts';
import { SLOTS } from '../../src/shapes/analysis.ts';
import type { DataFolder } from '../data.ts';

const askedRow = z.object({
  id: z.string(),
  question: z.string().min(1),
  leaf: z.enum(LADDER),
  type: z.enum(['therapy', 'harm', 'diagnosis', 'prognosis', 'cause', 'other']),
  frame: z.partialRecord(z.enum(SLOTS), z.array(z.string())).nullish(),
});
export type Asked = z.infer<typeof askedRow>;

export const askedRows = (data: DataFolder, split: 'train' | 'dev'): Asked[] => data.rows(`asked/${split}`, askedRow);
