import { workerData } from 'node:worker_threads';
import { understand } from '../question/understand.ts';
import type { Document } from '../shapes/document.ts';
import type { SlotOverrides } from '../shapes/question.ts';
import { openVocabulary } from '../vocabulary/open.ts';
import { shippedWeights } from './models.ts';
import { tableLines } from './table-rows.ts';

export interface TableJob {
  text?: string;
  frame: SlotOverrides;
  vocabulary: Uint8Array;
}

const { text, frame, vocabulary }: TableJob = workerData;
const knowledge = { vocabulary: openVocabulary(vocabulary), weights: shippedWeights };
const question = text === undefined ? undefined : understand(text, frame, knowledge);

export default (document: Document): string[] => tableLines(document, question, knowledge);
