import { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import manifest from '../../package.json' with { type: 'json' };
import { type Curbside, CurbsideError, UsageError } from '../index.ts';
import { describeIssues } from '../shapes/requests.ts';
import type { Access } from './access.ts';
import { checkHost, checkOrigin, checkToken, limitRate, noStore, strictHeaders } from './guards.ts';
import type { Jobs } from './jobs.ts';
import { addReadingRoutes, addWritingRoutes } from './library-routes.ts';
import { pageRoutes } from './page.ts';
import { addQuestionRoutes } from './question-routes.ts';

function statusOf(error: CurbsideError): 400 | 422 | 503 {
  if (error instanceof UsageError) return 400;
  return error.isPassing ? 503 : 422;
}

function failure(error: Error, context: Context): Response {
  if (error instanceof HTTPException)
    return error.res ? error.getResponse() : context.json({ error: error.message }, error.status);
  if (error instanceof CurbsideError) return context.json({ error: error.message }, statusOf(error));
  // Only the place is logged, since a message may quote the question.
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at ')) ?? [];
  if (!context.req.raw.signal.aborted) console.error([`${error.name} while answering a request`, ...frames].join('\n'));
  return context.json({ error: 'curbside failed on this request. That is a bug: please report it.' }, 500);
}

/** The page and the API, behind their guards. */
export function createApp(curbside: Curbside, jobs: Jobs, access: Access): OpenAPIHono {
  const app = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw new UsageError(describeIssues(result.error));
    },
  });
  app.onError(failure);
  app.notFound((context) => context.json({ error: 'No such route. /api/openapi.json lists them.' }, 404));
  app.use(strictHeaders, checkHost(access));
  // Other sites are refused before they are counted, so that they cannot use up the user's requests.
  app.use('/api/*', noStore, checkOrigin, limitRate(access), checkToken(access));
  addQuestionRoutes(app, curbside);
  addReadingRoutes(app, { curbside, jobs, access });
  addWritingRoutes(app, { curbside, jobs, access });
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  app.doc31('/api/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'curbside', version: manifest.version, description: manifest.description },
    security: access.token ? [{ token: [] }] : [],
  });
  app.route('/', pageRoutes());
  return app;
}
