import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HTTPException } from 'hono/http-exception';

const MOST_BYTES = 2 ** 31;

function checkSize(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new HTTPException(413, { message: 'The file is over the limit of 2 GiB. Import it with `curbside import`.' });
}

async function* limited(request: Request): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    checkSize(bytes);
    yield chunk;
  }
}

/** Puts a request's body in a private file for the length of `use`, so that a slow sender never holds the library's lock. */
export async function withUpload<Result>(request: Request, use: (path: string) => Promise<Result>): Promise<Result> {
  checkSize(Number(request.headers.get('Content-Length')));
  const folder = await mkdtemp(join(tmpdir(), 'curbside-'));
  try {
    const path = join(folder, 'upload');
    await writeFile(path, limited(request));
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
