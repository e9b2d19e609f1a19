// What a batch row, an HTTP request and an MCP call may hold. This loads zod: import it only where it is needed.
import { z } from 'zod';
import { DESIGNS } from './document.ts';
import { UsageError } from './errors.ts';

const MOST_DOCS = 1000;
const MOST_RESULTS = 1000;

/** On input, null means absent. */
const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined, z.input<T> | null | undefined> =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();

const question = z.string().describe('A clinical question in plain words');
const slot = optional(z.string());

const filters = {
  designs: optional(z.array(z.enum(DESIGNS))).describe('Only studies of these designs'),
  fromYear: optional(z.int()),
  toYear: optional(z.int()),
};

const ask = z.object({
  question,
  frame: optional(
    z.strictObject({ population: slot, problem: slot, intervention: slot, comparator: slot, outcome: slot }),
  ).describe('Slots that replace what is read from the question; an empty string clears one'),
  docs: optional(z.array(z.string()).max(MOST_DOCS)).describe('Answer from these records only'),
  ...filters,
});

const triage = z.object({ question });

const analyze = z.object({ text: z.string().describe('An abstract, or any other medical prose') });

const search = z.object({
  query: z.string().describe('Plain words, never query syntax'),
  limit: optional(z.int().min(1).max(MOST_RESULTS)),
  ...filters,
  comparedWith: optional(z.string()).describe('Only records that compare what the query names with this'),
  combinedWith: optional(z.string()).describe('Only records that combine what the query names with this'),
});

export const requests = { ask, triage, analyze, search };

/** Names each field that is wrong, on one line. */
export const describeIssues = (error: z.ZodError): string =>
  error.issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message)).join('; ');

export function parseRequest<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw new UsageError(describeIssues(result.error));
  return result.data;
}
