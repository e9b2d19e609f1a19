import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { CurbsideError, unreadablePath } from '../shapes/errors.ts';

/** The bytes of a file, or of stdin for `-`. */
export async function openInput(path: string): Promise<Readable> {
  if (path === '-') return process.stdin;
  const file = await open(path).catch((error: unknown) => {
    throw unreadablePath(path, error);
  });
  if (!(await file.stat()).isDirectory()) return file.createReadStream();
  await file.close();
  throw new CurbsideError(`Cannot read ${path}: it is a folder.`);
}
