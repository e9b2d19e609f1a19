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
  // The tagger may run a test and its purpose together: "occult blood testing for colorectal cancer".
  const concepts = findConcepts(passage, knowledge).filter(
    ({ from, to }) => !/ (?:test|testing) for /.test(passage.words.slice(from, to).join(' ')),
  );
  return { ...spelling, wording: toWording(passage, concepts) };
}

export function readQuestion(text: string, knowledge: Knowledge): QuestionReading {
  const reading = readWording(text, knowledge);
  return { ...reading, parse: parseQuestion(reading.wording) };
}
