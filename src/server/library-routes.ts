import type { OpenAPIHono } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import type { Curbside } from '../index.ts';
import { stoppedNotice } from '../shapes/library.ts';
import { documentResponse, openObject } from '../shapes/responses.ts';
import type { ServerStatus } from '../shapes/status.ts';
import type { Access } from './access.ts';
import { checkWritable } from './guards.ts';
import type { Jobs } from './jobs.ts';
import { FAILURE, json } from './route.ts';
import { withUpload } from './upload.ts';

const LONGEST_FILE_NAME = 255;

const status = openObject({
  name: z.string(),
  size: z.number().optional(),
  newest: z.number().optional(),
  isSample: z.boolean(),
  vocabulary: z.string(),
  writable: z.boolean(),
});

const activity = openObject({
  progress: openObject({ label: z.string(), records: z.number(), fraction: z.number().optional() }).optional(),
});

const importQuery = z.object({
  name: z.string().min(1).max(LONGEST_FILE_NAME).default('upload').describe("The file's name, for messages and notes"),
  skipBad: z.enum(['true', 'false']).optional().describe('Leave out broken records, in place of rolling the file back'),
  encoding: z.string().optional().describe('Of the file, if it is not UTF-8'),
});

const count = z.number();
const importReport = openObject({
  ...{ read: count, new: count, withoutAbstract: count, updated: count, duplicate: count, failed: count, size: count },
  files: z.array(openObject({ file: z.string(), imported: z.boolean() })),
  failures: z.array(openObject({ file: z.string(), place: z.string().optional(), cause: z.string() })),
});

interface Parts {
  curbside: Curbside;
  jobs: Jobs;
  access: Access;
}

const statusOf = async ({ curbside, access }: Parts): Promise<ServerStatus> => ({
  ...(await curbside.info()),
  writable: access.writable,
});

export function addReadingRoutes(app: OpenAPIHono, parts: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: '/api/documents/{id}',
      operationId: 'get-document',
      summary: 'One record, under any of its ids (percent-encoded)',
      request: { params: z.object({ id: z.string() }) },
      responses: { 200: json(documentResponse, 'The record'), ...FAILURE },
    },
    async (context) => {
      const { id } = context.req.valid('param');
      const document = await parts.curbside.get(id);
      if (!document) throw new HTTPException(404, { message: `No record has the id "${id}".` });
      return context.json(document, 200);
    },
  );
  app.openapi(
    {
      method: 'get',
      path: '/api/library',
      operationId: 'library',
      summary: 'What questions are answered from',
      responses: { 200: json(status, 'The library and vocabulary'), ...FAILURE },
    },
    async (context) => context.json(await statusOf(parts), 200),
  );
  app.openapi(
    {
      method: 'get',
      path: '/api/activity',
      operationId: 'activity',
      summary: 'How far the running import or install has come',
      responses: { 200: json(activity, 'No progress when nothing is running'), ...FAILURE },
    },
    (context) => context.json({ progress: parts.jobs.progress }, 200),
  );
}

export function addWritingRoutes(app: OpenAPIHono, parts: Parts): void {
  const { jobs, access } = parts;
  app.openapi(
    {
      method: 'post',
      path: '/api/import',
      operationId: 'import',
      summary: 'Import one export file, sent as the body',
      middleware: checkWritable(access),
      request: {
        query: importQuery,
        body: {
          required: true,
          content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
        },
      },
      responses: {
        200: json(importReport, 'What became of each record'),
        422: json(importReport, 'A fault stopped the file; `failures` and `error` say why'),
        ...FAILURE,
      },
    },
    async (context) => {
      const { name, skipBad, encoding } = context.req.valid('query');
      const report = await jobs.exclusively(`Receiving ${name}`, () =>
        withUpload(context.req.raw, (path) => jobs.importFile({ path, name, skipBad: skipBad === 'true', encoding })),
      );
      if (report.files.every(({ imported }) => imported)) return context.json(report, 200);
      const causes = report.failures.slice(0, 1).map(({ place, cause }) => (place ? `${place}: ${cause}` : cause));
      return context.json({ ...report, error: [stoppedNotice(report.files), ...causes].join(' ') }, 422);
    },
  );
  app.openapi(
    {
      method: 'post',
      path: '/api/vocabulary',
      operationId: 'install-mesh',
      summary: 'Download MeSH from NLM, install it, and index the library again',
      middleware: checkWritable(access),
      responses: { 200: json(status, 'The library and its new vocabulary'), ...FAILURE },
    },
    async (context) => {
      await jobs.exclusively('Installing MeSH', () => jobs.installMesh());
      return context.json(await statusOf(parts), 200);
    },
  );
}
