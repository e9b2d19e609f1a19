import { findConcepts } from '../reading/concepts/find.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { parsePassage } from '../text/passage.ts';
import { type Parse, parseQuestion } from './grammar/parse.ts';
import { mendSpelling, type Spelling } from './spelling.ts';
import { toWording, type Wording } from './wording.ts';

/** Everything that the triage and the frame are made from, in training as in use. */
export interface QuestionReading extends Omit<Spelling, 'passage'> {
  wording: Wording;
  parse: Parse;
}

export function readWording(text: string, knowledge: Knowledge): Omit<QuestionReading, 'parse'> {
  const { passage, ...spelling } = mendSpelling(parsePassage(text), knowledge);
  return { ...spelling, wording: toWording(passage, findConcepts(passage, knowledge)) };
}

export function readQuestion(text: string, knowledge: Knowledge): QuestionReading {
  const reading = readWording(text, knowledge);
  return { ...reading, parse: parseQuestion(reading.wording) };
}
