import { z } from 'zod';
import { type Alignment, align } from '../src/answer/match/candidates.ts';
import type { Statement } from '../src/reading/findings/statement.ts';
import type { Knowledge } from '../src/reading/knowledge.ts';
import type { Reading } from '../src/reading/layers.ts';
import { readText } from '../src/reading/read.ts';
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

type Row = z.infer<typeof promptRow>;

/** The prompts of a split that the abstract answers. Abstracts are read with each vocabulary in turn. */
export const readPrompts = (data: DataFolder, split: string): Promise<Prompt[]> =>
  promptsOver(data, split, (rows) => [{ rows: rows.filter(({ inAbstract }) => inAbstract), addition: '' }]);

/** The prompts that only the article's body answers, each with its evidence read as a last result of the abstract. */
export const readBodyPrompts = (data: DataFolder, split: string): Promise<Prompt[]> =>
  promptsOver(data, split, (rows) =>
    rows.flatMap((row) => {
      const prose = row.inAbstract ? undefined : row.evidence.find((quote) => !/[\t\n]/.test(quote));
      return prose ? [{ rows: [{ ...row, evidence: [prose] }], addition: `\nRESULTS: ${prose}` }] : [];
    }),
  );

async function promptsOver(
  data: DataFolder,
  split: string,
  group: (rows: Row[]) => { rows: Row[]; addition: string }[],
): Promise<Prompt[]> {
  const { builtIn, mesh } = await bothKnowledges(data);
  const all = data
    .rows(`evidence-inference/${split}`, promptRow)
    .filter((row) => !NOT_AN_ARM.test(`${row.intervention} ${row.comparator}`));
  return data.rows('evidence-inference/documents', documentRow).flatMap((document, index) =>
    group(all.filter(({ doc }) => doc === document.id)).flatMap(({ rows, addition }) => {
      if (rows.length === 0) return [];
      const knowledge = index % 2 === 0 ? mesh : builtIn;
      const reading = readText(recordText(document) + addition, knowledge, document);
      return rows.map((row) => toPrompt(row, reading, knowledge));
    }),
  );
}

function toPrompt(
  { intervention, comparator, outcome, label, evidence }: Row,
  reading: Reading,
  knowledge: Knowledge,
): Prompt {
  const frame = {
    population: [],
    problem: [],
    intervention: typed(intervention),
    comparator: typed(comparator),
    outcome: typed(outcome),
  };
  const marked = evidence.map((quote) => {
    const start = reading.passage.text.lastIndexOf(quote);
    return rangeOf(reading.passage, { start, end: start + quote.length });
  });
  return { frame, alignment: align(frame, reading, knowledge), knowledge, label, evidence: marked };
}

/** Whether a doctor's mark covers at least half of a statement's clause, or lies mostly within it. */
export function isMarked({ evidence }: Prompt, { clause }: Statement): boolean {
  return evidence.some(({ from, to }) => {
    const shared = Math.min(to, clause.to) - Math.max(from, clause.from);
    return shared * 2 >= Math.min(to - from, clause.to - clause.from);
  });
}
