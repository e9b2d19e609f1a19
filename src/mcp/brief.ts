// A whole Answer, with every abstract and span, would fill an assistant's context. This is what it needs in order to cite.
import { z } from 'zod';
import type { Answer, Evidence } from '../index.ts';
import { answerResponse, documentResponse, evidenceResponse, openObject } from '../shapes/responses.ts';
import {
  citationOf,
  comparisonOf,
  definitionLines,
  evidenceLabel,
  figuresOf,
  groupLabel,
  linkOf,
  notesOf,
  readingNotes,
  readingOf,
} from '../shapes/wording.ts';

const { doc, quote, direction, polarity, design, sampleSize } = evidenceResponse.shape;
const { question, verdict, bottomLine, reply, caveats, notices, searched, excluded } = answerResponse.shape;
const strings = z.array(z.string());
const label = z.string().optional().describe('Absent when the result could not be read with confidence');

const quotes = z.array(
  openObject({
    ...{ doc, quote, direction, polarity, design, sampleSize, label },
    comparison: z.string().describe('The arms that the label speaks of'),
    figures: strings,
    notes: strings.describe('What must be passed on with the quote'),
  }),
);

export const briefAnswer = openObject({
  ...{ question, verdict, bottomLine, reply, caveats, notices, searched, excluded },
  readAs: strings,
  reformulations: strings,
  definition: strings.optional(),
  summary: quotes,
  groups: z.array(openObject({ outcome: z.string(), verdict, label, evidence: quotes })),
  harms: quotes,
  harmsNote: z.string().optional(),
  nearMisses: quotes.describe('Not answers to this question'),
  documents: z.array(
    openObject({
      id: z.string(),
      citation: z.string(),
      link: z.string().optional(),
      digestOf: documentResponse.shape.digestOf,
    }),
  ),
});

const briefQuotes = (evidence: Evidence[]): z.output<typeof quotes> =>
  evidence.map((item) => {
    const { doc, quote, direction, polarity, design, sampleSize } = item;
    const wording = { comparison: comparisonOf(item), figures: figuresOf(item), notes: notesOf(item) };
    return { doc, quote, label: evidenceLabel(item)?.text, direction, polarity, design, sampleSize, ...wording };
  });

export function briefOf(answer: Answer): z.output<typeof briefAnswer> {
  const { question, verdict, bottomLine, reply, caveats, notices, searched, excluded, harmsNote } = answer;
  return {
    ...{ question, notices, verdict, bottomLine, reply, caveats, searched, excluded, harmsNote },
    readAs: [...readingOf(answer).map(({ slot, text }) => `${slot}: ${text}`), ...readingNotes(answer)],
    reformulations: answer.triage.reformulations,
    definition: answer.definition && [answer.definition.name, ...definitionLines(answer.definition)],
    summary: briefQuotes(answer.summary),
    groups: [...answer.treatments.flatMap(({ outcomes }) => outcomes), ...answer.groups].map((group) => ({
      outcome: group.outcome,
      verdict: group.verdict,
      label: groupLabel(group)?.text,
      evidence: briefQuotes(group.evidence),
    })),
    harms: briefQuotes(answer.harms),
    nearMisses: briefQuotes(answer.nearMisses),
    documents: answer.documents.map((document) => ({
      id: document.id,
      citation: citationOf(document),
      link: linkOf(document),
      digestOf: document.digestOf,
    })),
  };
}
