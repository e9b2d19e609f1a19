import { z } from 'zod';
import { type Alignment, align } from '../src/answer/match/candidates.ts';
import type { Statement } from '../src/reading/findings/statement.ts';
import type { Knowledge } from '../src/reading/knowledge.ts';
import { readUpToFindings } from '../src/reading/read.ts';
import type { Direction, Frame, Mention } from '../src/shapes/analysis.ts';
import { recordText } from '../src/text/passage.ts';
import { rangeOf, type TokenRange } from '../src/text/tokens.ts';
import { type DataFolder, documentRow } from './data.ts';
import { bothKnowledges } from './knowledge.ts';

export const promptRow = z.object({
  doc: z.string(),
  intervention: z.string(),
  comparator: z.string(),
  outcome: z.string(),
  label: z.enum(['increased', 'decreased', 'no-difference']),
  evidence: z.array(z.string()),
  inAbstract: z.boolean(),
});

/** Some prompts compare an arm with its own past, which is no comparison of arms. */
const NOT_AN_ARM = /baseline|\bbefore\b|\bpre\b|pre-?(treatment|test|intervention)/i;

/** A doctor's question to one abstract, with their answer and the words that they marked as its evidence. */
export interface Prompt {
  frame: Frame;
  alignment: Alignment;
  knowledge: Knowledge;
  label: Direction;
  evidence: TokenRange[];
}

const typed = (text: string): Mention[] => [{ start: 0, end: text.length, text }];

/** The prompts of a split that the abstract answers. Abstracts are read with each vocabulary in turn. */
export async function readPrompts(data: DataFolder, split: string): Promise<Prompt[]> {
  const { builtIn, mesh } = await bothKnowledges(data);
  const rows = data
    .rows(`evidence-inference/${split}`, promptRow)
    .filter((row) => row.inAbstract && !NOT_AN_ARM.test(`${row.intervention} ${row.comparator}`));
  return data.rows('evidence-inference/documents', documentRow).flatMap((document, index) => {
    const asked = rows.filter(({ doc }) => doc === document.id);
    if (asked.length === 0) return [];
    const knowledge = index % 2 === 0 ? mesh : builtIn;
    const text = recordText(document);
    const reading = readUpToFindings(text, knowledge, document);
    return asked.map(({ intervention, comparator, outcome, label, evidence }) => {
      const frame = {
        population: [],
        problem: [],
        intervention: typed(intervention),
        comparator: typed(comparator),
        outcome: typed(outcome),
      };
      const places = evidence.map((quote) => ({ start: text.indexOf(quote), end: text.indexOf(quote) + quote.length }));
      return {
        frame,
        alignment: align(frame, reading, knowledge),
        knowledge,
        label,
        evidence: places.map((place) => rangeOf(reading.passage, place)),
      };
    });
  });
}

/** Whether a doctor's mark covers at least half of a statement's clause, or lies mostly within it. */
export function isMarked({ evidence }: Prompt, { clause }: Statement): boolean {
  return evidence.some(({ from, to }) => {
    const shared = Math.min(to, clause.to) - Math.max(from, clause.from);
    return shared * 2 >= Math.min(to - from, clause.to - clause.from);
  });
}
