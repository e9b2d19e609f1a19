import type { Answer, Evidence } from '../../src/shapes/answer.ts';
import { type Cell, CSV_START, csvLine } from '../../src/shapes/csv.ts';
import type { Document } from '../../src/shapes/document.ts';
import {
  citationNumber,
  citationOf,
  comparisonOf,
  DESIGN_NAMES,
  evidenceLabel,
  figuresOf,
  HEADINGS,
  linkOf,
  notesOf,
} from '../../src/shapes/wording.ts';

const COLUMNS: Record<string, (evidence: Evidence, document: Document) => Cell> = {
  Result: (evidence) => evidenceLabel(evidence)?.text,
  Direction: ({ direction }) => direction,
  Comparison: comparisonOf,
  Figures: (evidence) => figuresOf(evidence).join('; '),
  Quote: ({ quote }) => quote,
  Notes: (evidence) => notesOf(evidence).join('; '),
  Design: ({ design }) => DESIGN_NAMES[design],
  Year: ({ year }) => year,
  Participants: ({ sampleSize }) => sampleSize,
  Id: ({ doc }) => doc,
  Citation: (_, document) => citationOf(document),
  Link: (_, document) => linkOf(document),
};

/** An answer's quotes, one to a row, each under the first heading that holds it. */
export function answerToCsv(answer: Answer): string {
  const sections = [
    ...answer.treatments.flatMap(({ outcomes }) => outcomes),
    ...answer.groups,
    { outcome: HEADINGS.harms, evidence: answer.harms },
    { outcome: HEADINGS.summary, evidence: answer.summary },
    { outcome: HEADINGS.nearMisses, evidence: answer.nearMisses },
  ];
  const rows = new Map<string, Cell[]>();
  for (const { outcome, evidence } of sections) {
    for (const item of evidence) {
      const document = answer.documents[citationNumber(answer, item.doc) - 1];
      const cells = Object.values(COLUMNS).map((cellOf) => cellOf(item, document));
      if (!rows.has(csvLine(cells))) rows.set(csvLine(cells), [outcome, ...cells]);
    }
  }
  return CSV_START + [['Outcome or section', ...Object.keys(COLUMNS)], ...rows.values()].map(csvLine).join('');
}
