// Describes results to HTTP and MCP clients. The compiler holds these to the types beside them, which may hold more.
import { z } from 'zod';
import { DESIGNS } from './document.ts';

/** An object that may gain fields. */
export const openObject = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape).meta({ additionalProperties: true });

const strings = z.array(z.string());
const design = z.enum(DESIGNS);
const direction = z.enum(['increased', 'decreased', 'no-difference']);
const polarity = z.enum(['positive', 'negative', 'neutral', 'unclear']).describe('What the result means for patients');
const verdict = z.enum([...direction.options, 'mixed', 'unclear', 'overview', 'insufficient']);

const span = openObject({ start: z.int(), end: z.int(), text: z.string() });
const mention = openObject({
  ...span.shape,
  core: span.optional(),
  concept: openObject({ id: z.string(), name: z.string() }).optional(),
});
const slot = z.array(mention);
const frame = openObject({ population: slot, problem: slot, intervention: slot, comparator: slot, outcome: slot });

const triage = openObject({
  leaf: z.enum(['non-clinical', 'specific', 'no-evidence', 'intervention', 'no-intervention']),
  type: z.enum(['therapy', 'harm', 'diagnosis', 'prognosis', 'cause', 'other']),
  confidence: z.number(),
  reformulations: strings,
});

const finding = openObject({
  ...span.shape,
  intervention: mention.optional(),
  comparator: mention.optional(),
  outcome: mention.optional(),
  direction: direction.optional(),
  polarity,
  confidence: z.number(),
  effect: openObject({
    measure: z.string(),
    value: z.number(),
    low: z.number().optional(),
    high: z.number().optional(),
    level: z.number().optional(),
  }).optional(),
  p: span.optional(),
  arms: openObject({ intervention: span, comparator: span }).optional(),
  timepoint: span.optional(),
  subgroup: span.optional(),
  flags: strings,
});

export const documentResponse = openObject({
  id: z.string(),
  title: z.string(),
  abstract: z.string(),
  pmid: z.string().optional(),
  doi: z.string().optional(),
  year: z.number().optional(),
  journal: z.string().optional(),
  authors: strings.optional(),
  mesh: strings.optional(),
  publicationTypes: strings.optional(),
  retracted: z.boolean().optional(),
  digestOf: z
    .string()
    .optional()
    .describe("Set when the text is a model-written digest of the study at this address, not its authors' words"),
});

export const searchResponse = openObject({ documents: z.array(documentResponse) });

export const triageResponse = openObject({ triage, frame });

export const analysisResponse = openObject({
  design,
  sampleSize: z.number().optional(),
  abbreviations: z.array(openObject({ short: z.string(), long: z.string() })),
  concepts: z.array(
    openObject({ ...span.shape, id: z.string(), name: z.string(), group: z.string(), negated: z.boolean() }),
  ),
  sentences: z.array(
    openObject({
      ...span.shape,
      polarity: z.enum([...polarity.options, 'mixed', 'no-outcome']),
      frame,
      relations: z.array(openObject({ kind: z.string(), from: span, to: span })),
      findings: z.array(finding),
    }),
  ),
});

export const evidenceResponse = openObject({
  doc: z.string(),
  quote: z.string().describe('Word for word from the title or abstract of the record'),
  direction: direction.optional().describe("Of the outcome, from the side of the question's intervention"),
  polarity,
  finding: finding.optional(),
  flipped: z.boolean().describe('The study compared the other way round: labels are turned, quoted numbers are not'),
  design,
  sampleSize: z.number().optional(),
});

const evidence = z.array(evidenceResponse);

export const answerResponse = openObject({
  question: z.string(),
  triage,
  frame,
  verdict,
  bottomLine: z.string(),
  reply: z.enum(['yes', 'no', 'maybe']).optional().describe('"no" means "not shown to"'),
  summary: evidence,
  groups: z.array(openObject({ outcome: z.string(), verdict, evidence })),
  harms: evidence,
  nearMisses: evidence.describe('Not answers to this question'),
  notUnderstood: strings,
  unused: strings.describe('Named in the question, and not taken into account'),
  caveats: strings,
  notices: strings,
  documents: z.array(documentResponse),
  searched: openObject({
    source: z.string(),
    size: z.number().optional(),
    newest: z.number().optional(),
    matched: z.number(),
    read: z.number(),
  }),
  excluded: z.array(openObject({ doc: z.string(), reason: z.string() })),
});
