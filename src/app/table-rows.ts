// The rows of the evidence table for one record, on whichever thread.
import { quoteFinding } from '../answer/excerpts.ts';
import { matchRecords } from '../answer/inquiry.ts';
import type { QuotableFinding } from '../answer/match/types.ts';
import { exclusionOf, type ReadRecord } from '../answer/records.ts';
import { topicsOf } from '../answer/topic.ts';
import type { Question } from '../question/question.ts';
import { opposite } from '../reading/findings/finding.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { readDocument } from '../reading/read.ts';
import type { Frame } from '../shapes/analysis.ts';
import type { Evidence } from '../shapes/answer.ts';
import { type Cell, CSV_START, csvLine } from '../shapes/csv.ts';
import type { Document } from '../shapes/document.ts';
import { citationOf, DESIGN_NAMES, evidenceLabel, figuresOf, linkOf, notesOf } from '../shapes/wording.ts';

/** One finding of a study, or the reason that the study has none. */
interface Row extends ReadRecord {
  evidence?: Evidence;
  remark?: string;
}

/** As a share of that of the study's best finding. Below it are restatements and results for something else. */
const LEAST_RELEVANCE = 0.5;

const NO_SLOTS: Frame = { population: [], problem: [], intervention: [], comparator: [], outcome: [] };

const COLUMNS: Record<string, (row: Row) => Cell> = {
  Study: ({ document }) => citationOf(document),
  Id: ({ document }) => document.id,
  Year: ({ document }) => document.year,
  Design: ({ reading }) => DESIGN_NAMES[reading.study.design],
  N: ({ reading }) => reading.study.sampleSize,
  Intervention: ({ evidence }) => evidence?.treatment,
  Comparator: ({ evidence }) => evidence?.against,
  Outcome: ({ evidence }) => evidence?.finding?.outcome?.text,
  Direction: ({ evidence }) => evidence && directionOf(evidence),
  Result: ({ evidence }) => evidence && evidenceLabel(evidence)?.text,
  Effect: ({ evidence }) => evidence && figuresOf(evidence).join('; '),
  P: ({ evidence }) => evidence?.finding?.p?.text,
  Quote: ({ evidence }) => evidence?.quote,
  Notes: ({ evidence, remark }) => (evidence ? notesOf(evidence).join('; ') : remark),
  Registration: ({ reading }) => reading.study.registrations.join('; '),
  Link: ({ document }) => linkOf(document),
};

/** Of the outcome in its row, which is the study's: a question on mortality may be answered by survival. */
function directionOf({ finding, flipped }: Evidence): string | undefined {
  const direction = finding?.direction;
  if (direction === 'no-difference') return 'no significant difference';
  return flipped ? opposite(direction) : direction;
}

const ownFindings = ({ reading }: ReadRecord): QuotableFinding[] =>
  reading.sentences.flatMap(({ findings }, sentence) =>
    findings.map((finding) => {
      const { direction, polarity } = finding;
      return { finding, sentence, direction, polarity, flipped: false, relevance: 1 };
    }),
  );

const bearingOnQuestion = (findings: QuotableFinding[]): QuotableFinding[] =>
  findings.filter(({ relevance }) => relevance >= findings[0].relevance * LEAST_RELEVANCE);

function rowsOf(document: Document, question: Question | undefined, knowledge: Knowledge): Row[] {
  const reading = readDocument(document, knowledge);
  const record = { document, reading, topics: topicsOf(question?.frame ?? NO_SLOTS, reading, knowledge) };
  const match = question && matchRecords({ question, records: [record], areChosen: false, knowledge })[0].match;
  if (match && match.misses.length > 0) return [];
  const exclusion = exclusionOf(record);
  if (exclusion) return [{ ...record, remark: `left out: ${exclusion}` }];
  const findings = match ? bearingOnQuestion(match.findings) : ownFindings(record);
  if (findings.length === 0)
    return [{ ...record, remark: document.abstract ? 'no result could be read' : 'no abstract' }];
  return findings.map((found) => ({ ...record, evidence: quoteFinding(record, found).evidence }));
}

export const TABLE_HEAD = CSV_START + csvLine(Object.keys(COLUMNS));

/** As lines of CSV, each once. */
export function tableLines(document: Document, question: Question | undefined, knowledge: Knowledge): string[] {
  const rows = rowsOf(document, question, knowledge);
  return [...new Set(rows.map((row) => csvLine(Object.values(COLUMNS).map((cellOf) => cellOf(row)))))];
}
