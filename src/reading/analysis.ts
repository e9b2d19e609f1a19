import type { Analysis, ConceptMention, Frame, Mention, Sentence } from '../shapes/analysis.ts';
import { findNegated } from '../text/negation.ts';
import type { Passage } from '../text/passage.ts';
import { spanOf } from '../text/tokens.ts';
import type { Reading, SentenceReading, SlotRange } from './layers.ts';

/** The public form of a reading, with offsets into the text in place of tokens. */
export function toAnalysis({ passage, study, concepts, sentences }: Reading): Analysis {
  const negated = findNegated(passage, sentences);
  return {
    ...study,
    abbreviations: passage.abbreviations.map(({ short, long }) => ({
      short: spanOf(passage, short).text,
      long: spanOf(passage, long).text,
    })),
    concepts: concepts.map((range): ConceptMention => {
      const { id, name, types } = range.concept;
      const group = range.group ?? range.concept.group;
      const { start, end, text } = spanOf(passage, range);
      return { start, end, text, id, name, group, types: [...types], negated: negated[range.from] === 1 };
    }),
    sentences: sentences.map((sentence) => toSentence(passage, sentence)),
  };
}

function toSentence(passage: Passage, sentence: SentenceReading): Sentence {
  const { role, polarity, relations, findings, statistics } = sentence;
  const frame: Frame = { population: [], problem: [], intervention: [], comparator: [], outcome: [] };
  for (const filler of sentence.slots) frame[filler.slot].push(toMention(passage, filler));
  const { start, end, text } = spanOf(passage, sentence);
  return { start, end, text, role, polarity, frame, relations, findings, accuracy: statistics.accuracy };
}

function toMention(passage: Passage, filler: SlotRange): Mention {
  const { core, concept } = filler;
  const { start, end, text } = spanOf(passage, filler);
  return {
    start,
    end,
    text,
    core: spanOf(passage, core),
    concept: concept?.id ? { id: concept.id, name: concept.name } : undefined,
  };
}
