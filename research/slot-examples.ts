import type { z } from 'zod';
import { findConcepts } from '../src/reading/concepts/find.ts';
import type { Knowledge } from '../src/reading/knowledge.ts';
import type { SlotClass } from '../src/reading/slots/agreement.ts';
import type { SlotInput } from '../src/reading/slots/columns.ts';
import { tagSyntax } from '../src/reading/syntax/tag.ts';
import { parsePassage } from '../src/text/passage.ts';
import { rangeOf } from '../src/text/tokens.ts';
import type { spannedText } from './data.ts';

type SpannedText = z.infer<typeof spannedText>;

/** A text as the slot tagger sees it, with the class that its annotators gave each token. */
export interface SlotExample extends SlotInput {
  classes: SlotClass[];
}

export const CLASS_OF_LABEL: Record<string, SlotClass> = {
  population: 'population',
  problem: 'population',
  intervention: 'intervention',
  comparator: 'intervention',
  outcome: 'outcome',
};

export function toSlotExample({ text, spans }: SpannedText, knowledge: Knowledge): SlotExample {
  const passage = parsePassage(text);
  const classes = new Array<SlotClass>(passage.count).fill('none');
  // Where spans overlap, the shorter is the more careful.
  for (const span of spans.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    const { from, to } = rangeOf(passage, span);
    if (span.label in CLASS_OF_LABEL) classes.fill(CLASS_OF_LABEL[span.label], from, to);
  }
  return { passage, concepts: findConcepts(passage, knowledge), syntax: tagSyntax(passage, knowledge), classes };
}

/** EvidenceOutcomes labels only results and conclusions. */
export function isFromFirstOutcome({ passage, classes }: SlotExample, sentence: number): boolean {
  const first = classes.indexOf('outcome');
  return first >= 0 && passage.sentences[sentence].to > first;
}
