import type { Answer, Evidence, OutcomeGroup, TreatmentRow } from './answer.ts';
import {
  citationNumber,
  citationOf,
  comparisonOf,
  counted,
  DISCLAIMER,
  definitionLines,
  evidenceLabel,
  figuresOf,
  groupLabel,
  HEADINGS,
  type Label,
  linkOf,
  notesOf,
  readingNotes,
  readingOf,
  searchedOf,
  studyOf,
} from './wording.ts';

/** One part of an answer as it is laid out in text. Every string is plain text, still to be escaped. */
export type Block =
  | { kind: 'notice' | 'lead' | 'note' | 'item'; text: string }
  | { kind: 'field'; name: string; lines: string[] }
  | { kind: 'heading'; text: string; label?: Label }
  | { kind: 'quote'; label?: Label; details: string[]; quote: string; citation: number }
  | { kind: 'treatment'; text: string; citations: number[] }
  | { kind: 'source'; citation: number; text: string; link?: string };

/** A title's last words often say who the patients were, so only an outsized one is cut. */
const LONGEST_TITLE = 240;

/** With the reading and the bottom line, this many quotes fill one screen. */
export const FIRST_QUOTES = 3;

/** An answer in reading order, for the terminal and for Markdown. No quote is shown twice. */
export function outlineOf(answer: Answer): Block[] {
  const shown = new Set<string>();
  const quotes = (evidence: Evidence[]): Block[] =>
    evidence.flatMap((item) => {
      const key = `${item.doc} ${item.start} ${item.direction}`;
      if (shown.has(key)) return [];
      shown.add(key);
      return [quoteBlock(answer, item)];
    });
  const { definition, harmsNote } = answer;
  return [
    ...answer.notices.map((text): Block => ({ kind: 'notice', text })),
    ...openingBlocks(answer),
    ...section(HEADINGS.summary, quotes(answer.summary.slice(0, FIRST_QUOTES))),
    ...section(HEADINGS.caveats, items(answer.caveats)),
    ...(definition ? section(definition.name, notes(definitionLines(definition))) : []),
    ...answer.groups.flatMap((group) => groupBlocks(group, quotes(group.evidence))),
    ...section(
      HEADINGS.treatments,
      answer.treatments.flatMap((row) => treatmentBlocks(answer, row, quotes)),
    ),
    ...section(HEADINGS.harms, [...quotes(answer.harms), ...notes(harmsNote ? [harmsNote] : [])]),
    ...section(HEADINGS.nearMisses, quotes(answer.nearMisses)),
    ...closingBlocks(answer),
  ];
}

const notes = (lines: string[]): Block[] => lines.map((text) => ({ kind: 'note', text }));
const items = (lines: string[]): Block[] => lines.map((text) => ({ kind: 'item', text }));

const section = (text: string, blocks: Block[], label?: Label): Block[] =>
  blocks.length > 0 ? [{ kind: 'heading', text, label }, ...blocks] : [];

function openingBlocks(answer: Answer): Block[] {
  const reading = [...readingOf(answer).map(({ slot, text }) => `${slot}: ${text}`), ...readingNotes(answer)];
  const fields: Block[] = reading.length > 0 ? [{ kind: 'field', name: HEADINGS.reading, lines: reading }] : [];
  return [
    ...fields,
    { kind: 'field', name: HEADINGS.searched, lines: [searchedOf(answer)] },
    { kind: 'lead', text: answer.bottomLine },
  ];
}

/** A label is of the outcome asked about, unless this names another. */
function outcomeOf({ frame, harms, nearMisses }: Answer, evidence: Evidence): string {
  const isOther = frame.outcome.length === 0 || harms.includes(evidence) || nearMisses.includes(evidence);
  return (evidence.direction && (isOther ? evidence.finding?.outcome?.text : evidence.ownOutcome)) || '';
}

/** Only the study's title shows who its patients were and what else they got. */
function contextOf({ documents }: Answer, { doc }: Evidence): string {
  const title = documents.find(({ id }) => id === doc)?.title ?? '';
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE).replace(/\s+\S*$/, '')}…` : title;
}

function quoteBlock(answer: Answer, evidence: Evidence): Block {
  const details = [
    outcomeOf(answer, evidence),
    evidence.direction && comparisonOf(evidence),
    studyOf(evidence),
    contextOf(answer, evidence),
    ...figuresOf(evidence),
    ...notesOf(evidence),
  ];
  return {
    kind: 'quote',
    label: evidenceLabel(evidence),
    details: details.flatMap((detail) => detail || []),
    quote: evidence.quote,
    citation: citationNumber(answer, evidence.doc),
  };
}

function groupBlocks(group: OutcomeGroup, quotes: Block[]): Block[] {
  const above = group.evidence.length - quotes.length;
  if (quotes.length === 0 && !group.more) return [];
  const rest = [
    above > 0 && `${above} quoted above`,
    group.more && `${counted(group.more, 'more study', 'more studies')} not shown`,
  ];
  const note = rest.filter(Boolean).join('; ');
  return section(group.outcome, [...quotes, ...notes(note ? [`(${note})`] : [])], groupLabel(group));
}

function treatmentBlocks(answer: Answer, row: TreatmentRow, quotes: (evidence: Evidence[]) => Block[]): Block[] {
  const evidence = row.outcomes.flatMap((group) => group.evidence);
  const citations = [...new Set(evidence.map(({ doc }) => citationNumber(answer, doc)))];
  const blocks = quotes(evidence);
  const text = `${row.treatment}${blocks.length === 0 ? ' (quoted above)' : ''}`;
  return [{ kind: 'treatment', text, citations }, ...blocks];
}

function closingBlocks({ triage, excluded, documents }: Answer): Block[] {
  const sources = documents.map(
    (document, index): Block => ({
      kind: 'source',
      citation: index + 1,
      text: citationOf(document),
      link: linkOf(document),
    }),
  );
  return [
    ...section(HEADINGS.reformulations, items(triage.reformulations)),
    ...section(HEADINGS.excluded, items(excluded.map(({ doc, reason }) => `${doc}: ${reason}`))),
    ...section(HEADINGS.sources, sources),
    { kind: 'notice', text: DISCLAIMER },
  ];
}
