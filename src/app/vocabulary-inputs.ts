import { createReadStream, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ByteChunks } from '../formats/bytes.ts';
import { CurbsideError, messageOf, UsageError } from '../shapes/errors.ts';
import { RRF_FIELDS, type RrfTable } from '../vocabulary/sources/rrf.ts';

/** A file to install, on disk or at a URL. */
export interface VocabularyInput {
  name: string;
  /** Absent for MeSH XML. */
  table?: RrfTable;
  open(): Promise<{ bytes: ByteChunks; size?: number }>;
}

export const NLM_MESH_URL = 'https://nlmpubs.nlm.nih.gov/projects/mesh/MESH_FILES/xmlmesh/';
const STALL_SECONDS = 60;
const NOT_FOUND = 404;
/** NLM keeps one edition in the folder, and puts out the next before its year begins. */
const EDITION_OFFSETS = [1, 0, -1];
const MESH_FILE = /^(?:desc|supp)\d*(?:\.xml|\.gz|\.xml\.gz)$/i;
const READ_CHUNK = 256 * 1024;

const tableOf = (path: string): RrfTable | undefined =>
  (Object.keys(RRF_FIELDS) as RrfTable[]).find((table) => basename(path).toUpperCase().startsWith(`${table}.`));

/** The files that a path stands for: itself, or the vocabulary files in a folder. */
export function inputsAt(path: string): VocabularyInput[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new CurbsideError(`There is no file ${path}.`);
  if (stats.isDirectory()) {
    const files = readdirSync(path).filter((file) => tableOf(file) || MESH_FILE.test(file));
    if (files.length === 0) throw new CurbsideError(`${path} holds no MeSH XML, RxNorm or UMLS files.`);
    return files.sort().flatMap((file) => inputsAt(join(path, file)));
  }
  const table = tableOf(path);
  if (!table && /\.rrf\b/i.test(basename(path)))
    throw new UsageError(`${path} is not one of the RRF tables that are read: ${Object.keys(RRF_FIELDS).join(', ')}.`);
  const open: VocabularyInput['open'] = async () => ({
    bytes: createReadStream(path, { highWaterMark: READ_CHUNK }),
    size: stats.size,
  });
  return [{ name: path, table, open }];
}

/** Aborts a request that has made no headway for a while. */
function stallWatch(): { signal: AbortSignal; timer: NodeJS.Timeout } {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new Error(`nothing came for ${STALL_SECONDS} seconds`));
  return { signal: controller.signal, timer: setTimeout(abort, STALL_SECONDS * 1000).unref() };
}

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in the cause. */
function downloadError(error: unknown): CurbsideError {
  const reason = messageOf((error as Error).cause ?? error) || messageOf(error);
  return new CurbsideError(`The download failed (${reason}). Try again, or fetch the files and give their paths.`);
}

/** Undefined if the server has no such file. */
async function request(url: string): Promise<{ bytes: ByteChunks; size?: number } | undefined> {
  const { signal, timer } = stallWatch();
  const { ok, status, headers, body } = await fetch(url, { signal }).catch((error) =>
    Promise.reject(downloadError(error)),
  );
  // A server may answer for a missing file with a page that says so.
  const isMissing = status === NOT_FOUND || (ok && headers.get('content-type')?.startsWith('text/html'));
  if (isMissing || !ok || !body) {
    await body?.cancel();
    if (isMissing) return undefined;
    throw downloadError(`HTTP status ${status}`);
  }
  async function* chunks(stream: ByteChunks): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of stream) {
        timer.refresh();
        yield chunk;
      }
    } catch (error) {
      throw downloadError(error);
    }
  }
  return { bytes: chunks(body), size: Number(headers.get('content-length')) || undefined };
}

/** The newest edition's descriptors and supplementary records, which are read as they arrive. */
export async function meshDownloads(folder: string): Promise<VocabularyInput[]> {
  if (!/^https?:\/\//.test(folder) || !URL.canParse(folder))
    throw new UsageError(`The MeSH address "${folder}" is not an http or https URL.`);
  const urlOf = (file: string): string => `${folder.replace(/\/$/, '')}/${file}.gz`;
  const years = EDITION_OFFSETS.map((offset) => new Date().getFullYear() + offset);
  for (const year of years) {
    const descriptors = await request(urlOf(`desc${year}`));
    if (!descriptors) continue;
    const supplementary = urlOf(`supp${year}`);
    return [
      { name: urlOf(`desc${year}`), open: async () => descriptors },
      {
        name: supplementary,
        open: async () => (await request(supplementary)) ?? Promise.reject(downloadError('no such file')),
      },
    ];
  }
  throw downloadError(`${folder} has no MeSH of ${years.join(', ')}`);
}
