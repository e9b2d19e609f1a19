import type { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { analyze, type Curbside, triage } from '../index.ts';
import { requests } from '../shapes/requests.ts';
import { analysisResponse, answerResponse, searchResponse, triageResponse } from '../shapes/responses.ts';
import { limitJson } from './guards.ts';
import { FAILURE, json, jsonBody } from './route.ts';

const id = z.union([z.string(), z.number()]).nullish().describe('Given back with the result');
const pubmed = z.boolean().nullish().describe('Search PubMed too, with the terms that /api/pubmed-terms gives');

/** Adds a route that takes and gives what a batch row does. It is a POST, so that the text stays out of the URL. */
function addRow<Row extends z.ZodObject, Result extends z.ZodObject>(
  app: OpenAPIHono,
  { name, summary, row, result }: { name: string; summary: string; row: Row; result: Result },
  handle: (row: z.output<Row>) => z.output<Result> | Promise<z.output<Result>>,
): void {
  const request: z.ZodType<{ id?: unknown }> = row.extend({ id });
  const response: z.ZodType = result;
  app.openapi(
    {
      method: 'post',
      path: `/api/${name}`,
      operationId: name,
      summary,
      middleware: limitJson,
      request: jsonBody(request),
      responses: { 200: json(response, 'The result'), ...FAILURE },
    },
    async (context) => {
      const body = context.req.valid('json');
      return context.json({ id: body.id ?? undefined, ...(await handle(body as z.output<Row>)) }, 200);
    },
  );
}

export function addQuestionRoutes(app: OpenAPIHono, curbside: Curbside): void {
  addRow(
    app,
    {
      name: 'ask',
      summary: 'Answer a clinical question',
      row: requests.ask.extend({ pubmed }),
      result: answerResponse,
    },
    ({ question, pubmed, ...options }) => curbside.ask(question, { ...options, pubmed: pubmed ?? false }),
  );
  addRow(
    app,
    {
      name: 'pubmed-terms',
      summary: 'The terms that a question would send to PubMed; nothing is sent',
      row: requests.ask,
      result: z.object({ terms: z.array(z.array(z.string())) }),
    },
    async ({ question, ...options }) => ({ terms: await curbside.pubmedTerms(question, options) }),
  );
  addRow(
    app,
    { name: 'triage', summary: 'Classify a question and read its slots', row: requests.triage, result: triageResponse },
    ({ question }) => triage(question),
  );
  addRow(
    app,
    { name: 'analyze', summary: 'Read a text', row: requests.analyze, result: analysisResponse },
    ({ text }) => analyze(text),
  );
  addRow(
    app,
    { name: 'search', summary: 'List the best records', row: requests.search, result: searchResponse },
    async ({ query, ...options }) => ({ documents: await curbside.search(query, options) }),
  );
}
