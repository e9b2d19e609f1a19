import { readdirSync, readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';

/** The build puts the page beside this module. */
const FOLDER = new URL('./web/', import.meta.url);

/** One route for each file of the page, so that no request ever names a path on disk. */
export function pageRoutes(): Hono {
  const page = new Hono();
  for (const file of readdirSync(FOLDER)) {
    const content = readFileSync(new URL(file, FOLDER));
    const headers = { 'Content-Type': getMimeType(file) ?? 'text/plain', 'Cache-Control': 'no-cache' };
    page.get(file === 'index.html' ? '/' : `/${file}`, etag(), (context) => context.body(content, 200, headers));
  }
  return page;
}
