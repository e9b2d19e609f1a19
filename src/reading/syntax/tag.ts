import type { Passage } from '../../text/passage.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Syntax } from '../layers.ts';
import { findNounPhrases } from './noun-phrases.ts';
import { tagPartsOfSpeech } from './parts-of-speech.ts';

export const PARTS_OF_SPEECH_MODEL = 'parts-of-speech';

/** Parts of speech and base noun phrases. */
export function tagSyntax(passage: Passage, knowledge: Pick<Knowledge, 'weights'>): Syntax {
  const tags = tagPartsOfSpeech(passage, passage.sentences, knowledge.weights(PARTS_OF_SPEECH_MODEL));
  return { tags, nounPhrases: passage.sentences.flatMap((sentence) => findNounPhrases(passage, tags, sentence)) };
}
